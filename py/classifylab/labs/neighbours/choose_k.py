"""Choosing k: accuracy on stored and on held-out rows, beside the decision regions."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Any, Literal, get_args

import numpy as np

from classifylab import datasets
from classifylab.datasets.dataset import Dataset, Measurements
from classifylab.labs.shared.regions import padded_bounds, regions
from classifylab.models import KNNClassifier, Pipeline, Standardiser

K = Literal[1, 3, 5, 9, 15, 25, 41, 65, 101, 141]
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
    drawn = examples(state.data, "two")
    points = np.column_stack([drawn.inputs, np.searchsorted(drawn.classes, drawn.labels)])
    held_out = datasets.is_held_out(drawn.numbers)
    right = {k: answered_rightly(replace(state, k=k)) for k in get_args(K)}
    now = right[state.k]
    return {
        "classes": drawn.classes,
        "axes": list(AXES[state.data].values()),
        "bounds": padded_bounds(drawn.inputs),
        "stored": points[~held_out],
        "missed": points[held_out & ~now],
        "curve": [[k, hits[~held_out].mean(), hits[held_out].mean()] for k, hits in right.items()],
        "right": now[held_out].sum(),
        "held_out": held_out.sum(),
        "training": f"{now[~held_out].sum()} of {(~held_out).sum()}",
        "validation": f"{now[held_out].sum()} of {held_out.sum()}",
        "best_k": max(right, key=lambda k: right[k][held_out].sum()),
    }


def shading(state: State) -> dict[str, Any] | None:
    """A model of all the measurements has no regions that two axes could show."""
    if state.inputs == "all":
        return None
    model, bounds = trained(state), padded_bounds(examples(state.data, "two").inputs)
    return regions(
        lambda grid: np.searchsorted(model.classes_, model.predict(grid)), bounds, 120, 90
    )


@cache
def examples(name: str, inputs: str) -> Dataset[Measurements]:
    data: Dataset[Measurements] = getattr(datasets, name)()
    if inputs == "all":
        return data
    return replace(data, inputs=np.column_stack([data.column(axis) for axis in AXES[name]]))


def trained(state: State) -> Pipeline:
    train = examples(state.data, state.inputs).train
    scaling = [Standardiser()] if state.standardise else []
    return Pipeline(*scaling, KNNClassifier(state.k)).fit(train.inputs, train.labels)


@cache
def answered_rightly(state: State) -> Any:
    data = examples(state.data, state.inputs)
    return trained(state).predict(data.inputs) == data.labels
