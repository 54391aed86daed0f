"""`grade` with every output and the search for copies, on prepared verdicts."""

import os
import resource
import time
from contextlib import chdir, redirect_stderr, redirect_stdout
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from bench.report import Row, duration
from classifylab.classroom import marking
from classifylab.cli import app
from classroom.builders import write, zipped
from classroom.classes import honest_class

ARGUMENTS = """class.zip --gradebook book.csv --decisions decisions.csv --report report.html
    --feedback feedback.zip"""


def rows():
    (small, _), (large, peak) = map(measure, (1000, 10_000))
    yield Row(
        "`grade` with every output, less the sandbox: 10,000 students",
        f"{duration(large)}, {peak:.0f} MB",
        f"1,000 students: {duration(small)}",
        f"{large / small:.1f}× as long",
        "near linear; under 1 GB",
        large < 13 * small and peak < 1000,
    )


def canvas_download(sources, mistake):
    """The files that ARGUMENTS names, with a decision about the mistake."""
    students = dict(enumerate(sources, 1000))
    uploads = {f"name_{id}_9{id}_classify.py": source for id, source in students.items()}
    roll = "".join(f"Name {id},{id},Mon,\n" for id in students)
    return {
        "class.zip": zipped(uploads),
        "book.csv": f"Student,ID,Section,Lab (7)\nPoints Possible,,,20\n{roll}",
        "decisions.csv": f"mistake,mark\n{mistake},50%\n",
    }


def measure(size):
    """Processor seconds, and this process's peak in megabytes."""
    students = honest_class(size)
    reports = {each.source: each.report for each in students}

    def grade_sources(sources, **_):
        yield from enumerate(reports[source] for source in sources)

    files = canvas_download([each.source for each in students], "Slip 3")
    with (
        patch.object(marking, "grade_sources", grade_sources),
        TemporaryDirectory() as folder,
        chdir(write(Path(folder), files)),
        Path(os.devnull).open("w") as nowhere,
        redirect_stdout(nowhere),
        redirect_stderr(nowhere),
    ):
        start = time.process_time()
        app(["grade", *ARGUMENTS.split(), "-o", "marks.json"], standalone_mode=False)
        seconds = time.process_time() - start
        assert Path("book-filled.csv").read_text().count("\n") == size + 2
    return seconds, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
