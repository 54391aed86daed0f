import csv
import io
import json

import pytest

from classifylab.classroom import feedback_text
from classifylab.classroom.decisions.reading import read_decisions
from classifylab.classroom.gradebooks.filling import fill_gradebook
from classifylab.classroom.gradebooks.sheets import read_sheet
from classifylab.classroom.reports.class_report import report_page
from classifylab.classroom.reports.formats import WRITERS
from classifylab.classroom.submissions.lms import Label
from classifylab.errors import InputError
from classifylab.grading.report import Verdict
from classroom.builders import decided, result

HEADER = "student,function,mistake,mark,late,gradebook,comment\n"
CANVAS = """\
Student,ID,SIS User ID,Section,Lab (7)
Points Possible,,,,20
"Müller, Zoë",11,00731,Mon,
"Li, Bo",12,00732,Mon,
"Li, Bo",13,00733,Tue,
"Ng, Cy",14,00734,Mon,
"Oh, Di",15,00735,Mon,
"""
SLIP = Verdict("failed", "Wrong.", mistake="Divides by n − 1")
CLASS = (
    result("11", 7, Label("canvas", "11", "mllerzo", "a.py"), verdict=SLIP),
    result("12", 7, Label("canvas", "12", "libo", "a.py", late=True), verdict=SLIP),
    result("13", None, Label("canvas", "13", "libo", "a.pdf")),
    result("octocat", 4),
)
AS_GRADED = {"11": 17.5, "12": 17.5, "octocat": 4}


@pytest.fixture
def sheet(tmp_path):
    (tmp_path / "book.csv").write_text(CANVAS, encoding="utf-8")
    return read_sheet(tmp_path / "book.csv")


@pytest.fixture
def decide(tmp_path, sheet):
    def apply(rows, header=HEADER, encoding="utf-8", sheet=sheet, results=CLASS):
        (tmp_path / "d.csv").write_bytes((header + rows).encode(encoding, "replace"))
        return decided(*results, decisions=read_decisions(tmp_path / "d.csv"), sheet=sheet)

    return apply


def in_gradebook(marks):
    return {result.id: result.mark for result in marks.graded}


@pytest.mark.parametrize(
    ("rows", "changes"),
    [
        ("11,,,19 of 20", {"11": 19}),
        ("zoe muller,,,50%", {"11": 10}),
        ("731,,,0", {"11": 0}),
        ('"Müller, Zoë (11)",nb_predict,,0.5', {"11": 18.75}),
        ("11,distance,,0", {"11": 15}),
        (",,divides by n - 1,50%", {"11": 18.75, "12": 18.75}),
        ("12,nb_predict,,0\n,,Divides by n − 1,1", {"11": 20}),
        (",nb_predict,,100%", {"11": 20, "12": 20, "octocat": 5}),
        (",,,,10%", {"12": 15.5}),
        (",,,,100%", {"12": 0}),
        ("12,,,,excused\n,,,,10%", {}),
        (",,,,10%\n11,,,,yes\n12,,,,5 of 20", {"11": 15.5, "12": 12.5}),
        (",,,,10%\n12,,,90%", {"12": 18}),
        (",,,,10%\n,,Divides by n - 1,1", {"11": 20, "12": 18}),
        ("13,,,12/20", {"13": 12}),
        ("Di Oh,,,60%", {"15": 12}),
        ("octocat,,,,,Cy Ng", {"octocat": 10}),
        ("Cy Ng,,,80%\nOctocat,,,,,14", {"octocat": 16}),
        (",,,,,,Well done all", {}),
    ],
)
def test_what_a_decision_does(decide, rows, changes):
    marks = decide(rows)
    assert (in_gradebook(marks), marks.unused_decisions) == (AS_GRADED | changes, [])


def test_without_a_gradebook_a_plain_number_is_points(decide):
    assert in_gradebook(decide("11,,,6.5\n,,,,1", sheet=None)) == {"11": 6.5, "12": 6, "octocat": 4}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "utf-16"])
@pytest.mark.parametrize("delimiter", ";\t")
def test_as_excel_saves_it(decide, encoding, delimiter):
    header = "Lab 3;;;;\r\n;;;;\r\nNote; Mark ;Student;Mistake;\r\n"
    rows = "ask Jo;80,00 %;Zoë Müller;;\r\n;;;;\r\n;0,5;;Divides by n − 1;\r\n"
    marks = decide(rows.replace(";", delimiter), header.replace(";", delimiter), encoding)
    assert in_gradebook(marks) == AS_GRADED | {"11": 16, "12": 18.75}


