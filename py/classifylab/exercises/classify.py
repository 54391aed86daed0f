"""k-nearest neighbours and naive Bayes, in plain Python.

A point is a list of numbers, a label is 1 or 0, and an email is a list of words.
Use the standard library only. No function may change its arguments.
"""

# No case has what the docstrings leave open (an even k, an empty list, one class, zero deviation),
# or an answer that rounding could change. A mistake's message tells what the function does, since
# that much is certain, and leaves the code to the student.

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from random import Random
from typing import NamedTuple

from classifylab.author import case, task
from classifylab.author.decorators import Call

type _Point = list[float]
type _Email = list[str]
type _Counts = dict[str, int]


@task(
    hints=[
        "On paper: subtract matching coordinates, square each difference, add up, take the root.",
        "`zip(a, b)` pairs the coordinates, however many there are.",
        "Add up `(x - y) ** 2` over the pairs, then call `math.sqrt` once, on the total.",
    ]
)
def distance(a: list[float], b: list[float]) -> float:
    """The Euclidean distance between two points, with any number of coordinates.

    >>> distance([0, 0], [3, 4])
    5.0
    """
    total = 0.0
    for x, y in zip(a, b):
        total += (x - y) ** 2
    return math.sqrt(total)


@distance.cases
def _(random: Random) -> Iterator[Call]:
    yield case([1, 2], [4, 6])
    yield case([0, 0], [3, 4])
    yield case([2, 1], [3, 0])
    yield case([3, 5], [3, 5])
    yield case([3, 5], [5, 3])
    yield case([2, 2], [2, 9])
    yield case([-7.5], [2.25])
    yield case([10.5], [10.0])
    yield case([0, 0, 0], [1, 2, 2])
    yield case([1, -2, 0], [-1, 2, 0])
    yield case([1, 1, 4, 4], [3, 3, 4, 8])
    yield case([0.25, 0.5], [0.5, 0.125])
    yield case([0.123456789, 2], [1, 0.987654321])
    yield case([1e-8, 3e-8], [2e-8, 1e-8])
    yield case([4e10, -1e10], [-2e10, 3e10])
    for size in (1, 2, 2, 3, 4, 5, 12):
        yield case(_point(random, size), _point(random, size))
    yield case(
        [random.randint(0, 9) for _ in range(260)], [random.randint(10, 19) for _ in range(260)]
    )


def _point(random: Random, size: int) -> _Point:
    return [random.randint(-99, 99) / 10 for _ in range(size)]


def _gaps(a: _Point, b: _Point) -> list[float]:
    return [x - y for x, y in zip(a, b, strict=True)]


def _squares(values: Sequence[float]) -> float:
    return sum(value**2 for value in values)


@distance.situation("the points have more than two coordinates")
def _(a: _Point, b: _Point) -> bool:
    return len(a) > 2


@distance.situation("the points do not have exactly two coordinates")
def _(a: _Point, b: _Point) -> bool:
    return len(a) != 2


@distance.situation("the two points are the same")
def _(a: _Point, b: _Point) -> bool:
    return a == b


@distance.situation("a coordinate of `a` is less than that of `b`")
def _(a: _Point, b: _Point) -> bool:
    return any(gap < 0 for gap in _gaps(a, b))


@distance.mistake("No square root")
def _(a: _Point, b: _Point) -> object:
    """This is the squared distance. One last step turns it into a length."""
    return float(_squares(_gaps(a, b)))


@distance.mistake("Halves instead of taking the root")
def _(a: _Point, b: _Point) -> object:
    """This is half the squared distance. A power is worked out before a division, so check how you
    take the root.
    """
    return _squares(_gaps(a, b)) / 2


@distance.mistake("Manhattan distance")
def _(a: _Point, b: _Point) -> object:
    """This adds up the gaps along each axis. For a straight line, add the squared gaps first, and
    take one root of the total.
    """
    return float(sum(map(abs, _gaps(a, b))))


@distance.mistake("Two coordinates only")
def _(a: _Point, b: _Point) -> object:
    """It works for points with exactly two coordinates. A point may have any number."""
    return distance([a[0], a[1]], [b[0], b[1]])


@distance.mistake("First coordinate only")
def _(a: _Point, b: _Point) -> object:
    """Only the first coordinate counts. Is a `return` inside the loop?"""
    return distance(a[:1], b[:1])


@distance.mistake("Last coordinate only")
def _(a: _Point, b: _Point) -> object:
    """Only the last coordinate counts. Does each one add to the total, or replace it?"""
    return distance(a[-1:], b[-1:])


@distance.mistake("Skips the first coordinate")
def _(a: _Point, b: _Point) -> object:
    """The first coordinate is left out. Positions in a list start at 0."""
    return distance(a[1:], b[1:])


@distance.mistake("Skips the last coordinate")
def _(a: _Point, b: _Point) -> object:
    """The last coordinate is left out. `range` already stops one short of its end."""
    return distance(a[:-1], b[:-1])


@distance.mistake("Adds the coordinates")
def _(a: _Point, b: _Point) -> object:
    """It adds matching coordinates. A distance is built from the gaps between them."""
    return distance(a, [-y for y in b])


@distance.mistake("Squares the sum of the gaps")
def _(a: _Point, b: _Point) -> object:
    """The gaps are added before they are squared, so they can cancel. Square each one first."""
    return float(abs(sum(_gaps(a, b))))


@distance.mistake("Pairs every coordinate with every other")
def _(a: _Point, b: _Point) -> object:
    """Each coordinate of one point meets all of the other's. Pair them by position."""
    return math.sqrt(_squares([x - y for x in a for y in b]))


@distance.mistake("Subtracts within a point")
def _(a: _Point, b: _Point) -> object:
    """It takes the gap between one point's own coordinates. The gaps are between the points."""
    return distance([a[0], b[0]], [a[1], b[1]])


@distance.mistake("Rounds the distance")
def _(a: _Point, b: _Point) -> object:
    """The result is rounded. Keep every digit, and round only when you print."""
    return round(distance(a, b), 2)


@task(
    strict_ints=True,
    hints=[
        "The answer holds positions in `points`, so keep each distance with its position.",
        "For each `i` in `range(len(points))`, add the pair `(distance(points[i], query), i)` to "
        "a list.",
        "Sort the list, and collect the positions from its first `k` pairs. Pairs are sorted by "
        "their first item and then by their second, which settles ties.",
    ],
)
def nearest(points: list[list[float]], query: list[float], k: int) -> list[int]:
    """The indices of the k points closest to the query, closest first.

    Points at equal distances stay in list order.

    >>> nearest([[9], [4], [1], [6]], [0], 3)
    [2, 1, 3]
    """
    pairs = []
    for i in range(len(points)):
        pairs.append((distance(points[i], query), i))
    pairs.sort()
    indices = []
    for pair in pairs[:k]:
        indices.append(pair[1])
    return indices


@nearest.cases
def _(random: Random) -> Iterator[Call]:
    yield case([[9], [4], [1]], [0], 1)
    yield case([[9], [4], [1]], [0], 3)
    yield case([[4, 3]], [5.5, 4.5], 1)
    yield case([[9], [4], [1]], [8], 3)
    yield case([[7], [2], [5]], [2], 1)
    yield case([[3], [1], [3]], [1], 3)
    yield case([[2], [2], [2]], [2], 3)
    yield case([[5], [3], [9]], [4], 1)
    yield case([[3], [5], [9]], [4], 1)
    yield case([[9], [4], [1], [6]], [0], 3)
    yield case([[6], [1], [4], [9]], [0], 3)
    yield case([[5], [5], [1], [7]], [0], 3)
    yield from (case(*search) for search in _searches(random))


