"""A classifier's answer everywhere in a picture, as a grid for the page to shade."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Bounds = Sequence[Sequence[float]]


def grid(bounds: Bounds, columns: int, rows: int) -> NDArray[np.float64]:
    """The centre of each cell, row by row from the bottom left."""
    xs, ys = (
        low + (np.arange(cells) + 0.5) * (high - low) / cells
        for (low, high), cells in zip(bounds, (columns, rows), strict=True)
    )
    return np.column_stack([np.tile(xs, rows), np.repeat(ys, columns)])


def regions(classes: ArrayLike, columns: int, rows: int) -> dict[str, Any]:
    """From a class number, 0 to 9, for each cell of the `grid`. Each travels as one digit."""
    digits = np.asarray(classes, dtype=np.uint8) + ord("0")
    return {"columns": columns, "rows": rows, "cells": digits.tobytes().decode()}


def padded_bounds(points: NDArray[np.float64]) -> list[list[float]]:
    """The range of each column, with a little room on both sides."""
    return [[c.min() - np.ptp(c) / 20, c.max() + np.ptp(c) / 20] for c in points.T]
