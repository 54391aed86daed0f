"""The marks of one student, and of a class."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Literal

from classifylab.author.exercise import Exercise
from classifylab.classroom.submissions.choosing import Standing
from classifylab.classroom.submissions.lms import Label
from classifylab.errors import InputError
from classifylab.grading.report import Report, Verdict


@dataclass(frozen=True, slots=True)
class Result:
    id: str
    path: str
    status: Standing | Literal["needs_review"]
    message: str
    """Why there is no mark, or which of the student's files were passed over."""
    report: Report
    points: Mapping[str, float]
    """What each function is worth."""
    seed: int
    label: Label | None = None

    @property
    def name(self) -> str:
        return self.label.name if self.label else ""

    @property
    def title(self) -> str:
        return f"{self.name} ({self.id})" if self.name else self.id

    @property
    def late(self) -> bool:
        return bool(self.label and self.label.late)

    @property
    def graded(self) -> bool:
        return self.status == "graded"

    @property
    def needs_review(self) -> bool:
        return self.status == "needs_review"

    @property
    def score(self) -> float:
        """The points earned. It is a mark only if the submission was graded."""
        return round(sum(map(self.earned, self.points)), 6)

    @property
    def max_score(self) -> float:
        return round(sum(self.points.values()), 6)

    @property
    def verdicts_that_count(self) -> dict[str, Verdict]:
        return {name: v for name, v in self.report.functions.items() if self.points[name]}

    def reaches(self, percent: float) -> bool:
        return self.graded and round(100 * self.score / self.max_score, 6) >= percent

    def earned(self, function: str) -> float:
        return self.points[function] if self.report.functions[function].status == "passed" else 0

    def with_report(self, report: Report) -> Result:
        """Verdicts that the grader doubts are dropped here, so no output can show them as marks."""
        if not report.doubt:
            return replace(self, report=report)
        return replace(
            self,
            status="needs_review",
            message=f"{report.doubt} {self.message}".strip(),
            report=replace(ungraded_report(self.points, report.doubt), doubt=report.doubt),
        )


@dataclass(frozen=True)
class Marks:
    results: list[Result]
    exercise: Exercise
    points: Mapping[str, float]
    seed: int
    unfinished: list[str]
    """The ids of the students that an interrupted run did not reach."""
    ignored: list[str]
    """The paths of files that belong to no student."""

    @property
    def graded(self) -> list[Result]:
        return [result for result in self.results if result.graded]

    @property
    def max_score(self) -> float:
        return round(sum(self.points.values()), 6)

    def tally(self, function: str) -> Counter[str]:
        """How many graded submissions have each status for this function."""
        return Counter(result.report.functions[function].status for result in self.graded)

    def mistakes(self) -> list[tuple[tuple[str, str], int]]:
        """Each function and known mistake with how many students made it, commonest first."""
        return Counter(
            (function, verdict.mistake)
            for result in self.graded
            for function, verdict in result.report.functions.items()
            if verdict.mistake
        ).most_common()


def ungraded_report(functions: Iterable[str], reason: str) -> Report:
    return Report(dict.fromkeys(functions, Verdict("not_attempted", reason)))


def full_points(chosen: Mapping[str, float], exercise: Exercise) -> dict[str, float]:
    """What each function is worth: what the exercise says, unless chosen otherwise."""
    for name, value in chosen.items():
        if name not in exercise.names:
            raise InputError(f"There is no function {name}. They are {', '.join(exercise.names)}.")
        if not 0 <= value < math.inf:
            raise InputError(f"The points for {name} must be a number, 0 or more.")
    points = {**exercise.points, **chosen}
    if not any(points.values()):
        raise InputError("At least one function must be worth some points.")
    return points
