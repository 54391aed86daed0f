"""How far each answer may be from the solution's."""

import json
import math
import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from random import Random
from types import UnionType

from classifylab.author.blame import blaming
from classifylab.author.calls import apply
from classifylab.author.decorators import Function, Task
from classifylab.author.exercise import Exercise
from classifylab.grading.judge.compare import Tolerance, numbers_in
from classifylab.grading.values import decode, encode

RELATIVE = 1e-9
RELATIVE_IN_SINGLE_PRECISION = 1e-4
# Rounding leaves an error in proportion to the numbers that were added up, even if they cancel.
SHARE_OF_LARGER_NUMBERS = 1e-3
NUDGE = 1e-6
NUDGES = 12


def tolerances(
    exercise: Exercise, task: Task, calls: Sequence[str], answers: Sequence[str]
) -> list[Tolerance]:
    if task.tolerance is not None:
        return [Tolerance(task.tolerance, task.tolerance, task.strict_ints)] * len(calls)
    solution = getattr(exercise.module, task.name)
    with blaming(exercise.path):
        measured = list(map(partial(_measure, solution), calls, answers, strict=True))
    sizes = sorted(size for _, size, _ in measured if size)
    usual = sizes[len(sizes) * 3 // 4] if sizes else 1
    return [
        Tolerance(
            relative,
            relative * SHARE_OF_LARGER_NUMBERS * max(usual, size or cancelled),
            task.strict_ints,
        )
        for relative, size, cancelled in measured
    ]


def _measure(solution: Function, call: str, answer: str) -> tuple[float, float, float]:
    """The precision, the size of the answer, and the size of what may have cancelled to give it."""
    is_single = '"float32"' in call or '"float32"' in answer
    relative = RELATIVE_IN_SINGLE_PRECISION if is_single else RELATIVE
    if not any(isinstance(each, float) for each in numbers_in(decode(answer))):
        return relative, 0, 0
    size, arguments = _largest(answer, float), _largest(call, int | float)
    if 0 < size < relative * arguments and _is_rounded_zero(solution, call, size):
        size = 0
    return relative, size, arguments


def _is_rounded_zero(solution: Function, call: str, size: float) -> bool:
    """A true 1e-17 hardly moves when the arguments are nudged. One left by rounding jumps about."""
    random = Random(0)

    def nudged(number: str) -> float:
        return float(number) * (1 + NUDGE * random.random())

    # An integer may be a measurement, or a count that has to stay whole.
    for parse_int in (int, nudged) * NUDGES:
        with suppress(Exception):
            near = json.dumps(json.loads(call, parse_float=nudged, parse_int=parse_int))
            if not math.isclose(_largest(encode(apply(solution, near)), float), size, rel_tol=0.1):
                return True
    return False


def _largest(encoded: str, kind: type | UnionType) -> float:
    sizes = (abs(each) for each in numbers_in(decode(encoded)) if isinstance(each, kind))
    return max((size for size in sizes if size < sys.float_info.max), default=0)
