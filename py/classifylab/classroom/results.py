"""The marks of one student, and of a class."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from classifylab.author.exercise import Exercise
from classifylab.classroom.spreadsheets import read_number
from classifylab.classroom.submissions.choosing import Standing
from classifylab.classroom.submissions.lms import Label
from classifylab.classroom.text import number
from classifylab.errors import InputError
from classifylab.grading.report import Report, Verdict


class Entry(NamedTuple):
    """A student's row in the gradebook."""

    row: int
    name: str
    maximum: float | None
    is_late: bool
    kept: str
    """What is in their cell already, if it is to stay."""


class Adjustment(NamedTuple):
    """What one of the teacher's decisions does for one student."""

    what: str
    change: float
    """In points."""
    reason: str
    function: str = ""

    def __str__(self) -> str:
        size = number(abs(self.change))
        change = f" ({'+' if self.change > 0 else '-'}{size} point{'s' * (size != '1')})"
        return self.what + change * (size != "0") + (f": {self.reason}" if self.reason else ".")


@dataclass(frozen=True, slots=True)
class Result:
    id: str
    path: str
    status: Standing | Literal["needs_review", "excused"]
    message: str
    """Why there is no mark, or which of the student's files were passed over."""
    report: Report
    """A verdict for all that has points: the functions, then any practice problems."""
    points: Mapping[str, float]
    seed: int
    label: Label | None = None
    advice: str = ""
    """What the teacher can do about the message. It is not for the student."""
    wanted: str = ""
    """What the student was to hand in."""
    source: str = ""
    """The code that was graded."""
    is_solution: bool = False
    entry: Entry | None = None
    adjustments: tuple[Adjustment, ...] = ()
    said_late: bool = False
    """The teacher says so, whatever the LMS does."""
    is_marked_by_hand: bool = False
    """The grader gave no verdicts, and the mark is the teacher's alone."""

    @property
    def name(self) -> str:
        return self.label.name if self.label else ""

    @property
    def full_name(self) -> str:
        return self.entry.name if self.entry else self.name

    @property
    def title(self) -> str:
        return f"{self.full_name} ({self.id})" if self.full_name else self.id

    @property
    def late(self) -> bool:
        by_lms = (self.label and self.label.late) or (self.entry and self.entry.is_late)
        return self.said_late or bool(by_lms)

    @property
    def graded(self) -> bool:
        return self.status == "graded"

    @property
    def has_verdicts(self) -> bool:
        return self.graded and not self.is_marked_by_hand

    @property
    def is_settled(self) -> bool:
        """Whether nothing is left for the teacher to do."""
        return self.status in ("graded", "excused")

    @property
    def needs_review(self) -> bool:
        return self.status == "needs_review"

    @property
    def message_for_teacher(self) -> str:
        return f"{self.message} {'' if self.is_settled else self.advice}".strip()

    @property
    def score(self) -> float:
        """The points earned, as adjusted. It is a mark only if the submission was graded."""
        overall = sum(each.change for each in self.adjustments if not each.function)
        return max(0, round(sum(map(self.earned, self.points)) + overall, 6))

    @property
    def max_score(self) -> float:
        return round(sum(self.points.values()), 6)

    @property
    def out_of(self) -> float:
        """The gradebook's maximum, if there is one."""
        return (self.entry and self.entry.maximum) or self.max_score

    @property
    def mark(self) -> float:
        """The score as the gradebook has it."""
        return round(self.score * self.out_of / self.max_score, 2)

    @property
    def other_mark(self) -> str:
        """What the gradebook keeps in place of this mark."""
        kept = self.entry.kept if self.entry else ""
        agrees = read_number(kept) == self.mark if self.graded else kept.upper() == "EX"
        return "" if agrees else kept

    @property
    def verdicts_that_count(self) -> dict[str, Verdict]:
        verdicts = self.report.functions if self.has_verdicts else {}
        return {name: verdict for name, verdict in verdicts.items() if self.points[name]}

    def reaches(self, percent: float) -> bool:
        is_enough = self.graded and round(100 * self.score / self.max_score, 6) >= percent
        return is_enough or self.status == "excused"

    def earned(self, function: str) -> float:
        points = self.points[function] if self.report.functions[function].status == "passed" else 0
        return round(points + sum(each.change for each in self.adjustments_to(function)), 6)

    def adjustments_to(self, function: str) -> list[Adjustment]:
        """With no function, those to the hand-in as a whole."""
        return [each for each in self.adjustments if each.function == function]

    def adjusted(self, *adjustments: Adjustment) -> Result:
        return replace(self, adjustments=self.adjustments + adjustments) if adjustments else self

    def with_report(self, report: Report) -> Result:
        """Verdicts that the grader doubts are dropped here, so no output can show them as marks."""
        if not report.doubt:
            functions = self.report.functions | report.functions
            return replace(self, report=replace(report, functions=functions))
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
    unused_decisions: Sequence[str] = ()
    """Why each row of the teacher's decisions that changed nothing did not."""

    @property
    def graded(self) -> list[Result]:
        return [result for result in self.results if result.graded]

    @property
    def with_verdicts(self) -> list[Result]:
        return [result for result in self.results if result.has_verdicts]

    @property
    def max_score(self) -> float:
        return round(sum(self.points.values()), 6)

    def tally(self, function: str) -> Counter[str]:
        """How many graded submissions have each status for this function."""
        return Counter(result.report.functions[function].status for result in self.with_verdicts)

    def mistakes(self) -> list[tuple[tuple[str, str], int]]:
        """Each function and known mistake with how many students made it, commonest first."""
        return Counter(
            (function, verdict.mistake)
            for result in self.with_verdicts
            for function, verdict in result.report.functions.items()
            if verdict.mistake
        ).most_common()


def behaviour(verdict: Verdict) -> tuple[str, ...]:
    """What failures that behave alike have in common: the first call to fail, and its outcome."""
    symptom = re.sub(r"(?i)(cell \d+, )?line \d+", "", verdict.message.partition(". ")[0])
    # Two ways to add the same numbers differ in their last digits.
    got = re.sub(r"\d+\.\d{7,}+", lambda digits: f"{float(digits[0]):.6g}", verdict.got)
    return verdict.call, got, symptom.rstrip(".")


def ungraded_report(functions: Iterable[str], reason: str) -> Report:
    return Report(dict.fromkeys(functions, Verdict("not_attempted", reason)))


def full_points(
    chosen: Mapping[str, float],
    exercise: Exercise,
    problems: Iterable[str] = (),
    with_code: bool = True,
) -> dict[str, float]:
    """What each function and problem is worth: what the exercise says, or 1, unless chosen."""
    points = (exercise.points if with_code else {}) | dict.fromkeys(problems, 1)
    for name, value in chosen.items():
        if name not in points:
            raise InputError(f"There is no function {name}. They are {', '.join(points)}.")
        if not 0 <= value < math.inf:
            raise InputError(f"The points for {name} must be a number, 0 or more.")
    points |= chosen
    if not any(points.values()):
        raise InputError("At least one function must be worth some points.")
    return points
