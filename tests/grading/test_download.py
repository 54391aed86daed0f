"""`test_NAME.py`, run as a student runs it."""

import re
import subprocess
import sys
from functools import cache
from zipfile import ZipFile

import nbformat
import pytest
from typer.testing import CliRunner

from author.courses import NAMES, answers_to, course, statuses
from classifylab.cli import app
from classifylab.grading.download.at_home import report_text
from classifylab.grading.download.packing import standalone_tests
from classifylab.grading.judge.marking import grade
from classifylab.grading.judge.suite import Suite
from classifylab.publish.exercises import Published
from exercises.built_in import CLASSIFY
from grading.helper import FIXTURES, sandbox, suite_of

extended = pytest.mark.extended
QUICK = {
    "distance_2d_only.py",
    "life missing_colon",
    "life counts_itself",
    "descent endless_prints",
}
# An endless loop is stopped on any of its lines.
WHERE_STOPPED = re.compile(r"(?:(?<=inside a loop\.)|(?<=never returns\.))\s+Where: .*")
published = cache(Published)


def at_home(folder, exercise, *flags):
    """In a Python that has nothing installed, unless the exercise needs numpy."""
    bare = [] if exercise.parts.libraries else ["-S"]
    command = [sys.executable, "-E", "-Xutf8", *bare, *flags, f"test_{exercise.name}.py"]
    return subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")


def download(folder, exercise):
    tests = published(exercise).texts["tests"]
    (folder / f"test_{exercise.name}.py").write_text(tests, encoding="utf-8")


def check_against_the_page(folder, exercise, code):
    suite = Suite.from_json(published(exercise).texts["suite"])
    report = grade(code, suite, sandbox(*suite.libraries).run)
    download(folder, exercise)
    (folder / exercise.path.name).write_bytes(code.encode())
    run = at_home(folder, exercise)
    expected = f"Testing {exercise.path.name}\n\n{report_text(report)}\n"
    assert WHERE_STOPPED.sub("", run.stdout) == WHERE_STOPPED.sub("", expected)
    assert run.returncode == (report.count("passed") < len(exercise.names))
    return report


def case(title, *values):
    return pytest.param(*values, id=title, marks=[extended] * (title not in QUICK))


@pytest.mark.parametrize(
    "path", [case(path.name, path) for path in sorted(FIXTURES.glob("submissions/*.py"))]
)
def test_a_sample_gets_the_pages_feedback(tmp_path, path):
    check_against_the_page(tmp_path, CLASSIFY, path.read_bytes().decode())


@pytest.mark.parametrize(
    "answer",
    [case(f"{name} {title}", each) for name in NAMES for title, each in answers_to(name).items()],
)
def test_an_answer_to_a_private_exercise_gets_the_pages_feedback(tmp_path, answer):
    report = check_against_the_page(tmp_path, course(answer.course), answer.code)
    assert statuses(report) == answer.statuses(is_solution_at_hand=False)


def test_the_starter_package_works_as_a_notebook_too(tmp_path):
    exercise = course("life")
    command = ["package", "starter", f"--exercise={exercise.path}", "-o", tmp_path / "starter.zip"]
    assert CliRunner().invoke(app, command).exit_code == 0
    with ZipFile(tmp_path / "starter.zip") as archive:
        assert archive.namelist() == ["life.py", "life.ipynb", "test_life.py"]
        archive.extractall(tmp_path)
    notebook = nbformat.read(tmp_path / "life.ipynb", as_version=nbformat.NO_CONVERT)
    nbformat.validate(notebook)
    [cell] = [cell for cell in notebook.cells if cell.source.startswith("def neighbours")]
    cell.source = answers_to("life")["loops"].code.partition("\n\n")[0]
    nbformat.write(notebook, tmp_path / "life.ipynb")
    output = at_home(tmp_path, exercise).stdout
    assert output.startswith("Testing life.ipynb\n\nok    neighbours\n")
    assert output.endswith("1 of 4 functions pass.\n")


def test_what_is_missing_is_said_plainly(tmp_path):
    plain, with_numpy = course("life"), course("gradients")
    download(tmp_path, plain)
    tests = standalone_tests(with_numpy.name, suite_of(with_numpy, 0).to_json())
    (tmp_path / "test_gradients.py").write_text(tests, encoding="utf-8")
    as_if_old = (
        "import runpy, sys; sys.version_info = 3, 9; runpy.run_path(sys.argv[1], {}, '__main__')"
    )
    for run, words in [
        (at_home(tmp_path, plain), "There is no life.py in"),
        (at_home(tmp_path, plain, "-c", as_if_old), "These tests need Python 3.14 or newer"),
        (at_home(tmp_path, with_numpy, "-S"), "This exercise needs numpy"),
    ]:
        assert run.returncode != 0
        assert run.stderr.startswith(words)
