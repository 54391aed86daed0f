"""Why the student's code did not run, in words for the student."""

import math
import traceback
from collections.abc import Mapping
from typing import NamedTuple

from classifylab.grading.protocol import MAX_TEXT, NOT_LOADED

FILENAME = "<your file>"
# What school mathematics calls a function, where Python's `math` has another name for it.
MATHS_NAMES = {"ln": "log", "lg": "log10"}


class Fault(NamedTuple):
    error: str
    message: str
    line: int = 0


class OutOfSteps(BaseException):
    """The step budget is spent. `except Exception` does not catch this."""


class NotAvailable(ModuleNotFoundError):
    """An import from outside the standard library and the exercise's own libraries."""


EXPLANATIONS: dict[type[BaseException], str] = {
    OutOfSteps: "It ran for too long and was stopped. Look for a loop that never ends, or slow "
    "work that is done again and again inside a loop.",
    RecursionError: "It went too deep: a function keeps calling itself and never returns.",
    MemoryError: "It ran out of memory. Look for a list or string that never stops growing.",
    EOFError: "It asks for `input()`, but nobody is there to type while it is being tested.",
    SystemExit: "It calls `exit()`, which ends the whole program.",
    NotImplementedError: "It reached `raise NotImplementedError`, which marks unwritten code.",
}


def describe(error: BaseException, lost: Mapping[str, Fault]) -> Fault:
    """Explain an exception. `lost` holds why each name that failed to load did so."""
    suggestion = _suggestion(error) if isinstance(error, NameError | AttributeError) else ""
    traceback.clear_frames(error.__traceback__)  # Their variables may hold all of the memory.
    places = [(frame.f_code.co_filename, n) for frame, n in traceback.walk_tb(error.__traceback__)]
    lines = [line for file, line in places if file == FILENAME and line] or [0]
    # An endless loop is stopped anywhere inside it, often in an innocent helper.
    line = lines[0] if isinstance(error, OutOfSteps) else lines[-1]
    if isinstance(error, NameError) and (cause := lost.get(error.name or "") or lost.get("*")):
        message = f"It needs `{error.name}`, but line {cause.line} did not load. {cause.message}"
        return Fault(NOT_LOADED, message, line)
    if isinstance(error, SystemExit) and "unittest" in places[-1][0]:
        return Fault("SystemExit", "It calls `unittest.main()`, which ends the program.", line)
    return Fault(type(error).__name__, f"{_explain(error)} {suggestion}".strip()[:MAX_TEXT], line)


def sentence(text: str) -> str:
    return text if text.endswith("?") else text.rstrip(":. ") + "."


def _explain(error: BaseException) -> str:
    if type(error) is NotImplementedError and error.args and not isinstance(error.args[0], str):
        return "It reached `raise NotImplementedError(…)`. To hand back a value, use `return`."
    if type(error) in EXPLANATIONS:
        return EXPLANATIONS[type(error)]
    if isinstance(error, NotAvailable):
        return str(error)
    return sentence(f"It raised {type(error).__name__}: {error}")


def _suggestion(error: NameError | AttributeError) -> str:
    """What Python itself would add, such as "Did you mean: 'total'?"."""
    name = error.name or ""
    in_math = MATHS_NAMES.get(name, name if len(name) > 2 else "")
    if hasattr(math, in_math) and (isinstance(error, NameError) or error.obj is math):
        return f"Did you mean `math.{in_math}`?"
    lines = traceback.TracebackException.from_exception(error, limit=0).format_exception_only()
    return "".join("".join(lines).partition("Did you")[1:]).strip()
