"""How far a batch has got."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

lazy from rich.console import Console
lazy from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn


@contextmanager
def progress_bar(total: int) -> Iterator[Callable[[], None]]:
    """A bar on standard error, if that is a terminal. Call the result to move it on by one."""
    if not sys.stderr.isatty():
        yield lambda: None
        return
    columns = ("Grading", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    progress = Progress(*columns, console=Console(stderr=True), transient=True)
    task = progress.add_task("", total=total)
    try:
        progress.start()
        yield lambda: progress.advance(task)
    finally:
        with suppress(OSError):  # If the terminal has closed, the marks must still be saved.
            progress.stop()
