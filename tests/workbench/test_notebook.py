"""The notebook is run, and must reach the workbench's own figures."""

import json
from pathlib import Path

import nbformat
import numpy as np
import pytest

from classifylab.workbench.notebook import notebook
from workbench.samples import compare, passengers, saved, workbook

TABLES = Path(__file__).parents[1] / "fixtures" / "tables"
HEADER, *ROWS = passengers(60)
SLOPPY = [90, "A", "old", "inf", " MALE ", "?", "Died."]
HOSTILE = "x'''\"\"\"\\{0}); raise SystemExit #"


def with_fares(style):
    return [HEADER, *([*row[:3], style(float(row[3])), *row[4:]] for row in ROWS)]


def run(comparison, data, folder, until=None):
    (folder / "table").write_bytes(data)
    scores = {key: comparison.test(key) for key in comparison.candidates}
    names = {}
    document = json.loads(notebook(comparison, str(folder / "table")))
    nbformat.validate(document)
    for cell in document["cells"]:
        if cell["cell_type"] == "code" and until not in names:
            exec(cell["source"], names)
    return scores, names


def with_remarks():
    words = {"lived": "found a boat and", "died": "stayed on the deck"}
    remarks = (f"{words[ROWS[n % 50][-1]]} cabin{n % 7} door{n % 11} near" for n in range(60))
    return [[HOSTILE, *HEADER], *([text, *row] for text, row in zip(remarks, ROWS, strict=True))]


@pytest.mark.parametrize(
    ("rows", "settings"),
    [(passengers(), {"knn": 9, "logistic": 0.1, "svm": 10}), (with_remarks(), {})],
)
def test_the_figures_are_reproduced(rows, settings, tmp_path):
    comparison = compare(saved(rows), settings=settings)
    scores, names = run(comparison, saved(rows), tmp_path)
    for key, score in scores.items():
        theirs, folds = names["results"].loc[score["name"]], comparison.validate(key)
        assert theirs["correct"] == score["correct"]
        assert theirs["cross-validation"] == pytest.approx(folds["mean"])
        assert theirs["spread"] == pytest.approx(folds["spread"])


AWKWARD = {
    "surrounded": saved([["Ship"], [], HEADER, *ROWS[:9], [], HEADER, *ROWS[9:], ["Total", 5]]),
    "declared": b"sep=;\r\n" + saved([HEADER, *ROWS], delimiter=";"),
    "european": saved(
        with_fares(lambda fare: f"{fare:,.2f} €".translate(str.maketrans(",.", ".,"))),
        delimiter=";",
    ).decode().encode("cp1252"),
    "accounts": saved(with_fares(lambda fare: f"${fare:,.2f}" if fare > 900 else f"(${fare})")),
    "utf-16": saved([HEADER, *ROWS], delimiter="\t").decode().encode("utf-16"),
    "marked": b"\xef\xbb\xbf" + saved([HEADER, *ROWS]),
    "spellings": saved([HEADER, *ROWS, SLOPPY, [*"1A23mS", "NA"]]),
    "ragged": saved(["", *row] for row in [HEADER, *ROWS, [*ROWS[0], 1], ROWS[1]]),
    "names": saved([["id", "name", HOSTILE, HOSTILE, "a\nb", "", "label"], *ROWS]),
    "workbook": workbook([[], ["Ship"], *with_fares(float), [90, "A", 3, 4.0, True, 1, "died"]]),
}  # fmt: skip
FILES = {
    "accounting_zero.csv": "Bought",
    "doubled_tabs.txt": "column 3",
    "spaces.data": "column 3",
    "survey_export.csv": "kind",
    "unnamed_id.data": "column 4",
}


@pytest.mark.parametrize("name", [*AWKWARD, *FILES])
def test_an_awkward_file_is_read_alike(name, tmp_path):
    data = AWKWARD.get(name) or (TABLES / name).read_bytes()
    comparison = compare(data, FILES.get(name, "label"))
    examples, names = comparison.examples, run(comparison, data, tmp_path, until="X")[1]
    assert names["y"].tolist() == [examples.classes[code] for code in examples.labels]
    np.testing.assert_allclose(
        names["X"][names["numbers"]].to_numpy(float), examples.inputs.numbers
    )
    for column in examples.having("category"):
        spelt = [column.categories.names[int(c)] if c == c else "" for c in examples.values(column)]
        assert names["X"][column.name].fillna("").tolist() == spelt
