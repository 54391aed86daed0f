import pytest

from classifylab.errors import InputError
from classifylab.workbench.tables import examples_of, read_table

ROWS = 30
KINDS = ["ab"[n % 2] for n in range(ROWS)]
SIZES = [n * 7 % 11 + 0.5 for n in range(ROWS)]
SENTENCES = [f"this is the long remark on item {n}" for n in range(ROWS)]
SCATTERED = [n * 7 % ROWS for n in range(ROWS)]


def examples(columns, **options):
    """From a table with these columns, beside or instead of `kind` and `size`."""
    columns = {"kind": KINDS, "size": SIZES} | columns
    rows = [columns, *zip(*columns.values(), strict=True)]
    text = "\n".join(";".join(map(str, row)) for row in rows)
    return examples_of(read_table(text.encode()), "kind", **options)


def sizes(columns, **options):
    return examples(columns, **options).data.column("size").tolist()


def changed(cells, row, cell):
    """With the cell of this spreadsheet row replaced."""
    return [*cells[: row - 2], cell, *cells[row - 1 :]]


@pytest.mark.parametrize("style", ["{}", "${}", "{} %", "{} kg", "{:e}", " {} "])
@pytest.mark.parametrize("mark", ".,")
def test_ways_of_writing_a_column(style, mark):
    assert sizes({"size": [style.format(size).replace(".", mark) for size in SIZES]}) == SIZES


def test_thousands_follow_the_rest_of_the_file():
    grouped = {"size": ["950", "1.050"] * 15}
    assert sizes(grouped | {"other": ["0,5", "1,5"] * 15})[:2] == [950, 1050]
    assert sizes(grouped | {"other": ["0.5", "1.5"] * 15})[:2] == [950, 1.05]


def test_an_ambiguous_mark_is_asked_about():
    grouped = {"size": ["950", "1.050"] * 15}
    with pytest.raises(InputError, match=r"Row 3, column “size” has “1\.050”"):
        examples(grouped)
    assert sizes(grouped, decimal=",")[:2] == [950, 1050]
    with pytest.raises(InputError, match="point or a comma"):
        examples(grouped, decimal="comma")


@pytest.mark.parametrize("cell", ["", "NA", "n/a", "?", "-", "NaN", "null"])
def test_a_missing_number_leaves_its_row_out(cell):
    found = examples({"size": changed(SIZES, 4, cell)})
    assert found.notes.sentences == ["Left out row 4: no value in column “size”."]
    assert found.data.column("size").tolist() == SIZES[:2] + SIZES[3:]
    assert found.row_number(found.data.test.numbers[0]) == 7


@pytest.mark.parametrize("cell", ["about 5", "#DIV/0!", "inf", "1e200", "5k", "2,5", "1_2", "3²"])
def test_a_slip_is_named_and_its_row_left_out(cell):
    found = examples({"size": changed(SIZES, 4, cell)})
    assert found.notes.rows_left_out == {4}
    assert f"column “size”, row 4 has “{cell}”" in found.notes.sentences[0]


@pytest.mark.parametrize(
    ("unit", "cell", "left_out"), [("kg", "500 g", {4}), ("%", "0.5", {4}), ("%", "0", set()),
                                   ("€", "5", set()), ("€", "$5", {4})],
)  # fmt: skip
def test_units_are_never_mixed(unit, cell, left_out):
    column = changed([f"{size} {unit}" for size in SIZES], 4, cell)
    assert examples({"size": column}).notes.rows_left_out == left_out


@pytest.mark.parametrize(
    ("name", "cells", "reason"),
    [
        ("PassengerId", SCATTERED, "an id"),
        ("shop_id", [1, 2, 2] * 10, "an id"),
        ("index", SCATTERED, "an id"),
        ("n", range(100, 100 + ROWS), "an id"),
        ("Year", [2007, 2008, 2009] * 10, "a date"),
        ("lab", [3] * ROWS, "the same"),
        ("extra", [1, "", "NA"] * 10, "mostly empty"),
        ("ticket", [1, 2, "A/5"] * 10, "row 4 has “A/5”"),
        ("colour", ["red", "green", "blue"] * 10, "not numbers"),
        ("name", [f"Ann Other{n}" for n in range(ROWS)], "not numbers"),
    ],
)
def test_columns_left_out(name, cells, reason):
    found = examples({name: cells})
    assert found.data.input_names == ["size"]
    assert reason in found.notes.columns_left_out[name]


