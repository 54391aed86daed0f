"""The commands from end to end, through the real sandbox."""

import json
import os
import subprocess
import sys
import zipfile
from itertools import islice

import pytest
from typer.testing import CliRunner

from classifylab import classroom
from classifylab.classroom import marking
from classifylab.cli import app
from classifylab.exercise import CLASSIFY
from classroom.builders import result, write, zipped

NO_ROOT = CLASSIFY.solution + "\ndef distance(a, b):\n    return math.dist(a, b) ** 2\n"
DOWNLOAD = {
    "ada_11_901_classify.py": CLASSIFY.solution,
    "bo_LATE_12_902_hw.zip": zipped({"hw/classify.py": NO_ROOT}),
    "cy_13_903_essay.pdf": "",
}
GRADEBOOK = "Student,ID,Section,Lab (7)\nPoints Possible,,,20\nAda,11,,\nBo,12,,\nCy,13,,\n"


@pytest.fixture(autouse=True)
def desk(tmp_path, monkeypatch):
    files = {"class.zip": zipped(DOWNLOAD), "book.csv": GRADEBOOK, "flat/ada.py": CLASSIFY.solution}
    monkeypatch.chdir(write(tmp_path, files))


def run(command):
    return CliRunner().invoke(app, command.split())


def test_a_download_becomes_marks_feedback_and_a_gradebook(tmp_path):
    outcome = run(
        "grade class.zip --format json --points distance=3 --gradebook book.csv"
        " --feedback out/feedback.zip --report out/report.html"
    )
    assert outcome.exit_code == 0
    rows = json.loads(outcome.stdout)["submissions"]
    assert [(s["id"], s["status"], s["score"], s["max_score"], s["late"]) for s in rows] == [
        ("11", "graded", 10, 10, False),
        ("12", "graded", 7, 10, True),
        ("13", "missing", 0, 10, False),
    ]
    assert rows[1]["path"] == "class.zip/bo_LATE_12_902_hw.zip/hw/classify.py"
    assert (tmp_path / "book-filled.csv").read_text().endswith("Ada,11,,20\nBo,12,,14\nCy,13,,\n")
    assert "No mark entered, not graded (1): cy (13)." in outcome.stderr
    with zipfile.ZipFile("out/feedback.zip") as feedback:
        assert b"distance: failed (0/3)" in feedback.read("bo_12_902_feedback.txt")
    assert "<li>ada (11)</li>" in (tmp_path / "out/report.html").read_text("utf-8")


def test_the_python_api():
    marks = classroom.grade("class.zip", points={"distance": 0}, jobs=1)
    assert [(result.id, result.score) for result in marks.graded] == [("11", 7), ("12", 7)]


@pytest.fixture
def sandbox(monkeypatch):
    """A stand-in that gives six points each, and can be interrupted after a few students."""

    def install(interrupt_after=None):
        def grade_sources(sources, **_):
            for index, _source in enumerate(islice(sources, interrupt_after)):
                yield index, result("anyone", 6).report
            if interrupt_after is not None:
                raise KeyboardInterrupt

        monkeypatch.setattr(marking, "grade_sources", grade_sources)

    return install


@pytest.mark.parametrize(
    ("arguments", "status"),
    [("flat --fail-under 75", 0), ("flat --fail-under 76", 1), ("class.zip --fail-under 1", 1)],
)
def test_fail_under(sandbox, arguments, status):
    sandbox()
    assert run(f"grade {arguments}").exit_code == status


def test_the_outputs_ending_chooses_its_format(sandbox, tmp_path):
    sandbox()
    outcome = run("grade class.zip -o marks.csv")
    assert "Graded 2 of 3 submissions" in outcome.stdout
    assert (tmp_path / "marks.csv").read_text("utf-8-sig").startswith("id,name,status")


def test_ctrl_c_keeps_what_is_done(sandbox, tmp_path):
    sandbox(interrupt_after=1)
    outcome = run("grade class.zip --format json --gradebook book.csv")
    document = json.loads(outcome.stdout)
    assert outcome.exit_code == 130
    assert [row["id"] for row in document["submissions"]] == ["11"]
    assert document["unfinished"] == ["12", "13"]
    assert "Interrupted before grading (2): 12, 13." in outcome.stderr
    assert (tmp_path / "book-filled.csv").read_text().endswith("Ada,11,,15\nBo,12,,\nCy,13,,\n")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("class.zip --feedback class.zip", "class.zip is an input"),
        ("class.zip --gradebook book.csv --filled flat/../book.csv", "book.csv is an input"),
        ("flat --format csv -o flat/ada.py", "among the submissions"),
        ("flat -o marks.xlsx", "End the name in .csv"),
        ("flat -o x --report x", "same path"),
        ("flat --report flat/ada.py/report.html", "ada.py"),
        ("flat --gradebook book.csv", "No submission (ada) matches"),
        ("flat --column Lab", "need --gradebook"),
        ("class.zip --format gradescope", "holds one student"),
        ("flat --points distanse=2", "no function distanse"),
        ("flat --points distance=-1", "0 or more"),
        ("flat --points distance=nan", "takes FUNCTION=N"),
        ("nowhere", "no file or folder called nowhere"),
    ],
)
def test_refusals_come_before_grading(monkeypatch, arguments, cause):
    monkeypatch.delattr(marking, "grade_sources")
    outcome = run(f"grade {arguments}")
    assert (outcome.exit_code, outcome.stdout) == (2, "")
    assert cause in outcome.stderr


@pytest.mark.skipif(os.name != "posix", reason="Gradescope runs bash")
def test_the_autograder_grades_with_the_package_that_it_carries(tmp_path):
    assert run("package gradescope --points distance=1,5,nearest=2").exit_code == 0
    with zipfile.ZipFile("autograder.zip") as archive:
        assert archive.getinfo("run_autograder").external_attr >> 16 & 0o111
        assert not any("/built/site/" in name for name in archive.namelist())
        assert b"scikit-learn" not in archive.read("requirements.txt")
        archive.extractall("autograder/source")
        root = write(tmp_path / "autograder", {"run_autograder": archive.read("run_autograder")})
    write(root, {"submission/mine.py": NO_ROOT, "submission/plot.py": ""})

    def autograde():
        subprocess.run(["bash", root / "run_autograder"], capture_output=True)
        return json.loads((root / "results/results.json").read_text())

    assert "did not finish" in autograde()["output"]
    # setup.sh needs the network, so this environment stands in for the one that it makes.
    write(root, {"source/venv/bin/python": f'#!/bin/sh\nexec "{sys.executable}" "$@"\n'})
    (root / "source/venv/bin/python").chmod(0o755)
    results = autograde()
    assert results["score"] == 8
    assert [test["max_score"] for test in results["tests"][:3]] == [1.5, 2, 1]
