"""The command as a process of its own, which meets signals and a full disk."""

import json
import os
import signal
import subprocess
import sys

import pytest

from classroom.builders import code, write

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs signals and limits")

# A stand-in for the sandbox, which sends each signal after the first student.
STOPPED = """
import signal
from classifylab.classroom import marking
from classifylab.grading.report import Report, Verdict

def grade_sources(sources, *, exercise, **_):
    for index, _ in enumerate(sources):
        yield index, Report(dict.fromkeys(exercise.names, Verdict("passed", "")))
        try:
            signal.raise_signal({0})
        finally:
            signal.raise_signal({0})
            print("Tidied up.")

marking.grade_sources = grade_sources
signal.signal({0}, signal.{1})
"""
FULL_DISK = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))"


def run(folder, set_up, arguments):
    program = f"{set_up}\nfrom classifylab.cli import app; app()"
    command = [sys.executable, "-B", "-c", program, *arguments.split()]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


@pytest.mark.parametrize(
    ("name", "inherited", "status", "unfinished"),
    [
        ("SIGINT", "SIG_DFL", 130, ["bo"]),
        ("SIGTERM", "SIG_DFL", 130, ["bo"]),
        ("SIGHUP", "SIG_DFL", 130, ["bo"]),
        ("SIGHUP", "SIG_IGN", 0, []),
    ],
)
def test_a_signal_keeps_what_is_done_even_if_repeated(
    tmp_path, name, inherited, status, unfinished
):
    write(tmp_path, {"class/ada.py": code("a"), "class/bo.py": code("b")})
    set_up = STOPPED.format(int(signal.Signals[name]), inherited)
    outcome = run(tmp_path, set_up, "grade class -o marks.json")
    assert outcome.returncode == status
    assert "Tidied up." in outcome.stdout
    assert json.loads((tmp_path / "marks.json").read_text())["unfinished"] == unfinished


@pytest.mark.parametrize(
    "arguments",
    [
        "grade class --format json -o old",
        "package gradescope -o old",
        "package scorm -o old",
        "export .",
    ],
)
def test_a_full_disk_leaves_the_earlier_files(tmp_path, arguments):
    earlier = dict.fromkeys(["old", "embed.js", "embed/lesson.html", "class/ada/a.pdf"], "earlier")
    outcome = run(write(tmp_path, earlier), FULL_DISK, arguments)
    assert outcome.returncode == 2
    assert outcome.stderr.endswith(": File too large.\n")
    files = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert {str(path.relative_to(tmp_path)): path.read_text() for path in files} == earlier
