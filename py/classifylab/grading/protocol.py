"""What passes between the judge and the runner.

A request holds arguments, never expected values. A reply holds what the student's code returned,
never a verdict. The student's code can write any reply it likes, so `read_reply` trusts nothing.
"""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from typing import Any, NamedTuple, TypedDict, cast

MAX_SOURCE = 200_000
MAX_TEXT = 1_000
MAX_NOTES = 10
MAX_HANDED = 100

# The ways for a call to end in error beside an exception, which goes by the name of its class.
NOT_WRITTEN = "not written"
NOT_LOADED = "not loaded"
KILLED = "killed"
OUT_OF_STEPS = "OutOfSteps"
CUT_SHORT = "cut short"
TOO_COSTLY_TO_REPEAT = (KILLED, OUT_OF_STEPS, "RecursionError", "MemoryError")


class Job(NamedTuple):
    """A request, and the processor time after which its runner is to be killed."""

    request: str
    seconds: float
    silent_seconds: float | None = None
    """Less time, for a stretch in which Python takes no step: one inside a single built-in."""


type Runner = Callable[[Job], str | None]
"""Gives the reply, or None if the code crashed Python or had to be killed."""


class Calls(TypedDict):
    """How to try one function."""

    arguments: Sequence[str]
    """Each call's, as `values.encode_call` writes them."""
    costs: Sequence[int]
    """The steps that each call took the solution."""
    longest: int
    """No right answer is as long as this, once encoded."""
    may_change_arguments: bool
    made_by: dict[str, str]
    """For a position or keyword, the function in whose kind of value to pass that argument."""


class Request(TypedDict):
    module: str
    source: str
    packed: str
    """If not empty, an earlier reply's `packed` for this source, to load in its place."""
    names: Sequence[str]
    given: Sequence[str]
    """The starter's statements, other than the functions to write."""
    libraries: Sequence[str]
    loading_cost: int
    definitions_only: bool
    outlined: bool
    """Whether to report how the functions lean on each other, and which may have a ceiling."""
    brief: bool
    """Whether a function that takes many steps is to be cut short, though within its budget."""
    calls: dict[str, Calls]
    stand_ins: dict[str, str]
    """For each of the student's functions to replace, the one in `helpers` to put in its place."""
    helpers: str
    samples: dict[str, str]
    """A call for each function whose kind of result is to be found out and imitated."""
    watched: dict[str, dict[str, str]]
    """The helpers whose arguments are to be reported, with any to use in place of certain ones."""
    forbidden: dict[str, dict[str, Sequence[str]]]
    """For a function, each name that it may not use, with the helpers that may.

    If there are any the file is searched and not run, so that it has no say in the reply.
    """


def loading_request(
    source: str,
    module: str,
    names: Sequence[str],
    given: Sequence[str] = (),
    libraries: Sequence[str] = (),
    loading_cost: int = 0,
) -> Request:
    """A request to load the file as it is, and call nothing."""
    return Request(
        module=module,
        source=source,
        packed="",
        names=names,
        given=given,
        libraries=libraries,
        loading_cost=loading_cost,
        definitions_only=False,
        outlined=False,
        brief=False,
        calls={},
        stand_ins={},
        helpers="",
        samples={},
        watched={},
        forbidden={},
    )


def write_request(request: Request) -> str:
    """A line of JSON, then a line for each call's arguments: quoting those would be slow."""
    calls = request["calls"]
    counted = {name: {**each, "arguments": len(each["arguments"])} for name, each in calls.items()}
    arguments = chain.from_iterable(each["arguments"] for each in calls.values())
    return "\n".join([json.dumps({**request, "calls": counted}), *arguments])


def read_request(text: str) -> Request:
    lines = iter(text.split("\n"))
    request = json.loads(next(lines))
    for calls in request["calls"].values():
        calls["arguments"] = list(islice(lines, calls["arguments"]))
    return cast("Request", request)


class Outcome(NamedTuple):
    """How one call ended: with a value, or with an error."""

    value: str = ""
    """The result, encoded."""
    shown: str = ""
    """In its place, the result as Python, if it is too long or cannot be encoded."""
    too_long: bool = False
    is_exotic: bool = False
    """Of a first call only: its result is of a kind that encoding hides, such as a Counter."""
    changed: str = ""
    """Whether the call changed an argument. The first that did says what it became."""
    overwritten: bool = False
    """The next call altered this call's result."""
    error: str = ""
    message: str = ""
    line: int = 0
    prints: str = ""
    steps: int = 0


FIELD_TYPES = {key: type(default) for key, default in Outcome._field_defaults.items()}


@dataclass(frozen=True)
class Reply:
    outcomes: dict[str, list[Outcome]]
    notes: list[str]
    prints: str
    loading_cost: int
    packed: str
    """The file as it was compiled, if `outlined`. The judge hands it back and never opens it."""
    uses: dict[str, list[str]]
    """For each of the exercise's functions, the others that it may call, however indirectly."""
    delegates: dict[str, dict[str, str]]
    """For each, the student's own helpers in it that do another one's work, and whose."""
    may_have_a_ceiling: list[str]
    """The functions whose code suggests that they may fail on large calls alone."""
    handed: dict[str, list[str]]
    """The arguments that each watched helper was called with, encoded."""
    forbidden: dict[str, tuple[str, int]]
    """The first forbidden name that a function uses, and the line."""


def read_reply(text: str | None, request: Request) -> Reply | None:
    """The runner's reply, or None if there was none or it is malformed."""
    if text is None:
        return None
    names = request["names"] if request["outlined"] else ()
    try:
        reply = json.loads(text)
        return Reply(
            outcomes={
                name: _read_outcomes(reply["outcomes"][name], len(calls["arguments"]))
                for name, calls in request["calls"].items()
            },
            notes=[_clean(note, str) for note in reply["notes"][: MAX_NOTES + 1]],
            prints=_clean(reply["prints"], str),
            loading_cost=_clean(reply["loading_cost"], int),
            packed=_clean(reply["packed"], str),
            uses={
                name: [other for other in names if other != name and other in reply["uses"][name]]
                for name in names
            },
            delegates={
                name: {
                    _clean(own, str): owner
                    for own, owner in list(reply["delegates"][name].items())[:MAX_NOTES]
                    if owner in names and owner != name and own not in names
                }
                for name in names
            },
            may_have_a_ceiling=[name for name in names if name in reply["may_have_a_ceiling"]],
            handed={
                name: [_clean(text, str) for text in reply["handed"][name][:MAX_HANDED]]
                for name in request["watched"]
            },
            forbidden={
                name: (_clean(word, str), _clean(line, int))
                for name, (word, line) in reply["forbidden"].items()
            },
        )
    except ValueError, TypeError, LookupError, AttributeError, RecursionError:
        return None


def _read_outcomes(items: Any, calls: int) -> list[Outcome]:
    """Most are nothing but a value, which is sent bare."""
    outcomes = [
        Outcome(item) if type(item) is str and item.isascii() else _read_outcome(item)
        for item in items[:calls]
    ]
    if len(outcomes) < calls and not outcomes[-1].error:
        raise ValueError("Only an error may cut the calls short.")
    return outcomes


def _read_outcome(item: Any) -> Outcome:
    return Outcome(**{key: _clean(value, FIELD_TYPES[key]) for key, value in item.items()})


def _clean(value: Any, kind: type) -> Any:
    if type(value) is not kind:
        raise TypeError(f"Expected {kind}.")
    if isinstance(value, str) and not value.isascii():
        return value.encode(errors="replace").decode()  # A lone surrogate cannot go in a file.
    return value
