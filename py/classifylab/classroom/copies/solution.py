"""Whether a file is the exercise's own solution."""

from functools import cache

from classifylab.author.exercise import Exercise
from classifylab.classroom.copies.shapes import shape, sketch

# In tokens. Anyone may arrive at a shorter solution by themselves.
SHORTEST_TO_RECOGNISE = 100


def is_solution(source: str, exercise: Exercise) -> bool:
    """Apart from names, comments, annotations, layout and the order of its functions."""
    wanted = _shapes_in_solution(exercise)
    return bool(wanted) and wanted <= {
        shape(block.lines, exercise.names) for block in sketch(source).blocks.values()
    }


@cache
def _shapes_in_solution(exercise: Exercise) -> set[int]:
    given = sketch(exercise.starter).blocks.keys() - exercise.names
    blocks = [
        block for name, block in sketch(exercise.solution).blocks.items() if name not in given
    ]
    if sum(block.size for block in blocks) < SHORTEST_TO_RECOGNISE:
        return set()
    return {shape(block.lines, exercise.names) for block in blocks}
