"""Arguments for the four k-NN functions: fixed examples, then random ones.

No case has what the contract leaves open (an even k, an empty list, one class, zero deviation),
or an answer that rounding could change.
"""

import math
from collections.abc import Iterator
from itertools import combinations
from random import Random

from classifylab.exercise.solution import distance, nearest
from classifylab.exercise.spec import Arguments

Point = list[float]


def distance_cases(random: Random) -> Iterator[Arguments]:
    yield [1, 2], [4, 6]
    yield [0, 0], [3, 4]
    yield [2, 1], [3, 0]
    yield [3, 5], [3, 5]
    yield [3, 5], [5, 3]
    yield [2, 2], [2, 9]
    yield [-7.5], [2.25]
    yield [10.5], [10.0]
    yield [0, 0, 0], [1, 2, 2]
    yield [1, -2, 0], [-1, 2, 0]
    yield [1, 1, 4, 4], [3, 3, 4, 8]
    yield [0.25, 0.5], [0.5, 0.125]
    yield [0.123456789, 2], [1, 0.987654321]
    yield [1e-8, 3e-8], [2e-8, 1e-8]
    yield [4e10, -1e10], [-2e10, 3e10]
    for size in (1, 2, 2, 3, 4, 5, 12):
        yield _point(random, size), _point(random, size)
    yield [random.randint(0, 9) for _ in range(130)], [random.randint(10, 19) for _ in range(130)]


def nearest_cases(random: Random) -> Iterator[Arguments]:
    yield [[9], [4], [1]], [0], 1
    yield [[9], [4], [1]], [0], 3
    yield [[4, 3]], [5.5, 4.5], 1
    yield [[9], [4], [1]], [8], 3
    yield [[7], [2], [5]], [2], 1
    yield [[3], [1], [3]], [1], 3
    yield [[2], [2], [2]], [2], 3
    yield [[5], [3], [9]], [4], 1
    yield [[3], [5], [9]], [4], 1
    yield [[9], [4], [1], [6]], [0], 3
    yield [[6], [1], [4], [9]], [0], 3
    yield [[5], [5], [1], [7]], [0], 3
    yield from _searches(random)


