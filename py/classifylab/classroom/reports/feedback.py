"""What each student is told, as plain text."""

from textwrap import indent

from classifylab.classroom.results import Result
from classifylab.classroom.text import number, printable

SEED_OPENING = "The cases were drawn with seed"


def feedback_text(result: Result) -> str:
    """What the student reads, down to the seed from which the run can be repeated."""
    return f"{feedback_body(result)}\n\n{seed_line(result.seed)}\n"


def feedback_body(result: Result) -> str:
    overall = "\n".join(map(str, result.adjustments_to("")))
    paragraphs = [overall]
    if result.graded:
        paragraphs = [f"{_score_line(result)}\n{overall}".strip(), remarks(result)]
    elif not result.is_settled:
        paragraphs = [f"Not graded. {why_ungraded(result)}", overall]
    for name, verdict in result.verdicts_that_count.items():
        points = f"{number(result.earned(name))}/{number(result.points[name])}"
        heading = f"{name}: {verdict.status.replace('_', ' ')} ({points})"
        paragraphs.append(f"{heading}\n{indent(explanation(result, name), '    ')}".rstrip())
    return printable("\n\n".join(filter(None, paragraphs)))


def _score_line(result: Result) -> str:
    """It leads with the number that the student will see in the gradebook."""
    asides = ["handed in late"] if result.late else []
    mark, out_of = number(result.mark), number(result.out_of)
    if result.other_mark:
        asides.insert(0, f"as in the gradebook; this run gives {mark}")
    elif result.out_of != result.max_score:
        asides.insert(0, f"{number(result.score)} of {number(result.max_score)} points")
    line = f"Score: {result.other_mark or mark} out of {out_of}"
    return line + (f" ({'; '.join(asides)})" if asides else "")


def seed_line(seed: int) -> str:
    return f"{SEED_OPENING} {seed}."


def why_ungraded(result: Result) -> str:
    if result.needs_review:
        return f"{result.message} Your teacher will decide the mark."
    is_awaited = result.wanted and not result.is_settled
    return result.message + (f"\nHand in {result.wanted}." if is_awaited else "")


def remarks(result: Result) -> str:
    """All that the grader says to the student about a submission as a whole."""
    return "\n".join(filter(None, [result.message, *result.report.notes]))


def adjustment_lines(result: Result) -> list[str]:
    return [f"{each.function}: {each}".removeprefix(": ") for each in result.adjustments]


def explanation(result: Result, function: str) -> str:
    verdict = result.report.functions[function]
    lines = [verdict.explanation(), *map(str, result.adjustments_to(function))]
    return printable("\n".join(filter(None, lines)))
