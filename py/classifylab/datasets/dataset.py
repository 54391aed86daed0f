"""Labelled examples, and the one rule that splits them into training and test rows."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Measurements = NDArray[np.float64]
Texts = list[str]


def is_held_out(numbers: ArrayLike) -> NDArray[np.bool_]:
    """Rows 5, 10, 15, … are kept for testing, so every run gives the same figures."""
    return np.asarray(np.asarray(numbers) % 5 == 0)


@dataclass(frozen=True, eq=False, repr=False)
class Dataset[Inputs: (Measurements, Texts)]:
    """Examples and their labels: `model.fit(data.train.inputs, data.train.labels)`."""

    inputs: Inputs  # a matrix with a row for each example, or a list of texts
    labels: NDArray[Any]
    numbers: NDArray[np.int_]  # each example's row number, from 1; a sonnet's own number
    input_names: list[str]
    credit: str = ""

    @property
    def train(self) -> Dataset[Inputs]:
        """The examples to learn from."""
        return self.where(~is_held_out(self.numbers))

    @property
    def test(self) -> Dataset[Inputs]:
        """The examples held out."""
        return self.where(is_held_out(self.numbers))

    @property
    def classes(self) -> list[Any]:
        """The distinct labels, in order."""
        return sorted(set(self.labels.tolist()))

    def where(self, keep: Sequence[int] | NDArray[Any]) -> Dataset[Inputs]:
        """Some of the examples, by mask or positions: `data.where(data.labels == "spam")`."""
        rows = np.arange(len(self))[keep]
        if isinstance(self.inputs, list):
            inputs = [self.inputs[row] for row in rows]
        else:
            inputs = self.inputs[rows]
        return replace(self, inputs=inputs, labels=self.labels[rows], numbers=self.numbers[rows])

    def column(self, name: str) -> Measurements:
        """One measurement of every example."""
        if isinstance(self.inputs, list) or name not in self.input_names:
            raise KeyError(f"No measurement is called {name!r}. Inputs: {self.input_names}.")
        return self.inputs[:, self.input_names.index(name)]

    def __len__(self) -> int:
        return len(self.labels)

    def __repr__(self) -> str:
        return f"<Dataset of {len(self)} rows: inputs {self.input_names}, labels {self.classes}>"
