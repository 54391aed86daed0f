import ast
import csv
import io
import json
import re
import zipfile
from dataclasses import replace
from textwrap import dedent
from xml.etree import ElementTree

import pytest

from classifylab.classroom import feedback_text, write_feedback, write_report
from classifylab.classroom.reports.class_report import distribution, report_page
from classifylab.classroom.reports.failures import failure_groups
from classifylab.classroom.reports.feedback_zip import feedback_zip
from classifylab.classroom.reports.formats import OPENINGS, WRITERS
from classifylab.classroom.submissions.lms import Label
from classifylab.grading.report import Verdict
from classroom.builders import SEED, marks, result

NASTY = "=1+1;@A1 [/bold]<script>x</script>\x1b[2J\x9b\x00\ud800\u202e\r]]>"
WRONG = Verdict(
    "failed",
    "Ties go to ham.",
    "Tie goes to spam",
    (),
    "f([])",
    "0",
    "1",
    line=9,
    place="cell 3, line 2",
)
LATE = Label("canvas", "11", "ada", "classify.py", late=True, upload=5)
CLASS = marks(
    result("11", 7, LATE, verdict=WRONG),
    replace(result("bo"), is_solution=True),
    result("cy", None),
    unfinished=["di"],
)
HOSTILE = result(NASTY, 1, None, NASTY, Verdict("failed", NASTY, got=NASTY), notes=(NASTY,))


def written(format, marks):
    out = io.StringIO()
    WRITERS[format](marks, out)
    return out.getvalue()


def test_json():
    document = json.loads(written("json", CLASS))
    assert [(s["id"], s["status"], s["score"], s["late"]) for s in document["submissions"]] == [
        ("11", "graded", 7, True),
        ("bo", "graded", 8, False),
        ("cy", "missing", 0, False),
    ]
    assert document["submissions"][0]["functions"]["nb_predict"]["mistake"] == "Tie goes to spam"
    assert document["unfinished"] == ["di"]
    assert json.loads(written("json", marks()))["submissions"] == []


def test_csv_leaves_the_ungraded_blank():
    rows = csv.DictReader(io.StringIO(written("csv", CLASS)))
    assert [(row["status"], row["late"], row["score"], row["nb_predict"]) for row in rows] == [
        ("graded", "yes", "7", "0"),
        ("graded", "no", "8", "1"),
        ("missing", "no", "", ""),
        ("unfinished", "", "", ""),
    ]


def test_junit():
    suites = ElementTree.fromstring(written("junit", CLASS).encode())
    totals = [(s.get("name"), s.get("tests"), s.get("failures"), s.get("errors")) for s in suites]
    assert totals == [
        ("11", "8", "1", "0"),
        ("bo", "8", "0", "0"),
        ("cy", "8", "0", "8"),
        ("di", "1", "0", "1"),
    ]
    assert suites.find(".//property[@name='late']").get("value") == "yes"


def test_gradescope():
    results = json.loads(written("gradescope", marks(result("a", 1, points={"distance": 2.5}))))
    assert results["score"] == sum(test["score"] for test in results["tests"]) == 2.5
    assert {part["output_format"] for part in [results, *results["tests"]]} == {"text"}


def test_feedback_shows_the_failing_call():
    text = feedback_text(CLASS.results[0])
    assert text.startswith("Score: 7 out of 8 (handed in late)\n")
    assert text.endswith(
        "nb_predict: failed (0/1)\n    Ties go to ham.\n    Where:    cell 3, line 2\n"
        "    Call:     f([])\n    Expected: 0\n    Got:      1\n\n"
        f"The cases were drawn with seed {SEED}.\n"
    )


def test_functions_worth_nothing_are_left_out_of_what_students_read():
    student = result("a", 7, points={"nb_predict": 0})
    assert "log_score: passed" in feedback_text(student)
    assert "nb_predict" not in feedback_text(student) + written("gradescope", marks(student))


@pytest.mark.parametrize("format", WRITERS)
@pytest.mark.parametrize("results", [[], [result("a")], [result("a", None)]])
def test_every_format_records_the_seed_and_can_be_recognised(format, results):
    text = written(format, marks(*results, unfinished=[] if results else ["di"]))
    assert str(SEED) in text
    assert text.startswith(OPENINGS)


def test_gradescope_keeps_the_seed_from_the_student():
    results = json.loads(written("gradescope", marks(result("a", 7, verdict=WRONG))))
    assert results.pop("extra_data")["seed"] == SEED
    assert str(SEED) not in str(results)


def test_a_doubted_report_is_no_mark_in_any_format(monkeypatch):
    monkeypatch.setenv("COLUMNS", "400")
    doubted = marks(result("a", 5, doubt="It uses frozendict."))
    for format in WRITERS:
        assert "It uses frozendict." in written(format, doubted)
        assert "Wrong." not in written(format, doubted)
    [row] = csv.DictReader(io.StringIO(written("csv", doubted)))
    assert (row["status"], row["score"], row["distance"]) == ("needs_review", "", "")
    assert "not a mark" in json.loads(written("gradescope", doubted))["output"]
    everyone = marks(*doubted.results, result("b"))
    assert "Graded 1 of 2 submissions: mean 8," in written("table", everyone)
    assert "for you to mark" in report_page(everyone).decode()


