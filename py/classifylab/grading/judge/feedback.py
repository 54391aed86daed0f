"""Puts a function's result into words."""

import builtins
import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from classifylab.grading.judge.compare import matches
from classifylab.grading.judge.glossary import explained
from classifylab.grading.judge.suite import NO_VALUE, Case, KnownMistake, TaskSuite, value_of
from classifylab.grading.notebooks import place
from classifylab.grading.protocol import (
    KILLED,
    MAX_SOURCE,
    MAX_TEXT,
    NOT_LOADED,
    NOT_WRITTEN,
    OUT_OF_STEPS,
    Outcome,
)
from classifylab.grading.report import Report, Status, Verdict
from classifylab.grading.values import Array, decode, show, show_call

KILLED_OUTCOME = Outcome(
    error=KILLED,
    message="It did not finish and had to be stopped. "
    "Look for a huge calculation, or a function that keeps calling itself.",
)
MAX_PRINTS = 5 * MAX_TEXT
WRONG = "It gives the wrong answer for this call."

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


def passed(waiting_for: tuple[str, ...] = (), outcomes: Sequence[Outcome] = ()) -> Verdict:
    """It shows what the first of the outcomes to print anything printed."""
    if not waiting_for:
        prints = next((each.prints for each in outcomes if each.prints), "")
        return Verdict("passed", "Correct.", prints=prints[:MAX_PRINTS])
    names = _listed(waiting_for)
    message = f"Its own code is right, so it keeps its mark. It is waiting for {names} to work."
    return Verdict("passed", message, waiting_for=waiting_for)


def waiting(helpers: tuple[str, ...]) -> Verdict:
    message = f"It is waiting for {_listed(helpers)} to work, and cannot be judged here until then."
    return Verdict("waiting", message, waiting_for=helpers)


def forbidden(word: str, line: int) -> Verdict:
    message = f"It uses `{word}` on line {line}. This function is to be written without that."
    return Verdict("failed", message, mistake="Uses a forbidden name", line=line)


def clearest_failure(cases: Sequence[Case], outcomes: Sequence[Outcome]) -> tuple[Case, Outcome]:
    """The first, though a wrong answer is clearer than a right one that was overwritten later."""
    failures = [(c, o) for c, o in zip(cases, outcomes, strict=False) if not c.passed_by(o)]
    return min(failures, key=lambda pair: _is_only_overwritten(*pair))


def _is_only_overwritten(case: Case, outcome: Outcome) -> bool:
    return outcome.overwritten and not outcome.changed and case.answered_by(outcome)


def failed(
    name: str,
    task: TaskSuite,
    outcomes: Sequence[Outcome],
    mistake: KnownMistake | None,
    remembers: bool,
) -> Verdict:
    case, outcome = clearest_failure(task.cases, outcomes)
    # A number of any size could spell out a secret.
    line = outcome.line if 0 < outcome.line <= MAX_SOURCE else None
    if outcome.error in (NOT_WRITTEN, NOT_LOADED, KILLED):
        status: Status = "not_attempted" if outcome.error == NOT_WRITTEN else "failed"
        return Verdict(status, outcome.message[: 2 * MAX_TEXT], line=line)
    if mistake:
        title, message = mistake.title, mistake.message
    elif remembers:
        title, message = REMEMBERS
    else:
        title, message = _symptom(case, outcome)
    return Verdict(
        "failed",
        message[: 2 * MAX_TEXT],
        mistake=title or None,
        call=show_call(name, case.call),
        expected=show(decode(case.answer)),
        got=_got(outcome)[:MAX_TEXT],
        prints=outcome.prints[:MAX_PRINTS],
        line=line,
    )


def with_help(verdict: Verdict, replaced: Sequence[str], is_private: bool) -> Verdict:
    """Say that the failure was seen with the solution's helpers in place."""
    if not verdict.call:
        return verdict if not is_private else replace(verdict, message=_without_quotes(verdict))
    if is_private:  # The student's code could have copied those helpers into anything it wrote.
        message = _without_quotes(verdict)
        verdict = replace(verdict, message=message, got="", prints="")
    aside = f"This is with a correct {_listed(replaced)} in place of yours."
    return replace(verdict, message=f"{verdict.message} {aside}")


def with_places(report: Report, source: str) -> Report:
    """The runner counts a file's lines, where a notebook's author knows cells."""

    def placed(text: str) -> str:
        def named(found: re.Match[str]) -> str:
            where = place(source, int(found[2]))
            return where.capitalize() if found[1] == "L" else where

        return re.sub(r"\b([Ll])ine (\d{1,7})\b", named, text)

    functions = {
        name: replace(each, message=placed(each.message), place=place(source, each.line))
        if each.line
        else each
        for name, each in report.functions.items()
    }
    return replace(report, functions=functions, notes=tuple(map(placed, report.notes)))


def _symptom(case: Case, outcome: Outcome) -> tuple[str, str]:
    """What can be said for certain from this one call."""
    if outcome.error:
        return "", explained(outcome.message)
    expected, got = decode(case.answer), value_of(outcome)
    if case.answered_by(outcome):
        return (CHANGES[0], CHANGES[1].format(outcome.changed)) if outcome.changed else OVERWRITES
    if got is None:
        printed = re.search(rf"(^|[\s:=]){re.escape(show(expected))}\s*\Z", outcome.prints)
        is_printed = printed or outcome.prints.strip() == expected
        return PRINTS if is_printed else RETURNS_NOTHING
    if re.fullmatch(r"\(.*\dj\)", outcome.shown):
        return "", "The `j` marks a complex number. It comes from the root of a number below 0."
    if outcome.too_long:
        return "", "Its answer is far longer than the right one."
    if matches(expected, got, case.tolerance._replace(strict_ints=False)):
        return "", "It gives a float where it should give an int. `/` always makes a float."
    if _kind_of(got) != _kind_of(expected):
        return "", f"It should return {_kind_of(expected, exactly=True)}."
    return "", WRONG


def _kind_of(value: Any, exactly: bool = False) -> str:
    match value:
        case bool() if exactly:
            return "True or False"
        case Array() if exactly:
            return "an array"
        case tuple() if exactly:
            return "a tuple"
        case int() | float():
            return "a number"
        case list() | tuple():
            return "a list"
        case set() | frozenset():
            return "a set"
        case dict():
            return "a dict"
        case str():
            return "a string"
    return "something else" if value is NO_VALUE else "None"


def _got(outcome: Outcome) -> str:
    if outcome.error:
        return "no answer" if outcome.error == OUT_OF_STEPS else outcome.error
    try:
        return outcome.shown or show(value_of(outcome))
    except RecursionError:  # Only a forged reply is so deep.
        return "…"


def _without_quotes(verdict: Verdict) -> str:
    """The message, unless it may hold text of the student's making."""
    if verdict.mistake:
        return CHANGES[1].replace(" {}", "") if verdict.mistake == CHANGES[0] else verdict.message
    if verdict.got == "no answer":
        return "It ran for too long and was stopped."
    is_error = verdict.got.endswith("Error") and hasattr(builtins, verdict.got)
    return f"It raised {verdict.got}." if is_error else WRONG if verdict.call else "It did not run."


def _listed(names: Sequence[str]) -> str:
    return " and ".join(f"`{name}`" for name in names)
