"""Batch grading beside check50 and bare Python, on the same cases, cores and mix of files."""

import re
from itertools import cycle
from pathlib import Path
from random import Random
from statistics import fmean
from tempfile import TemporaryDirectory

from bench import peers
from bench.commands import grade
from bench.report import Row, duration
from classifylab.author.exercise import load_exercise
from classifylab.author.mutants import mutants
from classifylab.decoding import decode
from exercises.built_in import CLASSIFY

FIXTURES = Path(__file__).parent.parent / "fixtures"
EXERCISES = ("classify", "bayes", "svm")
FILES = 1000
TARGET = 15
# The peers would wait out a time limit on these.
ENDLESS = {"nearest_infinite_loop.py", "count_words_print_flood.py"}


def rows():
    with TemporaryDirectory() as scratch:
        (student,) = write_class(Path(scratch, "one"), "classify.py", [CLASSIFY.solution])
        one_file = min(grade(student / "classify.py").seconds for _ in range(5))
        yield Row("`grade`, one file", duration(one_file), "", "", "about 1 s", one_file < 1.2)
        for name in EXERCISES:
            yield beside_peers(load_exercise(name), Path(scratch, name))


def beside_peers(exercise, scratch):
    """The class goes round and round the mix, and the peers grade one round of it."""
    mix = mix_for(exercise)
    students = write_class(scratch / "class", f"{exercise.name}.py", varied(mix, FILES))
    check50 = peers.check50(exercise, scratch / "checks")
    bare = peers.bare_python(exercise, scratch / "cases")
    return beside(
        exercise, "files", students[: len(mix)], {"check50": check50, "bare Python": bare}
    )


def beside(exercise, kind, some, named_peers):
    """The target is set by the first peer. Each runs before and after, as the machine drifts."""
    before = [peer.files_a_second(some) for peer in named_peers.values()]
    graded = grade(some[0].parent, f"--exercise={exercise.path}")
    after = [peer.files_a_second(some) for peer in named_peers.values()]
    ours = len(graded.scores) / graded.seconds
    theirs = dict(zip(named_peers, map(fmean, zip(before, after, strict=True)), strict=True))
    rival = next(iter(theirs))
    return Row(
        f"`grade`, `{exercise.name}`, {FILES:,} {kind}",
        f"{ours:.0f} files/s, {graded.megabytes:.0f} MB",
        "; ".join(f"{name}: {rate:.2g}" for name, rate in theirs.items()),
        "; ".join(f"{ours / rate:.1f}×" for rate in theirs.values()),
        f"{TARGET}× {rival}; under 1 GB",
        ours >= TARGET * theirs[rival] and graded.megabytes < 1000,
    )


def check50_on_one_file():
    """Its best time for the solution, in seconds."""
    with TemporaryDirectory() as scratch:
        students = write_class(Path(scratch), "classify.py", [CLASSIFY.solution])
        check50 = peers.check50(CLASSIFY, Path(scratch, "checks"))
        return min(1 / check50.files_a_second(students) for _ in range(5))


def mix_for(exercise):
    """Files that are right, wrong and awkward."""
    if exercise is CLASSIFY:
        paths = sorted(FIXTURES.glob("submissions/*.py"))
        return [decode(path.read_bytes()) for path in paths if path.name not in ENDLESS]
    right = [path.read_text() for path in sorted(FIXTURES.glob(f"lab_styles/{exercise.name}_*.py"))]
    edited = [each.source() for source in right for each in mutants(source, exercise.names)]
    return right * 15 + Random(0).sample([each for each in edited if "while" not in each], 30)


def varied(mix, size):
    """Each student's file has names and a comment of their own, so that no two are the same."""
    return [
        re.sub(r"\b(total|query|values|words|truth|weights)\b(?!\()", rf"\1_{number}", source)
        + f"\n# By student {number}\n"
        for number, source in zip(range(size), cycle(mix))
    ]


def write_class(folder, name, texts):
    students = [folder / f"student{number}" for number in range(len(texts))]
    for student, text in zip(students, texts, strict=True):
        student.mkdir(parents=True)
        (student / name).write_bytes(text.encode())
    return students
