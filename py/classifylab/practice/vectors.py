"""The steps of a calculation on points, which a worked solution shows one by one."""

Point = list[float]


def gaps(a: Point, b: Point) -> Point:
    return [x - y for x, y in zip(a, b, strict=True)]


def dot(a: Point, b: Point) -> float:
    return sum(x * y for x, y in zip(a, b, strict=True))


def squared_distance(a: Point, b: Point) -> float:
    return sum(gap**2 for gap in gaps(a, b))


def manhattan(a: Point, b: Point) -> float:
    return sum(map(abs, gaps(a, b)))


def has_ties(points: list[Point], query: Point) -> bool:
    """Whether two points are equally far from the query, or one lies right on it."""
    return len({0, *(squared_distance(p, query) for p in points)}) <= len(points)
