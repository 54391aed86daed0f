"""Examples to look at: rows that a model missed, and two inputs as a picture."""

from typing import Any

import numpy as np

from classifylab.models.sparse import Floats, Ints
from classifylab.workbench.candidates import Key
from classifylab.workbench.comparison import Comparison
from classifylab.workbench.examples import Examples
from classifylab.workbench.roles import Column

MISSES_LISTED, MISSES_DRAWN, POINTS_DRAWN = 20, 100, 600
MOST_TICKS = 12


def misses(comparison: Comparison, key: Key) -> list[dict[str, Any]]:
    """Some wrong answers, from all through the file."""
    examples, test = comparison.examples, comparison.held_out.test
    answer_to = dict(zip(test.tolist(), comparison.trained[key].answers.tolist(), strict=True))
    return [
        {
            "row": examples.row_number(example),
            "cells": examples.cells(example),
            "label": examples.classes[examples.labels[example]],
            "predicted": examples.classes[answer_to[example]],
        }
        for example in _sample(_missed(comparison, key), MISSES_LISTED).tolist()
    ]


def picture(comparison: Comparison, key: Key, x: str = "", y: str = "") -> dict[str, Any] | None:
    """Points as x, y and class. Unless named, the inputs are the first two with many values."""
    examples = comparison.examples
    drawable = {c.name: c for c in examples.having("number") + examples.having("category")}
    if not drawable or key not in comparison.trained:
        return None
    # With few values, the points would hide each other.
    names = sorted(drawable, key=lambda name: _has_few_values(examples.values(drawable[name])))
    x = x if x in drawable else names[0]
    y = y if y in drawable else next((name for name in names if name != x), x)
    (across, xs), (up, ys) = _axis(examples, drawable[x], 0), _axis(examples, drawable[y], 1)
    points = np.column_stack([xs, ys, examples.labels])
    whole = np.flatnonzero(~np.isnan(points).any(axis=1))
    ringed = _sample(np.intersect1d(_missed(comparison, key), whole), MISSES_DRAWN)
    shown = np.union1d(_sample(whole, POINTS_DRAWN), ringed)
    return {
        "inputs": list(drawable),
        "x": across,
        "y": up,
        "points": points[shown],
        "misses": points[ringed],
    }


def _has_few_values(values: Floats) -> bool:
    return len(np.unique(values[:POINTS_DRAWN])) <= MOST_TICKS


def _axis(examples: Examples, column: Column, side: int) -> tuple[dict[str, Any], Floats]:
    values, ticks = examples.values(column), None
    if examples.roles[column.name].role == "category":
        names = column.categories.names
        ticks = names if len(names) <= MOST_TICKS else []
        # Steps of an irrational length spread a category's points evenly, and always alike.
        values = values + 0.6 * (np.arange(len(values)) * (0.754878, 0.569840)[side] % 1 - 0.5)
    known = values[~np.isnan(values)]
    low, high = (known.min(), known.max()) if len(known) else (0, 0)
    margin = 0.05 * (high - low) or 1
    return {"name": column.name, "range": [low - margin, high + margin], "ticks": ticks}, values


def _missed(comparison: Comparison, key: Key) -> Ints:
    test = comparison.held_out.test
    missed: Ints = test[comparison.trained[key].answers != comparison.examples.labels[test]]
    return missed


def _sample(rows: Ints, most: int) -> Ints:
    return rows[np.linspace(0, len(rows) - 1, min(len(rows), most), dtype=np.intp)]
