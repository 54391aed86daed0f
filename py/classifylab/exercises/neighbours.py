"""Other distances, predicting a number, and choosing k.

A point is a list of numbers, and all the points of one call have the same length.
No list is empty. Use the standard library only. No function may change its arguments.
"""

# Where an order matters, coordinates are whole numbers or quarters. Floats hold those exactly, so
# a tie is a tie however the distance is worked out.

import math
from collections.abc import Iterator
from random import Random

from classifylab.author import case, task
from classifylab.author.decorators import Call

type _Row = list[float]
type _Rows = list[list[float]]


@task(
    hints=[
        "On paper: find the gap between each pair of matching coordinates, and add the gaps up.",
        "`zip(a, b)` pairs the coordinates, however many there are.",
        "A gap is never negative, so add `abs(x - y)` to a total for each pair.",
    ]
)
def manhattan(a: list[float], b: list[float]) -> float:
    """The Manhattan distance: the sum of the gaps between matching coordinates.

    >>> manhattan([5, 4], [1, 7])
    7.0
    """
    total = 0.0
    for x, y in zip(a, b):
        total += abs(x - y)
    return total


def _pairs_of_points(random: Random) -> Iterator[Call]:
    yield case([3, 5], [3, 5])
    yield case([1, -2], [-2, 4])
    yield case([0, 2], [3, 0])
    yield case([0, 0], [3, 4])
    yield case([1, 2, 2], [0, 0, 0])
    yield case([0], [0])
    yield case([2, -2, 2], [3, 3, 3])
    yield case([0, 2, 1], [3, 4, 0])
    yield case([3e-5, 1e-5], [1e-5, 2e-5])
    yield case([4000.123456789, 250], [350, 0.987654321])
    for size in (1, 1, 2, 2, 2, 3, 3, 4, 5, 12, 130):
        yield case(_numbers(random, size), _numbers(random, size))


def _numbers(random: Random, size: int) -> _Row:
    return [random.randint(-999, 999) / 10 for _ in range(size)]


manhattan.cases(_pairs_of_points)


@manhattan.situation("a coordinate of `a` is less than that of `b`")
def _(a: _Row, b: _Row) -> bool:
    return any(x < y for x, y in zip(a, b))


@manhattan.situation("the points do not have exactly two coordinates")
def _(a: _Row, b: _Row) -> bool:
    return len(a) != 2


@manhattan.mistake("Gaps keep their sign")
def _(a: _Row, b: _Row) -> object:
    """Some gaps are negative, and cancel the others. A gap counts the same either way round."""
    return sum(a) - sum(b)


@manhattan.mistake("Drops the sign too late")
def _(a: _Row, b: _Row) -> object:
    """The sign is dropped after adding, when gaps have already cancelled. Drop it from each."""
    return abs(sum(a) - sum(b))


@manhattan.mistake("Straight-line distance")
def _(a: _Row, b: _Row) -> object:
    """This is the Euclidean distance. Along streets there are no squares, and no root."""
    return math.dist(a, b)


@manhattan.mistake("First gap only")
def _(a: _Row, b: _Row) -> object:
    """Only the first coordinate counts. Is a `return` inside the loop?"""
    return abs(a[0] - b[0])


@manhattan.mistake("Last gap only")
def _(a: _Row, b: _Row) -> object:
    """Only the last coordinate counts. Does each gap add to the total, or replace it?"""
    return abs(a[-1] - b[-1])


@task(
    hints=[
        "You need three sums: of `x * y`, of `x * x` and of `y * y`, over matching coordinates.",
        "The first is the dot product. The square roots of the other two are the lengths.",
        "Return 0 if either length is 0. Otherwise divide by both, with brackets round the two.",
    ]
)
def cosine_similarity(a: list[float], b: list[float]) -> float:
    """The dot product of a and b, divided by the length of a and by the length of b.

    A point's length is its Euclidean distance from the origin.
    A point that is all zeros has no direction, so if either one is, return 0.

    >>> cosine_similarity([3, 4], [8, 6])  # 48 / (5 * 10)
    0.96
    """
    dot = 0.0
    squares_a = 0.0
    squares_b = 0.0
    for x, y in zip(a, b):
        dot += x * y
        squares_a += x * x
        squares_b += y * y
    if squares_a == 0 or squares_b == 0:
        return 0.0
    return dot / (math.sqrt(squares_a) * math.sqrt(squares_b))


