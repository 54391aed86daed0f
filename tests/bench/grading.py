"""Batch grading beside check50 and bare Python: `python tests/bench/grading.py CHECK50 [FILES]`.

All three run the same cases on the same cores. The two peers have no isolation, and give no
feedback beyond the first failing call.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import NamedTuple

from classifylab.decoding import decode
from classifylab.exercise import CLASSIFY
from classifylab.grading.download import standalone_tests

FIXTURES = Path(__file__).parent.parent / "fixtures"
COMMAND = Path(sys.executable).with_name("classify-lab")
# The peers would wait out a time limit on these.
ENDLESS = {"nearest_infinite_loop.py", "count_words_print_flood.py"}
CHECKS = """import check50, check50.py, json
tests = check50.import_checks("cases")
CASES = json.loads(tests.CASES)

def check(name):
    module = check50.py.import_("classify.py")
    table = module.count_words([["word"]]) if name in ("word_prob", "log_score") else None
    if failure := tests.first_failure(name, getattr(module, name), CASES[name], table):
        raise check50.Failure(failure)
"""
ONE_CHECK = '\n@check50.check()\ndef {0}():\n    """{0}"""\n    check("{0}")\n'


class Result(NamedTuple):
    """Throughputs are in files a second."""

    ours: float
    check50: float
    bare_python: float
    peak_megabytes: float
    one_file_seconds: float


def measure(check50, files=1000, peer_files=40):
    with tempfile.TemporaryDirectory() as scratch:
        students = write_class(Path(scratch, "class"), files)
        one_file = min(grade(students[0] / "classify.py", 1)[0] for _ in range(3))
        seconds, peak = grade(students[0].parent, files)

        sample, tests = students[:peer_files], standalone_tests(CLASSIFY, seed=0)
        checks = write_checks(Path(scratch, "checks"), tests)
        by_check50 = throughput([check50, "--dev", checks, "-o", "json"], sample, '"passed": true')
        for student in sample:
            (student / "test_classify.py").write_text(tests, encoding="utf-8")
        bare = throughput([sys.executable, "test_classify.py"], sample, "functions pass")
    return Result(files / seconds, by_check50, bare, peak, one_file)


def write_class(folder, size):
    """The sample files, right, wrong and awkward, each student's with names of their own."""
    paths = [path for path in sorted(FIXTURES.glob("submissions/*.py")) if path.name not in ENDLESS]
    sources = [decode(path.read_bytes()) for path in paths]
    random = Random(0)
    students = [folder / f"student{number}" for number in range(size)]
    for number, student in enumerate(students):
        source = re.sub(
            r"\b(total|query|values|words)\b(?!\()", rf"\1_{number}", random.choice(sources)
        )
        student.mkdir(parents=True)
        (student / "classify.py").write_bytes(source.encode())
    return students


def write_checks(folder, tests):
    (folder / "cases").mkdir(parents=True)
    for each in (folder, folder / "cases"):
        (each / ".cs50.yml").write_text("check50: true\n")
    (folder / "cases/__init__.py").write_text(tests, encoding="utf-8")
    (folder / "__init__.py").write_text(CHECKS + "".join(map(ONE_CHECK.format, CLASSIFY.names)))
    return folder


def grade(path, files):
    """Seconds taken, and the peak memory in megabytes of the command and its sandboxes."""
    with tempfile.TemporaryFile() as output:
        start, peak = time.perf_counter(), 0
        process = subprocess.Popen([COMMAND, "grade", path, "--format", "json"], stdout=output)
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


if __name__ == "__main__":
    result = measure(sys.argv[1], *map(int, sys.argv[2:]))
    for name, value in result._asdict().items():
        print(f"{name:18}{value:8.2f}")
    print(
        f"{result.ours / result.check50:.1f}x check50, {result.ours / result.bare_python:.1f}x bare"
    )
