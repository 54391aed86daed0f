"""A table and a choice of label, to the examples that models learn from."""

from collections import defaultdict
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass
from typing import Any, NoReturn

import numpy as np

from classifylab.datasets.dataset import Dataset, Measurements, Texts
from classifylab.errors import InputError
from classifylab.workbench.tables.columns import Column, check_inputs, choose_inputs
from classifylab.workbench.tables.labels import in_order, read_labels, too_many_classes
from classifylab.workbench.tables.notes import Notes
from classifylab.workbench.tables.table import Table
from classifylab.workbench.tables.wording import columns_named, listed, quoted

NOT_CHOSEN = "not chosen"
FEWEST_ROWS = 6  # five neighbours to vote, and a row to test them on


@dataclass(frozen=True)
class Examples:
    label: str
    classes: list[str]
    columns: list[Column]
    data: Dataset[Any]  # its labels are positions in `classes`
    positions: list[int]  # where each example is in the columns
    notes: Notes

    @property
    def kind(self) -> str:
        return "numbers" if self.columns[0].is_numeric else "text"

    def row_number(self, example: int) -> int:
        """Where an example is in the file. Examples are numbered from 1, as in `data.numbers`."""
        return self.columns[0].row_numbers[self.positions[example - 1]]

    def cells(self, example: int) -> list[str]:
        """An example's inputs, as the file has them."""
        return [column.cells[self.positions[example - 1]] for column in self.columns]

    def new_input(self, typed: Sequence[str]) -> Measurements | Texts:
        """One new row for a model, from what was typed for each input column."""
        if len(typed) != len(self.columns):
            raise InputError(f"Give one value for each of the {len(self.columns)} inputs.")
        if self.kind == "text":
            if not any(map(str.strip, typed)):
                raise InputError("Type some text to classify.")
            return ["\n".join(typed)]
        return np.array([list(map(_typed_number, self.columns, typed, strict=False))])


def examples_of(
    table: Table,
    label: str,
    inputs: Sequence[str] = (),
    ignore: Sequence[str] = (),
    decimal: str | None = None,
) -> Examples:
    """The rows with a label and every input. Unless `inputs` are named, a rule picks them."""
    if decimal not in (None, ".", ","):
        raise InputError("The decimal mark must be a point or a comma.")
    notes = deepcopy(table.notes)
    label = table.find(label)
    labels = read_labels(table, label, notes)
    columns = _input_columns(table, label, inputs, ignore, decimal, notes)
    _leave_out_incomplete(table, label, labels, columns, notes)
    kept = [
        row for row, number in enumerate(table.row_numbers) if number not in notes.rows_left_out
    ]
    names = [str(labels[row]) for row in kept]
    classes = in_order(set(names))
    code_of = {name: code for code, name in enumerate(classes)}
    data = Dataset[Any](
        _inputs(columns, kept),
        labels=np.array([code_of[name] for name in names], dtype=int),
        numbers=np.arange(1, len(kept) + 1),
        input_names=[column.name for column in columns],
    )
    examples = Examples(label, classes, columns, data, kept, notes)
    _check_classes(examples)
    return examples


def _input_columns(
    table: Table,
    label: str,
    inputs: Sequence[str],
    ignore: Sequence[str],
    decimal: str | None,
    notes: Notes,
) -> list[Column]:
    wanted, ignored = set(map(table.find, inputs)), set(map(table.find, ignore))
    if label in wanted:
        raise InputError(f"Column {quoted(label)} cannot be both the label and an input.")
    offered = (wanted or set(table.columns)) - ignored - {label}
    notes.leave_out_columns(
        {name: NOT_CHOSEN for name in table.columns if name not in offered and name != label}
    )
    columns = [Column(table, name, decimal) for name in table.columns if name in offered]
    if wanted:
        check_inputs(columns)
    else:
        columns = choose_inputs(columns, notes)
    if not columns:
        _refuse("No column of numbers or free text is left to learn from.", notes)
    for column in columns:
        if column.is_numeric and (cell := column.numbers.doubtful):
            raise InputError(
                f"Row {table.row_numbers[column.cells.index(cell)]}, column {quoted(column.name)} "
                f"has {quoted(cell)}, and nothing in the file shows whether that mark is for "
                "decimals or thousands. Say which decimal mark the file uses."
            )
    return columns


def _leave_out_incomplete(
    table: Table, label: str, labels: list[str | None], columns: list[Column], notes: Notes
) -> None:
    def leave_out(rows: Sequence[int], reason: str) -> None:
        notes.leave_out_rows([table.row_numbers[row] for row in rows], reason)

    unlabelled = [row for row, name in enumerate(labels) if name is None]
    leave_out(unlabelled, f"no label in column {quoted(label)}")
    if not columns[0].is_numeric:
        blank = [row for row in columns[0].empty if not any(c.cells[row].strip() for c in columns)]
        leave_out(blank, f"no text in column {quoted(columns[0].name)}")
        return
    empty_in = defaultdict(list)  # so that an unmeasured row gets one note, not one a column
    for column in columns:
        empty_in[tuple(column.empty)].append(column.name)
        if column.unreadable:
            reason = f"unlike the numbers in column {quoted(column.name)}, {column.first_slip}"
            leave_out(column.unreadable, reason)
    for rows, names in empty_in.items():
        leave_out(rows, f"no value in {columns_named(names)}")


def _inputs(columns: list[Column], rows: list[int]) -> Measurements | Texts:
    if columns[0].is_numeric:
        return np.column_stack([column.numbers.values for column in columns])[rows]
    texts = list(map("\n".join, zip(*(column.cells for column in columns), strict=True)))
    return [texts[row] for row in rows]


def _check_classes(examples: Examples) -> None:
    data, classes, notes = examples.data, examples.classes, examples.notes
    if len(data) < FEWEST_ROWS:
        _refuse(f"At least {FEWEST_ROWS} complete rows are needed, not {len(data)}.", notes)
    if len(classes) * 2 > len(data):
        raise too_many_classes(examples.label, len(classes))
    trained = data.train.classes
    if len(trained) < 2:
        _refuse(
            f"Every training row has {quoted(classes[trained[0]])} in column "
            f"{quoted(examples.label)}. At least two classes are needed.",
            notes,
        )
    alone = np.bincount(data.labels)[data.labels] == 1
    slips = [
        f"{quoted(classes[code])} (row {examples.row_number(number)})"
        for code, number in zip(data.labels[alone], data.numbers[alone], strict=True)
    ]
    if slips:
        notes.sentences.append(f"Used only once as a label, so perhaps a slip: {listed(slips)}.")


def _typed_number(column: Column, cell: str) -> float:
    value = column.numbers.read_another(cell)
    if np.isnan(value):
        raise InputError(f"{quoted(column.name)} needs a number, not {quoted(cell)}.")
    return value


def _refuse(problem: str, notes: Notes) -> NoReturn:
    raise InputError("\n".join([problem, *notes.sentences]))
