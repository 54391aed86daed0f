"""Runs a teacher's own code, so that whatever goes wrong is a message with the line."""

import sys
import threading
import time
import traceback
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from io import StringIO
from pathlib import Path
from sys import monitoring
from types import CodeType

from classifylab.errors import InputError

MOST_SECONDS = 30
RECURSION_LIMIT = 20_000
TOOL = 2


class ExerciseError(InputError):
    """A fault in an exercise file."""

    def __init__(self, path: Path, line: int, message: str) -> None:
        super().__init__(
            f"{path.name}, line {line}: {message}" if line else f"{path.name}: {message}"
        )


class Endless(BaseException):
    """`except Exception` in the loop does not catch this."""


@contextmanager
def blaming(path: Path, line: int = 0, during: str = "") -> Iterator[None]:
    """`line` is given if the traceback never enters the file. `during` ends the message."""
    recursion_limit = sys.getrecursionlimit()
    sys.setrecursionlimit(max(recursion_limit, RECURSION_LIMIT))
    try:
        # Standard output may be carrying marks.
        with redirect_stdout(StringIO()), warnings.catch_warnings(action="ignore"), _timed(path):
            yield
    except ExerciseError:
        raise
    except (Exception, SystemExit, Endless) as error:
        frames = traceback.walk_tb(error.__traceback__)
        lines = [line, *(n for frame, n in frames if frame.f_code.co_filename == str(path))]
        if isinstance(error, SyntaxError) and error.filename == str(path):
            lines.append(error.lineno or 0)
        raise ExerciseError(path, lines[-1], f"{in_words(error)} {during}".strip()) from None
    finally:
        sys.setrecursionlimit(recursion_limit)


def in_words(error: BaseException) -> str:
    if isinstance(error, Endless):
        return f"This was still running after {MOST_SECONDS} seconds."
    if isinstance(error, InputError):
        return str(error)
    summary = traceback.TracebackException.from_exception(error, limit=0).format_exception_only()
    text = next(line for line in summary if not line.startswith(" ")).strip()
    return text if text.endswith((".", "?")) else f"{text}."


@contextmanager
def _timed(path: Path) -> Iterator[None]:
    """Free until the time is up. From then on the file's loops check the processor time."""
    deadline = time.process_time() + MOST_SECONDS

    def check(code: CodeType, *_: int) -> None:
        if code.co_filename == str(path) and time.process_time() > deadline:
            raise Endless

    def start_checking() -> None:
        monitoring.use_tool_id(TOOL, "exercise time limit")
        for event in monitoring.events.JUMP, monitoring.events.PY_START:
            monitoring.register_callback(TOOL, event, check)
        monitoring.set_events(TOOL, monitoring.events.JUMP | monitoring.events.PY_START)

    timer = threading.Timer(MOST_SECONDS, start_checking)
    timer.start()
    try:
        yield
    finally:
        timer.cancel()
        timer.join()
        monitoring.free_tool_id(TOOL)
