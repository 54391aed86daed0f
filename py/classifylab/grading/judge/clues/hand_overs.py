"""Finds that a function hands a helper something other than the solution does."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from classifylab.grading.judge.clues.evidence import Evidence
from classifylab.grading.judge.compare import Tolerance, matches
from classifylab.grading.judge.steps import Steps, ask
from classifylab.grading.judge.suite import Case, Suite, all_pass, value_of
from classifylab.grading.protocol import Outcome, Request
from classifylab.grading.values import encode, show, show_call

SECONDS = 2
MOST_CALLS, MOST_TRIES = 3, 4
WIDTH = 60
ROUNDING = Tolerance(1e-9, 1e-12)


def hand_over(
    evidence: Evidence, suite: Suite, helpers: Sequence[str], request_for: Callable[[Case], Request]
) -> Steps[str]:
    """Only an argument is named that, put right by itself, makes the failing call pass."""
    # With two faults, some calls fail for the other one.
    spread = evidence.wrong[:: len(evidence.wrong) // MOST_CALLS + 1]
    for i in spread if helpers and not suite.is_private else ():
        if found := (yield from _in_call(evidence, i, suite, helpers, request_for)):
            case = evidence.task.cases[i]
            where = f"In `{show_call(evidence.name, case.call, WIDTH)}`, you"
            return f"{'You' if i == evidence.wrong[0] else where} {found}"
    return ""


def _in_call(
    evidence: Evidence,
    i: int,
    suite: Suite,
    helpers: Sequence[str],
    request_for: Callable[[Case], Request],
) -> Steps[str]:
    case, seconds = evidence.task.cases[i], SECONDS + suite.seconds
    watched: dict[str, dict[str, str]] = {helper: {} for helper in helpers}
    calls = {evidence.name: evidence.task.calls([case])}
    ours = yield from ask(
        suite.request(suite.program) | {"calls": calls, "watched": watched}, seconds
    )
    if not ours or not any(ours.handed.values()):
        return ""
    theirs = yield from ask(request_for(case) | {"watched": watched}, seconds)
    if not theirs:
        return ""
    suspects = [
        (helper, *suspect)
        for helper in helpers
        for suspect in _suspects(theirs.handed[helper], ours.handed[helper])
    ]
    for helper, position, corrections in suspects[:MOST_TRIES]:
        changes = {text: encode(right) for text, (_, right) in corrections.items()}
        reply = yield from ask(request_for(case) | {"watched": {helper: changes}}, seconds)
        if reply and all_pass([case], reply.outcomes[evidence.name]):
            given, right = next(iter(corrections.values()))
            parameter = suite.tasks[helper].parameters[position]
            call = f"{helper}({', '.join(show(value, WIDTH) for value in given)})"
            return (
                f"gave `{helper}` {show(given[position], WIDTH)} as its `{parameter}`, in "
                f"`{call}`. With {show(right[position], WIDTH)} there"
                f"{', and the like in your other calls of it' * (len(corrections) > 1)}, "
                "your answer is right."
            )
    return ""


def _suspects(
    theirs: Sequence[str], ours: Sequence[str]
) -> Iterator[tuple[int, dict[str, tuple[list[Any], list[Any]]]]]:
    """For each parameter, the student's calls that differ there, and each with that put right."""
    models = [each for each in map(_arguments, dict.fromkeys(ours)) if each]
    differing: dict[int, dict[str, tuple[list[Any], list[Any]]]] = {}
    for text in dict.fromkeys(theirs):
        given = _arguments(text)
        gaps = [(_gaps(given, model), model) for model in models if len(model) == len(given)]
        fewest = min((len(positions) for positions, _ in gaps), default=0)
        nearest = [pair for pair in gaps if len(pair[0]) == fewest]
        for position in nearest[0][0] if nearest else ():
            # It may be as near to two of the solution's calls, if they agree on what was meant.
            if len({encode(model[position]) for _, model in nearest}) == 1:
                right = [*given[:position], nearest[0][1][position], *given[position + 1 :]]
                differing.setdefault(position, {})[text] = given, right
    return iter(differing.items())


def _arguments(text: str) -> list[Any]:
    value = value_of(Outcome(text))
    return value if isinstance(value, list) else []


def _gaps(given: list[Any], model: list[Any]) -> list[int]:
    return [i for i, value in enumerate(model) if not matches(value, given[i], ROUNDING)]
