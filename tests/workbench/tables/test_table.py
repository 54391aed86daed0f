"""However a table was saved, it reads as the same cells, or the message names the cause."""

import io
import zipfile

import pytest

from classifylab.errors import InputError
from classifylab.workbench.tables import LIMITS, read_table
from workbench.samples import workbook

HEADER = "kind,größe,mass\n"
BODY = "".join(f"{'café' if n % 2 else 'thé'},{n * 7 % 11}.5,{n * n}\n" for n in range(12))
CLEAN = HEADER + BODY
REVIEWS = "label,text\n" + "".join(f"{'ab'[n % 2]},a note on item {n}\n" for n in range(12))


def columns(text, label=None):
    table = read_table(text.encode(), label)
    return {name: [cell.strip() for cell in cells] for name, cells in table.columns.items()}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_encodings(encoding):
    table = read_table(CLEAN.encode(encoding))
    assert list(table.columns) == ["kind", "größe", "mass"]
    assert table.columns["kind"][:2] == ["thé", "café"]
    assert any("Windows-1252" in note for note in table.notes.sentences) == (encoding == "cp1252")


SAVED_AS = {
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "runs of spaces": CLEAN.replace(",", "   "),
    "bars": CLEAN.replace(",", "|"),
    "spaces around cells": CLEAN.replace(",", " , "),
    "declared separator": "sep=^\r\n" + CLEAN.replace(",", "^"),
    "old Mac line ends": CLEAN.replace("\n", "\r"),
    "double spacing": CLEAN.replace("\n", "\r\r\n"),
    "empty last columns": CLEAN.replace("\n", ",,\n"),
    "empty last column but for the header": HEADER + BODY.replace("\n", ",\n"),
    "empty first column": "," + CLEAN.replace("\n", "\n,"),
    "bare separators": CLEAN + ",,\n,,\n",
}
SURROUNDED = {
    "title": ("Drinks\n\n" + CLEAN, {1}),
    "padded title": ("Drinks,,\n,,\n" + CLEAN, {1}),
    "title with commas": ("Drinks, hot, 2024\n\n" + CLEAN, {1}),
    "export details": ("Exported,2024-01-31\nBy,shop\n" + CLEAN, {1, 2}),
    "comment": ("# one, two, three\n" + CLEAN, {1}),
    "group names": ("About,Measures,Measures\n" + CLEAN, {1}),
    "units": (HEADER + ",cm,g\n" + BODY, {2}),
    "header again": (CLEAN + HEADER, {14}),
    "totals": (CLEAN + "Total:,66,506\nMean,5.5,42\n", {14, 15}),
    "footnote": (CLEAN + "\nSource: the shop\n", {15}),
    "long row": (CLEAN + "thé,1,5,9\n", {14}),
    "short row": (CLEAN + "thé,9\n", {14}),
}


@pytest.mark.parametrize("way", SAVED_AS)
def test_ways_of_saving(way):
    assert columns(SAVED_AS[way]) == columns(CLEAN)
    assert read_table(SAVED_AS[way].encode()).notes.sentences == []


@pytest.mark.parametrize("way", SURROUNDED)
def test_rows_that_are_not_data_are_left_out_and_listed(way):
    text, left_out = SURROUNDED[way]
    assert columns(text) == columns(text, "kind") == columns(CLEAN)
    assert read_table(text.encode()).notes.rows_left_out == left_out


@pytest.mark.parametrize("above", ["Reviews\n", "Exported,today\nBy,the shop\n\n"])
def test_titles_above_two_columns_of_words(above):
    assert columns(above + REVIEWS) == columns(REVIEWS)


def test_a_first_row_with_a_rare_label_is_not_the_header():
    text = REVIEWS.replace("\na,", "\n\nrare,", 1)
    assert list(columns(text.replace("\n", "\n\n"))) == ["label", "text"]


def test_row_numbers_are_a_spreadsheets():
    table = read_table(b'label,text\n\na,"two\nlines"\nb,x\n')
    assert table.row_numbers == [3, 4]
    assert read_table(b"sep=,\r\n" + CLEAN.encode()).row_numbers[0] == 2


