"""Drag the new student: k-NN on hours studied and slept, by the exercise's own functions."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from classifylab.errors import InputError
from classifylab.exercises import classify as solution
from classifylab.labs.shared.wording import fixed
from classifylab.labs.state import Between

STUDIED, SLEPT = Between(0, 10), Between(3, 10)
Studied = Annotated[float, STUDIED]
Slept = Annotated[float, SLEPT]
Student = tuple[Studied, Slept, Literal[0, 1]]
OUTCOMES = ("fail", "pass")
CELLS = 150, 105  # across and up the shaded map
TIE_PLACES = 9  # Distances that differ only beyond this are equal but for rounding.

# Made up. With the new student where it starts, k = 1 listens to one unlucky neighbour, who is
# surrounded by passes. Minutes drown out sleep, and standardising brings the right neighbours back.
PASSED = [
    (4.9, 7.7), (7.1, 7.0), (7.2, 7.7), (6.4, 9.0), (8.9, 8.5),
    (9.0, 6.1), (3.6, 8.8), (6.7, 5.4), (4.9, 5.9),
]  # fmt: skip
FAILED = [
    (6.1, 6.5), (5.8, 3.6), (0.6, 8.3), (1.2, 6.4), (2.1, 7.4),
    (2.9, 5.8), (1.0, 4.3), (3.7, 4.4), (7.7, 3.6), (9.2, 4.2),
]  # fmt: skip
STUDENTS: tuple[Student, ...] = (
    *((studied, slept, 1) for studied, slept in PASSED),
    *((studied, slept, 0) for studied, slept in FAILED),
)


@dataclass(frozen=True)
class State:
    k: Annotated[int, Between(1, 39)] = 3
    unit: Literal["hours", "minutes"] = "hours"
    standardise: bool = False
    query: tuple[Studied, Slept] = (6.0, 7.4)
    students: Annotated[tuple[Student, ...], Between(1, 40)] = STUDENTS

    def __post_init__(self) -> None:
        if self.k % 2 == 0:
            raise InputError("“k” must be odd, so that the vote cannot tie.")

    @property
    def largest_k(self) -> int:
        return len(self.students) - 1 + len(self.students) % 2

    @property
    def voters(self) -> int:
        """Removing students can leave fewer than k."""
        return min(self.k, self.largest_k)

    @property
    def labels(self) -> list[int]:
        return [label for _, _, label in self.students]

    @property
    def units_per_hour(self) -> int:
        return 60 if self.unit == "minutes" else 1


@dataclass(frozen=True)
class Ruler:
    """One input as the distance formula sees it: the students' values, and the rule for others."""

    values: list[float]
    per_hour: float
    offset: float

    def measure(self, hours: Any) -> Any:
        return hours * self.per_hour + self.offset


def ruler(hours: list[float], units_per_hour: int, standardise: Callable[..., Any] | None) -> Ruler:
    values = [value * units_per_hour for value in hours]
    low, high = hours.index(min(hours)), hours.index(max(hours))
    if standardise is None:
        return Ruler(values, units_per_hour, 0)
    if low == high:  # Nothing varies, so as in StandardScaler the values are only centred.
        return Ruler([0.0] * len(hours), 1, -hours[0])
    # Standardising is a straight-line rule. Reading it off the training students' results lets
    # the new student be scaled without shifting their mean or deviation.
    values = list(standardise(values))
    per_hour = (values[high] - values[low]) / (hours[high] - hours[low])
    return Ruler(values, per_hour, values[low] - hours[low] * per_hour)


def rulers(state: State, code: Any = solution) -> tuple[Ruler, Ruler]:
    standardise = code.standardise if state.standardise else None
    return (
        ruler([student[0] for student in state.students], state.units_per_hour, standardise),
        ruler([student[1] for student in state.students], 1, standardise),
    )