cosine_similarity.cases(_pairs_of_points)


@cosine_similarity.situation("a point is all zeros")
def _(a: _Row, b: _Row) -> bool:
    return not (any(a) and any(b))


@cosine_similarity.situation("a coordinate is negative")
def _(a: _Row, b: _Row) -> bool:
    return min(a + b) < 0


@cosine_similarity.mistake("Dot product only")
def _(a: _Row, b: _Row) -> object:
    """This is the dot product, which grows with the points. Divide it by both lengths."""
    return math.sumprod(a, b)


@cosine_similarity.mistake("Lengths without their roots")
def _(a: _Row, b: _Row) -> object:
    """It divides by the squared lengths. A length is the root of the sum of squares."""
    return cosine_similarity(a, b) / (math.hypot(*a) * math.hypot(*b) or 1)


@cosine_similarity.mistake("Multiplies by the second length")
def _(a: _Row, b: _Row) -> object:
    """It divides by one length and multiplies by the other. `p / q * r` means `(p / q) * r`."""
    return cosine_similarity(a, b) * math.sumprod(b, b)


@cosine_similarity.mistake("Cosine distance")
def _(a: _Row, b: _Row) -> object:
    """This is 1 minus the similarity. Points in the same direction should give 1."""
    return 1 - cosine_similarity(a, b) if any(a) and any(b) else 0


@cosine_similarity.mistake("Divides by a length of zero")
def _(a: _Row, b: _Row) -> object:
    """A point that is all zeros has length 0. Check for that before you divide."""
    return math.sumprod(a, b) / (math.hypot(*a) * math.hypot(*b))


@task(
    hints=[
        "Find the positions of the `k` nearest points, then average `values` at those positions.",
        "Make a list of the pairs `(manhattan(points[i], query), i)`, and sort it. Pairs are "
        "sorted by their first item and then by their second, which settles ties.",
        "For each of the first `k` pairs, add the value at its position to a total. Divide by `k`.",
    ]
)
def knn_average(
    points: list[list[float]], values: list[float], query: list[float], k: int
) -> float:
    """The mean of the values of the k points nearest to the query, by Manhattan distance.

    values[i] belongs to points[i]. Of two points at equal distances, the earlier in
    the list counts as nearer. k is from 1 to the number of points.

    >>> knn_average([[9], [4], [1]], [90, 40, 20], [0], 2)
    30.0
    """
    pairs = []
    for i in range(len(points)):
        pairs.append((manhattan(points[i], query), i))
    pairs.sort()
    total = 0.0
    for pair in pairs[:k]:
        total += values[pair[1]]
    return total / k


@knn_average.cases
def _(random: Random) -> Iterator[Call]:
    yield case([[9], [4], [1]], [7, 2, 4], [8], 3)
    yield case([[0, 5], [3, 3]], [10, 20], [0, 0], 1)
    yield case([[5], [3]], [20, 10], [4], 1)
    yield case([[3], [5]], [10, 20], [4], 1)
    yield case([[2], [2], [7]], [10, 30, 80], [2], 2)
    yield case([[1], [2], [3], [9]], [5, 5, 8, 1], [0], 3)
    yield case([[2**-22], [2**-23]], [10, 20], [0], 1)
    yield case([[900], [300], [500]], [7, 4000.123456789, 0], [0], 2)
    yield case([[0] * 11 + [5], [0] * 11 + [1]], [10, 0], [0] * 12, 1)
    for size, k in ((1, 1), (4, 1), (4, 2), (5, 3), (6, 6), (7, 4), (9, 5), (20, 12), (130, 105)):
        query, *points = _points(random, size + 1, random.randint(1, 4))
        yield case(points, _numbers(random, size), query, k)


def _points(random: Random, count: int, size: int) -> _Rows:
    return [[random.randint(-12, 12) / 4 for _ in range(size)] for _ in range(count)]


@knn_average.situation("two points are equally far from the query")
def _(points: _Rows, values: _Row, query: _Row, k: int) -> bool:
    return len({manhattan(point, query) for point in points}) < len(points)


@knn_average.situation("`k` is more than 1")
def _(points: _Rows, values: _Row, query: _Row, k: int) -> bool:
    return k > 1


@knn_average.mistake("Adds without averaging")
def _(points: _Rows, values: _Row, query: _Row, k: int) -> object:
    """This is the sum of the neighbours' values. One more step makes it their mean."""
    return k * knn_average(points, values, query, k)