def test_feedback_files_are_flat_and_distinct(tmp_path):
    typed = result("12", None, Label("canvas", "12", "ed", "text.html"))
    everyone = marks(result("11", 7, LATE), result("../a"), result("Bo"), result("bo"), typed)
    assert write_feedback(everyone, tmp_path / "f.zip") == ["../a", "Bo", "bo", "ed (12)"]
    with zipfile.ZipFile(tmp_path / "f.zip") as archive:
        assert archive.namelist() == ["ada_11_5_feedback.py", "-.-a.txt", "Bo.txt", "bo (4).txt"]


def canvas_reply(upload, student):
    student = replace(
        student,
        source="pass" * student.graded,
        label=Label("canvas", "11", "ada", upload, upload=5),
    )
    with zipfile.ZipFile(io.BytesIO(feedback_zip(marks(student)))) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def test_canvas_feedback_opens_as_the_kind_of_file_that_was_uploaded():
    text = feedback_text(HOSTILE)
    script = canvas_reply("a.py", HOSTILE)["ada_11_5_feedback.py"].decode()
    assert ast.parse(script).body == []
    assert re.sub("(?m)^# ", "", script) == text
    [cell] = json.loads(canvas_reply("A.IPYNB", HOSTILE)["ada_11_5_feedback.ipynb"])["cells"]
    assert dedent("".join(cell["source"])) == text
    inner = io.BytesIO(canvas_reply("hw.zip", HOSTILE)["ada_11_5_feedback.zip"])
    assert zipfile.ZipFile(inner).read("feedback.txt").decode() == text
    assert canvas_reply("a.py.txt", HOSTILE) == {"ada_11_5_feedback.txt": text.encode()}
    assert canvas_reply("essay.pdf", result("a", None)) == {}


def test_report(tmp_path):
    write_report(CLASS, tmp_path / "r.html")
    page = (tmp_path / "r.html").read_text("utf-8")
    for fact in (
        "<dd>7.5 <small>of 8",
        "Tie goes to spam",
        '<li><button data-student="1">bo</button></li>',
        "1 submission: di",
        "50%",
        str(SEED),
    ):
        assert fact in page
    write_report(marks(result("cy", None)), tmp_path / "r.html")
    assert "No file." in (tmp_path / "r.html").read_text("utf-8")


def test_a_clue_reaches_the_json_the_feedback_and_the_report():
    everyone = marks(result("a", 7, verdict=Verdict("failed", "Wrong.", clue="Twice as large.")))
    [student] = json.loads(written("json", everyone))["submissions"]
    assert student["functions"]["nb_predict"]["clue"] == "Twice as large."
    assert "Twice as large." in feedback_text(everyone.results[0])
    assert "</code> Twice as large." in report_page(everyone).decode()


def test_failures_with_no_name_are_grouped_by_behaviour():
    answers = {"a": "0.30000000000000004", "b": "0.3", "c": "7"}
    verdicts = {id: Verdict("failed", "Wrong.", call="f()", got=got) for id, got in answers.items()}
    groups = failure_groups(marks(*(result(id, 7, verdict=each) for id, each in verdicts.items())))
    assert [[student.id for student in group.students] for group in groups] == [["a", "b"], ["c"]]


def test_distribution():
    assert distribution(CLASS)[6:] == [("6", 0), ("7", 1), ("8", 1)]
    weighted = marks(*(result("a", n, points={"distance": 13}) for n in (0, 1, 8)))
    assert [band for band, count in distribution(weighted) if count] == ["0%", "60%", "100%"]


@pytest.mark.parametrize("delimiter", ",;")
def test_no_cell_is_a_formula(delimiter):
    rows = csv.reader(io.StringIO(written("csv", marks(HOSTILE))), delimiter=delimiter)
    assert not any(cell.startswith(("=", "@")) for row in rows for cell in row)


def test_student_text_stays_text(tmp_path, monkeypatch):
    monkeypatch.setenv("COLUMNS", "400")
    monkeypatch.delenv("FORCE_COLOR", raising=False)
    write_report(marks(HOSTILE), tmp_path / "r.html")
    page = (tmp_path / "r.html").read_text("utf-8")
    assert "<script>x" not in page
    assert "&lt;script&gt;" in page
    suites = ElementTree.fromstring(written("junit", marks(HOSTILE)).encode())
    assert "<script>x</script>\\x1b" in suites.find(".//failure").text
    for shown in (marks(HOSTILE), marks(HOSTILE, HOSTILE)):
        screen = written("table", shown)
        assert "[/bold]" in screen
        assert screen.replace("\n", "").isprintable()
