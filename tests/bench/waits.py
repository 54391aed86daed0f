"""Where a teacher or a student waits: short commands, clues, and loops that take no steps."""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from author.courses import FOLDER, NAMES
from bench.commands import grade, seconds_for
from bench.grading import varied, write_class
from bench.in_browser import TIME_A_RUN
from bench.report import Row, duration
from bench.web import new_profile, server
from browser.driving import solution_with, write_code
from exercises.built_in import CLASSIFY

STUCK = {
    "A loop inside one built-in": solution_with(distance="return sum(range(10**13))"),
    "A number squared for ever": solution_with(distance="x = 3\n    while True: x = x * x"),
}
STUCK_IN_CLASS, CLASS_SIZE = 30, 200
# No known mistake explains it, so every kind of clue is tried.
PUZZLING = solution_with(
    knn_predict="return int(sum(labels[i] for i in nearest(points, query[::-1], k)) > k / 2)"
)


def rows():
    with TemporaryDirectory() as scratch:
        yield from commands(Path(scratch))
        yield from stuck_files(Path(scratch))
    yield from in_the_page()


def within(what, seconds, target):
    return Row(what, duration(seconds), "", "", duration(target), seconds <= target)


def commands(scratch):
    yield within("`classify-lab --help`", min(seconds_for("--help") for _ in range(9)), 0.15)
    for name in ("classify", "svm"):
        yield within(f"`check {name}`", seconds_for("check", name), 10)
    five = [f"--exercise={FOLDER / name}.py" for name in NAMES[:5]]
    yield within("`export` with five exercises", seconds_for("export", scratch / "site", *five), 5)


def stuck_files(scratch):
    for number, (what, source) in enumerate(STUCK.items()):
        [student] = write_class(scratch / str(number), "classify.py", [source])
        graded = grade(student / "classify.py")
        assert graded.scores == [7]
        yield within(f"{what}, in `grade`", graded.seconds, 4)
    right = varied([CLASSIFY.solution], CLASS_SIZE - STUCK_IN_CLASS)
    write_class(scratch / "class", "classify.py", right + varied(STUCK.values(), STUCK_IN_CLASS))
    graded = grade(scratch / "class")
    assert sorted(graded.scores) == [7] * STUCK_IN_CLASS + [8] * len(right)
    what = f"A class of {CLASS_SIZE} with {STUCK_IN_CLASS} such files"
    yield within(what, graded.seconds, 4 * STUCK_IN_CLASS / 2)


def in_the_page():
    with server() as (origin, _), new_profile() as page:
        page.goto(f"{origin}/site/index.html")
        exercise = page.locator("#exercise")

        def seconds_to_test(source, runs):
            write_code(exercise, source)
            seconds = median(exercise.evaluate(TIME_A_RUN) for _ in range(runs))
            assert exercise.evaluate("(exercise) => exercise.passed") == 7
            return seconds

        yield within("Run tests with clues, on a wrong file", seconds_to_test(PUZZLING, 9), 0.2)
        assert "Clue" in exercise.inner_text()
        for what, source in STUCK.items():
            yield within(f"{what}, in the page", seconds_to_test(source, 1), 4)
