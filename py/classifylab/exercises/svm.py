"""A support vector machine, in numpy.

points is an array of floats with a row for each point, and weights has a float for each column.
labels is an array with +1 or -1 for each point. No array is empty.
No function may change its arguments.
"""

# Whether a point trespasses is never left to rounding: it is either well clear of the street's
# edge, or exactly on it with numbers that floats hold exactly.

from collections.abc import Iterator
from random import Random

import numpy as np

from classifylab.author import case, task
from classifylab.author.decorators import Call

type _Array = np.ndarray

_CLEAR = 1e-6
# Points and their columns. In a square table, a product taken the wrong way round raises no error.
_SHAPES = ((1, 1), (1, 3), (2, 2), (3, 1), (3, 3), (4, 2), (5, 2), (6, 3), (13, 12), (110, 2))


@task(
    hints=[
        "One point's score is each of its inputs times that input's weight, added up, plus `bias`.",
        "`points @ weights` does the multiplying and adding for every row at once.",
        "Adding a number to an array adds it to each item, so no loop is needed.",
    ]
)
def scores(points: np.ndarray, weights: np.ndarray, bias: float) -> np.ndarray:
    """A flat array of each point's score: w1 * x1 + w2 * x2 + ... + bias.

    >>> scores(np.array([[1.0, 2.0], [3.0, 0.0]]), np.array([2.0, -1.0]), 0.5)
    array([0.5, 6.5])
    """
    return points @ weights + bias


@scores.cases
def _(random: Random) -> Iterator[Call]:
    yield case(np.array([[1.0, 2.0]]), np.array([3.0, -4.0]), 0.0)
    yield case(np.array([[90.0], [-0.03125]]), np.array([2.123456789]), 120.0)
    for shape in _SHAPES:
        points, _, weights, bias = _street(random, *shape)
        yield case(points, weights, bias)


def _table(random: Random, rows: int, columns: int) -> _Array:
    return np.array([[random.randint(-30, 30) / 10 for _ in range(columns)] for _ in range(rows)])


def _street(random: Random, rows: int, columns: int) -> tuple[_Array, _Array, _Array, float]:
    """Points, labels, weights and a bias."""
    while True:
        points, [weights] = _table(random, rows, columns), _table(random, 1, columns)
        labels, bias = np.array(random.choices((-1, 1), k=rows)), random.randint(-200, 200) / 97
        if _is_clear(points, labels, weights, bias):
            return points, labels, weights, bias


def _is_clear(points: _Array, labels: _Array, weights: _Array, bias: float) -> bool:
    return bool(np.all(abs(labels * scores(points, weights, bias) - 1) > _CLEAR))


@scores.situation("`bias` is not 0")
def _(points: _Array, weights: _Array, bias: float) -> bool:
    return bias != 0


@scores.situation("the points do not have exactly two columns")
def _(points: _Array, weights: _Array, bias: float) -> bool:
    return len(weights) != 2


@scores.mistake("No bias")
def _(points: _Array, weights: _Array, bias: float) -> object:
    """The bias is left out. It is added once to every score."""
    return points @ weights


@scores.mistake("Multiplies without adding")
def _(points: _Array, weights: _Array, bias: float) -> object:
    """This is a table, since `*` multiplies item by item. `@` also adds up each row."""
    return points * weights + bias


@scores.mistake("One score for all the points")
def _(points: _Array, weights: _Array, bias: float) -> object:
    """It adds up the whole table. Each row needs a sum of its own."""
    return np.sum(points * weights) + bias


@task(
    hints=[
        "The width is 2 divided by the length of `weights`.",
        "`weights**2` squares every item, and `np.sum` adds them up.",
        "The length is `np.sqrt` of that sum.",
    ]
)
def street_width(weights: np.ndarray) -> float:
    """The distance between the street's edges: 2 / sqrt(w1 ** 2 + w2 ** 2 + ...).

    The weights are never all 0.

    >>> street_width(np.array([3.0, 4.0]))
    0.4
    """
    length = np.sqrt(np.sum(weights**2))
    return float(2 / length)


@street_width.cases
def _(random: Random) -> Iterator[Call]:
    for weights in ([-0.5], [0.0, 2.0], [1.0, -1.0], [0.0012345, 0.002], [300.0, 400.0]):
        yield case(np.array(weights))
    for size in (1, 2, 2, 3, 5, 12):
        yield case(_table(random, 1, size)[0] + 0.05)  # So none is 0.


