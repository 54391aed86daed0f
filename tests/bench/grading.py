"""Batch grading beside check50 and bare Python.

All three run the same cases on the same cores. The two peers have no isolation, and give no
feedback beyond the first failing call.
"""

import json
import os
import pickle
import re
import shutil
import subprocess
import sys
import tempfile
import time
import venv
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from random import Random

from bench.report import Row, duration
from classifylab.author.compiling import students_suite
from classifylab.author.exercise import load_exercise
from classifylab.author.mutants import mutants
from classifylab.decoding import decode
from classifylab.grading.judge.suite import Suite
from classifylab.grading.values import decode_to_use
from exercises.built_in import CLASSIFY
from tasks.site.project import CACHE

FIXTURES = Path(__file__).parent.parent / "fixtures"
COMMAND = Path(sys.executable).with_name("classify-lab")
PEER_NEEDS = ["check50==3.5.0", "numpy"]
PEER_FILES = 60
TARGET = 10
# The peers would wait out a time limit on these.
ENDLESS = {"nearest_infinite_loop.py", "count_words_print_flood.py"}
PLAIN_TESTS = Path(__file__).with_name("plain_tests.py")
CHECKS = """import multiprocessing, check50, check50.py
multiprocessing.set_start_method("fork", force=True)  # What it was written for, and the quickest.
tests = check50.import_checks("cases")

def check(name):
    if failure := tests.first_failure(check50.py.import_("{0}.py"), name):
        raise check50.Failure(failure)
"""
ONE_CHECK = '\n@check50.check()\ndef {0}():\n    """{0}"""\n    check("{0}")\n'


def rows():
    with tempfile.TemporaryDirectory() as scratch:
        (student,) = write_class(CLASSIFY, Path(scratch, "one"), 1)
        one_file = min(grade(CLASSIFY, student / "classify.py", 1)[0] for _ in range(5))
        yield Row("`grade`, one file", duration(one_file), "", "", "about 1 s", one_file < 1.2)
        for name, sizes in ("classify", [1000, 10_000]), ("bayes", [1000]), ("svm", [1000]):
            yield from beside_peers(load_exercise(name), Path(scratch, name), sizes)


def beside_peers(exercise, scratch, sizes):
    sample = write_class(exercise, scratch / "sample", PEER_FILES)
    by_check50 = throughput(check50(exercise, scratch), sample, '"passed": true')
    script = [sys.executable, scratch / "checks/cases/__init__.py", exercise.name]
    bare = throughput(script, sample, "functions pass")
    for size in sizes:
        students = write_class(exercise, scratch / str(size), size)
        seconds, peak = grade(exercise, students[0].parent, size)
        ours = size / seconds
        yield Row(
            f"`grade`, `{exercise.name}`, {size:,} files",
            f"{ours:.0f} files/s, {peak:.0f} MB",
            f"check50: {by_check50:.1f}; bare Python: {bare:.0f}",
            f"{ours / by_check50:.0f}×; {ours / bare:.1f}×",
            f"{TARGET}× check50; under 1 GB",
            ours >= TARGET * by_check50 and peak < 1000,
        )


def check50_on_one_file():
    """Its best time for the solution, in seconds."""
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "classify.py").write_text(CLASSIFY.solution, encoding="utf-8")
        command = check50(CLASSIFY, Path(scratch))
        return min(1 / throughput(command, [scratch], '"passed": true') for _ in range(5))


def check50(exercise, scratch):
    """The command that runs our cases. check50 is installed apart, for the benchmark alone."""
    peer = CACHE / "check50"
    if not (peer / "bin/check50").exists():
        venv.create(peer, with_pip=True)
        subprocess.run([peer / "bin/pip", "install", "--quiet", *PEER_NEEDS], check=True)
    return [peer / "bin/check50", "--dev", write_checks(exercise, scratch / "checks"), "-o", "json"]


def write_class(exercise, folder, size):
    """Files that are right, wrong and awkward, each student's with names of their own."""
    sources, random = sources_for(exercise), Random(0)
    students = [folder / f"student{number}" for number in range(size)]
    for number, student in enumerate(students):
        source = re.sub(
            r"\b(total|query|values|words)\b(?!\()", rf"\1_{number}", random.choice(sources)
        )
        student.mkdir(parents=True)
        (student / f"{exercise.name}.py").write_bytes(source.encode())
    return students


def sources_for(exercise):
    if exercise is CLASSIFY:
        paths = sorted(FIXTURES.glob("submissions/*.py"))
        return [decode(path.read_bytes()) for path in paths if path.name not in ENDLESS]
    right = [path.read_text() for path in sorted(FIXTURES.glob(f"lab_styles/{exercise.name}_*.py"))]
    edited = [each.source() for source in right for each in mutants(source, exercise.names)]
    return right * 15 + Random(0).sample([each for each in edited if "while" not in each], 30)


def write_checks(exercise, folder):
    (folder / "cases").mkdir(parents=True)
    for each in (folder, folder / "cases"):
        (each / ".cs50.yml").write_text("check50: true\n")
    for name, task in Suite.from_json(students_suite(exercise, False)).tasks.items():
        cases = [(decode_to_use(case.call), decode_to_use(case.answer)) for case in task.cases]
        (folder / f"cases/{name}.pickle").write_bytes(pickle.dumps(cases))
    shutil.copyfile(PLAIN_TESTS, folder / "cases/__init__.py")
    checks = [CHECKS.format(exercise.name), *map(ONE_CHECK.format, exercise.names)]
    (folder / "__init__.py").write_text("".join(checks))
    return folder


def grade(exercise, path, files):
    """Seconds taken, and the peak memory in megabytes of the command and its sandboxes."""
    with tempfile.TemporaryFile() as output:
        start, peak = time.perf_counter(), 0
        options = ["--exercise", exercise.name, "--format", "json"]
        process = subprocess.Popen([COMMAND, "grade", path, *options], stdout=output)
        while process.returncode is None:
            with suppress(subprocess.TimeoutExpired):
                process.wait(timeout=0.5 if files > 1 else None)
            peak = max(peak, megabytes(process.pid))
        seconds = time.perf_counter() - start
        output.seek(0)
        assert [row["status"] for row in json.load(output)["submissions"]] == ["graded"] * files
    return seconds, peak


def megabytes(pid):
    table = subprocess.check_output(["ps", "-A", "-o", "pid=,ppid=,rss="], text=True)
    rows = [[int(number) for number in line.split()] for line in table.splitlines()]
    return sum(size for own, parent, size in rows if pid in (own, parent)) / 1024


def throughput(command, students, sign_of_success):
    def run(student):
        quiet = {"stdin": subprocess.DEVNULL, "capture_output": True, "text": True}
        return subprocess.run(command, cwd=student, check=False, **quiet).stdout

    start = time.perf_counter()
    with ThreadPoolExecutor(os.cpu_count()) as threads:
        outputs = list(threads.map(run, students))
    seconds = time.perf_counter() - start
    assert sum(sign_of_success in output for output in outputs) > len(students) * 0.75, outputs[0]
    return len(students) / seconds
