"""The commands from end to end, through the real sandbox."""

import csv
import json
import re
import zipfile
from dataclasses import replace
from io import BytesIO, StringIO
from itertools import islice
from pathlib import Path

import pytest
from typer.testing import CliRunner

from classifylab import classroom
from classifylab.classroom import marking
from classifylab.classroom.reports.class_report import report_page
from classifylab.classroom.reports.formats import write_csv
from classifylab.cli import app
from classroom.builders import progress, result, solved, write, zipped
from exercises.built_in import CLASSIFY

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
    assert (tmp_path / "book-filled.csv").read_text().endswith("Ada,11,,20\nBo,12,,14\n")
    assert "Could not be graded, Cy (13): No Python file" in outcome.stderr
    with zipfile.ZipFile("out/feedback.zip") as feedback:
        reply = zipfile.ZipFile(BytesIO(feedback.read("bo_12_902_feedback.zip")))
        assert b"distance: failed (0/3)" in reply.read("feedback.txt")
    assert ">Ada (11)</button></li>" in (tmp_path / "out/report.html").read_text("utf-8")


def test_the_python_api():
    marks = classroom.grade("class.zip", points={"distance": 0}, jobs=1)
    assert [(result.id, result.score) for result in marks.graded] == [("11", 7), ("12", 7)]


@pytest.fixture
def sandbox(monkeypatch):
    """A stand-in that gives six points each, and can be interrupted after a few students."""

    def install(interrupt_after=None, passed=6, **report):
        def grade_sources(sources, **_):
            for index, _source in enumerate(islice(sources, interrupt_after)):
                yield index, replace(result("anyone", passed).report, **report)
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
    assert (tmp_path / "book-filled.csv").read_text().endswith("Ada,11,,15\n")


def test_unfinished_results_go_beside_earlier_ones(sandbox):
    command = "grade class.zip -o m.csv --feedback f.zip --report r.html --gradebook book.csv"
    sandbox()
    run(command)
    complete = {
        name: Path(name).read_bytes() for name in ("m.csv", "f.zip", "r.html", "book-filled.csv")
    }
    sandbox(interrupt_after=1)
    assert "Wrote the marks to m-unfinished.csv." in run(command).stderr
    sandbox(interrupt_after=0)
    assert "Wrote the marks to m-unfinished-2.csv." in run(command).stderr
    assert {name: Path(name).read_bytes() for name in complete} == complete
    assert len(list(Path().glob("*-unfinished*"))) == 8
    assert "11,ada,graded" in Path("m-unfinished.csv").read_text()


def test_each_run_draws_its_own_seed_unless_given_one(sandbox):
    sandbox()
    seeds = {json.loads(run("grade flat --format json").stdout)["seed"] for _ in range(2)}
    assert len(seeds | {classroom.grade("flat").seed, classroom.grade("flat").seed}) == 4
    outcome = run("grade class.zip --seed 0 --gradebook book.csv --format json")
    assert json.loads(outcome.stdout)["seed"] == 0
    assert "drawn with seed 0." in outcome.stderr


def test_a_doubt_leaves_the_student_to_the_teacher(sandbox):
    sandbox(doubt="It uses frozendict.")
    Path("book.csv").write_text(GRADEBOOK.replace("Ada,11,,", "Ada,11,,19"))
    outcome = run("grade class.zip --gradebook book.csv --replace-marks --format json")
    assert "Left for you to mark, Ada (11): It uses frozendict." in outcome.stderr
    assert Path("book-filled.csv").read_text().endswith("Points Possible,,,20\n")


def test_canvas_feedback_answers_the_upload_that_was_graded(sandbox):
    sandbox()
    Path("two.zip").write_bytes(zipped(DOWNLOAD | {"ada_11_950_plot.png": ""}))
    outcome = run("grade two.zip --feedback f.zip --format csv")
    with zipfile.ZipFile("f.zip") as feedback:
        assert feedback.namelist() == ["ada_11_901_feedback.py", "bo_12_902_feedback.zip"]
    assert re.search(r"cy \(13\): .* Feedback cannot reach", outcome.stderr)


@pytest.mark.parametrize("format", ["table", "csv"])
def test_a_student_with_no_mark_is_named_once(sandbox, format):
    sandbox()
    Path("book.csv").write_text(GRADEBOOK.replace("Cy", "Cyprian"))
    outcome = run(f"grade class.zip --gradebook book.csv --feedback f.zip --format {format}")
    assert (outcome.output if format == "table" else outcome.stderr).count("Cyprian") == 1