@nearest.probes
def _(random: Random) -> Iterator[Call]:
    yield case([[x] for x in range(259, -1, -1)], [0], 257)


def _searches(random: Random) -> Iterator[tuple[list[_Point], _Point, int]]:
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
    zeros: _Point = [0] * 104
    yield [[*zeros, 5], [*zeros, 1]], [*zeros, 0], 1
    yield [[*zeros, 1], [*zeros, 5]], [*zeros, 0], 1
    line: list[_Point] = [[random.randint(10, 99)] for _ in range(104)]
    yield line[:28], [50], 23
    yield [*line, [3], [-2]], [0], 3
    yield [*line[:100], [50], [0], [99], [1], [52]], [50], 105


def _spread_out(random: Random, size: int, dimensions: int) -> tuple[list[_Point], _Point]:
    """Points at clearly different distances from the query."""
    while True:
        query, *points = (_point(random, dimensions) for _ in range(size + 1))
        distances = [distance(point, query) for point in points]
        if not any(math.isclose(a, b, abs_tol=1e-4) for a, b in combinations(distances, 2)):
            return points, query


def _ranked(points: list[_Point], query: _Point, tie: Callable[[int], object]) -> list[int]:
    return sorted(range(len(points)), key=lambda i: (distance(points[i], query), tie(i)))


def _distances(points: list[_Point], query: _Point) -> list[float]:
    return [distance(point, query) for point in points]


@nearest.situation("two points are equally far from the query")
def _(points: list[_Point], query: _Point, k: int) -> bool:
    return len(set(_distances(points, query))) < len(points)


@nearest.situation("the same point is in the list twice")
def _(points: list[_Point], query: _Point, k: int) -> bool:
    return len(set(map(tuple, points))) < len(points)


@nearest.situation("one of the points is the query itself")
def _(points: list[_Point], query: _Point, k: int) -> bool:
    return query in points


@nearest.situation("`k` is more than 1")
def _(points: list[_Point], query: _Point, k: int) -> bool:
    return k > 1


@nearest.situation("`k` is the number of points")
def _(points: list[_Point], query: _Point, k: int) -> bool:
    return k == len(points)


@nearest.situation("the points have more than one coordinate")
def _(points: list[_Point], query: _Point, k: int) -> bool:
    return len(query) > 1


@nearest.mistake("Returns points, not indices")
def _(points: list[_Point], query: _Point, k: int) -> object:
    """These are the right points, but the answer should be their positions in `points`."""
    return [points[i] for i in nearest(points, query, k)]


@nearest.mistake("Returns distances, not indices")
def _(points: list[_Point], query: _Point, k: int) -> object:
    """These are the distances. The answer should say which points they belong to."""
    return sorted(_distances(points, query))[:k]


@nearest.mistake("Returns pairs, not indices")
def _(points: list[_Point], query: _Point, k: int) -> object:
    """Each item holds a distance and an index. Keep only the index."""
    return [(distance(points[i], query), i) for i in nearest(points, query, k)]


@nearest.mistake("Farthest first")
def _(points: list[_Point], query: _Point, k: int) -> object:
    """These are the farthest points. Check which way round you sort."""
    return sorted(range(len(points)), key=lambda i: -distance(points[i], query))[:k]


@nearest.mistake("Ignores k in nearest")
def _(points: list[_Point], query: _Point, k: int) -> object:
    """The order is right, but it returns every point. Only `k` are wanted."""
    return nearest(points, query, len(points))


@nearest.mistake("One neighbour too few")
def _(points: list[_Point], query: _Point, k: int) -> object:
    """It returns one index too few. A slice or `range` already stops short of its end."""
    return nearest(points, query, k - 1)


@nearest.mistake("One neighbour too many")
def _(points: list[_Point], query: _Point, k: int) -> object:
    """It returns one index too many. Exactly `k` are wanted."""
    return nearest(points, query, k + 1)


@nearest.mistake("Skips the closest point")
def _(points: list[_Point], query: _Point, k: int) -> object:
    """The very closest point is left out. The query is not in the list, so that one counts."""
    return nearest(points, query, k + 1)[1:]


@nearest.mistake("Counts positions from 1")
def _(points: list[_Point], query: _Point, k: int) -> object:
    """Every index is one too high. Positions in a list start at 0."""
    return [i + 1 for i in nearest(points, query, k)]


@nearest.mistake("Not closest first")
def _(points: list[_Point], query: _Point, k: int) -> object:
    """These are the right points, but in list order. The closest should come first."""
    return sorted(nearest(points, query, k))


@nearest.mistake("Repeats an index on a tie")
def _(points: list[_Point], query: _Point, k: int) -> object:
    """When two points are equally far, the first appears twice. Looking a distance up always finds
    its first position, so keep each position with its distance.
    """
    distances = _distances(points, query)
    return [distances.index(each) for each in sorted(distances)[:k]]


@nearest.mistake("Ties ordered by coordinates")
def _(points: list[_Point], query: _Point, k: int) -> object:
    """Equally distant points are ordered by their coordinates. They should stay in list order."""
    return _ranked(points, query, points.__getitem__)[:k]


@nearest.mistake("Ties in reverse order")
def _(points: list[_Point], query: _Point, k: int) -> object:
    """Of two equally distant points, the later comes first. They should stay in list order."""
    return _ranked(points, query, lambda i: -i)[:k]


@nearest.mistake("Sorts the caller's points")
def _(points: list[_Point], query: _Point, k: int) -> object:
    """It reorders `points` itself, so the positions no longer match the list you were given."""
    points.sort(key=lambda point: distance(point, query))
    return list(range(k))


@nearest.mistake("Never sorts")
def _(points: list[_Point], query: _Point, k: int) -> object:
    """It gives the first `k` positions, wherever the points are. If you call `sorted`, do you keep
    the new list that it returns?
    """
    return list(range(k))


@nearest.mistake("Sorts backwards")
def _(points: list[_Point], query: _Point, k: int) -> object:
    """These are the farthest points, latest first. Check which way round you sort."""
    return nearest(points, query, len(points))[::-1][:k]


@nearest.mistake("Repeats an index for a repeated point")
def _(points: list[_Point], query: _Point, k: int) -> object:
    """When a point is in the list twice, its first position is given twice. Sort the positions, and
    there is no need to look a point up.
    """
    return [points.index(points[i]) for i in nearest(points, query, k)]


@nearest.mistake("Loses equally distant points")
def _(points: list[_Point], query: _Point, k: int) -> object:
    """Of points that are equally far, only the last is kept. A dict holds each key once."""
    index_at = {each: i for i, each in enumerate(_distances(points, query))}
    return [index_at[each] for each in sorted(index_at)[:k]]


@nearest.mistake("Positions shift after a removal")
def _(points: list[_Point], query: _Point, k: int) -> object:
    """The first index is right. But taking an item out of a list moves the later ones down, so the
    next positions are not those in `points`.
    """
    distances, found = _distances(points, query), []
    for _ in range(k):
        found.append(distances.index(min(distances)))
        del distances[found[-1]]
    return found


