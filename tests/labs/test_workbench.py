import json

import pytest

from classifylab import datasets
from classifylab.errors import InputError
from classifylab.labs import bridge
from workbench.samples import csv_of


def call(name, **arguments):
    """As the page does, so that the annotations are checked and the result must be plain JSON."""
    return json.loads(bridge.to_json(bridge.call(f"workbench.{name}", **arguments)))


@pytest.fixture
def penguins():
    return call("open_file", data=b"Penguins\n" + csv_of(datasets.penguins()))


def test_opening_a_file(penguins):
    assert (penguins["rows"], penguins["plain_label"]) == (342, "label")
    assert penguins["preview"][0] == {
        "row": 3,
        "cells": ["39.1", "18.7", "181.0", "3750.0", "Adelie"],
    }
    assert penguins["notes"] == ["Left out row 1: above the table."]
    assert call("limits")["rows"] >= 50_000


def test_running_a_model(penguins):
    summary = call("choose", label="label")
    assert [model["key"] for model in summary["models"]] == [
        "knn",
        "naive_bayes",
        "logistic",
        "svm",
    ]
    result = call("test", model="knn")
    assert (result["correct"], summary["baseline"]["correct"]) == (67, 30)
    assert [sum(row) for row in result["confusion"]] == [30, 14, 24]
    (miss,) = result["misses"]
    data = datasets.penguins()
    assert list(map(float, miss["cells"])) == data.inputs[miss["row"] - 3].tolist()
    assert miss["predicted"] != miss["label"] == data.labels[miss["row"] - 3]


def test_predicting_a_typed_row(penguins):
    call(
        "choose",
        label="label",
        chosen=[["bill_length_mm", "ignored"], ["flipper_length_mm", "ignored"]],
    )
    call("test", model="knn")
    call("test", model="svm")
    assert call("predict", values=["14,5", "5,400"])["models"] == {
        "knn": {"label": "Gentoo", "probability": 1.0},
        "svm": {"label": "Gentoo", "probability": None},
    }
    assert "“body_mass_g”: “heavy”" in call("predict", values=["14", "heavy"])["notes"][0]
    with pytest.raises(InputError, match="each of the 2 inputs"):
        call("predict", values=["14"])


def test_text():
    call("open_file", data=csv_of(datasets.reviews()))
    assert call("choose", label="label")["example"] == ["The mic is great."]
    rows = [miss["row"] for miss in call("test", model="naive_bayes")["misses"]]
    assert len(set(rows)) == 20
    assert max(rows) > 2500
    assert (
        call("predict", values=["An awful waste"])["models"]["naive_bayes"]["label"] == "negative"
    )
    with pytest.raises(InputError, match="Type something"):
        call("predict", values=[" "])


def test_choosing_again_forgets_the_models_and_notes(penguins):
    first = call("choose", label="label")
    call("choose", label="label", chosen=[["body_mass_g", "ignored"]])
    call("test", model="knn")
    assert call("choose", label="label") == first
    assert call("predict", values=first["example"])["models"] == {}


def test_a_refused_file_leaves_nothing_open(penguins):
    call("choose", label="label")
    with pytest.raises(InputError, match="empty"):
        call("open_file", data=b"")
    with pytest.raises(InputError, match="Open a file"):
        call("test", model="knn")
    with pytest.raises(InputError, match="Open a file"):
        call("choose", label="label")
