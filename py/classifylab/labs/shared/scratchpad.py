"""Runs whatever the student types. Call `run` in the scratchpad's own interpreter only."""

import base64
import importlib
import inspect
import io
import linecache
import os
import re
import sys
import traceback
import warnings
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from types import ModuleType
from typing import Any, NoReturn

from classifylab.errors import InputError

FILE = "scratchpad.py"
OWN_FILES = Path("/your-files")
LONGEST_OUTPUT = 20_000
# What only Pyodide's own distribution has in a form that a browser can run.
PACKAGE_OF = {"sklearn": "scikit-learn"} | {n: n for n in ("scipy", "pandas", "matplotlib")}
MOST_FIGURES = 10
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

    needed = {PACKAGE_OF[name] for name in find_imports(code) if name in PACKAGE_OF}
    # pandas imports matplotlib only when it is asked to draw.
    if "pandas" in needed and re.search(r"\.(plot|hist|boxplot)\b", code):
        needed.add("matplotlib")
    return sorted(needed)


def take_figures() -> list[str]:
    """The figures that the last run drew, as PNG data URLs. The next starts with none."""
    pyplot = sys.modules.get("matplotlib.pyplot")
    if not pyplot:
        return []
    pictures = []
    try:
        for number in pyplot.get_fignums()[:MOST_FIGURES]:
            png = io.BytesIO()
            pyplot.figure(number).savefig(png, format="png", bbox_inches="tight")
            pictures.append("data:image/png;base64," + base64.b64encode(png.getvalue()).decode())
    except Exception as error:  # Such as a title's bad maths, which only drawing finds.
        raise InputError(f"The figure could not be drawn: {error}") from error
    finally:
        pyplot.close("all")
    return pictures


def keep_files(files: list[tuple[str, str]]) -> None:
    """Makes these modules, by name and code, the student's files that the next run can import."""
    OWN_FILES.mkdir(exist_ok=True)
    for earlier in list(OWN_FILES.glob("*.py")):
        earlier.unlink()
    for name, module in list(sys.modules.items()):
        if _is_own(getattr(module, "__dict__", {}).get("__file__")):
            del sys.modules[name]
    for name, code in files:
        (OWN_FILES / f"{name}.py").write_text(code, encoding="utf-8", errors="replace")
    if str(OWN_FILES) not in sys.path:
        sys.path.append(str(OWN_FILES))  # Last, so that no exercise hides a standard module.
    importlib.invalidate_caches()
    linecache.clearcache()


def _is_own(file: object) -> bool:
    return str(file).startswith(str(OWN_FILES))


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
    os.environ["MPLBACKEND"] = "agg"  # A worker has no screen. The page shows the figures instead.
    warnings.filterwarnings("ignore", "FigureCanvasAgg is non-interactive")
    sys.argv, sys.stdin = [FILE], NoKeyboard()
    main = sys.modules["__main__"] = ModuleType("__main__")
    main.__file__ = FILE
    return main


def describe(error: BaseException) -> str:
    """A traceback of the student's own lines."""
    stack = traceback.extract_tb(error.__traceback__)
    frames = [frame for frame in stack if frame.filename == FILE or _is_own(frame.filename)]
    return "".join(traceback.format_list(frames[-5:]) + traceback.format_exception_only(error))
