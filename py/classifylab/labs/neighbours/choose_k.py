"""Choosing k: accuracy on stored and on held-out rows, beside the decision regions."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Any, Literal, get_args

import numpy as np

from classifylab import datasets
from classifylab.datasets.dataset import Dataset, Measurements
from classifylab.labs.shared.regions import grid, padded_bounds, regions
from classifylab.models import KNNClassifier, Pipeline, Standardiser, euclidean

K = Literal[1, 3, 5, 9, 15, 25, 41, 65, 101, 141]
CELLS = 120, 90  # across and up the shaded map
# The two measurements that are drawn, and their captions.
AXES = {
    "penguins": {"bill_length_mm": "bill length (mm)", "body_mass_g": "body mass (g)"},
    "wine": {"flavanoids": "flavanoids", "proline": "proline"},
}


@dataclass(frozen=True)
class State:
    data: Literal["penguins", "wine"] = "penguins"
    k: K = 5
    standardise: bool = True
    inputs: Literal["two", "all"] = "two"


def view(state: State) -> dict[str, Any]:
    overview, held_out, right = tested(state.data, state.inputs, state.standardise)
    training, validation = right[state.k][~held_out], right[state.k][held_out]
    return overview | {
        "missed": drawn_points(state.data)[held_out][~validation],
        "right": validation.sum(),
        "held_out": len(validation),
        "training": f"{training.sum()} of {len(training)}",
        "validation": f"{validation.sum()} of {len(validation)}",
    }


def shading(state: State) -> dict[str, Any] | None:
    """A model of all the measurements has no regions that two axes could show."""
    if state.inputs == "all":
        return None
    drawn, ballots = examples(state.data, "two"), ballots_of_cells(state.data, state.standardise)
    votes = [(ballots[: state.k] == number).sum(axis=0) for number in range(len(drawn.classes))]
    return regions(np.argmax(votes, axis=0), *CELLS)


@cache
def ballots_of_cells(name: str, standardise: bool) -> Any:
    """A column for each cell of the map: the stored rows' classes, nearest first.

    One sorting serves every k. A search for each would leave the map seconds behind the slider.
    """
    drawn = examples(name, "two")
    cells, stored = grid(padded_bounds(drawn.inputs), *CELLS), drawn.train.inputs
    if standardise:
        scaler = Standardiser().fit(stored)
        cells, stored = scaler.transform(cells), scaler.transform(stored)
    order = np.argsort([euclidean(cells, point) for point in stored], axis=0, kind="stable")
    return np.searchsorted(drawn.classes, drawn.train.labels).astype(np.uint8)[order]


@cache
def tested(name: str, inputs: str, standardise: bool) -> tuple[dict[str, Any], Any, dict[int, Any]]:
    """What is drawn whatever k is, which rows are held out, and which rows each k gets right."""
    data, drawn = examples(name, inputs), examples(name, "two")
    held_out = datasets.is_held_out(data.numbers)
    right = {
        k: trained(data.train, k, standardise).predict(data.inputs) == data.labels
        for k in get_args(K)
    }
    overview = {
        "classes": drawn.classes,
        "axes": list(AXES[name].values()),
        "bounds": padded_bounds(drawn.inputs),
        "stored": drawn_points(name)[~held_out],
        "curve": [[k, hits[~held_out].mean(), hits[held_out].mean()] for k, hits in right.items()],
        "best_k": max(right, key=lambda k: right[k][held_out].sum()),
    }
    return overview, held_out, right


def trained(train: Dataset[Measurements], k: int, standardise: bool) -> Pipeline:
    scaling = [Standardiser()] if standardise else []
    return Pipeline(*scaling, KNNClassifier(k)).fit(train.inputs, train.labels)


@cache
def drawn_points(name: str) -> Any:
    """Rows of x, y and class."""
    drawn = examples(name, "two")
    return np.column_stack([drawn.inputs, np.searchsorted(drawn.classes, drawn.labels)])


@cache
def examples(name: str, inputs: str) -> Dataset[Measurements]:
    data: Dataset[Measurements] = getattr(datasets, name)()
    if inputs == "all":
        return data
    return replace(data, inputs=np.column_stack([data.column(axis) for axis in AXES[name]]))
