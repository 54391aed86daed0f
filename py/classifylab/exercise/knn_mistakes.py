"""Known mistakes in the k-NN functions. Each is a wrong program and what to say about it.

A message tells what the function does, since that much is certain, and leaves the code to the
student. Programs that behave alike are one mistake.
"""

from collections.abc import Callable, Sequence
from math import sqrt

from classifylab.exercise.solution import distance, nearest, standardise
from classifylab.exercise.spec import Mistake

Point = list[float]


def _gaps(a: Point, b: Point) -> list[float]:
    return [x - y for x, y in zip(a, b, strict=True)]


def _squares(values: Sequence[float]) -> float:
    return sum(value**2 for value in values)


DISTANCE = (
    Mistake(
        "No square root",
        "This is the squared distance. One last step turns it into a length.",
        lambda a, b: float(_squares(_gaps(a, b))),
    ),
    Mistake(
        "Halves instead of taking the root",
        "This is half the squared distance. A power is worked out before a division, so check "
        "how you take the root.",
        lambda a, b: _squares(_gaps(a, b)) / 2,
    ),
    Mistake(
        "Manhattan distance",
        "This adds up the gaps along each axis. For a straight line, add the squared gaps first, "
        "and take one root of the total.",
        lambda a, b: float(sum(map(abs, _gaps(a, b)))),
    ),
    Mistake(
        "Two coordinates only",
        "It works for points with exactly two coordinates. A point may have any number.",
        lambda a, b: distance([a[0], a[1]], [b[0], b[1]]),
    ),
    Mistake(
        "First coordinate only",
        "Only the first coordinate counts. Is a `return` inside the loop?",
        lambda a, b: distance(a[:1], b[:1]),
    ),
    Mistake(
        "Last coordinate only",
        "Only the last coordinate counts. Does each one add to the total, or replace it?",
        lambda a, b: distance(a[-1:], b[-1:]),
    ),
    Mistake(
        "Skips the first coordinate",
        "The first coordinate is left out. Positions in a list start at 0.",
        lambda a, b: distance(a[1:], b[1:]),
    ),
    Mistake(
        "Skips the last coordinate",
        "The last coordinate is left out. `range` already stops one short of its end.",
        lambda a, b: distance(a[:-1], b[:-1]),
    ),
    Mistake(
        "Adds the coordinates",
        "It adds matching coordinates. A distance is built from the gaps between them.",
        lambda a, b: distance(a, [-y for y in b]),
    ),
    Mistake(
        "Squares the sum of the gaps",
        "The gaps are added before they are squared, so they can cancel. Square each one first.",
        lambda a, b: float(abs(sum(_gaps(a, b)))),
    ),
    Mistake(
        "Pairs every coordinate with every other",
        "Each coordinate of one point meets all of the other's. Pair them by position.",
        lambda a, b: sqrt(_squares([x - y for x in a for y in b])),
    ),
    Mistake(
        "Subtracts within a point",
        "It takes the gap between one point's own coordinates. The gaps are between the points.",
        lambda a, b: distance([a[0], b[0]], [a[1], b[1]]),
    ),
    Mistake(
        "Rounds the distance",
        "The result is rounded. Keep every digit, and round only when you print.",
        lambda a, b: round(distance(a, b), 2),
    ),
)


def _ranked(points: list[Point], query: Point, tie: Callable[[int], object]) -> list[int]:
    return sorted(range(len(points)), key=lambda i: (distance(points[i], query), tie(i)))


def _distances(points: list[Point], query: Point) -> list[float]:
    return [distance(point, query) for point in points]


def _looked_up(points: list[Point], query: Point, k: int) -> list[int]:
    distances = _distances(points, query)
    return [distances.index(each) for each in sorted(distances)[:k]]


def _farthest(points: list[Point], query: Point, k: int) -> list[int]:
    return sorted(range(len(points)), key=lambda i: -distance(points[i], query))[:k]


def _sorts_in_place(points: list[Point], query: Point, k: int) -> list[int]:
    points.sort(key=lambda point: distance(point, query))
    return list(range(k))


def _popped(points: list[Point], query: Point, k: int) -> list[int]:
    distances, found = _distances(points, query), []
    for _ in range(k):
        found.append(distances.index(min(distances)))
        del distances[found[-1]]
    return found


def _keyed_by_distance(points: list[Point], query: Point, k: int) -> list[int]:
    index_at = {each: i for i, each in enumerate(_distances(points, query))}
    return [index_at[each] for each in sorted(index_at)[:k]]


