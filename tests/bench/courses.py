"""The exercises of other courses beside check50. In some, the students' own code is the work."""

import re
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from author.courses import NAMES, answers_to, course
from bench import peers
from bench.grading import FILES, beside, varied, write_class

SECONDS_TO_END = 3
# The peers would stop at either, and call nothing.
PLOTTING_OR_INPUT = re.compile(r"import matplotlib.*|\binput(?=\()")


def rows():
    for exercise in map(course, NAMES):
        with TemporaryDirectory() as scratch:
            yield beside_check50(exercise, Path(scratch))


def beside_check50(exercise, scratch):
    file, bare = f"{exercise.name}.py", peers.bare_python(exercise, scratch / "cases")
    answers = [
        PLOTTING_OR_INPUT.sub("", answer.code) for answer in answers_to(exercise.name).values()
    ]
    folders = write_class(scratch / "answers", file, answers)
    mix = [code for code, folder in zip(answers, folders, strict=True) if ends(bare, folder)]
    students = write_class(scratch / "class", file, varied(mix, FILES))
    check50 = peers.check50(exercise, scratch / "checks")
    return beside(
        exercise, "files", students[: 2 * len(mix)], {"check50": check50, "bare Python": bare}
    )


def ends(peer, student):
    """check50 would wait out its time limit on one that does not, and say nothing on a crash."""
    quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
    try:
        done = subprocess.run(peer.command, cwd=student, timeout=SECONDS_TO_END, **quiet)
    except subprocess.TimeoutExpired:
        return False
    return done.returncode == 0