def test_a_class_called_average_is_not_a_total():
    assert columns(CLEAN.replace("café", "average"))["kind"].count("average") == 6


def test_rows_may_omit_empty_last_cells():
    text = HEADER.replace("\n", ",remark\n") + BODY + "thé,1,2,chipped\n"
    assert columns(text)["remark"] == [""] * 12 + ["chipped"]


def test_no_header():
    assert list(columns(BODY).items())[2] == ("column 3", columns(CLEAN)["mass"])


@pytest.mark.parametrize("first", ["y,?,n", "y,rare,n"])
def test_a_gap_or_a_rare_word_does_not_make_a_row_the_header(first):
    assert read_table(f"{first}\n".encode() + b"y,n,n\nn,y,y\n" * 6).header_row is None


def test_a_header_of_numbers():
    assert list(columns("label,0,1\n" + BODY)) == ["label", "0", "1"]
    assert list(columns("0,1\n" + "3,4\n5,6\n" * 4, label="1")) == ["0", "1"]


def test_repeated_names():
    table = read_table(("kind,size,size\n" + BODY).encode())
    assert list(table.columns) == ["kind", "size", "size (3)"]
    assert "Column 3 repeats" in table.notes.sentences[0]


def test_commas_inside_semicolon_cells():
    assert columns("kind;size, cm\n" + "a;1,5\nb;2,5\n" * 3)["size, cm"][:2] == ["1,5", "2,5"]


def test_stray_quotation_marks_between_tabs():
    text = 'label\ttext\na\t"Great" film\nb\t"dull\na\tfine\nb\tbad\n'
    assert columns(text)["text"] == ['"Great" film', '"dull', "fine", "bad"]


def test_columns_are_found_as_typed():
    table = read_table(("Kind ,Body size,mass\n" + BODY).encode())
    assert (table.find("kind"), table.find("body_size")) == ("Kind", "Body size")
    with pytest.raises(InputError, match=r"“colour”\. The columns are “Kind”, “Body size”, “mass”"):
        table.find("colour")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "empty"),
        (",,\n,,\n", "only separators"),
        (HEADER, "no rows of data"),
        ("<!DOCTYPE html><p>a,b", "web page"),
        ('[{"kind": "a", "size": 1}]', "JSON"),
        (CLEAN.replace("café", '"café', 1), "Row 3 .* quotation mark"),
        (CLEAN.replace(".", ","), "row 2 has 4 cells, but the header has 3"),
    ],
)
def test_refusals(text, cause):
    with pytest.raises(InputError, match=cause):
        read_table(text.encode())


def test_a_workbook():
    table = read_table(workbook([["Drinks"], [], ["kind", "size"], ["tea", 1.5], ["café", ""]]))
    assert table.columns == {"kind": ["tea", "café"], "size": ["1.5", ""]}
    assert (table.row_numbers, table.notes.sentences[0][:20]) == ([4, 5], "Read the first sheet")


def test_an_archive_that_is_no_workbook():
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("table.csv", CLEAN)
    with pytest.raises(InputError, match=r"zip archive.*CSV UTF-8"):
        read_table(file.getvalue())


def test_the_user_says_whether_there_is_a_header():
    assert len(read_table(CLEAN.encode(), header=False).row_numbers) == 13
    assert list(read_table(BODY.encode(), header=True).columns) == ["thé", "0.5", "0"]


@pytest.mark.parametrize(
    ("limit", "most"), [("bytes", 99), ("rows", 9), ("columns", 2), ("cells", 50)]
)
def test_limits(monkeypatch, limit, most):
    monkeypatch.setitem(LIMITS, limit, most)
    with pytest.raises(InputError, match="limit"):
        read_table((HEADER + BODY * 10).encode())


def test_a_review_that_says_average_is_not_a_total():
    text = "text,label\n" + "".join(f"a note on item {n},{n % 2}\n" for n in range(12))
    assert columns(text + "Average,0\n")["text"][-1] == "Average"