@street_width.situation("a weight is negative")
def _(weights: _Array) -> bool:
    return bool(weights.min() < 0)


@street_width.situation("there are not exactly two weights")
def _(weights: _Array) -> bool:
    return len(weights) != 2


@street_width.mistake("Half the street")
def _(weights: _Array) -> object:
    """This is the distance from the middle to one edge. The street has two sides."""
    return street_width(weights) / 2


@street_width.mistake("Squared length")
def _(weights: _Array) -> object:
    """It divides by the sum of the squares. The length is the root of that."""
    return 2 / np.sum(weights**2)


@street_width.mistake("Adds the weights' sizes")
def _(weights: _Array) -> object:
    """It adds up the sizes of the weights. Add their squares, then take one root of the total."""
    return 2 / np.sum(abs(weights))


@task(
    hints=[
        "`labels * scores(...)` is positive on a point's own side, and 1 at the street's edge.",
        "A point's trespass is 1 minus that, but never less than 0.",
        "`np.maximum(0, array)` raises each negative item to 0. `np.max` does something else.",
    ]
)
def hinge_loss(points: np.ndarray, labels: np.ndarray, weights: np.ndarray, bias: float) -> float:
    """The total trespass: the sum, over the points, of max(0, 1 - label * score).

    >>> hinge_loss(np.array([[3.0], [0.5], [1.0]]), np.array([1, 1, -1]), np.array([1.0]), 0.0)
    2.5
    """
    margins = labels * scores(points, weights, bias)
    trespasses = np.maximum(0, 1 - margins)
    return float(np.sum(trespasses))


def _streets(random: Random) -> Iterator[tuple[_Array, _Array, _Array, float]]:
    points, labels = np.array([[2.0], [-1.0]]), np.array([1, -1])
    yield points, labels, np.array([3.0]), 0.5  # Nobody trespasses.
    yield points, labels, np.array([1.0]), 0.0  # One point is on the edge,
    yield points, labels, np.array([0.25]), 0.5  # then the other,
    yield points, labels, np.array([1.0]), 2**-10  # and one is just over it.
    yield points, labels, np.array([-2.0]), 0.5
    yield points, labels, np.array([0.0]), 0.0
    yield np.array([[0.5, 1.0], [0.5, 1.0]]), np.array([1, 1]), np.array([1.0, -2.0]), 1.0
    for shape in _SHAPES:
        yield _street(random, *shape)


@hinge_loss.cases
def _(random: Random) -> Iterator[Call]:
    for street in _streets(random):
        yield case(*street)


@hinge_loss.situation("a point is beyond the street, on its own side")
def _(points: _Array, labels: _Array, weights: _Array, bias: float) -> bool:
    return bool(np.any(labels * scores(points, weights, bias) > 1))


@hinge_loss.situation("a point is labelled -1")
def _(points: _Array, labels: _Array, weights: _Array, bias: float) -> bool:
    return -1 in labels


@hinge_loss.mistake("Mean trespass")
def _(points: _Array, labels: _Array, weights: _Array, bias: float) -> object:
    """This is the mean trespass. Here the loss is the total."""
    return hinge_loss(points, labels, weights, bias) / len(points)


@hinge_loss.mistake("Negative trespass")
def _(points: _Array, labels: _Array, weights: _Array, bias: float) -> object:
    """Points that are clear of the street lower the total. They should add 0."""
    return np.sum(1 - labels * scores(points, weights, bias))


@hinge_loss.mistake("Ignores the labels")
def _(points: _Array, labels: _Array, weights: _Array, bias: float) -> object:
    """Every point is treated as +1. For a point labelled -1, a low score is good."""
    return hinge_loss(points, abs(labels), weights, bias)


@task(
    hints=[
        "Start the weights' slope at `weights` and the bias's at 0. Each trespasser changes both.",
        "Loop over `zip(points, labels, margins)`, where `margins` is `labels * scores(...)`. "
        "A point trespasses if its margin is below 1.",
        "On an array, `a -= b` changes the caller's own, and `a = a - b` makes a new one. Return "
        "`weights - rate * slope`, and the same for the bias.",
    ]
)
def gradient_step(
    points: np.ndarray, labels: np.ndarray, weights: np.ndarray, bias: float, c: float, rate: float
) -> tuple[np.ndarray, float]:
    """One step downhill on the cost, (w1 ** 2 + w2 ** 2 + ...) / 2 + c * hinge_loss.

    A point trespasses if label * score < 1, so one exactly on the edge does not.
    With sums over the trespassers alone, the slopes are:
        for the weights:  weights - c * (the sum of label * point)
        for the bias:     -c * (the sum of label)
    Work out both from the old weights and bias. Take rate * its slope from each, and
    return the pair (new weights, new bias).

    >>> gradient_step(np.array([[3.0], [2.0]]), np.array([1, -1]), np.array([1.0]), 0.0, 1.0, 0.25)
    (array([0.25]), -0.25)
    """
    margins = labels * scores(points, weights, bias)
    weights_slope = weights
    bias_slope = 0.0
    for point, label, margin in zip(points, labels, margins):
        if margin < 1:
            weights_slope = weights_slope - c * label * point
            bias_slope = bias_slope - c * label
    return weights - rate * weights_slope, float(bias - rate * bias_slope)


