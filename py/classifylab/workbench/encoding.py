"""Numbers, categories and text, to the one matrix that a model reads."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from classifylab import models
from classifylab.errors import InputError
from classifylab.models import SparseRows
from classifylab.models.sparse import Floats, Ints
from classifylab.workbench.costs import MOST_NUMBERS_HELD, TOO_LARGE, Features

MOST_CATEGORIES = 100  # in one column of a full matrix


@dataclass(frozen=True)
class Inputs:
    """A column of `categories` holds codes. A gap is NaN. Several texts are joined into one."""

    numbers: Floats
    categories: Floats
    texts: NDArray[np.object_] | None

    @classmethod
    def of(
        cls,
        numbers: Sequence[Floats],
        categories: Sequence[Floats],
        texts: Sequence[Sequence[str]],
    ) -> Inputs:
        nothing = np.empty((len([*numbers, *categories, *texts][0]), 0))
        joined = list(map("\n".join, zip(*texts, strict=True)))
        return cls(
            np.column_stack([nothing, *numbers]),
            np.column_stack([nothing, *categories]),
            np.array(joined, object) if texts else None,
        )

    def __getitem__(self, rows: Ints) -> Inputs:
        texts = None if self.texts is None else self.texts[rows]
        return Inputs(self.numbers[rows], self.categories[rows], texts)


def word_counts() -> list[Any]:
    return [models.WordCounts()]


def tf_idf() -> list[Any]:
    return [models.WordCounts(ngram_range=(1, 2), min_df=2), models.TfIdf()]


def one_hot(most: int | None = None) -> list[Any]:
    return [models.Imputer("most_frequent"), models.OneHot(most)]


@dataclass(frozen=True)
class Part:
    """Some of the inputs, and the steps that prepare them."""

    pick: Callable[[Inputs], Any]
    steps: list[Any]

    def fit_transform(self, inputs: Inputs) -> Any:
        rows = self.pick(inputs)
        for step in self.steps:
            rows = step.fit_transform(rows)
        return rows

    def transform(self, inputs: Inputs) -> Any:
        rows = self.pick(inputs)
        for step in self.steps:
            rows = step.transform(rows)
        return rows


def numbers() -> Part:
    return Part(lambda rows: rows.numbers, [models.Imputer(), models.Standardiser()])


class Encoder:
    """Standardised numbers, one-hot categories and TF-IDF, side by side."""

    def __init__(self, full: bool) -> None:
        """A `full` matrix stores its zeros too, so a column's rarest categories share a place."""
        self.full = full

    def fit_transform(self, inputs: Inputs) -> Features:
        self.parts = []
        if inputs.numbers.size:
            self.parts.append(numbers())
        if inputs.categories.size:
            steps = one_hot(MOST_CATEGORIES if self.full else None)
            self.parts.append(Part(lambda rows: rows.categories, steps))
        if inputs.texts is not None:
            self.parts.append(Part(lambda rows: rows.texts, tf_idf()))
        return self._join([part.fit_transform(inputs) for part in self.parts])

    def transform(self, inputs: Inputs) -> Features:
        return self._join([part.transform(inputs) for part in self.parts])

    def _join(self, blocks: list[Features]) -> Features:
        if not self.full:
            return SparseRows.side_by_side(
                [b if isinstance(b, SparseRows) else SparseRows.from_dense(b) for b in blocks]
            )
        # Models make a few copies.
        if 3 * len(blocks[0]) * sum(block.shape[1] for block in blocks) > MOST_NUMBERS_HELD:
            raise InputError(TOO_LARGE)
        return np.hstack([b.toarray() if isinstance(b, SparseRows) else b for b in blocks])
