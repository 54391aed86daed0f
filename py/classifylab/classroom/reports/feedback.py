"""What each student is told, as plain text."""

from textwrap import indent

from classifylab.classroom.results import Result
from classifylab.classroom.text import number, printable
from classifylab.grading.report import Verdict

SEED_OPENING = "The cases were drawn with seed"


def feedback_text(result: Result) -> str:
    """What the student reads, down to the seed from which the run can be repeated."""
    return f"{feedback_body(result)}\n\n{seed_line(result.seed)}\n"


def feedback_body(result: Result) -> str:
    if not result.graded:
        return printable(f"Not graded. {why_ungraded(result)}")
    score = f"Score: {number(result.score)} out of {number(result.max_score)}"
    paragraphs = [score + (" (handed in late)" if result.late else ""), remarks(result)]
    for name, verdict in result.verdicts_that_count.items():
        points = f"{number(result.earned(name))}/{number(result.points[name])}"
        heading = f"{name}: {verdict.status.replace('_', ' ')} ({points})"
        paragraphs.append(f"{heading}\n{indent(explanation(verdict), '    ')}".rstrip())
    return printable("\n\n".join(filter(None, paragraphs)))


def seed_line(seed: int) -> str:
    return f"{SEED_OPENING} {seed}."


def why_ungraded(result: Result) -> str:
    return result.message + (" Your teacher will decide the mark." if result.needs_review else "")


def remarks(result: Result) -> str:
    """All that is said about a submission as a whole."""
    return "\n".join(filter(None, [result.message, *result.report.notes]))


def explanation(verdict: Verdict) -> str:
    return printable(verdict.explanation())
