"""Two routes to one number: lift two points and take their dot product, or use a kernel."""

from dataclasses import dataclass
from typing import Annotated, Any

from classifylab.labs.state import Between
from classifylab.practice import figures
from classifylab.practice.vectors import Point, dot

REACH = Between(-3, 3)
Coordinate = Annotated[float, REACH]
INPUTS, LIFTED_INPUTS = ["x", "y"], ["xx", "xy", "yx", "yy"]


@dataclass(frozen=True)
class State:
    a: tuple[Coordinate, Coordinate] = (1, 2)
    b: tuple[Coordinate, Coordinate] = (2, 0.5)


def lift(point: Point) -> Point:
    return [first * second for first in point for second in point]


def kernel(a: Point, b: Point) -> float:
    return dot(a, b) ** 2


def view(state: State) -> dict[str, Any]:
    # With one decimal place here, every figure below prints exactly.
    a, b = ([figures.rounded(value, 1) for value in point] for point in (state.a, state.b))
    return {
        "bounds": [[REACH.min, REACH.max]] * 2,
        "shadow": [value * dot(a, b) / (dot(a, a) or 1) for value in a],
        "plain": working(INPUTS, a, b),
        "lifted": working(LIFTED_INPUTS, lift(a), lift(b)),
        "kernel": figures.figure(kernel(a, b)),
        "points_away": figures.rounded(dot(a, b), 2) < 0,
    }


def working(names: list[str], a: Point, b: Point) -> dict[str, Any]:
    """A dot product as a table, with a row for each input."""
    rows = zip(names, a, b, strict=True)
    return {
        "rows": [[name, *map(figures.figure, (p, q, p * q))] for name, p, q in rows],
        "sum": figures.figure(dot(a, b)),
        "value": dot(a, b),
    }
