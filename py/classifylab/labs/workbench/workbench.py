"""The workbench: `open_file`, `choose` a label, `run` each model in turn, then `predict`.

The table and the fitted models stay here between calls. A page cancels long work by ending the
worker, and then opens the file again.
"""

from dataclasses import dataclass
from typing import Any, Literal

from classifylab.errors import InputError
from classifylab.workbench import Comparison
from classifylab.workbench.costs import BROWSER
from classifylab.workbench.tables import LIMITS, Table, examples_of, read_table, suggest_label

PREVIEW_ROWS = 8
LONGEST_CELL = 300  # characters sent to the page


@dataclass
class Bench:
    table: Table | None = None
    comparison: Comparison | None = None


_bench = Bench()


def limits() -> dict[str, int]:
    """The most bytes, rows, columns and cells, so that a page can refuse a file unread."""
    return dict(LIMITS)


def open_file(data: bytes) -> dict[str, Any]:
    _bench.table = _bench.comparison = None
    _bench.table = table = read_table(data)
    return {
        "columns": list(table.columns),
        "rows": len(table.row_numbers),
        "preview": [
            {"row": number, "cells": [_short(column[row]) for column in table.columns.values()]}
            for row, number in enumerate(table.row_numbers[:PREVIEW_ROWS])
        ],
        "suggested_label": suggest_label(table),
        "notes": table.notes.sentences,
    }


def choose(
    label: str, inputs: list[str] | None = None, decimal: Literal[".", ","] | None = None
) -> dict[str, Any]:
    """The comparison's summary, the models to run, and a row to start a prediction from."""
    if _bench.table is None:
        raise InputError("Open a file first.")
    _bench.comparison = None
    examples = examples_of(_bench.table, label, inputs or (), decimal=decimal)
    _bench.comparison = comparison = Comparison(examples, BROWSER)
    return comparison.summary() | {
        "models": [{"key": key, "name": each.name} for key, each in comparison.candidates.items()],
        "example": examples.cells(comparison.test.numbers[0]),
    }


def run(model: Literal["knn", "naive_bayes", "logistic", "svm"]) -> dict[str, Any]:
    comparison = _comparison()
    result = comparison.run(model) | {"baseline": comparison.summary()["baseline"]}
    if "skipped" in result:
        return result
    misses = [
        miss | {"cells": list(map(_short, miss["cells"]))} for miss in comparison.misses(model)
    ]
    return result | {"confusion": comparison.confusion(model), "misses": misses}


def predict(values: list[str]) -> dict[str, dict[str, Any]]:
    """By model, the label and probability for a row typed in the order of the summary's inputs."""
    return _comparison().predict(values)


def _comparison() -> Comparison:
    if _bench.comparison is None:
        raise InputError("Open a file and choose its label column first.")
    return _bench.comparison


def _short(cell: str) -> str:
    return cell if len(cell) <= LONGEST_CELL else cell[: LONGEST_CELL - 1] + "…"