def with_ties_broken(
    places: list[list[float]], distances: list[float], query: list[float]
) -> list[list[float]]:
    """Of equally far students, the first stored must win, whichever way a formula's rounding falls.

    So each later one is moved away by a hair.
    """
    earlier: Counter[float] = Counter()
    points = []
    for place, distance in zip(places, distances, strict=True):
        hair = earlier[distance] * 1e-10
        points.append([x + hair * (x - q) for x, q in zip(place, query, strict=True)])
        earlier[distance] += 1
    return points


def view(state: State, code: Any = solution) -> dict[str, Any]:
    """`code` holds the exercise's functions: ours, or a student's."""
    study, sleep = rulers(state, code)
    query = [study.measure(state.query[0]), sleep.measure(state.query[1])]
    places = [list(place) for place in zip(study.values, sleep.values, strict=True)]
    distances = [round(solution.distance(place, query), TIE_PLACES) for place in places]
    points = with_ties_broken(places, distances, query)
    neighbours = code.nearest(points, query, state.voters)
    prediction = code.knn_predict(points, state.labels, query, state.voters)
    reach = max(distances[i] for i in neighbours)
    ranked = sorted(range(len(places)), key=distances.__getitem__)
    # Among the wrong voters, which a student's code may choose, a tie explains nothing.
    others = ranked[state.voters :] if ranked[: state.voters] == neighbours else []
    left_out = [i for i in others if distances[i] == reach]
    passes = sum(state.labels[i] for i in neighbours)
    return {
        "bounds": [[STUDIED.min, STUDIED.max], [SLEPT.min, SLEPT.max]],
        "units_per_hour": state.units_per_hour,
        "k": state.voters,
        "largest_k": state.largest_k,
        "outline": [reach / abs(axis.per_hour or 1) for axis in (study, sleep)],
        "neighbours": [
            {
                "index": i,
                "who": f"the student at {state.students[i][0]:g} h, {state.students[i][1]:g} h",
                "label": state.labels[i],
                "study_gap": fixed(abs(points[i][0] - query[0])),
                "sleep_gap": fixed(abs(points[i][1] - query[1])),
                "distance": fixed(code.distance(points[i], query)),
            }
            for i in neighbours
        ],
        "vote": vote_in_words(passes, len(neighbours)),
        "left_out": left_out,
        "tie": tie_in_words(state, neighbours, left_out) if left_out else "",
        "prediction": int(prediction),
        "outcome": OUTCOMES[prediction],
    }


def shading(state: State) -> dict[str, Any]:
    """The prediction everywhere. Imported here, so that the drag itself needs no numpy."""
    from classifylab.labs.shared.regions import grid, regions
    from classifylab.models import KNNClassifier

    study, sleep = rulers(state)
    points = list(zip(study.values, sleep.values, strict=True))
    model = KNNClassifier(state.voters).fit(points, state.labels)
    bounds = [
        (ax.measure(hours.min), ax.measure(hours.max))
        for ax, hours in ((study, STUDIED), (sleep, SLEPT))
    ]
    return regions(model.predict(grid(bounds, *CELLS)), *CELLS)


def vote_in_words(passes: int, voters: int) -> str:
    if voters == 1:
        return f"The nearest student {OUTCOMES[passes]}ed."
    return f"Of the {voters} nearest students, {passes} passed and {voters - passes} failed."


def tie_in_words(state: State, neighbours: list[int], left_out: list[int]) -> str:
    others = "Another student is" if len(left_out) == 1 else f"{len(left_out)} other students are"
    rule = (
        f"A tie. {others} exactly as far as the last voter. Whoever was stored first gets the vote."
    )
    last = state.students[neighbours[-1]]
    passes_before = sum(state.labels[i] for i in neighbours[:-1])
    is_deciding = 2 * passes_before == len(neighbours) - 1
    rivals = [state.students[i] for i in left_out if state.labels[i] != last[2]]
    if is_deciding and any(rival[:2] != last[:2] for rival in rivals):
        return f"{rule} That decides the prediction: this spot is on the border between the shades."
    return rule
