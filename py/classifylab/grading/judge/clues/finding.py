"""Chooses what to say: how the answer is wrong, and when."""

from collections.abc import Callable, Sequence

from classifylab.grading.judge.clues import differences
from classifylab.grading.judge.clues.evidence import Evidence
from classifylab.grading.judge.clues.hand_overs import hand_over
from classifylab.grading.judge.clues.misreadings import misreading
from classifylab.grading.judge.clues.situations import shared_situation
from classifylab.grading.judge.steps import Steps
from classifylab.grading.judge.suite import Case, Suite
from classifylab.grading.protocol import Request


def find_clue(
    evidence: Evidence, suite: Suite, helpers: Sequence[str], request_for: Callable[[Case], Request]
) -> Steps[str]:
    """`request_for` runs one call of the student's function as it was run for the evidence."""
    if not evidence.wrong:
        return ""
    if constant := differences.constant_answer(evidence):
        return constant
    when = shared_situation(evidence)
    if evidence.wrong[:1] != evidence.answered_wrongly[:1]:
        return when  # The error's own message says how.
    how = (
        differences.pattern(evidence)
        or (yield from hand_over(evidence, suite, helpers, request_for))
        or (yield from misreading(evidence, suite))
        or differences.in_this_call(evidence)
        or differences.direction(evidence)
    )
    return f"{how} {when}".strip()