def test_a_row_that_changes_nothing_is_reported(decide):
    marks = decide(
        "Zed,,,1%\n\n11,nearst,,1\n,,Adds up,1\n11,,,,excused\n13,distance,,1\noctocat,,,,,Al"
    )
    assert in_gradebook(marks) == AS_GRADED
    assert marks.unused_decisions == [
        'd.csv, row 2: No student is "Zed".',
        'd.csv, row 4: No function is "nearst".',
        'd.csv, row 5: Nobody made "Adds up".',
        "d.csv, row 6: 11 was not late.",
        "d.csv, row 7: No code was marked. Give a mark for the whole hand-in, with no function.",
        'd.csv, row 8: No gradebook row is "Al".',
    ]


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("Bo Li,,,50%", 'row 2: "Bo Li" could be 12, 13'),
        ("11,,,7", 'Write "7 of 20"'),
        ("11,,,50%\nZoë Müller,,,60%", "row 3: Row 2 decides the same thing"),
        ("octocat,,,,,14\noctocat,,,,,15", "already has another row"),
        ("11,nearest,,2", "more than the 1"),
        ("11,,,02-Jan", 'Row 2: "02-jan" is no amount'),
        ("11,,,120%", "no amount"),
        ("11,,,-1", "no amount"),
        ("11,,,0/0", "no amount"),
        (",,,50%", "which student"),
        ("11,nearest", "decides nothing"),
        ("11,nearest,,,10%", "for a whole hand-in"),
        ("11,,,,,,Good, but slow", "need quotes"),
    ],
)
def test_refusals_name_the_row_and_the_cause(decide, rows, cause):
    with pytest.raises(InputError, match=cause):
        decide(rows)


def test_a_misspelt_column_is_not_passed_over(decide):
    with pytest.raises(InputError, match='"marks" is not known'):
        decide("11,50%,", header="student,marks,comment\n")


@pytest.mark.parametrize(
    "row", ["12,,,80%,,", "12,nearest,,0,,", "12,,,,1%,", "12,,,,,", "12,,,EX,,", "13,,,5%,,"]
)
def test_every_output_gives_the_reason(decide, row, monkeypatch):
    monkeypatch.setenv("COLUMNS", "400")
    student = next(each for each in CLASS if row.startswith(each.id))
    alone, twice = (decide(f"{row},Agreed on Monday", results=r) for r in ([student], CLASS))
    texts = [feedback_text(alone.results[0]), report_page(twice).decode()]
    for format, marks in [*((format, alone) for format in WRITERS), ("table", twice)]:
        WRITERS[format](marks, out := io.StringIO())
        texts.append(out.getvalue())
    assert [text for text in texts if "Agreed on Monday" not in text] == []


def test_feedback_and_the_gradebook_agree(decide, sheet):
    marks = decide(",,,,10%,,See the syllabus.\n11,,,excused\n13,,,1/3")
    rows = csv.reader(io.StringIO(fill_gradebook(sheet, marks).data.decode()))
    assert [row[-1] for row in rows][2:] == ["EX", "15.5", "6.67"]
    assert [feedback_text(result).split("\n\n")[0] for result in marks.results[:3]] == [
        "Excused.",
        "Score: 15.5 out of 20 (6.2 of 8 points; handed in late)\n"
        "Late penalty of 10% (-0.8 points): See the syllabus.",
        "Score: 6.67 out of 20 (2.67 of 8 points)\nMarked by your teacher (+2.67 points).",
    ]
    WRITERS["json"](marks, out := io.StringIO())
    assert [row["mark"] for row in json.loads(out.getvalue())["submissions"][1:3]] == [15.5, 6.67]
    assert marks.tally("distance").total() == 2


def test_feedback_gives_a_mark_that_the_gradebook_keeps(decide, tmp_path):
    (tmp_path / "book.csv").write_text(CANVAS.replace("731,Mon,", "731,Mon,19"), encoding="utf-8")
    text = feedback_text(decide("", sheet=read_sheet(tmp_path / "book.csv")).results[0])
    assert text.startswith("Score: 19 out of 20 (as in the gradebook; this run gives 17.5)")
