"""Other graders, given the same cases. Each is installed apart, for the benchmark alone.

They have no isolation, and give no feedback beyond the first failing call.
"""

import os
import pickle
import shutil
import subprocess
import sys
import time
import venv
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from classifylab.author.compiling import students_suite
from classifylab.grading.judge.suite import Suite
from classifylab.grading.values import decode_to_use
from tasks.site.project import CACHE

PLAIN_TESTS = Path(__file__).with_name("plain_tests.py")
CHECKS = """import multiprocessing, check50, check50.py
multiprocessing.set_start_method("fork", force=True)  # What it was written for, and the quickest.
tests = check50.import_checks("cases")

def check(name):
    if failure := tests.first_failure(getattr(check50.py.import_("{0}.py"), name), name):
        raise check50.Failure(failure)
"""
ONE_CHECK = '\n@check50.check()\ndef {0}():\n    """{0}"""\n    check("{0}")\n'
OTTER_TEST = """import runpy
from otter.test_files import test_case

OK_FORMAT = False
name = "{0}"

@test_case()
def test_cases({0}):
    assert not runpy.run_path({1!r})["first_failure"]({0}, name)
"""


class Peer(NamedTuple):
    command: list
    """It is run in a student's folder."""
    sign_of_success: str

    def files_a_second(self, students):
        """On every core."""

        def run(student):
            quiet = {"stdin": subprocess.DEVNULL, "capture_output": True, "text": True}
            return subprocess.run(self.command, cwd=student, check=False, **quiet).stdout

        start = time.perf_counter()
        with ThreadPoolExecutor(os.process_cpu_count()) as threads:
            outputs = list(threads.map(run, students))
        seconds = time.perf_counter() - start
        passing = sum(self.sign_of_success in output for output in outputs)
        assert passing >= len(students) * 0.75, outputs[0]
        return len(students) / seconds


def bare_python(exercise, folder):
    return Peer([sys.executable, write_cases(exercise, folder), exercise.name], "functions pass")


def check50(exercise, folder):
    write_cases(exercise, folder / "cases")
    for each in (folder, folder / "cases"):
        (each / ".cs50.yml").write_text("check50: true\n")
    checks = [CHECKS.format(exercise.name), *map(ONE_CHECK.format, exercise.names)]
    (folder / "__init__.py").write_text("".join(checks))
    program = installed("check50", "check50==3.5.0")
    return Peer([program, "--dev", folder, "-o", "json"], '"passed": true')


def otter(exercise, folder):
    """`otter check` is its quickest way to run a notebook, with no container or zip."""
    cases = write_cases(exercise, folder / "cases")
    for name in exercise.names:
        (folder / f"{name}.py").write_text(OTTER_TEST.format(name, str(cases)))
    program = installed("otter", "otter-grader==7.0.0", "ipykernel")
    return Peer([program, "check", f"{exercise.name}.ipynb", "-t", folder], "passed")


def installed(program, *requirements):
    home = CACHE / program
    if not (home / "bin" / program).exists():
        venv.create(home, with_pip=True)
        subprocess.run([home / "bin/pip", "install", "--quiet", "numpy", *requirements], check=True)
    return home / "bin" / program


def write_cases(exercise, folder):
    """Returns the script that tries them."""
    folder.mkdir(parents=True)
    for name, task in Suite.from_json(students_suite(exercise, False)).tasks.items():
        cases = [(decode_to_use(case.call), decode_to_use(case.answer)) for case in task.cases]
        (folder / f"{name}.pickle").write_bytes(pickle.dumps(cases))
    return shutil.copyfile(PLAIN_TESTS, folder / "__init__.py")
