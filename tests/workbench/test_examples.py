import numpy as np
import pytest

from classifylab.errors import InputError
from classifylab.workbench.cautions import cautions
from classifylab.workbench.roles import Column, plain_label
from classifylab.workbench.tables import read_table
from workbench.samples import examples_in, passengers, saved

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
    return examples_in(text.encode(), "kind", **options)


def sizes(columns, **options):
    return examples(columns, **options).inputs.numbers[:, 0].tolist()


def roles(columns, **options):
    return {name: role for name, (role, _) in examples(columns, **options).roles.items()}


def said(columns, **options):
    return " ".join(cautions(examples(columns, **options)))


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


@pytest.mark.parametrize("cell", ["", " ", "NA", "n/a", "?", "-", "NaN", "null"])
def test_a_missing_number_is_a_gap_and_its_row_stays(cell):
    gapped = {"size": changed(SIZES, 4, cell)}
    np.testing.assert_equal(sizes(gapped), changed(SIZES, 4, np.nan))
    assert said(gapped) == "Filled gaps with the training rows’ median: 1 in “size”."


@pytest.mark.parametrize(
    "cell", ["about 5", "#DIV/0!", "inf", "1e200", "5k", "2,5", "1_2", "3²", "5#", "1 2"]
)
def test_a_slip_is_named_and_taken_for_a_gap(cell):
    found = examples({"size": changed(SIZES, 4, cell)})
    assert np.isnan(found.inputs.numbers[2, 0])
    assert f"column “size”, row 4 has “{cell}”" in found.notes.sentences[0]


@pytest.mark.parametrize(
    ("unit", "cell", "value"), [("kg", "500 g", np.nan), ("%", "0.5", np.nan), ("%", "0", 0),
                                ("€", "5", 5), ("€", "$5", np.nan), ("€", " -  € ", 0)],
)  # fmt: skip
def test_units_are_never_mixed(unit, cell, value):
    column = changed([f"{size} {unit}" for size in SIZES], 4, cell)
    np.testing.assert_equal(sizes({"size": column})[2], value)


@pytest.mark.parametrize(
    ("name", "cells", "reason"),
    [
        ("PassengerId", SCATTERED, "an id"),
        ("shop_id", [1, 2, 2] * 10, "an id"),
        ("index", SCATTERED, "an id"),
        ("n", range(100, 100 + ROWS), "an id"),
        ("lab", [3] * ROWS, "the same"),
        ("extra", [1, "", "NA", "", ""] * 6, "mostly empty"),
        ("deck", ["A", "", "", "B", ""] * 6, "mostly empty"),
        ("day", [f"2024-01-{n % 3 + 1}" for n in range(ROWS)], "a date"),
        ("name", [f"Ann Other{n}" for n in range(ROWS)], "like names"),
        ("address", [f"{n} Old Mill Road, Little Snoring" for n in SCATTERED], "like names"),
        ("adresse", [f"{n} rue de la Paix, Paris Nord" for n in SCATTERED], "like names"),
    ],
)
def test_columns_left_out(name, cells, reason):
    found = examples({name: cells})
    assert [column.name for column in found.columns] == ["size"]
    assert reason in found.roles[name].reason


@pytest.mark.parametrize(
    ("name", "cells"),
    [
        ("acid", SCATTERED),
        ("NO", SIZES),
        ("spare", [1, "", "", 2, ""] * 6),
        ("year", [1950, 1960, 2001] * 10),
    ],
)
def test_measurements_with_misleading_names_are_kept(name, cells):
    assert roles({name: cells})[name] == "number"


def test_numbers_categories_and_text_are_used_together():
    columns = {"children": ["0", "1", "2", "3+", "1"] * 6, "remark": changed(SENTENCES, 9, "")}
    assert roles(columns) == {"size": "number", "children": "category", "remark": "text"}
    assert (examples(columns).kind, len(examples(columns).labels)) == ("mixed", ROWS)


def test_short_texts_do_when_there_is_nothing_else():
    assert roles({"size": [f"item {n} here" for n in SCATTERED]}) == {"size": "text"}


def test_a_long_name_with_a_number_does_when_there_is_nothing_else():
    assert roles({"size": [f"Acme Phone {n} Pro with Case" for n in SCATTERED]}) == {"size": "text"}