NEAREST = (
    Mistake(
        "Returns points, not indices",
        "These are the right points, but the answer should be their positions in `points`.",
        lambda points, query, k: [points[i] for i in nearest(points, query, k)],
    ),
    Mistake(
        "Returns distances, not indices",
        "These are the distances. The answer should say which points they belong to.",
        lambda points, query, k: sorted(_distances(points, query))[:k],
    ),
    Mistake(
        "Returns pairs, not indices",
        "Each item holds a distance and an index. Keep only the index.",
        lambda points, query, k: [
            (distance(points[i], query), i) for i in nearest(points, query, k)
        ],
    ),
    Mistake(
        "Farthest first",
        "These are the farthest points. Check which way round you sort.",
        _farthest,
    ),
    Mistake(
        "Ignores k in nearest",
        "The order is right, but it returns every point. Only `k` are wanted.",
        lambda points, query, k: nearest(points, query, len(points)),
    ),
    Mistake(
        "One neighbour too few",
        "It returns one index too few. A slice or `range` already stops short of its end.",
        lambda points, query, k: nearest(points, query, k - 1),
    ),
    Mistake(
        "One neighbour too many",
        "It returns one index too many. Exactly `k` are wanted.",
        lambda points, query, k: nearest(points, query, k + 1),
    ),
    Mistake(
        "Skips the closest point",
        "The very closest point is left out. The query is not in the list, so that one counts.",
        lambda points, query, k: nearest(points, query, k + 1)[1:],
    ),
    Mistake(
        "Counts positions from 1",
        "Every index is one too high. Positions in a list start at 0.",
        lambda points, query, k: [i + 1 for i in nearest(points, query, k)],
    ),
    Mistake(
        "Not closest first",
        "These are the right points, but in list order. The closest should come first.",
        lambda points, query, k: sorted(nearest(points, query, k)),
    ),
    Mistake(
        "Repeats an index on a tie",
        "When two points are equally far, the first appears twice. Looking a distance up always "
        "finds its first position, so keep each position with its distance.",
        _looked_up,
    ),
    Mistake(
        "Ties ordered by coordinates",
        "Equally distant points are ordered by their coordinates. They should stay in list order.",
        lambda points, query, k: _ranked(points, query, points.__getitem__)[:k],
    ),
    Mistake(
        "Ties in reverse order",
        "Of two equally distant points, the later comes first. They should stay in list order.",
        lambda points, query, k: _ranked(points, query, lambda i: -i)[:k],
    ),
    Mistake(
        "Sorts the caller's points",
        "It reorders `points` itself, so the positions no longer match the list you were given.",
        _sorts_in_place,
    ),
    Mistake(
        "Never sorts",
        "It gives the first `k` positions, wherever the points are. If you call `sorted`, do you "
        "keep the new list that it returns?",
        lambda points, query, k: list(range(k)),
    ),
    Mistake(
        "Sorts backwards",
        "These are the farthest points, latest first. Check which way round you sort.",
        lambda points, query, k: nearest(points, query, len(points))[::-1][:k],
    ),
    Mistake(
        "Repeats an index for a repeated point",
        "When a point is in the list twice, its first position is given twice. Sort the positions, "
        "and there is no need to look a point up.",
        lambda points, query, k: [points.index(points[i]) for i in nearest(points, query, k)],
    ),
    Mistake(
        "Loses equally distant points",
        "Of points that are equally far, only the last is kept. A dict holds each key once.",
        _keyed_by_distance,
    ),
    Mistake(
        "Positions shift after a removal",
        "The first index is right. But taking an item out of a list moves the later ones down, so "
        "the next positions are not those in `points`.",
        _popped,
    ),
)


def _vote(
    decide: Callable[[list[int], int], float],
) -> Callable[[list[Point], list[int], Point, int], float]:
    """A predictor that finds the right voters, and decides from their labels and k."""
    return lambda points, labels, query, k: decide(
        [labels[i] for i in nearest(points, query, k)], k
    )


