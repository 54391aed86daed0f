import csv
import io

import pytest

from classifylab.errors import InputError
from classifylab.workbench.predictions import predict_file, predict_row
from workbench.samples import compare, passengers, saved

HEADER, *ROWS = passengers()


def trained(*arguments):
    comparison = compare(*arguments)
    for key in comparison.candidates:
        comparison.test(key)
    return comparison


def predicted(comparison, data, model="logistic"):
    result = predict_file(comparison, model, data)
    return list(csv.DictReader(io.StringIO(result.csv))), result.notes


@pytest.mark.parametrize("model", ["knn", "naive_bayes", "logistic", "svm"])
def test_held_out_rows_get_their_test_answers_in_any_order_of_columns(model):
    comparison = trained(saved([HEADER, *ROWS]))
    rows, _ = predicted(comparison, saved(row[-2::-1] for row in [HEADER, *ROWS[4::5]]), model)
    expected = [comparison.examples.classes[code] for code in comparison.trained[model].answers]
    assert [row["predicted label"] for row in rows] == expected
    assert [row["name"] for row in rows] == [row[1] for row in ROWS[4::5]]


def test_odd_cells_are_named_and_formulas_stay_text():
    comparison = trained(saved([HEADER, *ROWS]))
    rows, notes = predicted(comparison, b"age,fare,sex,port,note\n-3,dear,FEMALE,Z,=1+1\n")
    assert (rows[0]["age"], rows[0]["note"]) == ("-3", "'=1+1")
    assert notes[1:] == [
        "Not a number, so taken for a gap in “fare”: “dear”.",
        "Never seen in “port”, so no evidence either way: “Z”.",
    ]
    with pytest.raises(InputError, match="No one column is called “port”"):
        predicted(comparison, b"age,fare,sex\n1,2,male\n")


def test_without_a_header_columns_go_by_position():
    comparison = trained(b"a,1,red\nb,9,blue\n" * 9, "column 1")
    for data in b"9,blue\n1,red\n", b"?,9,blue\n?,1,red\n":
        assert [row["predicted column 1"] for row in predicted(comparison, data)[0]] == ["b", "a"]


def test_a_file_of_texts_alone():
    comparison = trained(
        b"text,label\n" + b"a fine day,good\nan awful mess,bad\n" * 9, "label", {"text": "text"}
    )
    rows, _ = predicted(comparison, b"text\nwell, fine\nawful, really\n")
    assert [row["predicted label"] for row in rows] == ["good", "bad"]
    with pytest.raises(InputError, match="Type something"):
        predict_row(comparison, [" "])
