"""A classifier's answer everywhere in a picture, as a grid for the page to shade."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

Bounds = Sequence[Sequence[float]]


def grid(bounds: Bounds, columns: int, rows: int) -> NDArray[np.float64]:
    """The centre of each cell, row by row from the bottom left."""
    xs, ys = (
        low + (np.arange(cells) + 0.5) * (high - low) / cells
        for (low, high), cells in zip(bounds, (columns, rows), strict=True)
    )
    return np.column_stack([np.tile(xs, rows), np.repeat(ys, columns)])


def regions(
    predict: Callable[[NDArray[np.float64]], Any], bounds: Bounds, columns: int, rows: int
) -> dict[str, Any]:
    """`predict` gives class numbers from 0 to 9; each cell's travels as one digit."""
    classes = np.asarray(predict(grid(bounds, columns, rows)), dtype=np.uint8)
    return {"columns": columns, "rows": rows, "cells": (classes + ord("0")).tobytes().decode()}


def padded_bounds(points: NDArray[np.float64]) -> list[list[float]]:
    """The range of each column, with a little room on both sides."""
    return [[c.min() - np.ptp(c) / 20, c.max() + np.ptp(c) / 20] for c in points.T]
