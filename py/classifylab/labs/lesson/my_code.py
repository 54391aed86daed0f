"""Runs a demo on the student's functions. Call this in the student's interpreter only."""

from collections.abc import Callable, Iterator
from functools import partial
from types import FunctionType, SimpleNamespace
from typing import Any, Literal

from classifylab.exercises import classify as solution
from classifylab.labs.bridge import lab_module
from classifylab.labs.lesson.guarded import NAMES, Guarded, StudentError, Unwritten, guarded
from classifylab.labs.state import checked

type Arguments = tuple[Any, ...]


def view(lab: Literal["knn_demo", "inbox"], state: dict[str, Any], source: str) -> dict[str, Any]:
    """The demo's view by the student's code, with a `comparison` against the right one."""
    demo = lab_module(lab)
    settings = checked(state, demo.State, "state")
    right = demo.view(settings)
    with guarded(source) as theirs:
        code = PatchedCode(theirs)
        shown = code.drive(partial(demo.view, settings))
    found = dict(differences(shown, right))
    working = [name for name in NAMES if name in code.used and name not in code.faults]
    comparison = {
        "differences": found,
        "notes": notes_on(code.faults),
        "summary": summarise(working, bool(found)),
    }
    return shown | {"comparison": comparison}


class PatchedCode:
    """The student's functions, and ours for each that fails, so that half a file drives a demo."""

    def __init__(self, theirs: Guarded) -> None:
        self.theirs = theirs
        self.used: set[str] = set()
        self.faults: dict[str, StudentError] = {}

    def drive(self, draw: Callable[[SimpleNamespace], dict[str, Any]]) -> dict[str, Any]:
        """Starts again after a fault, since earlier answers may have leant on that function."""
        known = len(self.faults)
        shown = draw(SimpleNamespace(**{name: partial(self.call, name) for name in NAMES}))
        return shown if len(self.faults) == known else self.drive(draw)

    def call(self, name: str, *arguments: Any) -> Any:
        self.used.add(name)
        while name not in self.faults:
            try:
                return self.theirs.call(name, *arguments)
            except StudentError as error:
                # A function is blamed only once those that it needs are found sound.
                known = len(self.faults)
                for helper, given in helper_calls(name, arguments):
                    self.call(helper, *given)
                if len(self.faults) == known:
                    self.faults[name] = error
                    self.theirs.replace(name)
        return getattr(solution, name)(*arguments)


def helper_calls(name: str, arguments: Arguments) -> list[tuple[str, Arguments]]:
    """The calls that the solution's function makes to the exercise's others."""
    calls = []

    def note(helper: str, *given: Any) -> Any:
        calls.append((helper, given))
        return getattr(solution, helper)(*given)

    names = vars(solution) | {helper: partial(note, helper) for helper in NAMES}
    FunctionType(getattr(solution, name).__code__, names)(*arguments)
    return calls


def differences(shown: Any, right: Any, path: tuple[object, ...] = ()) -> Iterator[tuple[str, Any]]:
    """The path and right value of each printed figure that differs."""
    if isinstance(right, dict):
        for key in right.keys() & shown.keys():
            yield from differences(shown[key], right[key], (*path, key))
    elif isinstance(right, list):
        for i, pair in enumerate(zip(shown, right, strict=False)):
            yield from differences(*pair, (*path, i))
    elif isinstance(right, str | int) and shown != right:
        yield ".".join(map(str, path)), right


def notes_on(faults: dict[str, StudentError]) -> list[str]:
    unwritten = [name for name in NAMES if isinstance(faults.get(name), Unwritten)]
    notes = [
        f"Your `{name}`: {fault} The built-in one stands in."
        for name, fault in faults.items()
        if name not in unwritten
    ]
    if unwritten:
        listed = ", ".join(f"`{name}`" for name in unwritten)
        notes.append(f"Not written yet, so built-in code stands in: {listed}.")
    return notes


def summarise(working: list[str], differs: bool) -> str:
    if not working:
        return "None of your functions can drive this demo yet."
    names = ", ".join(working)
    if differs:
        return f"Running on your {names}. The marked values differ from the right answer."
    return f"Running on your {names}. Everything here matches the right answer."