def test_practice_alone_needs_no_sandbox(monkeypatch):
    monkeypatch.delattr(marking, "grade_sources")
    write(Path(), {"set/11.json": progress(**solved("cosine")), "set/12.py": NO_ROOT})
    outcome = run("grade set --practice neighbours --no-code --gradebook book.csv --format csv")
    rows = csv.DictReader(outcome.stdout.splitlines())
    assert [(row["problem-cosine"], row["mark"]) for row in rows] == [("1", "6.67"), ("", "")]


def test_what_a_moodle_teacher_is_told(sandbox):
    sandbox(passed=0)
    names = [f"Ada_{id}" for id in range(1, 61)] + ["Default group"]
    files = {f"{name}_assignsubmission_file/classify.py": NO_ROOT for name in names}
    rows = "".join(f"Participant {id},Ada,4,10\n" for id in range(1, 61))
    sheet = f"Identifier,Full name,Grade,Maximum Grade\n{rows}"
    write(Path(), {"moodle.zip": zipped(files), "sheet.csv": sheet})
    told = run("grade moodle.zip --gradebook sheet.csv --replace-marks --feedback f.zip").stderr
    assert "worksheet to Moodle before the feedback" in told
    assert told.count(": 4 is now 0.") == 60
    assert re.search("Moodle may skip a 0.*", told)[0].count("Ada") == 60
    assert re.search("Feedback cannot reach .*: Default group", told)


def test_another_exercise_sets_the_names_and_the_points(monkeypatch):
    Path("stats.py").write_text(
        "'Averages.'\nfrom classifylab.author import case, task\n"
        "@task(points=3)\ndef score(xs): return max(xs)\n"
        "@task(points=0.5)\ndef mean(xs): return sum(xs) / len(xs)\n"
        "@score.cases\n@mean.cases\ndef _(random): yield case([1])\n"
    )
    write(Path(), {"other/ada.py": "def mean(xs):\n    return 1\nscore = max", "other/bo/": ""})
    marks = classroom.grade("other", exercise="stats.py")
    write_csv(marks, table := StringIO())
    rows = csv.DictReader(table.getvalue().splitlines())
    assert [(row["score"], row["score()"]) for row in rows] == [("3.5", "3"), ("", "")]
    page = report_page(marks).decode()
    assert "<code>stats</code> (Averages)" in page
    assert not any(word in page for word in ("classify.py", "nb_predict"))


@pytest.mark.parametrize(
    "file", ["flat/bo.txt", "flat/ada.txt", "flat/cy/report.html", "flat/cy/x.csv"]
)
@pytest.mark.parametrize("option", ["--format csv -o", "--report", "--feedback"])
def test_no_output_replaces_what_a_student_handed_in(file, option):
    write(Path(), {file: "My essay."})
    outcome = run(f"grade flat {option} {file}")
    assert (outcome.exit_code, Path(file).read_text()) == (2, "My essay.")
    assert "may be a student's work" in outcome.stderr


def test_earlier_outputs_among_the_submissions_are_replaced(sandbox, tmp_path, monkeypatch):
    sandbox()
    monkeypatch.chdir(write(tmp_path / "here", DOWNLOAD | {"book.csv": GRADEBOOK}))
    for seed in (1, 2):
        run(f"grade . -o m.txt --report r.html --gradebook book.csv --seed {seed}")
        assert f"seed {seed}." in Path("m.txt").read_text()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("class.zip --feedback class.zip", "class.zip is an input"),
        ("class.zip --gradebook book.csv --filled flat/../book.csv", "book.csv is an input"),
        ("flat --format csv -o flat/ada.py", "among the submissions"),
        ("flat --feedback flat/f.zip", "the next run would grade it"),
        ("class.zip --report flat", "flat: "),
        ("flat -o marks.xlsx", "End the name in .csv"),
        ("flat -o x --report x", "same path"),
        ("flat --report flat/ada.py/report.html", "ada.py"),
        ("flat --gradebook book.csv", "No submission (ada) matches"),
        ("flat --no-code", "needs --practice"),
        ("flat --practice distanse", "is not a problem"),
        ("flat --decisions book.csv", "book.csv: It needs a header"),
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