@gradient_step.cases
def _(random: Random) -> Iterator[Call]:
    for street in _streets(random):
        yield case(*street, random.choice((0.3, 2.5, 12.0)), random.randint(1, 40) / 100)
    points, labels = np.array([[1.0, 1.0], [-2.0, -2.0]]), np.array([1, -1])
    yield case(points, labels, np.array([0.5, 0.5]), -30.0, 400 / 3, 1 / 7)
    yield case(points, labels, np.array([0.5, 0.5]), -(2**-22), 1.0, 0.5)


@gradient_step.situation("a point is exactly on the street's edge")
def _(points: _Array, labels: _Array, w: _Array, b: float, c: float, rate: float) -> bool:
    return not _is_clear(points, labels, w, b)


@gradient_step.situation("no point trespasses")
def _(points: _Array, labels: _Array, w: _Array, b: float, c: float, rate: float) -> bool:
    return hinge_loss(points, labels, w, b) == 0


@gradient_step.situation("`c` is not 1")
def _(points: _Array, labels: _Array, w: _Array, b: float, c: float, rate: float) -> bool:
    return c != 1


@gradient_step.mistake("Steps uphill")
def _(points: _Array, labels: _Array, w: _Array, b: float, c: float, rate: float) -> object:
    """It steps the way that raises the cost. A slope points uphill, so take it away."""
    return gradient_step(points, labels, w, b, c, -rate)


@gradient_step.mistake("Weights never shrink")
def _(points: _Array, labels: _Array, w: _Array, b: float, c: float, rate: float) -> object:
    """The weights' slope lacks its first term, `weights`. That term is what widens the street."""
    weights, bias = gradient_step(points, labels, w, b, c, rate)
    return weights + rate * w, bias


@gradient_step.mistake("Averages the trespassers' pull")
def _(points: _Array, labels: _Array, w: _Array, b: float, c: float, rate: float) -> object:
    """The sums are divided by the number of points. Here they are plain sums."""
    return gradient_step(points, labels, w, b, c / len(points), rate)


@gradient_step.mistake("The edge counts as trespass")
def _(points: _Array, labels: _Array, w: _Array, b: float, c: float, rate: float) -> object:
    """A point exactly on the edge is treated as a trespasser. It must be below 1 to count."""
    pulls = c * labels * (labels * scores(points, w, b) <= 1)
    return w - rate * (w - pulls @ points), b + rate * pulls.sum()


@gradient_step.mistake("Only wrong answers pull")
def _(points: _Array, labels: _Array, w: _Array, b: float, c: float, rate: float) -> object:
    """Only points past the middle of the street count. Trespass begins at the edge, at 1."""
    pulls = c * labels * (labels * scores(points, w, b) < 0)
    return w - rate * (w - pulls @ points), b + rate * pulls.sum()


@task(
    hints=[
        "Start with no opinion, and call `gradient_step` again and again.",
        "There is a weight for each column: `np.zeros(points.shape[1])`.",
        "Each step must start where the last one ended: `weights, bias = gradient_step(...)`.",
    ]
)
def train(
    points: np.ndarray, labels: np.ndarray, c: float, rate: float, steps: int
) -> tuple[np.ndarray, float]:
    """The pair (weights, bias) after this many gradient steps, starting from all zeros.

    steps may be 0.

    >>> train(np.array([[1.0], [-1.0]]), np.array([1, -1]), 1.0, 0.25, 2)
    (array([0.875]), 0.0)
    """
    weights = np.zeros(points.shape[1])
    bias = 0.0
    for _ in range(steps):
        weights, bias = gradient_step(points, labels, weights, bias, c, rate)
    return weights, bias