def knn_predict_cases(random: Random) -> Iterator[Arguments]:
    yield [[1], [5]], [0, 1], [2], 1
    yield [[1], [5]], [1, 0], [2], 1
    yield [[1], [5]], [0, 1], [4], 1
    yield [[1], [5]], [0, 1], [5], 1
    for label in (0, 1):
        other = 1 - label
        yield [[5], [3]], [label, other], [4], 1
        yield [[3], [5]], [label, other], [4], 1
        yield [[1], [8], [9]], [other, label, label], [1], 3
        yield [[2], [2], [3]], [label, label, other], [3], 3
        yield [[1], [1], [1], [9]], [label, label, other, other], [0], 3
        yield [[1], [1], [1], [9]], [other, label, label, other], [0], 3
        yield [[1e10], [2e10], [3e10], [9e10]], [other, label, label, other], [0], 3
        yield [[1], [2], [3], [9]], [other, label, label, other], [0], 3
        yield [[1], [2], [3], [9]], [label, other, label, other], [0], 3
        yield [[1], [2], [3], [9]], [label, label, other, other], [0], 3
        yield [[1], [2], [3], [9]], [label, label, label, other], [0], 3
        yield [[1], [2], [3], [4], [5], [9]], [label] * 4 + [other] * 2, [0], 5
        yield [[x] for x in range(25)], [other] * 12 + [label] * 13, [0], 25  # A late comeback.
    for points, query, k in _searches(random):
        # The winner has one vote to spare, from the farthest voter, and no friend outside the k.
        # So a wrong neighbour is likely to change the answer.
        voters = nearest(points, query, k)
        winners = {voters[-1], *random.sample(voters[:-1], k // 2)}
        for label in random.sample((0, 1), 2):
            labels = [label if i in winners else 1 - label for i in range(len(points))]
            yield points, labels, query, k


def knn_predict_probes(random: Random) -> Iterator[Arguments]:
    for _ in range(60):
        size = random.randint(2, 12)
        points = [[random.randint(-9, 9)] for _ in range(size)]
        labels = random.sample([0, 1, *random.choices((0, 1), k=size - 2)], size)
        yield points, labels, [random.randint(-9, 9)], random.randrange(1, size + 1, 2)
    for ones in range(1, 11):  # Every possible count of the votes.
        yield [[x] for x in range(11)], [1] * ones + [0] * (11 - ones), [0], 11


def standardise_cases(random: Random) -> Iterator[Arguments]:
    yield ([2, 6],)
    yield ([1, 2],)
    yield ([3, 1],)  # A result equals a later value.
    yield ([3, 2, 1],)
    yield ([9, 1, 2],)
    yield ([4, 4, 7, 4],)
    yield ([-3, 0, 3],)
    yield ([0, 0, 0, 5],)
    yield ([1, 0, -1, 0],)
    yield ([5, 1, 8, 5],)
    yield ([-2, -9, -4],)
    yield ([-4, 1],)
    yield ([0.1, 0.4, 0.2],)
    yield ([950, 1000, 1090],)
    yield ([1e-8, 5e-8, 2e-8],)
    yield ([3e10, -1e10, 8e10],)
    yield ([1] * 40 + [90],)
    for size in (3, 4, 5, 7, 12):
        yield ([*_point(random, size - 1), random.randint(10, 30)],)
    yield ([random.randint(0, 9) for _ in range(104)],)


def _searches(random: Random) -> Iterator[tuple[list[Point], Point, int]]:
    """Points, a query and k, chosen so that any other way to measure or sort goes wrong."""
    yield [[0, 4], [3, 3]], [0, 0], 1  # Not the largest difference,
    yield [[0, 5], [3, 3]], [0, 0], 1  # nor the sum of differences,
    yield [[0, 9], [6, 7]], [0, 0], 1  # nor a higher power,
    yield [[1, 0, 9], [2, 2, 0]], [0, 0, 0], 1  # and every coordinate counts.
    yield [[5, 0], [3, 4], [0, 5], [-4, 3]], [0, 0], 3
    yield [[1.9], [1.2], [1.6]], [0], 1
    yield [[0.5], [0.25], [0.75]], [0.25], 1
    yield [[0.14], [0.11]], [0.1249999], 1
    yield [[0.11], [0.14]], [0.1250001], 1
    yield [[3e-8], [1e-8], [2e-8]], [0], 1
    yield [[100.0002], [100.0001]], [0], 1
    yield [[3e10], [-2e10], [1e10], [4e10]], [0], 3
    yield [[0, 30], [1, 10], [0, 90], [1, 60]], [0, 12], 1
    for size, dimensions, k in ((5, 1, 3), (6, 2, 1), (7, 2, 5), (8, 3, 3), (9, 2, 7), (6, 12, 3)):
        yield *_spread_out(random, size, dimensions), k
    for size, k in ((6, 3), (8, 5), (9, 9), (14, 11)):
        # On so small a grid ties abound, and tied points differ from the query by the same numbers.
        yield [[random.randint(-1, 3), random.randint(-1, 3)] for _ in range(size)], [1, 1], k
    zeros: Point = [0] * 104
    yield [[*zeros, 5], [*zeros, 1]], [*zeros, 0], 1
    yield [[*zeros, 1], [*zeros, 5]], [*zeros, 0], 1
    line: list[Point] = [[random.randint(10, 99)] for _ in range(104)]
    yield line[:28], [50], 23
    yield [*line, [3], [-2]], [0], 3
    yield [*line[:100], [50], [0], [99], [1], [52]], [50], 105


def _spread_out(random: Random, size: int, dimensions: int) -> tuple[list[Point], Point]:
    """Points at clearly different distances from the query."""
    while True:
        query, *points = (_point(random, dimensions) for _ in range(size + 1))
        distances = [distance(point, query) for point in points]
        if not any(math.isclose(a, b, abs_tol=1e-4) for a, b in combinations(distances, 2)):
            return points, query


def _point(random: Random, size: int) -> Point:
    return [random.randint(-99, 99) / 10 for _ in range(size)]
