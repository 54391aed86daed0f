"""What passes between the judge and the runner, as JSON.

A request holds arguments, never expected values. A reply holds what the student's code returned,
never a verdict. The student's code can write any reply it likes, so `read_reply` trusts nothing.
"""

import json
from dataclasses import dataclass
from typing import Any, NamedTuple, TypedDict

MAX_TEXT = 1_000
MAX_VALUE = 20_000
MAX_NOTES = 10


class Request(TypedDict):
    source: str
    names: tuple[str, ...]
    calls: dict[str, tuple[str, ...]]
    """For each function to try, the arguments of each call as a JSON list."""
    replace: tuple[str, ...]
    """The student's functions to swap for those of the same name in `helpers`."""
    helpers: str
    deeply: bool
    """Whether to swap their private helpers too, and to answer in exact numbers if they did."""
    table_maker: str
    """The function whose kind of dict the others are given."""
    table_sample: str | None
    """Arguments to call it with, to see that kind. None if it is not safe to call."""
    definitions_only: bool


class Outcome(NamedTuple):
    """How one call ended: with a value, or with an error."""

    value: str = ""
    """The result as JSON, unless it is not plain data."""
    shown: str = ""
    """The result as Python, where the JSON would misrepresent it."""
    changed: str = ""
    """What an argument became, if the call changed one."""
    overwritten: bool = False
    """The next call altered this call's result."""
    error: str = ""
    """The name of the exception, or one of the kinds in problems.py."""
    message: str = ""
    line: int = 0
    prints: str = ""


@dataclass(frozen=True)
class Reply:
    outcomes: dict[str, list[Outcome]]
    notes: list[str]
    prints: str
    helpers_called: list[str]


def read_reply(text: str | None, request: Request) -> Reply | None:
    """The runner's reply, or None if there was none or it is malformed."""
    if text is None:
        return None
    try:
        reply = json.loads(text)
        return Reply(
            outcomes={
                name: _read_outcomes(reply["outcomes"][name], len(calls))
                for name, calls in request["calls"].items()
            },
            notes=[_clean(note, str) for note in reply["notes"][: MAX_NOTES + 1]],
            prints=_clean(reply["prints"], str),
            helpers_called=[name for name in request["replace"] if name in reply["helpers_called"]],
        )
    except ValueError, TypeError, LookupError, AttributeError, RecursionError:
        return None


def _read_outcomes(items: Any, calls: int) -> list[Outcome]:
    kinds = {key: type(default) for key, default in Outcome._field_defaults.items()}
    outcomes = [
        Outcome(**{key: _clean(value, kinds[key]) for key, value in item.items()})
        for item in items[:calls]
    ]
    if len(outcomes) < calls and not outcomes[-1].error:
        raise ValueError("Only an error may cut the calls short.")
    return outcomes


def _clean(value: Any, kind: type) -> Any:
    if type(value) is not kind:
        raise TypeError(f"Expected {kind}.")
    # Lone surrogates cannot be written to a file.
    return value[:MAX_VALUE].encode(errors="replace").decode() if isinstance(value, str) else value
