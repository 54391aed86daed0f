"""How much work a model would be, judged from the table's size alone.

A step is about a nanosecond on a laptop. Counting steps, rather than watching a clock, means that
the same table gets the same answer on every machine.
"""

from dataclasses import dataclass

import numpy as np

from classifylab.datasets.dataset import Measurements
from classifylab.models import SparseRows

MOST_STEPS = 30e9
MOST_NUMBERS_HELD = 60e6  # 480 MB
USUAL_PASSES = 60  # over the rows, by the linear models' optimiser

Features = Measurements | SparseRows


@dataclass(frozen=True)
class Cost:
    steps: float
    numbers_held: float = 0  # beyond the table itself

    @property
    def affordable(self) -> bool:
        return self.steps <= MOST_STEPS and self.numbers_held <= MOST_NUMBERS_HELD


def of_neighbours(train: Features, test: Features, classes: int) -> Cost:
    """Every test row meets every training row. Texts do more work for each term they share."""
    pairs = len(train) * len(test)
    if isinstance(train, SparseRows) and isinstance(test, SparseRows):
        texts_with = np.bincount(train.columns, minlength=train.shape[1])
        return Cost(3 * pairs + 5 * float(texts_with[test.columns].sum(dtype=float)))
    return Cost(pairs * (2 + train.shape[1] / 15))


def of_bayes(train: Features, test: Features, classes: int) -> Cost:
    """Each class scores every test row."""
    return Cost(10 * classes * _cells(test), 3 * classes * (train.shape[1] + len(test)))


def of_linear(train: Features, test: Features, classes: int) -> Cost:
    """Each pass scores every row for every class. The optimiser keeps 20 sets of weights."""
    scorers = 1 if classes == 2 else classes
    rows, columns = train.shape
    per_cell = 10 if isinstance(train, SparseRows) else 0.3
    one_pass = scorers * (per_cell * _cells(train) + 30 * rows + 40 * columns)
    return Cost(USUAL_PASSES * one_pass, scorers * (25 * columns + 6 * rows))


def of_kernel(train: Features, test: Features, classes: int) -> Cost:
    """At worst, every row is a support vector and is compared with every other."""
    rows, columns = train.shape
    streets = classes * (classes - 1) / 2
    return Cost(rows**2 * (20 + columns) + 3e6 * streets, len(test) * streets)


def _cells(features: Features) -> int:
    return len(features.values) if isinstance(features, SparseRows) else features.size
