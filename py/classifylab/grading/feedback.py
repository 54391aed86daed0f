"""Puts a function's result into words."""

import json
import re

from classifylab.exercise.spec import Mistake
from classifylab.grading.compare import WIDTH, matches, show, show_call
from classifylab.grading.glossary import explained
from classifylab.grading.problems import KILLED, NOT_LOADED, NOT_WRITTEN
from classifylab.grading.protocol import Outcome
from classifylab.grading.report import Status, Verdict
from classifylab.grading.suite import Case, value_of

KILLED_OUTCOME = Outcome(
    error=KILLED,
    message="It did not finish and had to be stopped. "
    "Look for a huge calculation, or a function that keeps calling itself.",
)
KINDS = {int: "a number", float: "a number", bool: "a number", list: "a list", dict: "a dict"}

# Mistakes that any function can make, as a title and a message.
REMEMBERS = (
    "Keeps state between calls",
    "One call affects another. Look for a global variable, or a list or dict as a default "
    "argument, and make it afresh inside the function.",
)
OVERWRITES = (
    "Reuses its result",
    "The answer is right, but the next call overwrites it. Build a new result in each call.",
)
CHANGES = (
    "Changes its arguments",
    "The answer is right, but it changed its argument {}. Leave what you are given as it was.",
)
PRINTS = (
    "Prints instead of returning",
    "It prints the answer but returns None. Only `return` hands a value back to the caller.",
)
RETURNS_NOTHING = (
    "Returns nothing",
    "It returned None. Check that every way through the function ends in `return` and a value.",
)


def passed(waiting_for: tuple[str, ...] = ()) -> Verdict:
    if not waiting_for:
        return Verdict("passed", "Correct.")
    names = " and ".join(f"`{name}`" for name in waiting_for)
    message = f"Its own code is right, so it keeps its mark. It is waiting for {names} to work."
    return Verdict("passed", message, waiting_for=waiting_for)


def failed(
    name: str, case: Case, outcome: Outcome, mistake: Mistake | None, remembers: bool
) -> Verdict:
    line = outcome.line if outcome.line > 0 else None
    place = f"line {line}" if line else ""
    if outcome.error in (NOT_WRITTEN, NOT_LOADED, KILLED):
        status: Status = "not_attempted" if outcome.error == NOT_WRITTEN else "failed"
        return Verdict(status, outcome.message, line=line, place=place)
    if mistake:
        title, message = mistake.title, mistake.message
    elif remembers:
        title, message = REMEMBERS
    else:
        title, message = _symptom(case, outcome)
    return Verdict(
        "failed",
        message,
        mistake=title or None,
        call=show_call(name, json.loads(case.arguments)),
        expected=show(value_of(case.expected)),
        got=_got(outcome),
        prints=outcome.prints,
        line=line,
        place=place,
    )


def _symptom(case: Case, outcome: Outcome) -> tuple[str, str]:
    """What can be said for certain from this one call."""
    if outcome.error:
        return "", explained(outcome.message)
    expected, got = value_of(case.expected), value_of(outcome)
    if outcome.changed and matches(expected, got):
        return CHANGES[0], CHANGES[1].format(outcome.changed)
    if outcome.overwritten and matches(expected, got):
        return OVERWRITES
    if got is None:
        printed = re.search(rf"(^|[\s:=]){re.escape(repr(expected))}\s*\Z", outcome.prints)
        return PRINTS if printed else RETURNS_NOTHING
    if re.fullmatch(r"\(.*\dj\)", outcome.shown):
        return "", "The `j` marks a complex number. It comes from the root of a number below 0."
    if KINDS.get(type(got)) != KINDS.get(type(expected), "another kind of value"):
        return "", f"It should return {KINDS.get(type(expected), 'another kind of value')}."
    if len(case.arguments) > WIDTH:
        return "", "It is right on all the shorter calls, but wrong on this long one."
    return "", "It gives the wrong answer for this call. Try working it through on paper."


def _got(outcome: Outcome) -> str:
    if outcome.error:
        return "no answer" if outcome.error == "OutOfSteps" else outcome.error
    return outcome.shown or show(value_of(outcome))