def test_a_column_with_a_few_times_among_its_values_is_not_one_of_times():
    assert roles({"opens": ["10:00", "11:30", "closed"] * 10})["opens"] == "category"


@pytest.mark.parametrize(
    "same", [("1", "1,0"), ("-1", "−1"), ("1", "1.0e+00"), ("very good", "Very_Good.")]
)
def test_two_spellings_are_one_class(same):
    assert set(examples({"kind": [*same, "other"] * 10}).classes) == {same[0], "other"}


def test_long_numbers_that_differ_are_different_classes():
    assert len(examples({"kind": [10**18, 10**18 + 1] * 15}).classes) == 2


def test_a_column_of_one_value_and_gaps_is_not_the_plain_label():
    table = read_table(saved([["size", "note"], *([n, "new" * (n % 2)] for n in range(ROWS))]))
    assert plain_label([Column(table, name) for name in table.columns]) is None


def test_the_user_overrides_the_roles():
    columns = {"id": SCATTERED, "title": ["Hi", "Yo", "Ho"] * 10, "remark": SENTENCES}
    chosen = {"size": "category", "id": "number", "title": "text"}
    assert roles(columns, roles=chosen) == chosen | {"remark": "text"}
    assert examples(columns, roles=chosen).inputs.texts[0] == "Hi\n" + SENTENCES[0]
    assert "“id” looks like an id" in said(columns, roles=chosen)


def test_only_an_input_that_gives_the_label_away_is_said_to():
    marks = [n / 7 + 50 * (kind == "a") for n, kind in zip(SCATTERED, KINDS, strict=True)]
    assert "“mark” alone gives" in said({"mark": marks})
    assert said({"mark": [n / 7 for n in SCATTERED][::-1][:15] * 2}) == ""


@pytest.mark.parametrize(
    ("rename", "keep", "label"),
    [("label", slice(None), "label"), ("fate", slice(None), None), ("fate", slice(2, 5), "sex")],
)
def test_the_label_is_asked_for_unless_it_is_plain(rename, keep, label):
    rows = passengers()
    rows[0][-1] = rename
    table = read_table(saved(row[keep] for row in rows))
    assert plain_label([Column(table, name) for name in table.columns]) == label


def test_spellings_of_a_label_are_one_class():
    found = examples({"kind": ["Café", "tea", "Café ", "TEA.", "cafe\u0301", "tea"] * 5})
    assert found.classes == ["Café", "tea"]
    assert found.labels.tolist() == [0, 1] * 15
    assert "“TEA.” as “tea”" in next(cautions(found))


def test_numbers_as_labels_are_ordered_by_size():
    assert examples({"kind": ["10", "2", "2", "2.0", "-1"] * 6}).classes == ["-1", "2", "10"]


def test_none_and_minus_are_labels_but_na_is_not():
    found = examples({"kind": changed(["None", "-", "+"] * 10, 5, "NA")})
    assert (found.classes, found.notes.rows_left_out) == (["+", "-", "None"], {5})


def test_a_label_used_once_is_pointed_out():
    assert "“aa” (row 8)" in said({"kind": changed(KINDS, 8, "aa")})


@pytest.mark.parametrize(
    ("columns", "options", "cause"),
    [
        ({"kind": SCATTERED}, {}, "30 different values"),
        ({"kind": list("aaaab") * 6}, {}, "Every training row has “a”"),
        ({"kind": KINDS[:5] + [""] * 25}, {}, "not 5.\nLeft out rows 7, 8"),
        ({"size": [3] * ROWS}, {}, "No column is left"),
        ({}, {"roles": {"kind": "category"}}, "both the label and an input"),
        ({"x": KINDS}, {"roles": {"x": "number"}}, "“x” holds no numbers"),
    ],
)
def test_refusals(columns, options, cause):
    with pytest.raises(InputError, match=cause):
        examples(columns, **options)


def test_sentences_need_no_spaces():
    reviews = [f"这家餐厅的菜非常好吃我们点了{n}道" for n in SCATTERED]
    assert roles({"review": reviews})["review"] == "text"


@pytest.mark.parametrize(("labels", "kept"), [("EU NA SA", True), ("YES NA NO", False)])
def test_na_is_a_class_only_among_codes(labels, kept):
    assert ("NA" in examples({"kind": labels.split() * 10}).classes) == kept
