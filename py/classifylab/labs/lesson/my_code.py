"""Runs a demo on the student's functions. Call this in the student's interpreter only."""

from collections.abc import Callable, Iterator
from functools import partial
from types import SimpleNamespace
from typing import Any, Literal

from classifylab.exercises import classify as solution
from classifylab.labs.bridge import lab_module
from classifylab.labs.lesson.guarded import NAMES, StudentError, student_functions
from classifylab.labs.state import checked


def view(lab: Literal["knn_demo", "inbox"], state: dict[str, Any], source: str) -> dict[str, Any]:
    """The demo's view by the student's code, with a `comparison` against the right one."""
    demo = lab_module(lab)
    settings = checked(state, demo.State, "state")
    right: dict[str, Any] = demo.view(settings)
    used: dict[str, str | None] = {}  # Each function that the demo called, and its trouble.
    with student_functions(source) as theirs:
        code = {name: partial(or_ours, name, getattr(theirs, name), used) for name in NAMES}
        try:
            shown: dict[str, Any] = demo.view(settings, SimpleNamespace(**code))
        except LookupError, ArithmeticError:
            summary = (
                "Your code gave a position or a label that does not exist, so this is the "
                "built-in answer. The tests will say where."
            )
            return right | {"comparison": {"differences": {}, "notes": [], "summary": summary}}
    found = dict(differences(shown, right))
    notes = [f"{trouble} The built-in one stands in." for trouble in used.values() if trouble]
    working = [name for name, trouble in used.items() if not trouble]
    comparison = {"differences": found, "notes": notes, "summary": summarise(working, bool(found))}
    return shown | {"comparison": comparison}


def or_ours(name: str, theirs: Callable[..., Any], used: dict[str, str | None], *args: Any) -> Any:
    """The student's answer, or ours once theirs has failed, so that half a file drives a demo."""
    if not used.setdefault(name, None):
        try:
            return theirs(*args)
        except StudentError as error:
            used[name] = str(error)
    return getattr(solution, name)(*args)


def differences(shown: Any, right: Any, path: tuple[object, ...] = ()) -> Iterator[tuple[str, Any]]:
    """The path and right value of each printed figure that differs."""
    if isinstance(right, dict):
        for key in right.keys() & shown.keys():
            yield from differences(shown[key], right[key], (*path, key))
    elif isinstance(right, list):
        for i, pair in enumerate(zip(shown, right, strict=True)):
            yield from differences(*pair, (*path, i))
    elif isinstance(right, str | int) and shown != right:
        yield ".".join(map(str, path)), right


def summarise(working: list[str], differs: bool) -> str:
    if not working:
        return "None of your functions can drive this demo yet."
    names = ", ".join(working)
    if differs:
        return f"Running on your {names}. The marked values differ from the right answer."
    return f"Running on your {names}. Everything here matches the right answer."
