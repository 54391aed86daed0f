"""What every kind of problem provides."""

from collections.abc import Sequence
from typing import NamedTuple

from classifylab.practice.answers import Number, WholeNumbers


class GivenTable(NamedTuple):
    head: Sequence[str]
    rows: Sequence[Sequence[str | float]]


class Problem(NamedTuple):
    title: str
    statement: list[str]
    question: str
    answer: Number | WholeNumbers
    hints: list[str]
    solution: list[str]
    table: GivenTable | None = None