@knn_average.mistake("Divides by all the points")
def _(points: _Rows, values: _Row, query: _Row, k: int) -> object:
    """It divides by the number of points. Only `k` values went into the sum."""
    return k * knn_average(points, values, query, k) / len(points)


@knn_average.mistake("Ties go to the smaller value")
def _(points: _Rows, values: _Row, query: _Row, k: int) -> object:
    """Of equally distant points it takes the one with the smaller value. Take the earlier one."""
    pairs = sorted((manhattan(point, query), value) for point, value in zip(points, values))
    return sum(value for _, value in pairs[:k]) / k


@knn_average.mistake("Uses one point twice on a tie")
def _(points: _Rows, values: _Row, query: _Row, k: int) -> object:
    """Of equally distant points, the first is used again and again. Looking a distance up always
    finds its first position, so keep each position with its distance.
    """
    distances = [manhattan(point, query) for point in points]
    return sum(values[distances.index(each)] for each in sorted(distances)[:k]) / k


@knn_average.mistake("Neighbours by straight line")
def _(points: _Rows, values: _Row, query: _Row, k: int) -> object:
    """It picks the neighbours by Euclidean distance. Use `manhattan`."""
    squares = [[sum((x - y) ** 2 for x, y in zip(point, query))] for point in points]
    return knn_average(squares, values, [0], k)


@task(
    hints=[
        "Each held-out point is a query. Compare what `knn_average` predicts with its true value.",
        "The neighbours always come from `points` and `values`, never from the held-out rows.",
        "Add up `abs(prediction - value)` over the held-out rows, and divide by how many they are.",
    ]
)
def held_out_error(
    points: list[list[float]],
    values: list[float],
    held_points: list[list[float]],
    held_values: list[float],
    k: int,
) -> float:
    """How far knn_average's predictions are from the held-out values, on average.

    Predict each of held_points from points and values. Its error is the gap between
    that prediction and its entry in held_values, and is never negative.

    >>> held_out_error([[1], [9]], [10, 90], [[2], [8]], [14, 80], 1)  # (4 + 10) / 2
    7.0
    """
    total = 0.0
    for query, value in zip(held_points, held_values):
        prediction = knn_average(points, values, query, k)
        total += abs(prediction - value)
    return total / len(held_points)


@held_out_error.cases
def _(random: Random) -> Iterator[Call]:
    yield case([[1], [9]], [10, 90], [[1]], [10], 1)
    yield case([[1], [3], [9]], [10, 15, 90], [[2], [2]], [14, 14], 2)
    yield case([[0, 0], [1, 8], [1, 1]], [900, 900, -3], [[1, 1], [0, 7]], [0, 400.123456789], 1)
    for size, held, k in ((2, 3, 1), (3, 1, 3), (4, 2, 2), (5, 3, 3), (8, 4, 5), (16, 14, 12)):
        yield case(*_split(random, size, held), k)


def _split(random: Random, size: int, held: int) -> tuple[_Rows, _Row, _Rows, _Row]:
    points = _points(random, size + held, random.randint(1, 3))
    values = [value / 4 for value in random.choices(range(-40, 200), k=size + held)]
    return points[:size], values[:size], points[size:], values[size:]


def _misses(points: _Rows, values: _Row, held: _Rows, truth: _Row, k: int) -> _Row:
    return [knn_average(points, values, query, k) - value for query, value in zip(held, truth)]


@held_out_error.situation("more than one row is held out")
def _(points: _Rows, values: _Row, held: _Rows, truth: _Row, k: int) -> bool:
    return len(held) > 1


@held_out_error.situation("a prediction is too low")
def _(points: _Rows, values: _Row, held: _Rows, truth: _Row, k: int) -> bool:
    return min(_misses(points, values, held, truth, k)) < 0


@held_out_error.mistake("Errors keep their sign")
def _(points: _Rows, values: _Row, held: _Rows, truth: _Row, k: int) -> object:
    """Predictions that are too low cancel those that are too high. An error is never negative."""
    return sum(_misses(points, values, held, truth, k)) / len(held)


@held_out_error.mistake("Squares the errors")
def _(points: _Rows, values: _Row, held: _Rows, truth: _Row, k: int) -> object:
    """This is the mean squared error. Here an error is the plain gap."""
    return sum(miss**2 for miss in _misses(points, values, held, truth, k)) / len(held)


