"""`grade` on a Canvas download, with every output and the sandbox too."""

from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

from bench.commands import grade
from bench.grading import mix_for, varied
from bench.outputs import ARGUMENTS, canvas_download
from bench.report import Row, duration
from classroom.builders import write
from exercises.built_in import CLASSIFY

SMALL, LARGE = 1000, 10_000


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
    files = canvas_download(varied(mix_for(CLASSIFY), size), "No square root")
    with TemporaryDirectory() as folder, chdir(write(Path(folder), files)):
        graded = grade(*ARGUMENTS.split())
        assert Path("book-filled.csv").read_text().count("\n") == size + 2
    return graded
