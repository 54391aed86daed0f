"""What every kind of problem provides."""

from collections.abc import Sequence
from typing import NamedTuple

from classifylab.practice.answers import Number, WholeNumbers
from classifylab.practice.figures import figure


class GivenTable(NamedTuple):
    head: Sequence[str]
    rows: Sequence[Sequence[str | float]]

    @property
    def shown(self) -> list[list[str]]:
        """The rows, as text."""
        return [[c if isinstance(c, str) else figure(c) for c in row] for row in self.rows]


class Problem(NamedTuple):
    title: str
    statement: list[str]
    question: str
    answer: Number | WholeNumbers
    hints: list[str]
    solution: list[str]
    table: GivenTable | None = None
