import csv
import io
import json
import zipfile
from xml.etree import ElementTree

import pytest

from classifylab.classroom import feedback_text, write_feedback, write_report
from classifylab.classroom.reports.class_report import distribution
from classifylab.classroom.reports.formats import WRITERS
from classifylab.classroom.submissions.lms import Label
from classifylab.grading.report import Verdict
from classroom.builders import marks, result

NASTY = "=1+1;@A1 [/bold]<script>x</script>\x1b[2J\x9b\x00\ud800\u202e\r]]>"
WRONG = Verdict("failed", "Ties go to ham.", "Tie goes to spam", (), "f([])", "0", "1", line=9)
LATE = Label("canvas", "11", "ada", "classify.py", late=True, upload=5)
CLASS = marks(
    result("11", 7, LATE, verdict=WRONG),
    result("bo", is_solution=True),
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
        "nb_predict: failed (0/1)\n    Ties go to ham.\n    Line:     9\n"
        "    Call:     f([])\n    Expected: 0\n    Got:      1\n"
    )


def test_feedback_files_are_flat_and_distinct(tmp_path):
    typed = result("12", None, Label("canvas", "12", "ed", "text.html"))
    everyone = marks(result("11", 7, LATE), result("../a"), result("Bo"), result("bo"), typed)
    assert write_feedback(everyone, tmp_path / "f.zip") == ["ed (12)"]
    with zipfile.ZipFile(tmp_path / "f.zip") as archive:
        assert archive.namelist() == ["ada_11_5_feedback.txt", "-.-a.txt", "Bo.txt", "bo (4).txt"]


def test_report(tmp_path):
    write_report(CLASS, tmp_path / "r.html")
    page = (tmp_path / "r.html").read_text("utf-8")
    for fact in ("<dd>7.5</dd>", "Tie goes to spam", "<li>bo</li>", "1 submission: di", "50%"):
        assert fact in page
    write_report(marks(result("cy", None)), tmp_path / "r.html")
    assert "No file." in (tmp_path / "r.html").read_text("utf-8")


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
    assert "<script" not in page
    assert "&lt;script&gt;" in page
    suites = ElementTree.fromstring(written("junit", marks(HOSTILE)).encode())
    assert "<script>x</script>\\x1b" in suites.find(".//failure").text
    for shown in (marks(HOSTILE), marks(HOSTILE, HOSTILE)):
        screen = written("table", shown)
        assert "[/bold]" in screen
        assert screen.replace("\n", "").isprintable()
