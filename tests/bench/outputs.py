"""`grade` on a Canvas download, with every output and the search for copies."""

from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

from bench.commands import grade
from bench.report import Row, duration
from classroom.builders import write, zipped
from classroom.classes import honest_class

SMALL, LARGE = 1000, 10_000
ARGUMENTS = """class.zip --gradebook book.csv --decisions decisions.csv --report report.html
    --feedback feedback.zip"""


def rows():
    small, large = map(measure, (SMALL, LARGE))
    yield Row(
        f"`grade` with every output, {LARGE:,} students",
        f"{duration(large.seconds)}, {large.megabytes:.0f} MB",
        f"{SMALL:,} students: {duration(small.seconds)}, {small.megabytes:.0f} MB",
        f"{large.seconds / small.seconds:.1f}× as long",
        "near linear; under 1 GB",
        large.seconds < 1.1 * small.seconds * LARGE / SMALL and large.megabytes < 1000,
    )


def measure(size):
    students = dict(enumerate(honest_class(size), 1000))
    uploads = {f"name_{id}_9{id}_classify.py": each.source for id, each in students.items()}
    roll = "".join(f"Name {id},{id},Mon,\n" for id in students)
    files = {
        "class.zip": zipped(uploads),
        "book.csv": f"Student,ID,Section,Lab (7)\nPoints Possible,,,20\n{roll}",
        "decisions.csv": "mistake,mark\nNo square root,50%\n",
    }
    with TemporaryDirectory() as folder, chdir(write(Path(folder), files)):
        graded = grade(*ARGUMENTS.split())
        assert Path("book-filled.csv").read_text().count("\n") == size + 2
    return graded
