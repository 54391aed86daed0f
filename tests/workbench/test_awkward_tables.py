"""Tables as people really bring them."""

from pathlib import Path

import pytest

from classifylab.errors import InputError
from workbench.samples import compare

TABLES = Path(__file__).parents[1] / "fixtures" / "tables"


def opened(name, label="kind"):
    return compare((TABLES / name).read_bytes(), label)


@pytest.mark.parametrize(
    ("name", "label", "rows", "roles"),
    [
        ("unnamed_id.data", "column 4", 60, "ignored number number"),
        ("yes_no_dropped.csv", "kind", 60, "number category"),
        ("only_categories.csv", "kind", 60, "category category"),
        ("survey_export.csv", "kind", 60, "category category"),
        ("accounting_zero.csv", "Bought", 40, "ignored ignored number number number category"),
        ("doubled_tabs.txt", "column 3", 60, "number number"),
        ("spaces.data", "column 3", 60, "number number"),
    ],
)
def test_every_row_is_read_and_every_column_has_its_role(name, label, rows, roles):
    summary = opened(name, label).summary()
    assert (summary["rows"], len(summary["classes"])) == (rows, 2)
    assert [casting["role"] for casting in summary["roles"].values()] == roles.split()
    assert not any("gap" in note for note in summary["notes"])


@pytest.mark.parametrize(
    ("name", "cause"), [("quoted_lines.csv", "Each line is one cell"), ("small.arff", "ARFF")]
)
def test_a_refusal_names_the_true_cause(name, cause):
    with pytest.raises(InputError, match=cause):
        opened(name)


def test_a_twin_of_the_label_is_pointed_out():
    [note] = opened("label_twin.csv").summary()["notes"]
    assert note.startswith("Column “kind_code” alone gives the label away.")


def test_classes_in_rotation_defeat_the_split_but_not_the_folds():
    comparison = opened("classes_in_rotation.csv", "y")
    assert "No training row has the class “e”" in comparison.summary()["notes"][0]
    assert (comparison.test("svm")["correct"], comparison.validate("svm")["mean"]) == (0, 1)
