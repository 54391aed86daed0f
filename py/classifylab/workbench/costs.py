"""How much work a model would be, judged before it starts.

A step is about a nanosecond on a laptop. Counting steps, rather than watching a clock, means that
the same table gets the same answer however slow or busy the computer is.
"""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from classifylab.models import SVM, SparseRows
from classifylab.models.nearest import GRID_COLUMNS
from classifylab.models.sparse import Floats

MOST_NUMBERS_HELD = 60e6  # 480 MB
TRIAL_ROWS = 1000
TOO_LARGE = "Too slow for a table of this size. Try fewer rows, inputs or classes."

Features = Floats | SparseRows


@dataclass(frozen=True)
class Workload:
    train: Features
    labels: NDArray[np.int_]
    test: Features

    @property
    def classes(self) -> int:
        return len(np.unique(self.labels))


@dataclass(frozen=True)
class Cost:
    steps: float
    products: float = 0  # multiplications inside matrix products
    numbers_held: float = 0  # beyond the table itself


@dataclass(frozen=True)
class Machine:
    """What a step and a multiplication take, in nanoseconds, and how long its user will wait."""

    step: float
    product: float
    seconds: float = 40

    def shared_by(self, jobs: int) -> Machine:
        return replace(self, seconds=self.seconds / jobs)

    def can_afford(self, cost: Cost) -> bool:
        time = self.step * cost.steps + self.product * cost.products
        return time <= self.seconds * 1e9 and cost.numbers_held <= MOST_NUMBERS_HELD


NATIVE = Machine(step=1, product=0.08, seconds=180)
BROWSER = Machine(step=3, product=1)  # its numpy has no tuned matrix routines


def of_neighbours(workload: Workload) -> Cost:
    """Every test row meets every training row. Texts do more work for each term they share."""
    train, test = workload.train, workload.test
    pairs = len(train) * len(test)
    if isinstance(train, SparseRows) and isinstance(test, SparseRows):
        texts_with = np.bincount(train.columns, minlength=train.shape[1])
        return Cost(3 * pairs + 5 * float(texts_with[test.columns].sum(dtype=float)))
    # A grid is up to four times as quick, but does not suit every table.
    saving = 2 if train.shape[1] in GRID_COLUMNS else 1
    return Cost(2 * pairs, products=pairs * train.shape[1] / saving)


def of_logistic(workload: Workload) -> Cost:
    return _of_linear(workload, passes=60)


def of_linear_svm(workload: Workload) -> Cost:
    return _of_linear(workload, passes=250)


def _of_linear(workload: Workload, passes: int) -> Cost:
    """Each pass scores every row for every class. The optimiser keeps 20 sets of weights."""
    scorers = 1 if workload.classes == 2 else workload.classes
    rows, columns = workload.train.shape
    scorings = passes * scorers
    steps, held = scorings * (30 * rows + 40 * columns), scorers * (25 * columns + 6 * rows)
    if isinstance(workload.train, SparseRows):
        return Cost(steps + 10 * scorings * _cells(workload.train), numbers_held=held)
    return Cost(steps, 2 * scorings * _cells(workload.train), held)


def of_kernel(workload: Workload) -> Cost:
    """Every row meets every support vector, and each pair of classes has a street of its own."""
    rows, columns = workload.train.shape
    streets = workload.classes * (workload.classes - 1) / 2
    # A trial tells easy tables from hard ones, but is worth it only where it is far cheaper.
    worth_a_trial = rows > 5 * TRIAL_ROWS and streets < TRIAL_ROWS / 2
    pairs = rows**2 * (_share_of_support_vectors(workload) if worth_a_trial else 1)
    return Cost(10 * pairs + 3e6 * streets, 6 * pairs * columns, len(workload.test) * streets)


def _share_of_support_vectors(workload: Workload) -> float:
    spread = np.linspace(0, len(workload.train) - 1, TRIAL_ROWS, dtype=int)
    _, one_of_each_class = np.unique(workload.labels, return_index=True)
    rows = np.union1d(spread, one_of_each_class)
    return len(SVM().fit(workload.train[rows], workload.labels[rows]).support_) / len(rows)


def _cells(features: Features) -> int:
    return len(features.values) if isinstance(features, SparseRows) else features.size