KNN_PREDICT = (
    Mistake(
        "One vote short wins",
        "It answers 1 when the 1s are a vote short of a majority. How many of 3 are over half?",
        _vote(lambda votes, k: int(sum(votes) >= k // 2)),
    ),
    Mistake(
        "A bare majority loses",
        "It answers 0 when the 1s win by a single vote. Over half is enough.",
        _vote(lambda votes, k: int(sum(votes) > k // 2 + 1)),
    ),
    Mistake(
        "Any vote wins",
        "A single 1 among the neighbours makes it answer 1. It should take over half of them.",
        _vote(lambda votes, k: max(votes)),
    ),
    Mistake(
        "Needs every vote",
        "It answers 1 only when all the neighbours are 1. Over half is enough.",
        _vote(lambda votes, k: min(votes)),
    ),
    Mistake(
        "Only the closest votes",
        "It always gives the closest point's label. All `k` neighbours should vote.",
        _vote(lambda votes, k: votes[0]),
    ),
    Mistake(
        "Picks the minority",
        "It gives the label that lost the vote.",
        _vote(lambda votes, k: int(sum(votes) < k / 2)),
    ),
    Mistake(
        "Returns the vote count",
        "This is the number of votes for 1. The answer should be the winning label.",
        _vote(lambda votes, k: sum(votes)),
    ),
    Mistake(
        "Returns the share of votes",
        "This is the share of votes for 1. The answer should be the winning label.",
        _vote(lambda votes, k: sum(votes) / k),
    ),
    Mistake(
        "Always three neighbours",
        "It asks three neighbours, whatever `k` is.",
        lambda points, labels, query, k: int(
            sum(labels[i] for i in nearest(points, query, 3)) >= 2
        ),
    ),
    Mistake(
        "The first k labels vote",
        "The first `k` labels in the list vote, wherever their points are. Use the neighbours'.",
        lambda points, labels, query, k: int(sum(labels[:k]) > k / 2),
    ),
    Mistake(
        "Indices vote",
        "It adds up the neighbours' positions. Their votes are in `labels`.",
        lambda points, labels, query, k: int(sum(nearest(points, query, k)) > k / 2),
    ),
    Mistake(
        "Every point votes",
        "All the labels vote, wherever the query is. Only its `k` neighbours should.",
        lambda points, labels, query, k: int(sum(labels) > len(labels) / 2),
    ),
    Mistake(
        "Needs half of all the points",
        "The votes are compared with half of all the points. Only `k` of them vote.",
        lambda points, labels, query, k: int(
            sum(labels[i] for i in nearest(points, query, k)) > len(labels) / 2
        ),
    ),
    Mistake(
        "Two votes always win",
        "It takes two votes to win, whatever `k` is. How many of 1 are over half? How many of 5?",
        _vote(lambda votes, k: int(sum(votes) >= 2)),
    ),
    Mistake(
        "Rounds half of k",
        "Half of `k` is rounded, sometimes upwards, so 2 votes of 3 lose. It needs no rounding.",
        _vote(lambda votes, k: int(sum(votes) > round(k / 2))),
    ),
)


def _mean(values: Point) -> float:
    return sum(values) / len(values)


def _scaled(
    spread: Callable[[Point], float], centre: Callable[[Point], float] = _mean
) -> Callable[[Point], Point]:
    """Centres the values, then divides them by the spread of the centred values."""

    def scale(values: Point) -> Point:
        mean = centre(values)
        centred = [value - mean for value in values]
        divisor = spread(centred)
        return [value / divisor for value in centred]

    return scale


def _deviation(gaps: Point) -> float:
    return sqrt(_squares(gaps) / len(gaps))


def _unbracketed(values: Point) -> Point:
    mean = _mean(values)
    deviation = _deviation([value - mean for value in values])
    return [value - mean / deviation for value in values]


STANDARDISE = (
    Mistake(
        "Divides by n − 1",
        "This uses the sample deviation, with n − 1. Here the squares are averaged over all n.",
        _scaled(lambda gaps: sqrt(_squares(gaps) / (len(gaps) - 1))),
    ),
    Mistake(
        "Divides by the variance",
        "It divides by the variance, which is the deviation squared.",
        _scaled(lambda gaps: _squares(gaps) / len(gaps)),
    ),
    Mistake(
        "Squares are not averaged",
        "The deviation comes from the total of the squared differences. It needs their mean.",
        _scaled(lambda gaps: sqrt(_squares(gaps))),
    ),
    Mistake(
        "Averages after the root",
        "The deviation is divided by n after the root is taken. Average first.",
        _scaled(lambda gaps: sqrt(_squares(gaps)) / len(gaps)),
    ),
    Mistake(
        "Mean absolute deviation",
        "It divides by the average gap from the mean. The deviation averages the squared gaps.",
        _scaled(lambda gaps: sum(map(abs, gaps)) / len(gaps)),
    ),
    Mistake(
        "Centres without scaling",
        "The mean is taken off, but nothing is divided by the deviation.",
        _scaled(lambda gaps: 1),
    ),
    Mistake(
        "Subtracts the wrong way round",
        "Every sign is flipped. A value above the mean should come out positive.",
        lambda values: [-score for score in standardise(values)],
    ),
    Mistake(
        "Rounds to two places",
        "The results are rounded. Keep every digit, and round only when you print.",
        lambda values: [round(score, 2) for score in standardise(values)],
    ),
    Mistake(
        "Scales from 0 to 1",
        "This squeezes the values between 0 and 1. Standardising uses the mean and the deviation.",
        lambda values: [(value - min(values)) / (max(values) - min(values)) for value in values],
    ),
    Mistake(
        "No brackets round the difference",
        "Only the mean is divided by the deviation. Python divides before it subtracts.",
        _unbracketed,
    ),
    Mistake(
        "Rounds the mean down",
        "The mean is rounded down to a whole number, as `//` does.",
        _scaled(_deviation, lambda values: sum(values) // len(values)),
    ),
    Mistake(
        "Drops the mean's fraction",
        "The mean loses everything after its decimal point, as `int` does.",
        _scaled(_deviation, lambda values: int(_mean(values))),
    ),
    Mistake(
        "Adds a little to the deviation",
        "A tiny number is added to the deviation, which spoils the answer when the values are tiny "
        "too. The deviation is never 0 here, so it needs no guard.",
        _scaled(lambda gaps: _deviation(gaps) + 1e-8),
    ),
    Mistake(
        "First value only",
        "Only the first value is standardised. Is a `return` inside the loop?",
        lambda values: standardise(values)[:1],
    ),
)
