import csv
import io

import pytest

from classifylab.classroom.gradebooks.filling import fill_gradebook
from classifylab.classroom.gradebooks.sheets import read_sheet
from classifylab.classroom.submissions.lms import Label
from classifylab.errors import InputError
from classroom.builders import decided, result

CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Quiz (70),Classify (71),Current Score
,,,,,,Manual Posting,
    Points Possible,,,,,5.00,20.00,(read only)
"Müller, Zoë",11,S001,zoe,Mon,4.00,,80.00
"Li, Bo",12,S002,bo,Mon,3.00,12.00,60.00
"Ng, Cy",13,S003,cy,Mon,,EX,
"""
CANVAS_HEADING = """\
Student,ID,SIS User ID,SIS Login ID,Section,Classify (71)
,,,,,Manual Posting
    Points Possible,,,,,20.00
"""
MOODLE = """\
Identifier,Full name,ID number,Status,Grade,Maximum Grade,Grade can be changed,Feedback comments
Participant 11,Zoë Müller,901,Submitted,,100.00,Yes,"Two
lines"
Participant 12,Bo Li,902,Submitted,60.00,100.00,Yes,
"""
GERMAN = """\
ID;Vollständiger Name;ID-Nummer;Status;Bewertung;Bestwertung;Bewertung kann geändert werden
Teilnehmer/in11;Zoë Müller;901;Abgegeben;;20,00;Ja
Teilnehmer/in12;Bo Li;902;Abgegeben;13,50;20,00;Ja
"""


def student(id, passed, system="canvas", name="zoë müller"):
    return result(id, passed, Label(system, id, name, "classify.py"))


@pytest.fixture
def sheet(tmp_path):
    def read(text, column=None, encoding="utf-8"):
        (tmp_path / "sheet.csv").write_bytes(text.encode(encoding))
        return read_sheet(tmp_path / "sheet.csv", column)

    return read


def fill(sheet, *results, **options):
    filled = fill_gradebook(sheet, decided(*results, sheet=sheet, **options))
    return rows(filled.data.decode("utf-8-sig"), sheet.delimiter), filled.left


def rows(text, delimiter=","):
    return list(csv.reader(io.StringIO(text), delimiter=delimiter))


def saved_with(text, delimiter):
    out = io.StringIO()
    csv.writer(out, delimiter=delimiter).writerows(rows(text))
    return out.getvalue()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize("title", ["", "Lab 3 marks\n\n"])
def test_only_the_mark_changes(sheet, encoding, delimiter, title):
    book = sheet(title + saved_with(CANVAS, delimiter), "classify", encoding)
    assert fill(book, student("11", 7))[0] == rows(
        CANVAS_HEADING + '"Müller, Zoë",11,S001,zoe,Mon,17.5'
    )
    book = sheet(title + saved_with(MOODLE, delimiter), None, encoding)
    expected = rows(MOODLE.replace(",,100", ",87.5,100"))
    assert fill(book, student("11", 7, "moodle"))[0] == expected


def test_a_worksheets_columns_may_be_moved(sheet):
    book = sheet("Maximum grade,Status,Grade,Full name,Identifier\n10,,,Zoë M,Participant 11\n")
    assert fill(book, student("11", 7, "moodle"))[0][1][2] == "8.75"


def test_a_worksheet_gives_full_names_unless_it_is_blind(sheet):
    assert sheet(GERMAN).name(1) == "Zoë Müller"
    blind = "Identifier,Status,Grade,Maximum Grade\nParticipant 1,Sent,,5\nParticipant 2,Sent,,5"
    assert sheet(blind).name(1) == "Participant 1"


def test_a_translated_worksheet_keeps_its_decimal_comma(sheet):
    filled, _ = fill(sheet(GERMAN, encoding="cp1252"), student("11", 7, "moodle"))
    assert filled == rows(GERMAN.replace(";;20", ";17,5;20"), ";")


@pytest.mark.parametrize("replace", [False, True])
def test_the_ungraded_and_the_excused_are_left_alone(sheet, replace):
    results = student("11", None), student("12", None), student("13", 8), student("99", 8)
    filled, left = fill(sheet(CANVAS, "71"), *results, replace=replace)
    assert filled == rows(CANVAS_HEADING)
    assert {reason: len(students) for reason, students in left.items()} == {
        "excused, or marked in words": 1,
        "no matching row (--decisions can give one)": 1,
    }


def test_an_existing_mark_is_replaced_only_on_request(sheet):
    book = sheet(CANVAS, "Classify")
    filled, left = fill(book, student("12", 0))
    assert (filled[3:], list(left.values())) == ([], [["Müller, Zoë", "Ng, Cy"], ["Li, Bo (12)"]])
    assert fill(book, student("12", 0), replace=True)[0][3][5] == "0"


def test_only_marks_that_change_count_as_replaced(sheet):
    book = sheet(CANVAS.replace("EX", "20.00"), "Classify")
    everyone = decided(
        student("11", 8), student("12", 2), student("13", 8), sheet=book, replace=True
    )
    filled = fill_gradebook(book, everyone)
    assert filled.replaced == [("Li, Bo (12)", "12.00", "5")]
    # Cy's 20 may have been changed in Canvas since the export, so it does not go back.
    assert [row[1] for row in rows(filled.data.decode())[3:]] == ["11", "12"]


def test_canvas_gets_back_no_column_that_a_colleague_may_have_changed(sheet):
    header = "LastName,FirstName,ID,Integration ID,Section,Notes,Lab (7),Quiz (8),Override Score"
    book = sheet(f"{header}\nPoints Possible,,,,,,8,5,\nM,Z,11,x,Mon,ill,,4,90\n", "Lab")
    assert fill(book, student("11", 7))[0][::2] == [
        ["LastName", "FirstName", "ID", "Integration ID", "Section", "Lab (7)"],
        ["M", "Z", "11", "x", "Mon", "7"],
    ]


def test_plain_names_match_canvas_logins_once(sheet):
    book = sheet(CANVAS, "Classify")
    assert fill(book, result("Zoe", 4))[0][3][5] == "10"
    filled, left = fill(book, result("zoe", 4), result("S001", 8))
    assert (filled, left["two submissions for one row"]) == (
        rows(CANVAS_HEADING),
        ["Müller, Zoë (zoe)", "Müller, Zoë (S001)"],
    )


def test_without_a_maximum_the_points_go_in_as_they_are(sheet):
    assert fill(sheet("Student,ID,Section,Lab\nZ,11,Mon,\n"), student("11", 7))[0][1][3] == "7"


@pytest.mark.parametrize(
    ("text", "column", "cause"),
    [
        (CANVAS, None, r'Choose one with --column: "Quiz \(70\)", "Classify \(71\)"\.'),
        (CANVAS, "Current Score", 'No column is "Current Score"'),
        (CANVAS.replace("20.00", "0.00"), "71", 'out of "0.00"'),
        (CANVAS.replace("20.00", '"1,000"'), "71", 'out of "1,000"'),
        (CANVAS.replace("Points Possible", ""), "71", 'No "Points Possible" row'),
        (CANVAS.replace(",12,", ",11,"), "71", "Two rows have the id 11"),
        (CANVAS.replace("80.00", "80,5"), "71", "more cells than the header"),
        (MOODLE.replace("100.00", "Fail Pass"), None, "not on a scale"),
        ("name,mark\nZoe,\n", None, "neither a Canvas"),
        ("", None, "neither a Canvas"),
        ("PK\3\4", None, "Save the sheet as CSV"),
    ],
)
def test_refusals_name_the_cause(sheet, text, column, cause):
    with pytest.raises(InputError, match=cause):
        sheet(text, column)


@pytest.mark.parametrize(
    "label", [None, Label("canvas", "11", "zoë", ""), Label("moodle", "11", "Group B", "")]
)
def test_a_number_from_elsewhere_is_not_taken_for_a_participant(sheet, label):
    with pytest.raises(InputError, match="No submission"):
        decided(result("11", 8, label), sheet=sheet(MOODLE))
