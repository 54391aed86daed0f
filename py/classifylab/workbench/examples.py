"""A table, a label and each column's role, to the examples that models learn from."""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass
from functools import cached_property
from typing import NoReturn

import numpy as np

from classifylab.datasets.dataset import is_held_out
from classifylab.errors import InputError
from classifylab.models.sparse import Floats, Ints
from classifylab.workbench.encoding import Inputs
from classifylab.workbench.roles import Casting, Column, Role, cast
from classifylab.workbench.tables.cells import AMBIGUOUS
from classifylab.workbench.tables.notes import Notes
from classifylab.workbench.wording import named, quoted

KINDS: dict[Role, str] = {"number": "numbers", "category": "categories", "text": "text"}
FEWEST_ROWS = 6  # five neighbours to vote, and a row to test them on
MOST_CLASSES = 200


@dataclass(frozen=True)
class Examples:
    label: Column
    columns: list[Column]  # the inputs
    roles: dict[str, Casting]  # of every column but the label
    positions: Ints  # where each example is in the columns
    notes: Notes

    @property
    def classes(self) -> list[str]:
        return self.label.categories.names

    @cached_property
    def labels(self) -> Ints:
        """Each example's place in `classes`."""
        return self.label.categories.codes[self.positions].astype(np.intp)

    @cached_property
    def split(self) -> tuple[Ints, Ints]:
        """The examples to train on, and those held out."""
        held_out = is_held_out(np.arange(len(self.positions)) + 1)
        return np.flatnonzero(~held_out), np.flatnonzero(held_out)

    @cached_property
    def inputs(self) -> Inputs:
        return Inputs.of(
            [column.numbers.values for column in self.having("number")],
            [column.categories.codes for column in self.having("category")],
            [column.cells for column in self.having("text")],
        )[self.positions]

    @property
    def kind(self) -> str:
        found = {KINDS[self.roles[column.name].role] for column in self.columns}
        return found.pop() if len(found) == 1 else "mixed"

    def having(self, role: Role) -> list[Column]:
        return [column for column in self.columns if self.roles[column.name].role == role]

    def values(self, column: Column) -> Floats:
        """For each example, its number or the code of its category."""
        is_number = self.roles[column.name].role == "number"
        return (column.numbers.values if is_number else column.categories.codes)[self.positions]

    def row_number(self, example: int) -> int:
        return self.label.table.row_numbers[int(self.positions[example])]

    def cells(self, example: int) -> list[str]:
        """An example's inputs, as the file has them."""
        return [column.cells[self.positions[example]] for column in self.columns]


def examples_of(
    columns: Sequence[Column], label: str, chosen: Mapping[str, Role] | None = None
) -> Examples:
    """The rows that have a label. A column whose role is not `chosen` gets its usual one."""
    others, chosen = {column.name: column for column in columns}, chosen or {}
    target = others.pop(label)
    if chosen.get(label, "ignored") != "ignored":
        raise InputError(f"Column {quoted(label)} cannot be both the label and an input.")
    if not others:
        raise InputError("Found only one column. Put commas, semicolons or tabs between columns.")
    roles, notes = cast(list(others.values()), chosen), deepcopy(target.table.notes)
    for why in dict.fromkeys(reason for role, reason in roles.values() if role == "ignored"):
        names = [quoted(name) for name in roles if roles[name].reason == why]
        notes.sentences.append(f"Left out {named('column', names)}: {why}.")
    inputs = [column for name, column in others.items() if roles[name].role != "ignored"]
    if not inputs:
        _refuse("No column is left to learn from. Give one a role.", notes)

    unlabelled = np.isnan(target.categories.codes)
    rows = np.array(target.table.row_numbers)[unlabelled].tolist()
    notes.leave_out_rows(rows, f"no label in column {quoted(label)}")
    examples = Examples(target, inputs, roles, np.flatnonzero(~unlabelled), notes)
    _check_classes(examples)
    for column in examples.having("number"):
        _check_numbers(column, notes)
    return examples


def _check_classes(examples: Examples) -> None:
    name, rows, notes = quoted(examples.label.name), len(examples.positions), examples.notes
    if rows < FEWEST_ROWS:
        _refuse(f"At least {FEWEST_ROWS} rows with a label are needed, not {rows}.", notes)
    if (count := len(examples.classes)) > min(MOST_CLASSES, rows / 2):
        raise InputError(
            f"Column {name} has {count:,} different values, so it is not a column of classes. "
            f"Choose a label whose values repeat, with at most {MOST_CLASSES} of them."
        )
    trained = np.unique(examples.labels[examples.split[0]])
    if len(trained) < 2:
        _refuse(
            f"Every training row has {quoted(examples.classes[trained[0]])} in column {name}. "
            "At least two classes are needed.",
            notes,
        )


def _check_numbers(column: Column, notes: Notes) -> None:
    name, table = quoted(column.name), column.table
    if np.isnan(column.numbers.values).all():
        raise InputError(f"Column {name} holds no numbers. Give it another role.")
    if not table.decimal_of(column.name):
        for cell in filter(AMBIGUOUS.fullmatch, column.cells):
            raise InputError(
                f"Row {table.row_numbers[column.cells.index(cell)]}, column {name} has "
                f"{quoted(cell)}, and nothing in the file shows whether that mark is for "
                "decimals or thousands. Say which decimal mark the file uses."
            )
    if rows := [table.row_numbers[row] for row in column.slips]:
        notes.sentences.append(
            f"Unlike the numbers in column {name}, row {rows[0]} has "
            f"{quoted(column.cells[column.slips[0]])}. Taken for a gap in {named('row', rows)}."
        )


def _refuse(problem: str, notes: Notes) -> NoReturn:
    raise InputError("\n".join([problem, *notes.sentences]))
