"""Runs whatever the student types. Call `run` in the scratchpad's own interpreter only."""

import inspect
import io
import linecache
import sys
import traceback
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from types import ModuleType
from typing import Any, NoReturn

FILE = "scratchpad.py"
LONGEST_OUTPUT = 20_000
# What only Pyodide's own distribution has in a form that a browser can run.
PACKAGE_OF = {"sklearn": "scikit-learn", "scipy": "scipy"}
# These remember a run's settings, or where it printed to, so each run imports them anew.
STATEFUL_MODULES = ("logging", "doctest", "unittest", "pydoc")


class Output(io.StringIO):
    def __init__(self, relay: Callable[[str], object]) -> None:
        super().__init__()
        self.relay = relay

    def write(self, text: str) -> int:
        if kept := text[: max(LONGEST_OUTPUT - self.tell(), 0)]:
            super().write(kept)
            self.relay(kept)
        return len(text)


class NoKeyboard(io.StringIO):
    def readline(self, *_: Any) -> NoReturn:
        raise RuntimeError("input() does not work here. Put the value in the code instead.")


def packages_needed(code: str) -> list[str]:
    from pyodide.code import find_imports

    return sorted({PACKAGE_OF[name] for name in find_imports(code) if name in PACKAGE_OF})


async def run(code: str, relay: Callable[[str], object]) -> str:
    """What the code printed, then its last value or its error. Each run starts with no names.

    `relay` hears each print at once, since Stop ends the interpreter before it can return.
    """
    from pyodide.code import eval_code_async

    output = Output(relay)
    ending = ""
    with redirect_stdout(output), redirect_stderr(output):
        try:
            value = await eval_code_async(code, vars(fresh_main(code)), filename=FILE)
            if inspect.isawaitable(value):  # Such as `micropip.install(…)` without `await`.
                value = await value
            ending = "" if value is None else repr(value)
        except SystemExit as leaving:  # As `unittest.main()` ends. Python prints only a message.
            ending = "" if isinstance(leaving.code, int | None) else str(leaving.code)
        except BaseException as error:
            ending = describe(error)
    cut = "\n[The rest of the output is cut.]\n" if output.tell() >= LONGEST_OUTPUT else ""
    return output.getvalue() + cut + ending[:LONGEST_OUTPUT]


def fresh_main(code: str) -> ModuleType:
    """Sets the scene as `python scratchpad.py` would, for libraries that look for the script."""
    for name in [name for name in sys.modules if name.partition(".")[0] in STATEFUL_MODULES]:
        del sys.modules[name]
    linecache.cache[FILE] = (len(code), None, code.splitlines(keepends=True), FILE)
    sys.argv, sys.stdin = [FILE], NoKeyboard()
    main = sys.modules["__main__"] = ModuleType("__main__")
    main.__file__ = FILE
    return main


def describe(error: BaseException) -> str:
    """A traceback of the student's own lines."""
    frames = [f for f in traceback.extract_tb(error.__traceback__) if f.filename == FILE]
    return "".join(traceback.format_list(frames[-5:]) + traceback.format_exception_only(error))
