"""Batch grading beside check50 and bare Python.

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
import venv
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from random import Random

from bench.report import Row, duration
from classifylab.decoding import decode
from classifylab.grading.download import standalone_tests
from exercises.built_in import CLASSIFY
from tasks.site.project import CACHE

FIXTURES = Path(__file__).parent.parent / "fixtures"
COMMAND = Path(sys.executable).with_name("classify-lab")
CHECK50 = "check50==3.5.0"
PEER_FILES = 100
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


def rows():
    with tempfile.TemporaryDirectory() as scratch:
        (student,) = write_class(Path(scratch, "one"), 1)
        one_file = min(grade(student / "classify.py", 1)[0] for _ in range(5))
        yield Row("`grade`, one file", duration(one_file), "", "", "about 1 s", one_file < 1.2)

        sample = write_class(Path(scratch, "sample"), PEER_FILES)
        by_check50 = throughput(check50(Path(scratch)), sample, '"passed": true')
        for student in sample:
            (student / "test_classify.py").write_text(tests(), encoding="utf-8")
        bare = throughput([sys.executable, "test_classify.py"], sample, "functions pass")
        beside = f"check50: {by_check50:.1f}; bare Python: {bare:.0f}"
        for size in (1000, 10_000):
            seconds, peak = grade(write_class(Path(scratch, str(size)), size)[0].parent, size)
            ours = size / seconds
            yield Row(
                f"`grade`, {size:,} files",
                f"{ours:.0f} files/s, {peak:.0f} MB",
                beside,
                f"{ours / by_check50:.0f}×; {ours / bare:.1f}×",
                "5×; ahead; under 1 GB",
                ours >= 5 * by_check50 and ours > bare and peak < 1000,
            )


def check50_on_one_file():
    """Its best time for the solution, in seconds."""
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "classify.py").write_text(CLASSIFY.solution, encoding="utf-8")
        command = check50(Path(scratch))
        return min(1 / throughput(command, [scratch], '"passed": true') for _ in range(5))


def tests():
    return standalone_tests(CLASSIFY, seed=0)


def check50(scratch):
    """The command that runs our cases. check50 is installed apart, for the benchmark alone."""
    peer = CACHE / "check50"
    if not (peer / "bin/check50").exists():
        venv.create(peer, with_pip=True)
        subprocess.run([peer / "bin/pip", "install", "--quiet", CHECK50], check=True)
    return [peer / "bin/check50", "--dev", write_checks(scratch / "checks", tests()), "-o", "json"]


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