@pytest.mark.parametrize(
    ("name", "cells"),
    [
        ("acid", SCATTERED),
        ("NO", SIZES),
        ("year", [1, 2, 3] * 10),
        ("year_built", [1950, 1960, 2001] * 10),
    ],
)
def test_measurements_with_misleading_names_are_kept(name, cells):
    assert examples({name: cells}).data.input_names == ["size", name]


def test_sentences_win_over_a_few_numbers_but_not_over_many():
    assert examples({"remark": SENTENCES}).data.inputs == SENTENCES
    many = {f"x{n}": SCATTERED for n in range(10)}
    assert examples(many | {"remark": SENTENCES}).kind == "numbers"


def test_the_user_overrides_the_rule():
    columns = {"remark": SENTENCES, "year": [2007, 2008] * 15, "title": ["Hi", "Yo"] * 15}
    assert examples(columns, inputs=["YEAR", "size"]).data.input_names == ["size", "year"]
    assert examples(columns, ignore=["remark"]).data.input_names == ["size"]
    assert examples(columns, inputs=["remark", "title"]).data.inputs[0] == SENTENCES[0] + "\nHi"


def test_an_empty_text_leaves_its_row_out():
    assert examples({"remark": changed(SENTENCES, 9, " ")}).notes.rows_left_out == {9}


def test_spellings_of_a_label_are_one_class():
    found = examples({"kind": ["Café", "tea", "Café ", "TEA.", "cafe\u0301", "tea"] * 5})
    assert found.classes == ["Café", "tea"]
    assert found.data.labels.tolist() == [0, 1] * 15
    assert "Read “TEA.” as the label “tea”." in found.notes.sentences


def test_numbers_as_labels_are_ordered_by_size():
    assert examples({"kind": ["10", "2", "2", "2.0", "-1"] * 6}).classes == ["-1", "2", "10"]


def test_none_and_minus_are_labels_but_na_is_not():
    found = examples({"kind": changed(["None", "-", "+"] * 10, 5, "NA")})
    assert (found.classes, found.notes.rows_left_out) == (["+", "-", "None"], {5})


def test_a_label_used_once_is_pointed_out():
    assert "“aa” (row 8)" in examples({"kind": changed(KINDS, 8, "aa")}).notes.sentences[0]


@pytest.mark.parametrize(
    ("columns", "options", "cause"),
    [
        ({"kind": SCATTERED}, {}, "30 different values"),
        ({"kind": list("aaaab") * 6}, {}, "Every training row has “a”"),
        ({"kind": KINDS[:5] + [""] * 25}, {}, "not 5.\nLeft out rows 7, 8"),
        ({"size": KINDS}, {}, "No column of numbers or free text"),
        ({}, {"inputs": ["kind"]}, "both the label and an input"),
        ({"x": KINDS}, {"inputs": ["size", "x"]}, "column “x” row 2 has “a”"),
        ({"x": [""] * ROWS}, {"inputs": ["x"]}, "“x” is empty"),
    ],
)
def test_refusals(columns, options, cause):
    with pytest.raises(InputError, match=cause):
        examples(columns, **options)


def test_an_address_does_not_displace_the_numbers():
    addresses = [f"{n} Old Mill Road, Little Snoring, Norfolk" for n in SCATTERED]
    assert examples({"address": addresses}).data.input_names == ["size"]


def test_sentences_need_no_spaces():
    reviews = [f"这家餐厅的菜非常好吃我们点了{n}道" for n in SCATTERED]
    assert examples({"review": reviews}).data.input_names == ["review"]


@pytest.mark.parametrize(("labels", "kept"), [("EU NA SA", True), ("YES NA NO", False)])
def test_na_is_a_class_only_among_codes(labels, kept):
    assert ("NA" in examples({"kind": labels.split() * 10}).classes) == kept