@task(
    hints=[
        "`nearest` already finds who votes. `labels[i]` is the vote of point `i`.",
        "Labels are 1 or 0, so their sum is the number of votes for 1.",
        "Return 1 when that sum is greater than `k / 2`, and 0 otherwise.",
    ]
)
def knn_predict(points: list[list[float]], labels: list[int], query: list[float], k: int) -> int:
    """1 when over half of the k nearest points are labelled 1, else 0. k is odd.

    >>> knn_predict([[1], [2], [3], [9]], [0, 1, 1, 0], [0], 3)
    1
    """
    votes = 0
    for i in nearest(points, query, k):
        votes += labels[i]
    if votes > k / 2:
        return 1
    return 0


@knn_predict.cases
def _(random: Random) -> Iterator[Call]:
    yield case([[1], [5]], [0, 1], [2], 1)
    yield case([[1], [5]], [1, 0], [2], 1)
    yield case([[1], [5]], [0, 1], [4], 1)
    yield case([[1], [5]], [0, 1], [5], 1)
    for label in (0, 1):
        other = 1 - label
        yield case([[5], [3]], [label, other], [4], 1)
        yield case([[3], [5]], [label, other], [4], 1)
        yield case([[1], [8], [9]], [other, label, label], [1], 3)
        yield case([[2], [2], [3]], [label, label, other], [3], 3)
        yield case([[1], [1], [1], [9]], [label, label, other, other], [0], 3)
        yield case([[1], [1], [1], [9]], [other, label, label, other], [0], 3)
        yield case([[1e10], [2e10], [3e10], [9e10]], [other, label, label, other], [0], 3)
        yield case([[1], [2], [3], [9]], [other, label, label, other], [0], 3)
        yield case([[1], [2], [3], [9]], [label, other, label, other], [0], 3)
        yield case([[1], [2], [3], [9]], [label, label, other, other], [0], 3)
        yield case([[1], [2], [3], [9]], [label, label, label, other], [0], 3)
        yield case([[1], [2], [3], [4], [5], [9]], [label] * 4 + [other] * 2, [0], 5)
        yield case(
            [[x] for x in range(25)], [other] * 12 + [label] * 13, [0], 25
        )  # A late comeback.
    for points, query, k in _searches(random):
        # The winner has one vote to spare, from the farthest voter, and no friend outside the k.
        # So a wrong neighbour is likely to change the answer.
        voters = nearest(points, query, k)
        winners = {voters[-1], *random.sample(voters[:-1], k // 2)}
        for label in random.sample((0, 1), 2):
            labels = [label if i in winners else 1 - label for i in range(len(points))]
            yield case(points, labels, query, k)


@knn_predict.probes
def _(random: Random) -> Iterator[Call]:
    for _ in range(60):
        size = random.randint(2, 12)
        points = [[random.randint(-9, 9)] for _ in range(size)]
        labels = random.sample([0, 1, *random.choices((0, 1), k=size - 2)], size)
        yield case(points, labels, [random.randint(-9, 9)], random.randrange(1, size + 1, 2))
    for ones in range(1, 11):  # Every possible count of the votes.
        yield case([[x] for x in range(11)], [1] * ones + [0] * (11 - ones), [0], 11)
    for label in (0, 1):
        labels = [1 - label] * 128 + [label] * 129 + [1 - label] * 3
        yield case([[x] for x in range(260)], labels, [0], 257)


def _votes(points: list[_Point], labels: list[int], query: _Point, k: int) -> list[int]:
    return [labels[i] for i in nearest(points, query, k)]


@knn_predict.situation("two points are equally far from the query")
def _(points: list[_Point], labels: list[int], query: _Point, k: int) -> bool:
    return len(set(_distances(points, query))) < len(points)


@knn_predict.situation("one of the points is the query itself")
def _(points: list[_Point], labels: list[int], query: _Point, k: int) -> bool:
    return query in points


@knn_predict.situation("`k` is more than 1")
def _(points: list[_Point], labels: list[int], query: _Point, k: int) -> bool:
    return k > 1


@knn_predict.situation("`k` is 1")
def _(points: list[_Point], labels: list[int], query: _Point, k: int) -> bool:
    return k == 1


@knn_predict.situation("`k` is more than 3")
def _(points: list[_Point], labels: list[int], query: _Point, k: int) -> bool:
    return k > 3


@knn_predict.situation("the points have more than one coordinate")
def _(points: list[_Point], labels: list[int], query: _Point, k: int) -> bool:
    return len(query) > 1


@knn_predict.mistake("One vote short wins")
def _(points: list[_Point], labels: list[int], query: _Point, k: int) -> object:
    """It answers 1 when the 1s are a vote short of a majority. How many of 3 are over half?"""
    votes = _votes(points, labels, query, k)
    return int(sum(votes) >= k // 2)


@knn_predict.mistake("A bare majority loses")
def _(points: list[_Point], labels: list[int], query: _Point, k: int) -> object:
    """It answers 0 when the 1s win by a single vote. Over half is enough."""
    votes = _votes(points, labels, query, k)
    return int(sum(votes) > k // 2 + 1)


@knn_predict.mistake("Any vote wins")
def _(points: list[_Point], labels: list[int], query: _Point, k: int) -> object:
    """A single 1 among the neighbours makes it answer 1. It should take over half of them."""
    votes = _votes(points, labels, query, k)
    return max(votes)


@knn_predict.mistake("Needs every vote")
def _(points: list[_Point], labels: list[int], query: _Point, k: int) -> object:
    """It answers 1 only when all the neighbours are 1. Over half is enough."""
    votes = _votes(points, labels, query, k)
    return min(votes)


@knn_predict.mistake("Only the closest votes")
def _(points: list[_Point], labels: list[int], query: _Point, k: int) -> object:
    """It always gives the closest point's label. All `k` neighbours should vote."""
    votes = _votes(points, labels, query, k)
    return votes[0]


@knn_predict.mistake("Picks the minority")
def _(points: list[_Point], labels: list[int], query: _Point, k: int) -> object:
    """It gives the label that lost the vote."""
    votes = _votes(points, labels, query, k)
    return int(sum(votes) < k / 2)


@knn_predict.mistake("Returns the vote count")
def _(points: list[_Point], labels: list[int], query: _Point, k: int) -> object:
    """This is the number of votes for 1. The answer should be the winning label."""
    votes = _votes(points, labels, query, k)
    return sum(votes)


@knn_predict.mistake("Returns the share of votes")
def _(points: list[_Point], labels: list[int], query: _Point, k: int) -> object:
    """This is the share of votes for 1. The answer should be the winning label."""
    votes = _votes(points, labels, query, k)
    return sum(votes) / k


@knn_predict.mistake("Always three neighbours")
def _(points: list[_Point], labels: list[int], query: _Point, k: int) -> object:
    """It asks three neighbours, whatever `k` is."""
    return int(sum(labels[i] for i in nearest(points, query, 3)) >= 2)


@knn_predict.mistake("The first k labels vote")
def _(points: list[_Point], labels: list[int], query: _Point, k: int) -> object:
    """The first `k` labels in the list vote, wherever their points are. Use the neighbours'."""
    return int(sum(labels[:k]) > k / 2)


@knn_predict.mistake("Indices vote")
def _(points: list[_Point], labels: list[int], query: _Point, k: int) -> object:
    """It adds up the neighbours' positions. Their votes are in `labels`."""
    return int(sum(nearest(points, query, k)) > k / 2)


@knn_predict.mistake("Every point votes")
def _(points: list[_Point], labels: list[int], query: _Point, k: int) -> object:
    """All the labels vote, wherever the query is. Only its `k` neighbours should."""
    return int(sum(labels) > len(labels) / 2)


@knn_predict.mistake("Needs half of all the points")
def _(points: list[_Point], labels: list[int], query: _Point, k: int) -> object:
    """The votes are compared with half of all the points. Only `k` of them vote."""
    return int(sum(labels[i] for i in nearest(points, query, k)) > len(labels) / 2)


@knn_predict.mistake("Two votes always win")
def _(points: list[_Point], labels: list[int], query: _Point, k: int) -> object:
    """It takes two votes to win, whatever `k` is. How many of 1 are over half? How many of 5?"""
    votes = _votes(points, labels, query, k)
    return int(sum(votes) >= 2)


@knn_predict.mistake("Rounds half of k")
def _(points: list[_Point], labels: list[int], query: _Point, k: int) -> object:
    """Half of `k` is rounded, sometimes upwards, so 2 votes of 3 lose. It needs no rounding."""
    votes = _votes(points, labels, query, k)
    return int(sum(votes) > round(k / 2))


@task(
    hints=[
        "There are three steps: the mean, the deviation, then a new list.",
        "For the deviation, average the squared differences from the mean, then take the root.",
        "Build a new list of `(value - mean) / deviation`, and leave `values` as it was.",
    ]
)
def standardise(values: list[float]) -> list[float]:
    """A new list that holds (value - mean) / deviation for each value.

    The deviation is the square root of the mean squared difference from the mean:
    divide by n, not n - 1.

    >>> standardise([2, 6])
    [-1.0, 1.0]
    """
    mean = sum(values) / len(values)
    squares = []
    for value in values:
        squares.append((value - mean) ** 2)
    deviation = math.sqrt(sum(squares) / len(values))
    result = []
    for value in values:
        result.append((value - mean) / deviation)
    return result


@standardise.cases
def _(random: Random) -> Iterator[Call]:
    yield case([2, 6])
    yield case([1, 2])
    yield case([3, 1])  # A result equals a later value.
    yield case([3, 2, 1])
    yield case([9, 1, 2])
    yield case([4, 4, 7, 4])
    yield case([-3, 0, 3])
    yield case([0, 0, 0, 5])
    yield case([1, 0, -1, 0])
    yield case([5, 1, 8, 5])
    yield case([-2, -9, -4])
    yield case([-4, 1])
    yield case([0.1, 0.4, 0.2])
    yield case([950, 1000, 1090])
    yield case([1e-8, 5e-8, 2e-8])
    yield case([3e10, -1e10, 8e10])
    yield case([1] * 40 + [90])
    for size in (3, 4, 5, 7, 12):
        yield case([*_point(random, size - 1), random.randint(10, 30)])
    yield case([random.randint(0, 9) for _ in range(104)])


@standardise.probes
def _(random: Random) -> Iterator[Call]:
    yield case([random.randint(0, 9) for _ in range(260)])


def _mean(values: _Point) -> float:
    return sum(values) / len(values)


def _deviation(gaps: _Point) -> float:
    return math.sqrt(_squares(gaps) / len(gaps))


def _less(values: list[float], centre: float) -> list[float]:
    return [value - centre for value in values]


def _over(gaps: list[float], spread: float) -> list[float]:
    return [gap / spread for gap in gaps]


@standardise.situation("the mean is not a whole number")
def _(values: list[float]) -> bool:
    return _mean(values) % 1 != 0


@standardise.situation("a value equals the mean")
def _(values: list[float]) -> bool:
    return _mean(values) in values


@standardise.situation("the deviation is less than 1")
def _(values: list[float]) -> bool:
    return _deviation(_less(values, _mean(values))) < 1


@standardise.mistake("Divides by n − 1")
def _(values: list[float]) -> object:
    """This uses the sample deviation, with n − 1. Here the squares are averaged over all n."""
    gaps = _less(values, _mean(values))
    return _over(gaps, math.sqrt(_squares(gaps) / (len(gaps) - 1)))


@standardise.mistake("Divides by the variance")
def _(values: list[float]) -> object:
    """It divides by the variance, which is the deviation squared."""
    gaps = _less(values, _mean(values))
    return _over(gaps, _squares(gaps) / len(gaps))


@standardise.mistake("Squares are not averaged")
def _(values: list[float]) -> object:
    """The deviation comes from the total of the squared differences. It needs their mean."""
    gaps = _less(values, _mean(values))
    return _over(gaps, math.sqrt(_squares(gaps)))


@standardise.mistake("Averages after the root")
def _(values: list[float]) -> object:
    """The deviation is divided by n after the root is taken. Average first."""
    gaps = _less(values, _mean(values))
    return _over(gaps, math.sqrt(_squares(gaps)) / len(gaps))


@standardise.mistake("Mean absolute deviation")
def _(values: list[float]) -> object:
    """It divides by the average gap from the mean. The deviation averages the squared gaps."""
    gaps = _less(values, _mean(values))
    return _over(gaps, sum(map(abs, gaps)) / len(gaps))


@standardise.mistake("Centres without scaling")
def _(values: list[float]) -> object:
    """The mean is taken off, but nothing is divided by the deviation."""
    gaps = _less(values, _mean(values))
    return _over(gaps, 1)


@standardise.mistake("Subtracts the wrong way round")
def _(values: list[float]) -> object:
    """Every sign is flipped. A value above the mean should come out positive."""
    return [-score for score in standardise(values)]


@standardise.mistake("Rounds to two places")
def _(values: list[float]) -> object:
    """The results are rounded. Keep every digit, and round only when you print."""
    return [round(score, 2) for score in standardise(values)]


@standardise.mistake("Scales from 0 to 1")
def _(values: list[float]) -> object:
    """This squeezes the values between 0 and 1. Standardising uses the mean and the deviation."""
    return [(value - min(values)) / (max(values) - min(values)) for value in values]


@standardise.mistake("No brackets round the difference")
def _(values: list[float]) -> object:
    """Only the mean is divided by the deviation. Python divides before it subtracts."""
    mean = _mean(values)
    deviation = _deviation([value - mean for value in values])
    return [value - mean / deviation for value in values]


@standardise.mistake("Rounds the mean down")
def _(values: list[float]) -> object:
    """The mean is rounded down to a whole number, as `//` does."""
    gaps = _less(values, sum(values) // len(values))
    return _over(gaps, _deviation(gaps))


@standardise.mistake("Drops the mean's fraction")
def _(values: list[float]) -> object:
    """The mean loses everything after its decimal point, as `int` does."""
    gaps = _less(values, int(_mean(values)))
    return _over(gaps, _deviation(gaps))


@standardise.mistake("Adds a little to the deviation")
def _(values: list[float]) -> object:
    """A tiny number is added to the deviation, which spoils the answer when the values are tiny
    too. The deviation is never 0 here, so it needs no guard.
    """
    gaps = _less(values, _mean(values))
    return _over(gaps, _deviation(gaps) + 1e-08)


@standardise.mistake("First value only")
def _(values: list[float]) -> object:
    """Only the first value is standardised. Is a `return` inside the loop?"""
    return standardise(values)[:1]


@task(
    hints=[
        "Start from an empty dict, made inside the function.",
        "You need two loops: one over the emails, and one over the words of each.",
        "`counts.get(word, 0)` is the count so far, even for a new word. Store one more than that.",
    ]
)
def count_words(emails: list[list[str]]) -> dict[str, int]:
    """A dict from each word to how often it occurs over all the emails.

    >>> count_words([["win", "win"], ["win", "cash"]])
    {'win': 3, 'cash': 1}
    """
    counts: dict[str, int] = {}
    for email in emails:
        for word in email:
            counts[word] = counts.get(word, 0) + 1
    return counts


_WORDS = ("win", "cash", "now", "see", "you", "at", "lunch", "a", "the", "free")
# Words are taken as they come: nothing is lower-cased, stripped, stemmed or dropped.
_ODD_WORDS = ("win", "Win", "WIN", "win!", "wins", "I", "50", "£5", "café", "it's", "the")


@count_words.cases
def _(random: Random) -> Iterator[Call]:
    yield case([["win"]])
    yield case([["win", "cash"]])
    yield case([["win", "win"]])
    yield case([["win"], ["win"]])
    yield case([["win"], ["cash"]])
    yield case([["win", "win"], ["win", "cash"]])
    yield case([["see", "you", "see"], ["you"], ["see", "you", "see"]])
    yield case([["Win", "win", "winner"]])
    yield case([["Hi!", "Hi!"], ["Hi!", "hi"]])
    yield case([["end.", "end,", "end?", "(end)", '"end"', "end"]])
    yield case([[*_ODD_WORDS, "congratulations-you-have-won"]])
    for size in (2, 3, 5, 8):
        yield case(_emails(random, _WORDS, size))
    yield case([["a"] * 260 + ["b"]])
    yield case([[f"w{number}"] for number in range(105)])


def _emails(random: Random, vocabulary: Sequence[str], size: int) -> list[_Email]:
    return [random.choices(vocabulary, k=random.randint(1, 4)) for _ in range(size)]


@count_words.situation("a word occurs twice in one email")
def _(emails: list[_Email]) -> bool:
    return any(len(set(email)) < len(email) for email in emails)


@count_words.situation("a word is in more than one email")
def _(emails: list[_Email]) -> bool:
    return sum(len(set(email)) for email in emails) > len(count_words(emails))


@count_words.situation("a word occurs more than once")
def _(emails: list[_Email]) -> bool:
    return max(count_words(emails).values()) > 1


@count_words.situation("there is more than one email")
def _(emails: list[_Email]) -> bool:
    return len(emails) > 1


@count_words.situation("a word has a capital letter")
def _(emails: list[_Email]) -> bool:
    return any(word != word.lower() for word in count_words(emails))


@count_words.situation("a word holds something other than letters")
def _(emails: list[_Email]) -> bool:
    return not all(word.isalpha() for word in count_words(emails))


@count_words.mistake("Counts a word once per email")
def _(emails: list[_Email]) -> object:
    """A word counts once for each email it is in. Repeats inside an email count too."""
    return count_words([list(set(email)) for email in emails])


@count_words.mistake("Every count is 1")
def _(emails: list[_Email]) -> object:
    """Every count stays at 1. A word that was seen before should add to its count."""
    return dict.fromkeys(count_words(emails), 1)


@count_words.mistake("Counts are one too low")
def _(emails: list[_Email]) -> object:
    """Every count is one too low. The first sight of a word counts too."""
    return {word: count - 1 for word, count in count_words(emails).items()}


@count_words.mistake("Counts are one too high")
def _(emails: list[_Email]) -> object:
    """Every count is one too high. Count plainly here: smoothing comes later, in `word_prob`."""
    return {word: count + 1 for word, count in count_words(emails).items()}


@count_words.mistake("First email only")
def _(emails: list[_Email]) -> object:
    """Only the first email is counted. Is a `return` inside the loop?"""
    return count_words(emails[:1])


@count_words.mistake("Last email only")
def _(emails: list[_Email]) -> object:
    """Only the last email is counted. Is the dict started afresh for each one?"""
    return count_words(emails[-1:])


@count_words.mistake("Later emails overwrite counts")
def _(emails: list[_Email]) -> object:
    """A later email's count replaces the earlier one. They should add up."""
    return {word: email.count(word) for email in emails for word in email}


@count_words.mistake("Lower-cases the words")
def _(emails: list[_Email]) -> object:
    """The words are turned to lower case. Count them exactly as they are given."""
    return count_words([[word.lower() for word in email] for email in emails])


@task(
    hints=[
        "Smoothing pretends that each word of the vocabulary was seen once more than it was.",
        "The word may not be in `counts`. `counts.get(word, 0)` gives 0 when it is not.",
        "Divide `count + 1` by `total + vocab_size`, with brackets round both.",
    ]
)
def word_prob(word: str, counts: dict[str, int], total: int, vocab_size: int) -> float:
    """P(word | class), smoothed: (count + 1) / (total + vocab_size).

    counts is what count_words returns for the class; a word that is not in it counts 0.
    total is the number of words in the class's emails.
    vocab_size is the number of distinct words in all the training emails.

    >>> word_prob("win", {"win": 3, "cash": 1}, 4, 6)
    0.4
    """
    return (counts.get(word, 0) + 1) / (total + vocab_size)


@word_prob.cases
def _(random: Random) -> Iterator[Call]:
    yield case("win", {"win": 3}, 3, 5)
    yield case("hi", {"win": 3}, 3, 5)
    yield case("win", {"win": 1}, 1, 1)
    yield case("win", {"win": 3, "cash": 1}, 4, 6)
    yield case("win", {"win": 3, "cash": 1}, 4, 7)
    yield case("win", {"win": 1, "cash": 3}, 4, 7)
    yield case("cash", {"win": 3, "cash": 1}, 4, 2)
    yield case("win", {"winner": 2, "cash": 5}, 7, 4)
    yield case("Win", {"win": 4, "Win": 1}, 5, 3)
    yield case("Win", {"win": 4, "cash": 1}, 5, 3)
    yield case("win!", {"win": 4, "win!": 2}, 6, 3)
    yield case("win!", {"win": 4}, 4, 3)
    yield case("rare", {"the": 3_000_000_000, "a": 7}, 3_000_000_007, 50_000)
    yield case("the", {"the": 3_000_000, "a": 7}, 3_000_007, 11)
    for word in random.sample(_WORDS, 6):
        yield case(word, *_class(random, _WORDS))


def _class(random: Random, vocabulary: Sequence[str]) -> tuple[dict[str, int], int, int]:
    """Counts, total and vocabulary size."""
    counts = {word: random.randint(1, 12) for word in random.sample(vocabulary, 5)}
    return counts, sum(counts.values()), random.randint(6, 40)


@word_prob.situation("the word is not in `counts`")
def _(word: str, counts: _Counts, total: int, size: int) -> bool:
    return word not in counts


@word_prob.situation("the word is in `counts`")
def _(word: str, counts: _Counts, total: int, size: int) -> bool:
    return word in counts


@word_prob.mistake("No smoothing")
def _(word: str, counts: _Counts, total: int, size: int) -> object:
    """This is the plain share of the class's words, so an unseen word gets 0. Smooth it."""
    return counts.get(word, 0) / total


@word_prob.mistake("Smooths the top only")
def _(word: str, counts: _Counts, total: int, size: int) -> object:
    """The count is smoothed but the total is not. How many extra sightings were added in all?"""
    return (counts.get(word, 0) + 1) / total


@word_prob.mistake("Smooths the bottom only")
def _(word: str, counts: _Counts, total: int, size: int) -> object:
    """The total is smoothed but the count is not, so an unseen word still gets 0."""
    return counts.get(word, 0) / (total + size)


@word_prob.mistake("Adds 1 to the total")
def _(word: str, counts: _Counts, total: int, size: int) -> object:
    """The total grows by only 1. Every word in the vocabulary gets an extra sighting."""
    return (counts.get(word, 0) + 1) / (total + 1)


@word_prob.mistake("No brackets round the bottom")
def _(word: str, counts: _Counts, total: int, size: int) -> object:
    """`vocab_size` is added after the division. Python divides before it adds."""
    return (counts.get(word, 0) + 1) / total + size


@word_prob.mistake("No brackets round the top")
def _(word: str, counts: _Counts, total: int, size: int) -> object:
    """Only the 1 is divided, and the count is added afterwards. Python divides before it adds."""
    return counts.get(word, 0) + 1 / (total + size)


@word_prob.mistake("No brackets at all")
def _(word: str, counts: _Counts, total: int, size: int) -> object:
    """Only the 1 is divided, and only by `total`. Python divides before it adds."""
    return counts.get(word, 0) + 1 / total + size


@word_prob.mistake("Returns the log")
def _(word: str, counts: _Counts, total: int, size: int) -> object:
    """This is the log of the probability. Logs come later, in `log_score`."""
    return math.log(word_prob(word, counts, total, size))


@word_prob.mistake("Whole-number division")
def _(word: str, counts: _Counts, total: int, size: int) -> object:
    """The fraction is rounded down to a whole number, as `//` does."""
    return (counts.get(word, 0) + 1) // (total + size)


@word_prob.mistake("An unseen word counts 1")
def _(word: str, counts: _Counts, total: int, size: int) -> object:
    """A word that is not in `counts` is given a count of 1 before smoothing. It counts 0."""
    return ((counts.get(word, 0) or 1) + 1) / (total + size)


@word_prob.mistake("An unseen word gets 0")
def _(word: str, counts: _Counts, total: int, size: int) -> object:
    """A word that is not in `counts` gets probability 0. Smoothing is there for just that word."""
    count = counts.get(word, 0)
    return (count + 1) / (total + size) if count else 0


@word_prob.mistake("Fails on an unseen word")
def _(word: str, counts: _Counts, total: int, size: int) -> object:
    """It fails when the word is not in `counts`. Such a word counts 0."""
    return (counts[word] + 1) / (total + size)


@word_prob.mistake("Ignores vocab_size")
def _(word: str, counts: _Counts, total: int, size: int) -> object:
    """It uses the number of words in `counts`. `vocab_size` covers both classes' words."""
    return word_prob(word, counts, total, len(counts))


@task(
    hints=[
        "The log of a product is a sum of logs, and `math.log` is the natural log.",
        "There is one term for each item of `words`. Add them all to the log of the prior.",
        "Each term is the log of `word_prob(word, counts, total, vocab_size)`.",
    ]
)
def log_score(
    words: list[str], prior: float, counts: dict[str, int], total: int, vocab_size: int
) -> float:
    """ln(prior), plus ln(word_prob) for every word, repeats and unseen words included.

    >>> round(log_score(["win"], 0.5, {"win": 3, "cash": 1}, 4, 6), 3)  # ln 0.5 + ln 0.4
    -1.609
    """
    terms = []
    for word in words:
        probability = word_prob(word, counts, total, vocab_size)
        terms.append(math.log(probability))
    return math.log(prior) + sum(terms)


@log_score.cases
def _(random: Random) -> Iterator[Call]:
    yield case(["win"], 0.5, {"win": 3}, 3, 5)
    yield case(["win"], 0.25, {"win": 3}, 3, 5)
    yield case(["hello"], 0.5, {"win": 3}, 3, 5)
    yield case(["win", "win"], 0.5, {"win": 3}, 3, 5)
    yield case(["win"], 0.5, {"win": 1}, 1, 1)
    yield case(["win", "cash"], 0.75, {"win": 3, "cash": 1}, 4, 6)
    yield case(["win", "cash"], 0.75, {"win": 1, "cash": 3}, 4, 6)
    yield case(["hi", "win", "hi", "mum"], 0.4, {"win": 3, "cash": 1}, 4, 2)
    yield case(["rare", "a"], 1e-7, {"the": 3_000_000_000, "a": 7}, 3_000_000_007, 50_000)
    yield case(["the"], 0.9999, {"the": 3000, "a": 7}, 3007, 11)
    yield case(list(_ODD_WORDS), 0.3, {"win": 5, "Win": 2, "the": 3, "50": 1}, 11, 9)
    for size in (2, 3, 5, 8, 13):
        yield case(
            random.choices(_WORDS, k=size), random.randint(1, 99) / 100, *_class(random, _WORDS)
        )
    # The product of these probabilities is too small for a float.
    yield case(random.choices("abc", k=260), 0.5, {"a": 2, "z": 900}, 902, 4000)


def _logs(probabilities: list[float]) -> float:
    return sum(map(math.log, probabilities))


@log_score.situation("a word is not in `counts`")
def _(words: _Email, prior: float, counts: _Counts, total: int, size: int) -> bool:
    return any(word not in counts for word in words)


@log_score.situation("the prior is not 0.5")
def _(words: _Email, prior: float, counts: _Counts, total: int, size: int) -> bool:
    return prior != 0.5


@log_score.mistake("Leaves out the prior")
def _(words: _Email, prior: float, counts: _Counts, total: int, size: int) -> object:
    """The words are scored, but the prior plays no part."""
    each = [word_prob(word, counts, total, size) for word in words]
    return _logs(each)


@log_score.mistake("Prior without its log")
def _(words: _Email, prior: float, counts: _Counts, total: int, size: int) -> object:
    """The prior is added as it is. It needs a log, like every other term."""
    each = [word_prob(word, counts, total, size) for word in words]
    return prior + _logs(each)


@log_score.mistake("Prior once per word")
def _(words: _Email, prior: float, counts: _Counts, total: int, size: int) -> object:
    """The prior is counted again for every word. It belongs in the score once."""
    each = [word_prob(word, counts, total, size) for word in words]
    return len(each) * math.log(prior) + _logs(each)


@log_score.mistake("Words without their logs")
def _(words: _Email, prior: float, counts: _Counts, total: int, size: int) -> object:
    """The words' probabilities are added as they are. Each needs a log."""
    each = [word_prob(word, counts, total, size) for word in words]
    return math.log(prior) + sum(each)


@log_score.mistake("Logs in base 10")
def _(words: _Email, prior: float, counts: _Counts, total: int, size: int) -> object:
    """These logs are in base 10. The score uses natural logs."""
    each = [word_prob(word, counts, total, size) for word in words]
    return _logs([prior, *each]) / math.log(10)


@log_score.mistake("Logs in base 2")
def _(words: _Email, prior: float, counts: _Counts, total: int, size: int) -> object:
    """These logs are in base 2. The score uses natural logs."""
    each = [word_prob(word, counts, total, size) for word in words]
    return _logs([prior, *each]) / math.log(2)


@log_score.mistake("Multiplies the logs")
def _(words: _Email, prior: float, counts: _Counts, total: int, size: int) -> object:
    """The logs are multiplied. Taking logs turns a product into a sum."""
    each = [word_prob(word, counts, total, size) for word in words]
    return math.prod(map(math.log, [prior, *each]))


@log_score.mistake("No logs")
def _(words: _Email, prior: float, counts: _Counts, total: int, size: int) -> object:
    """This is the product of the probabilities. The score is its natural log, term by term."""
    each = [word_prob(word, counts, total, size) for word in words]
    return prior * math.prod(each)


@log_score.mistake("Log of the product")
def _(words: _Email, prior: float, counts: _Counts, total: int, size: int) -> object:
    """It is right for short emails. On a long one the product of so many small numbers rounds to 0
    before its log is taken. Take the logs first.
    """
    each = [word_prob(word, counts, total, size) for word in words]
    return math.log(prior * math.prod(each))


@log_score.mistake("First word only")
def _(words: _Email, prior: float, counts: _Counts, total: int, size: int) -> object:
    """Only the first word is scored. Is a `return` inside the loop?"""
    each = [word_prob(word, counts, total, size) for word in words]
    return _logs([prior, each[0]])


@log_score.mistake("Last word only")
def _(words: _Email, prior: float, counts: _Counts, total: int, size: int) -> object:
    """Only the last word's log is left. Does each word add to the score, or replace it?"""
    each = [word_prob(word, counts, total, size) for word in words]
    return math.log(each[-1])


@log_score.mistake("Log of the sum")
def _(words: _Email, prior: float, counts: _Counts, total: int, size: int) -> object:
    """The probabilities are added, and then one log is taken. Take each one's log, then add."""
    each = [word_prob(word, counts, total, size) for word in words]
    return _logs([prior, sum(each)])


@log_score.mistake("Scores the training words")
def _(words: _Email, prior: float, counts: _Counts, total: int, size: int) -> object:
    """It scores each word in `counts`. The words to score are those of the new email."""
    return log_score(list(counts), prior, counts, total, size)


@log_score.mistake("Scores a repeated word once")
def _(words: _Email, prior: float, counts: _Counts, total: int, size: int) -> object:
    """A repeated word is scored only once. Every occurrence counts."""
    return log_score(list(set(words)), prior, counts, total, size)


@log_score.mistake("Skips unseen words")
def _(words: _Email, prior: float, counts: _Counts, total: int, size: int) -> object:
    """Words that are not in `counts` are skipped. Here they count too, with smoothing."""
    return log_score([word for word in words if word in counts], prior, counts, total, size)


@task(
    hints=[
        "Split the emails by label, score `words` for each class, and compare the two scores.",
        "A class has its own `counts`, its own `total` (its number of words) and its own prior "
        "(its share of the emails).",
        "Both classes share one `vocab_size`: the number of distinct words in all the emails. "
        "Call `log_score` for each, and return 1 only when spam's score is greater.",
    ]
)
def nb_predict(emails: list[list[str]], labels: list[int], words: list[str]) -> int:
    """1 when the words score strictly higher as spam (label 1) than as ham (label 0), else 0.

    Each class's prior is its share of the emails.

    >>> nb_predict([["win", "cash"], ["see", "you"]], [1, 0], ["cash"])
    1
    """
    vocab_size = len(count_words(emails))
    scores = {}
    for label in [0, 1]:
        examples = []
        for i in range(len(emails)):
            if labels[i] == label:
                examples.append(emails[i])
        prior = len(examples) / len(emails)
        counts = count_words(examples)
        total = sum(counts.values())
        scores[label] = log_score(words, prior, counts, total, vocab_size)
    if scores[1] > scores[0]:
        return 1
    return 0


_FILLER = "cdefghijklmnopqrstuvwxy"
_CLEAR_MARGIN = 1e-7
_MAX_LABELLINGS = 20


@nb_predict.cases
def _(random: Random) -> Iterator[Call]:
    for spam in (1, 0):
        ham = 1 - spam
        yield case([["win"], ["hi"]], [spam, ham], ["win"])
        yield case([["win"], ["hi"]], [spam, ham], ["hi"])
        yield case([["win"], ["hi"]], [spam, ham], ["mum"])  # A tie.
        yield case([["a", "b"], ["a", "c"]], [spam, ham], ["a"])  # A tie on a known word.
        yield case([["a"], ["a"], ["a"]], [spam, ham, spam], ["a"])  # The priors alone decide.
        yield case([["a"], ["b", "c", "a"]], [spam, ham], ["b"])
        yield case([["win"], ["hi"]], [spam, ham], ["hi", "win", "win"])
        yield case([["Win"], ["win"]], [spam, ham], ["Win"])
        yield case([["win!"], ["win"]], [spam, ham], ["win!"])
        yield case([["win."], ["win"]], [spam, ham], ["win."])
        # The new email is one of the old ones, whose own label is outweighed.
        yield case([["a"], ["a", "a"], ["a", "b"], ["c"]], [ham, spam, spam, ham], ["a"])
        yield case([["win", "cash"], ["see", "you", "at", "lunch"]], [spam, ham], ["mum"])
        # The scores are only 0.00002 apart.
        yield case([["a"] * 222 + ["b"], ["a"] * 221 + ["b"]], [spam, ham], ["a"])
        # Rounding the priors, or their ratio, would tip these.
        yield case([["a"] * 38, ["a"] * 11, ["b"] * 12, ["b"] * 12], [spam, ham, ham, ham], ["a"])
        yield case([["a"] * 38, ["a"] * 18, ["b"] * 19], [spam, ham, ham], ["a"])
        # The last emails of a large class decide.
        yield case([["a"]] * 100 + [["b"]] * 11, [spam] * 110 + [ham], ["b", "b"])
        # One class is too many times likelier for a float.
        yield case([["a"] * 50, ["b"] * 50], [spam, ham], ["b"] * 190)
        # Both classes' products are too small for a float, and the last words decide.
        yield case([["a", *_FILLER], ["b", *_FILLER]], [spam, ham], ["b", *"z" * 300, "a", "a"])
    for size in (3, 3, 4, 4, 5, 6, 8):
        yield from _close_calls(random, _emails(random, _WORDS[: random.randint(4, 8)], size))
    yield from _close_calls(random, [*_emails(random, _ODD_WORDS, 4), list(_ODD_WORDS)], 12, 200)
    alike = [["win", "Win"], ["Win", "win!", "win!", "a", "a"], ["a"]]
    yield from _close_calls(random, alike, 12, 200)
    yield from _close_calls(random, _emails(random, _WORDS, 29), 12, 400)
    many = [[word] for word in random.choices(_WORDS, k=215)]
    wordy = [f"w{number}" for number in (*range(105), *range(90, 105))]
    yield from _close_calls(random, [*many, wordy], 12, 400)


@nb_predict.probes
def _(random: Random) -> Iterator[Call]:
    for _ in range(70):
        emails = _emails(random, _WORDS[: random.randint(2, 7)], random.randint(2, 6))
        yield from _close_calls(random, emails, tries=6)
    yield case([["a"]] * 259 + [["b"]], [1] * 259 + [0], ["a"])
    # Both scores are below -10,000, where a search for the best is often started.
    yield case([["a", *_FILLER], ["b", *_FILLER]], [1, 0], ["a", *"z" * 2600])
    for length in (185, 195):  # A product just fits in a float, and just does not.
        yield case([["a", *_FILLER], ["b", *_FILLER]], [1, 0], ["a", *"z" * length])


def _close_calls(
    random: Random, emails: list[_Email], shared: int = 0, tries: int = 30
) -> Iterator[Call]:
    """Labels for the emails, and two new ones: one only just spam, and one only just ham.

    A slip that moves the scores, whichever way, is likely to change one of the two answers. It is
    all the more likely when they share their first words.
    """
    vocabulary = ["mum", "hi", *count_words(emails)][:14]
    for _ in range(_MAX_LABELLINGS):
        labels = random.sample([0, 1, *random.choices((0, 1), k=len(emails) - 2)], len(emails))
        margin, leads = _spam_leads(emails, labels, vocabulary)
        start = []
        for _ in range(shared):
            options = [(abs(margin + leads[word]), word) for word in random.sample(vocabulary, 4)]
            start.append(min(options)[1])
            margin += leads[start[-1]]
        endings = [random.choices(vocabulary, k=random.randint(1, 6)) for _ in range(tries)]
        margins = [(margin + sum(map(leads.__getitem__, ending)), ending) for ending in endings]
        spam = [pair for pair in margins if pair[0] > _CLEAR_MARGIN]
        ham = [pair for pair in margins if pair[0] < -_CLEAR_MARGIN]
        if spam and ham:
            for _, ending in random.sample([min(spam), max(ham)], 2):
                yield case(emails, labels, start + ending)
            return


def _spam_leads(
    emails: list[_Email], labels: list[int], words: list[str]
) -> tuple[float, dict[str, float]]:
    """What the priors, and what each word, add to spam's score over ham's."""
    size = len(count_words(emails))
    ham, spam = (
        count_words([email for email, y in zip(emails, labels, strict=True) if y == label])
        for label in (0, 1)
    )

    def lead(words: _Email, prior: float) -> float:
        as_spam = log_score(words, prior, spam, sum(spam.values()), size)
        return as_spam - log_score(words, 1 - prior, ham, sum(ham.values()), size)

    return lead([], sum(labels) / len(labels)), {word: lead([word], 0.5) for word in words}


class _Class(NamedTuple):
    """The arguments of log_score for one class."""

    words: _Email
    prior: float
    counts: _Counts
    total: int
    vocab_size: int


def _classes(emails: list[_Email], labels: list[int], words: _Email) -> list[_Class]:
    """Ham, then spam."""
    size = len(count_words(emails))
    groups = [[e for e, y in zip(emails, labels, strict=True) if y == label] for label in (0, 1)]
    return [
        _Class(words, len(group) / len(emails), count_words(group), sum(map(len, group)), size)
        for group in groups
    ]


def _predict(
    emails: list[_Email], labels: list[int], words: _Email, slip: Callable[[_Class, _Class], _Class]
) -> int:
    """Scores each class as `slip(that class, the other)`."""
    ham, spam = _classes(emails, labels, words)
    return int(log_score(*slip(spam, ham)) > log_score(*slip(ham, spam)))


@nb_predict.situation("the two classes score exactly the same")
def _(emails: list[_Email], labels: list[int], words: _Email) -> bool:
    return len({log_score(*each) for each in _classes(emails, labels, words)}) == 1


@nb_predict.situation("one class has more emails than the other")
def _(emails: list[_Email], labels: list[int], words: _Email) -> bool:
    return 2 * sum(labels) != len(labels)


@nb_predict.situation("the new email has a word that is in no other")
def _(emails: list[_Email], labels: list[int], words: _Email) -> bool:
    return not count_words(emails).keys() >= set(words)


@nb_predict.situation("the new email has over 100 words")
def _(emails: list[_Email], labels: list[int], words: _Email) -> bool:
    return len(words) > 100


@nb_predict.mistake("Returns the score")
def _(emails: list[_Email], labels: list[int], words: _Email) -> object:
    """This is the higher of the two scores. The answer should be that class's label."""
    return max(log_score(*each) for each in _classes(emails, labels, words))


@nb_predict.mistake("Compares tiny probabilities")
def _(emails: list[_Email], labels: list[int], words: _Email) -> object:
    """It is right for short emails. On a long one both classes' probabilities round to 0, and so
    they tie. Compare the log scores themselves.
    """
    ham, spam = _classes(emails, labels, words)
    return int(math.exp(log_score(*spam)) > math.exp(log_score(*ham)))


@nb_predict.mistake("One total for both classes")
def _(emails: list[_Email], labels: list[int], words: _Email) -> object:
    """It answers as if both classes had the same `total`. Each class counts its own words."""
    return _predict(
        emails, labels, words, lambda own, other: own._replace(total=own.total + other.total)
    )


@nb_predict.mistake("Counts from both classes")
def _(emails: list[_Email], labels: list[int], words: _Email) -> object:
    """Both classes are scored with the counts of all the emails. Each needs its own."""
    return _predict(
        emails, labels, words, lambda own, other: own._replace(counts=count_words(emails))
    )


@nb_predict.mistake("A tie goes to spam")
def _(emails: list[_Email], labels: list[int], words: _Email) -> object:
    """When the two scores are equal it answers 1. Spam must score strictly higher."""
    return 1 - nb_predict(emails, [1 - y for y in labels], words)


@nb_predict.mistake("Picks the lower score")
def _(emails: list[_Email], labels: list[int], words: _Email) -> object:
    """It has the classes the wrong way round. Spam is label 1, and the higher score wins."""
    return nb_predict(emails, [1 - y for y in labels], words)


@nb_predict.mistake("Equal priors")
def _(emails: list[_Email], labels: list[int], words: _Email) -> object:
    """It acts as if both classes were equally common. A prior is a class's share of the emails."""
    return _predict(emails, labels, words, lambda own, other: own._replace(prior=0.5))


@nb_predict.mistake("Priors swapped")
def _(emails: list[_Email], labels: list[int], words: _Email) -> object:
    """Each class is given the other one's prior."""
    return _predict(emails, labels, words, lambda own, other: own._replace(prior=other.prior))


@nb_predict.mistake("Priors from word counts")
def _(emails: list[_Email], labels: list[int], words: _Email) -> object:
    """Each prior is the class's share of the words. It should be its share of the emails."""
    return _predict(emails, labels, words, lambda own, other: own._replace(prior=own.total))


@nb_predict.mistake("Total counts emails")
def _(emails: list[_Email], labels: list[int], words: _Email) -> object:
    """`total` is the number of emails in the class. It should be the number of words in them."""
    return _predict(
        emails, labels, words, lambda own, other: own._replace(total=round(own.prior * len(emails)))
    )


@nb_predict.mistake("Total counts distinct words")
def _(emails: list[_Email], labels: list[int], words: _Email) -> object:
    """`total` counts each of the class's words once. Repeats count too."""
    return _predict(emails, labels, words, lambda own, other: own._replace(total=len(own.counts)))


@nb_predict.mistake("A vocabulary for each class")
def _(emails: list[_Email], labels: list[int], words: _Email) -> object:
    """Each class uses its own vocabulary size. They share one, from all the emails."""
    return _predict(
        emails, labels, words, lambda own, other: own._replace(vocab_size=len(own.counts))
    )


@nb_predict.mistake("Shared words counted twice")
def _(emails: list[_Email], labels: list[int], words: _Email) -> object:
    """A word that appears in both classes is counted twice in `vocab_size`."""
    return _predict(
        emails,
        labels,
        words,
        lambda own, other: own._replace(vocab_size=len(own.counts) + len(other.counts)),
    )


@nb_predict.mistake("Vocabulary counts repeats")
def _(emails: list[_Email], labels: list[int], words: _Email) -> object:
    """`vocab_size` counts every word of every email. It should count distinct words."""
    return _predict(
        emails, labels, words, lambda own, other: own._replace(vocab_size=own.total + other.total)
    )


@nb_predict.mistake("Vocabulary includes the new email")
def _(emails: list[_Email], labels: list[int], words: _Email) -> object:
    """`vocab_size` includes the new email's words. It comes from the training emails alone."""
    return _predict(
        emails,
        labels,
        words,
        lambda own, other: own._replace(vocab_size=len(count_words([*emails, own.words]))),
    )


@nb_predict.mistake("Drops words never trained on")
def _(emails: list[_Email], labels: list[int], words: _Email) -> object:
    """Words that are in no training email are dropped. Here they are scored too."""
    return _predict(
        emails,
        labels,
        words,
        lambda own, other: own._replace(
            words=[word for word in words if word in own.counts | other.counts]
        ),
    )
