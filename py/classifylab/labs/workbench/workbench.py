"""The workbench: `open_file`, `choose` a label, then `test` and `validate` each model in turn.

The table and the trained models stay here between calls, and each call is one step of a progress
bar. A page cancels long work by ending the worker, and then opens the file again.
"""

from dataclasses import dataclass
from typing import Any, Literal

from classifylab.errors import InputError
from classifylab.workbench import notebook, predictions, views
from classifylab.workbench.candidates import Key
from classifylab.workbench.comparison import Comparison
from classifylab.workbench.costs import BROWSER
from classifylab.workbench.examples import examples_of
from classifylab.workbench.roles import Column, Role, cast, plain_label
from classifylab.workbench.tables import LIMITS, read_table

PREVIEW_ROWS = 5
LONGEST_CELL = 300  # characters sent to the page


@dataclass
class Bench:
    columns: list[Column] | None = None
    comparison: Comparison | None = None


_bench = Bench()


def limits() -> dict[str, int]:
    """The most bytes, rows, columns and cells, so that a page can refuse a file unread."""
    return dict(LIMITS)


def warm_up() -> None:
    """Fetch and compile what reading a file needs, by reading a tiny one."""
    table = read_table(b"size,label\n" + b"1.5,a\n2.5,b\n" * 5)
    Comparison(examples_of([Column(table, name) for name in table.columns], "label")).summary()


def open_file(
    data: bytes, header: bool | None = None, decimal: Literal[".", ","] | None = None
) -> dict[str, Any]:
    _bench.columns = _bench.comparison = None
    table = read_table(data, header=header, decimal=decimal)
    _bench.columns = columns = [Column(table, name) for name in table.columns]
    return {
        "columns": list(table.columns),
        "rows": len(table.row_numbers),
        "preview": [
            {"row": number, "cells": [_short(column.cells[row]) for column in columns]}
            for row, number in enumerate(table.row_numbers[:PREVIEW_ROWS])
        ],
        "plain_label": plain_label(columns),
        "notes": table.notes.sentences,
    }


def roles(label: str, chosen: list[tuple[str, Role]]) -> list[dict[str, str]]:
    """Apart from `choose`, so that a choice which it refuses can be seen and taken back."""
    found = cast([column for column in _columns() if column.name != label], dict(chosen))
    return [{"name": name} | casting._asdict() for name, casting in found.items()]


def choose(
    label: str,
    chosen: list[tuple[str, Role]] | None = None,
    settings: list[tuple[Key, float]] | None = None,
) -> dict[str, Any]:
    """The comparison's summary, the models to run, and a row to start a prediction from."""
    _bench.comparison = None
    examples = examples_of(_columns(), label, dict(chosen or ()))
    _bench.comparison = comparison = Comparison(examples, dict(settings or ()), BROWSER)
    example = examples.cells(comparison.held_out.test[0])
    return comparison.summary() | {"models": _models(), "example": example}


def change(model: Key, value: float) -> list[dict[str, Any]]:
    _comparison().change(model, value)
    return _models()


def test(model: Key) -> dict[str, Any]:
    result = _comparison().test(model)
    misses = [] if "skipped" in result else views.misses(_comparison(), model)
    return result | {"misses": [m | {"cells": list(map(_short, m["cells"]))} for m in misses]}


def validate(model: Key) -> dict[str, Any]:
    return _comparison().validate(model)


def validate_with(model: Key, value: float) -> dict[str, Any]:
    return _comparison().validate_with(model, value)


def validate_without(model: Key, name: str) -> dict[str, Any]:
    return _comparison().validate_without(model, name)


def ranking() -> dict[str, Any]:
    return _comparison().ranking()


def picture(model: Key, x: str = "", y: str = "") -> dict[str, Any] | None:
    return views.picture(_comparison(), model, x, y)


def predict(values: list[str]) -> dict[str, Any]:
    return predictions.predict_row(_comparison(), values)


def predict_file(model: Key, data: bytes) -> predictions.PredictedFile:
    return predictions.predict_file(_comparison(), model, data)


def as_notebook(file: str) -> str:
    return notebook.notebook(_comparison(), file)


def _models() -> list[dict[str, Any]]:
    candidates = _comparison().candidates.items()
    return [{"key": key, "name": each.name, "setting": each.setting} for key, each in candidates]


def _columns() -> list[Column]:
    if _bench.columns is None:
        raise InputError("Open a file first.")
    return _bench.columns


def _comparison() -> Comparison:
    if _bench.comparison is None:
        raise InputError("Open a file and choose its label column first.")
    return _bench.comparison


def _short(cell: str) -> str:
    return cell if len(cell) <= LONGEST_CELL else cell[: LONGEST_CELL - 1] + "…"