@train.cases
def _(random: Random) -> Iterator[Call]:
    yield case(np.array([[1.0, 2.0]]), np.array([1]), 1.0, 0.125, 0)
    yield case(np.array([[1.0, 2.0]]), np.array([-1]), 2.0, 0.125, 1)
    yield case(np.array([[1.0, 2.0]]), np.array([1]), 1 / 30, 1 / 700, 120)
    for shape, steps in zip(_SHAPES[1:], (1, 2, 3, 5, 8, 15, 30, 4, 3)):
        while True:
            points, labels, _, _ = _street(random, *shape)
            c, rate = random.choice((0.3, 2.5)), random.randint(11, 99) / 1000
            stops = (train(points, labels, c, rate, taken) for taken in range(steps))
            if all(_is_clear(points, labels, *stop) for stop in stops):
                break
        yield case(points, labels, c, rate, steps)


@train.situation("there is more than one step")
def _(points: _Array, labels: _Array, c: float, rate: float, steps: int) -> bool:
    return steps > 1


@train.situation("`steps` is 0")
def _(points: _Array, labels: _Array, c: float, rate: float, steps: int) -> bool:
    return steps == 0


@train.mistake("Never gets past one step")
def _(points: _Array, labels: _Array, c: float, rate: float, steps: int) -> object:
    """This is the result of a single step. Does each step start where the last one ended?"""
    return train(points, labels, c, rate, min(steps, 1))


@train.mistake("One step too few")
def _(points: _Array, labels: _Array, c: float, rate: float, steps: int) -> object:
    """It stops one step early. `range(steps)` already has `steps` items."""
    return train(points, labels, c, rate, steps - 1)


@train.mistake("Forgets each step")
def _(points: _Array, labels: _Array, c: float, rate: float, steps: int) -> object:
    """Everything is still 0. `gradient_step` returns new values, so keep what it returns."""
    return train(points, labels, c, rate, 0)


@task(
    hints=[
        "The answer has a row for each point of `a`, and a column for each point of `b`.",
        "For one point of `a`, `b - point` holds its gaps to every point of `b`. Square them, and "
        "add up each row with `np.sum(..., axis=1)`.",
        "Those are the squared distances, so take no root. The row is `np.exp(-gamma * squares)`.",
    ]
)
def rbf_kernel(a: np.ndarray, b: np.ndarray, gamma: float) -> np.ndarray:
    """A table whose row i, column j is exp(-gamma * d ** 2).

    a and b are arrays of points, and d is the Euclidean distance from a[i] to b[j].

    >>> rbf_kernel(np.array([[0.0, 0.0]]), np.array([[0.0, 0.0], [1.0, 1.0]]), 0.5).round(3)
    array([[1.   , 0.368]])
    """
    rows = []
    for point in a:
        squares = np.sum((b - point) ** 2, axis=1)
        rows.append(np.exp(-gamma * squares))
    return np.array(rows)


@rbf_kernel.cases
def _(random: Random) -> Iterator[Call]:
    yield case(np.array([[1.0], [3.0]]), np.array([[1.0], [2.0]]), 2.0)
    yield case(np.array([[0.0]]), np.array([[0.1], [-0.1]]), 100 / 3)
    yield case(np.array([[0.0, 0.0]]), np.array([[3.0, 4.0]]), 0.5)
    for rows, columns in _SHAPES[:-1]:
        for others in (rows, random.randint(1, 4)):
            gamma = random.randint(1, 30) / 100
            yield case(_table(random, rows, columns), _table(random, others, columns), gamma)


@rbf_kernel.situation("`a` and `b` hold different numbers of points")
def _(a: _Array, b: _Array, gamma: float) -> bool:
    return len(a) != len(b)


@rbf_kernel.situation("the points have more than one column")
def _(a: _Array, b: _Array, gamma: float) -> bool:
    return bool(a.shape[1] > 1)


@rbf_kernel.mistake("Distance not squared")
def _(a: _Array, b: _Array, gamma: float) -> object:
    """It uses the distance itself. The formula has its square, so no root is needed."""
    return np.exp(-gamma * np.linalg.norm(a[:, None] - b, axis=2))


@rbf_kernel.mistake("Grows with distance")
def _(a: _Array, b: _Array, gamma: float) -> object:
    """Far points get large values, where they should fade to 0. Check the sign inside `exp`."""
    return rbf_kernel(a, b, -gamma)


@rbf_kernel.mistake("A row for each point of b")
def _(a: _Array, b: _Array, gamma: float) -> object:
    """The rows and columns are swapped. There should be a row for each point of `a`."""
    return rbf_kernel(b, a, gamma)