@held_out_error.mistake("Total error")
def _(points: _Rows, values: _Row, held: _Rows, truth: _Row, k: int) -> object:
    """This is the sum of the errors. One more step makes it their mean."""
    return held_out_error(points, values, held, truth, k) * len(held)


@held_out_error.mistake("Divides by the stored rows")
def _(points: _Rows, values: _Row, held: _Rows, truth: _Row, k: int) -> object:
    """It divides by the number of stored points. There is one error for each held-out point."""
    return held_out_error(points, values, held, truth, k) * len(held) / len(points)


@task(
    strict_ints=True,
    hints=[
        "Work out `held_out_error` for each k in `ks`. The answer is a k, not an error.",
        "Keep each error with its k, as the pair `(error, k)`.",
        "`min` finds the pair with the lowest error and, among equals, the smallest k.",
    ],
)
def best_k(
    points: list[list[float]],
    values: list[float],
    held_points: list[list[float]],
    held_values: list[float],
    ks: list[int],
) -> int:
    """The k in ks whose held_out_error is lowest. If several tie, the smallest of them.

    ks may be in any order.

    >>> best_k([[1], [3], [9]], [10, 30, 90], [[2]], [21], [1, 2, 3])
    2
    """
    pairs = []
    for k in ks:
        error = held_out_error(points, values, held_points, held_values, k)
        pairs.append((error, k))
    return min(pairs)[1]


@best_k.cases
def _(random: Random) -> Iterator[Call]:
    line = [[1], [2], [3], [4]]
    yield case(line, [10, 30, 50, 70], [[0]], [10], [3])
    yield case(line, [10, 30, 50, 70], [[0]], [38], [1, 2, 4])
    yield case(line, [1e7, 3e7, 5e7, 7e7], [[0]], [2.1e7], [4, 2, 1])
    yield case(line, [0.1, 0.3, 0.5, 0.7], [[0]], [0.151], [1, 2])
    yield case([[i] for i in range(12)], [9] * 11 + [0], [[0]], [0], list(range(1, 13)))
    for ks in ([1, 2, 4], [4, 2, 1], [2, 1, 4]):  # Ties, with only exact divisions.
        yield case(line, [10, 30, 50, 70], [[0]], [15], ks)
        yield case(line, [10, 30, 50, 70], [[0], [0]], [28, 32], ks)
    for size in (4, 4, 5, 5, 6, 6, 7, 8, 9, 10, 12, 14):
        while True:
            rows = _split(random, size, random.randint(2, 4))
            ks = random.sample(range(1, size + 1), size - 1)
            lowest, second, *_ = sorted(held_out_error(*rows, k) for k in ks)
            if second - lowest > 1e-6:
                break
        yield case(*rows, ks)


@best_k.situation("two values of k share the lowest error")
def _(points: _Rows, values: _Row, held: _Rows, truth: _Row, ks: list[int]) -> bool:
    errors = [held_out_error(points, values, held, truth, k) for k in ks]
    return errors.count(min(errors)) > 1


@best_k.situation("`ks` is not in rising order")
def _(points: _Rows, values: _Row, held: _Rows, truth: _Row, ks: list[int]) -> bool:
    return ks != sorted(ks)


@best_k.mistake("Returns the error")
def _(points: _Rows, values: _Row, held: _Rows, truth: _Row, ks: list[int]) -> object:
    """This is the lowest error. The answer should be the k that gives it."""
    return min(held_out_error(points, values, held, truth, k) for k in ks)


@best_k.mistake("Returns a position in ks")
def _(points: _Rows, values: _Row, held: _Rows, truth: _Row, ks: list[int]) -> object:
    """This is a position in `ks`. The answer should be the k that stands there."""
    errors = [held_out_error(points, values, held, truth, k) for k in ks]
    return errors.index(min(errors))


@best_k.mistake("Ties go to the first k")
def _(points: _Rows, values: _Row, held: _Rows, truth: _Row, ks: list[int]) -> object:
    """On a tie it takes the k that comes first in `ks`, which need not be the smallest."""
    return min(ks, key=lambda k: held_out_error(points, values, held, truth, k))


@best_k.mistake("Judges k on the stored rows")
def _(points: _Rows, values: _Row, held: _Rows, truth: _Row, ks: list[int]) -> object:
    """It measures the error on the stored rows, where a point is its own nearest neighbour."""
    return best_k(points, values, points, values, ks)
