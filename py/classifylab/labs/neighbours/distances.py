"""Which distance? Three measures rank the same customers."""

import math
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any

from classifylab.labs.shared.wording import fixed
from classifylab.labs.state import Between
from classifylab.models import cosine, euclidean, manhattan

ORDERS = Between(0, 10)
Orders = Annotated[float, ORDERS]
Point = tuple[float, float]
CUSTOMERS = {"A": (4, 3), "B": (8, 6), "C": (1, 7)}


@dataclass(frozen=True)
class State:
    customer: tuple[Orders, Orders] = (5, 4)


def view(state: State) -> dict[str, Any]:
    measures = measure_all(state.customer)
    straight, by_streets, _ = (set(each["nearest"]) for each in measures)
    unchanged = [
        now["name"]
        for now, at_first in zip(measures, ranks_at_first(), strict=True)
        if ranks(now) == at_first
    ]
    return {
        "bounds": [[ORDERS.min, ORDERS.max]] * 2,
        "customers": CUSTOMERS,
        "measures": measures,
        "unchanged": unchanged,
        "only_cosine_is_unchanged": unchanged == ["Cosine"],
        "winners_differ": straight.isdisjoint(by_streets),
    }


def measure_all(new: Point) -> list[dict[str, Any]]:
    measures = {
        "Euclidean": (euclidean, circle),
        "Manhattan": (manhattan, diamond),
        "Cosine": (cosine, wedge),
    }
    return [{"name": name, **rank(new, *how)} for name, how in measures.items()]


@cache
def ranks_at_first() -> list[dict[str, int]]:
    return list(map(ranks, measure_all(State().customer)))


def ranks(measure: dict[str, Any]) -> dict[str, int]:
    return {row["name"]: row["rank"] for row in measure["ranking"]}


def rank(new: Point, measure: Any, shape: Any) -> dict[str, Any]:
    if measure is cosine and not any(new):
        verdict = "With no orders there is no direction to compare."
        return {"ranking": [], "nearest": [], "verdict": verdict}
    distances = {name: round(float(measure(new, point)), 12) for name, point in CUSTOMERS.items()}
    ordered = sorted(distances.values())
    ranking = [
        {
            "name": name,
            "rank": ordered.index(distance) + 1,
            "value": fixed(1 - distance, 4) if measure is cosine else fixed(distance),
            "equally_near": shape(new, distance),
        }
        for name, distance in sorted(distances.items(), key=lambda item: item[1])
    ]
    nearest = [name for name, distance in distances.items() if distance == ordered[0]]
    verdict = " and ".join(nearest) + (" is nearest." if len(nearest) == 1 else " tie for nearest.")
    return {"ranking": ranking, "nearest": nearest, "verdict": verdict}


def circle(centre: Point, radius: float, corners: int = 60) -> list[Point]:
    return [towards(centre, math.tau * i / corners, radius) for i in range(corners + 1)]


def diamond(centre: Point, radius: float) -> list[Point]:
    return circle(centre, radius, corners=4)


def wedge(point: Point, distance: float) -> list[Point]:
    """The two rays from the origin that make the same angle with the point."""
    direction, opening = math.atan2(point[1], point[0]), math.acos(min(1 - distance, 1))
    ends = [towards((0, 0), direction + side * opening, 4 * ORDERS.max) for side in (-1, 1)]
    return [ends[0], (0, 0), ends[1]]


def towards(start: Point, angle: float, length: float) -> Point:
    return round(start[0] + length * math.cos(angle), 3), round(
        start[1] + length * math.sin(angle), 3
    )
