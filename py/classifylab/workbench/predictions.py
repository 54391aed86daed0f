"""What the trained models make of new rows: one that is typed, or a whole file."""

import csv
import io
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from classifylab.errors import InputError
from classifylab.models.sparse import Floats
from classifylab.spreadsheets import without_formulas
from classifylab.wording import counted
from classifylab.workbench.candidates import Key
from classifylab.workbench.comparison import Comparison
from classifylab.workbench.encoding import Inputs
from classifylab.workbench.examples import Examples
from classifylab.workbench.roles import Column
from classifylab.workbench.tables import Table, read_table
from classifylab.workbench.tables.categories import UNSEEN
from classifylab.workbench.tables.cells import NO_NUMBER, is_number, key
from classifylab.workbench.wording import listed, quoted

BATCH = 5_000  # rows encoded at a time


@dataclass(frozen=True)
class PredictedFile:
    csv: str
    notes: list[str]


def predict_row(comparison: Comparison, typed: Sequence[str]) -> dict[str, Any]:
    """By model, the label, and how sure it is if it can say. The cells are in the inputs' order."""
    columns = comparison.examples.columns
    if len(typed) != len(columns):
        raise InputError(f"Give one value for each of the {len(columns)} inputs.")
    if not any(map(str.strip, typed)):
        raise InputError("Type something to classify.")
    cells = {column.name: [cell] for column, cell in zip(columns, typed, strict=True)}
    inputs, notes = _read(comparison.examples, cells)
    answers = {name: _answers(comparison, name, inputs)[0] for name in comparison.trained}
    models = {name: {"label": label, "probability": p} for name, (label, p) in answers.items()}
    return {"models": models, "notes": notes}


def predict_file(comparison: Comparison, model: Key, data: bytes) -> PredictedFile:
    """The file's table with the answers in new columns. Its own are matched by name."""
    examples, name = comparison.examples, comparison.candidates[model].name
    if model not in comparison.trained:
        raise InputError(f"{name} was skipped, so it cannot predict. Choose another model.")
    known = examples.label.table
    table = read_table(data, examples.columns[0].name, header=known.header_row is not None)
    inputs, notes = _read(examples, _matching_columns(examples, table))
    rows = np.arange(len(table.row_numbers))
    answers = [
        answer
        for start in range(0, len(rows), BATCH)
        for answer in _answers(comparison, model, inputs[rows[start : start + BATCH]])
    ]
    added = [[f"predicted {examples.label.name}", *(label for label, _ in answers)]]
    if answers[0][1] is not None:
        added.append(["probability", *(f"{probability:.4f}" for _, probability in answers)])
    columns = [[name, *cells] for name, cells in table.columns.items()] + added
    done = f"Predicted {counted(len(rows), 'row')} with {name}."
    return PredictedFile(_as_csv(columns), [done, *table.notes.sentences, *notes])


def _matching_columns(examples: Examples, table: Table) -> dict[str, list[str]]:
    known = examples.label.table
    if known.header_row is None:  # They go by position, with or without the label.
        names = list(known.columns)
        if len(table.columns) != len(names):
            names.remove(examples.label.name)
        if len(table.columns) != len(names):
            raise InputError(f"The new rows need {len(names)} columns, not {len(table.columns)}.")
        return dict(zip(names, table.columns.values(), strict=True))
    try:
        return {column.name: table.columns[table.find(column.name)] for column in examples.columns}
    except InputError as error:
        raise InputError(f"The new rows need every input. {error}") from None


def _read(examples: Examples, cells: Mapping[str, Sequence[str]]) -> tuple[Inputs, list[str]]:
    """New cells, read as the training table's were, and a note on any that could not be."""
    notes: list[str] = []

    def numbers(column: Column) -> Floats:
        name, new = quoted(column.name), cells[column.name]
        read = {cell: column.numbers.read_another(cell) for cell in dict.fromkeys(new)}
        if slips := [quoted(c) for c in read if np.isnan(read[c]) and key(c) not in NO_NUMBER]:
            notes.append(f"Not a number, so taken for a gap in {name}: {listed(slips)}.")
        return np.array([read[cell] for cell in new])

    def codes(column: Column) -> Floats:
        name, new = quoted(column.name), cells[column.name]
        read = {cell: column.categories.read_another(cell) for cell in dict.fromkeys(new)}
        if unseen := [quoted(cell) for cell in read if read[cell] == UNSEEN]:
            notes.append(f"Never seen in {name}, so no evidence either way: {listed(unseen)}.")
        return np.array([read[cell] for cell in new], float)

    inputs = Inputs.of(
        list(map(numbers, examples.having("number"))),
        list(map(codes, examples.having("category"))),
        [cells[column.name] for column in examples.having("text")],
    )
    return inputs, notes


def _answers(comparison: Comparison, model: Key, inputs: Inputs) -> list[tuple[str, float | None]]:
    trained, classes = comparison.trained[model], comparison.examples.classes
    rows = trained.encode(inputs)
    if not hasattr(trained.model, "predict_proba"):
        return [(classes[code], None) for code in trained.model.predict(rows)]
    shares = trained.model.predict_proba(rows)
    codes, sureness = trained.model.classes_[shares.argmax(axis=1)], shares.max(axis=1).tolist()
    return [(classes[code], share) for code, share in zip(codes, sureness, strict=True)]


def _as_csv(columns: list[list[str]]) -> str:
    def safe(cell: str) -> str:
        guarded = without_formulas(cell)
        return cell if guarded == cell or is_number(cell) else guarded

    out = io.StringIO()
    csv.writer(out).writerows(zip(*(map(safe, column) for column in columns), strict=True))
    text = out.getvalue()
    return text if text.isascii() else "\ufeff" + text  # Without the mark, Excel garbles UTF-8.
