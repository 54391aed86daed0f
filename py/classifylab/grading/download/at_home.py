"""What `test_NAME.py` does: the page's judge, with the runner on the student's own Python."""

import io
import os
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from textwrap import indent

from classifylab.errors import InputError
from classifylab.grading import runner
from classifylab.grading.judge.marking import grade
from classifylab.grading.judge.suite import Suite
from classifylab.grading.notebooks import as_python
from classifylab.grading.protocol import Job
from classifylab.grading.report import Report

# Counting steps slows an ordinary Python down, and this limit is on the clock, not the processor.
PATIENCE = 2
SECONDS_TO_IMPORT = 5
MEMORY = 512 * 2**20
LABELS = {"passed": "ok", "failed": "FAIL", "not_attempted": "todo", "waiting": "wait"}
FAILED, REFUSED, INTERRUPTED = 1, 2, 130


def test(grader: Path, home: Path, named: Sequence[str]) -> int:
    """Print the report on a student's file, and return the exit status."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    suite = Suite.from_json((grader / "suite.json").read_text(encoding="utf-8"))
    try:
        for library in suite.libraries:
            if not find_spec(library):
                raise InputError(f"This exercise needs {library}: python -m pip install {library}")
        run = partial(_run, grader, suite.libraries)
        reports = {path: grade(_read(path), suite, run) for path in _files(suite, home, named)}
    except (InputError, OSError) as error:
        print(error, file=sys.stderr)
        return REFUSED
    except KeyboardInterrupt:
        return INTERRUPTED
    # The starter comes in two forms, and the work may be in either.
    path = max(reports, key=lambda path: _progress(reports[path]))
    print(f"Testing {path.name}\n\n{report_text(reports[path])}")
    return FAILED * (reports[path].count("passed") < len(suite.tasks))


def report_text(report: Report) -> str:
    paragraphs = [f"Note: {note}" for note in [report.doubt, *report.notes] if note]
    if report.prints:
        paragraphs.append(f"Your file printed:\n{indent(report.prints.rstrip(), '    ')}")
    lines = []
    for name, verdict in report.functions.items():
        lines.append(f"{LABELS[verdict.status]:<6}{name}")
        if verdict.status != "passed" or verdict.waiting_for or verdict.prints:
            lines.append(indent(verdict.explanation(), " " * 10))
    total = f"{report.count('passed')} of {len(report.functions)} functions pass."
    return "\n\n".join([*paragraphs, "\n".join(lines), total])


def _files(suite: Suite, home: Path, named: Sequence[str]) -> list[Path]:
    usual = [home / f"{suite.module}{ending}" for ending in (".py", ".ipynb")]
    if files := list(map(Path, named)) or [path for path in usual if path.exists()]:
        return files
    raise InputError(f"There is no {usual[0].name} in {home.resolve()}. Put it beside the tests.")


def _read(path: Path) -> str:
    return as_python(path.read_text(encoding="utf-8-sig", errors="replace"))


def _progress(report: Report) -> tuple[int, int]:
    return -report.count("not_attempted"), report.count("passed")


def _run(grader: Path, libraries: Sequence[str], job: Job) -> str | None:
    search_path = os.pathsep.join(filter(None, [str(grader), os.environ.get("PYTHONPATH")]))
    settings = {"PYTHONPATH": search_path, "PYTHONHASHSEED": "0", "OPENBLAS_NUM_THREADS": "1"}
    # In a folder of its own, so that whatever the code writes is thrown away.
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        try:
            done = subprocess.run(
                [sys.executable, "-P", "-m", __name__, *libraries],
                input=job.request.encode(),
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                cwd=folder,
                env=os.environ | settings,
                timeout=PATIENCE * job.seconds + SECONDS_TO_IMPORT * len(libraries),
                check=False,
            )
        except subprocess.TimeoutExpired:
            return None
    return done.stdout.decode(errors="replace") or None


def _answer(libraries: Sequence[str]) -> None:
    """The runner's process."""
    for library in libraries:
        import_module(library)
    if numpy := sys.modules.get("numpy"):
        numpy.seterr(all="ignore")  # In the page it cannot warn of an overflow either.
    with suppress(ImportError, ValueError, OSError):  # Only some systems can limit memory.
        resource = import_module("resource")
        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))
    with os.fdopen(os.dup(1), "wb") as reply:
        os.dup2(2, 1)
        reply.write(runner.run(sys.stdin.buffer.read().decode()).encode())
    os._exit(0)  # The student's threads and exit handlers get no say.


if __name__ == "__main__":
    _answer(sys.argv[1:])
