"""An exercise compiled for one seed: its calls and their right answers, as plain data."""

import json
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, fields
from typing import Any, NamedTuple

from classifylab.grading.judge.compare import Tolerance, matches
from classifylab.grading.protocol import Calls, Outcome, Request, loading_request
from classifylab.grading.values import decode

NO_VALUE = ...
SHORTEST_LIMIT = 20_000
# An answer of the right value can be spelt this many times longer: 1 as 0.9999999999999999.
LONGEST_SPELLING = 10


class Case(NamedTuple):
    call: str
    answer: str
    """Both are encoded, so that every use gets its own copy."""
    tolerance: Tolerance
    cost: int

    def passed_by(self, outcome: Outcome) -> bool:
        if outcome.changed or outcome.overwritten or outcome.error:
            return False
        return self.answered_by(outcome)

    def answered_by(self, outcome: Outcome, answer: str = "") -> bool:
        """Whether the call returned the right answer or, if one is given, that other one."""
        answer = answer or self.answer
        return outcome.value == answer or matches(decode(answer), value_of(outcome), self.tolerance)

    def cannot_tell_apart(self, model: Outcome, outcome: Outcome) -> bool:
        if model.error or outcome.error:
            return model.error == outcome.error
        same_effect = bool(model.changed) == bool(outcome.changed)
        return same_effect and bool(model.value) and self.answered_by(outcome, model.value)


class KnownMistake(NamedTuple):
    title: str
    message: str
    differences: Mapping[int, Outcome]
    """What its wrong program does, at each position in the cases and probes where it is wrong."""

    def explains(self, cases: Sequence[Case], outcomes: Sequence[Outcome]) -> bool:
        return all(
            case.cannot_tell_apart(self.differences.get(i) or Outcome(case.answer), outcome)
            for i, (case, outcome) in enumerate(zip(cases, outcomes, strict=False))
        )


@dataclass(frozen=True, eq=False)
class TaskSuite:
    """All that is tried on one function."""

    points: float
    parameters: Sequence[str]
    cases: Sequence[Case]
    """The examples, then the rest from the smallest up."""
    probes: Sequence[Case]
    """More calls, tried before naming a mistake, and on code that may have a ceiling."""
    situations: Mapping[str, Sequence[int]]
    """For the words of each situation, the positions of the cases in which it holds."""
    may_change_arguments: bool
    made_by: dict[str, str]
    forbidden: dict[str, Sequence[str]]
    helpers: Sequence[tuple[str, Sequence[str]]]
    """Each statement of the solution that other functions need, and which. Empty if kept back."""

    def program_for(self, names: Collection[str]) -> str:
        """As much of the solution as these other functions need, and never this one."""
        return "\n".join(text for text, users in self.helpers if any(n in users for n in names))

    def calls(self, cases: Sequence[Case]) -> Calls:
        arguments, answers, _, costs = zip(*cases, strict=True)
        return Calls(
            arguments=arguments,
            costs=costs,
            longest=max(SHORTEST_LIMIT, LONGEST_SPELLING * max(map(len, answers))),
            may_change_arguments=self.may_change_arguments,
            made_by=self.made_by,
        )


@dataclass(frozen=True)
class Suite:
    module: str
    tasks: Mapping[str, TaskSuite]
    given: Sequence[str]
    libraries: Sequence[str]
    loading_cost: int
    program: str
    """The whole solution, or nothing where it is kept back."""
    seconds: float
    """About how long the solution takes over all the cases."""
    is_private: bool
    mistakes_of: Callable[[str], Sequence[KnownMistake]]
    """A batch works a function's out only when someone gets it wrong."""

    def request(self, source: str) -> Request:
        return loading_request(
            source, self.module, list(self.tasks), self.given, self.libraries, self.loading_cost
        )

    def to_json(self) -> str:
        data = {field.name: getattr(self, field.name) for field in fields(self)}
        data["mistakes_of"] = {name: self.mistakes_of(name) for name in self.tasks}
        return json.dumps(data, default=vars, separators=(",", ":"))

    @staticmethod
    def from_json(text: str) -> Suite:
        data = json.loads(text)
        for task in data["tasks"].values():
            for key in "cases", "probes":
                task[key] = [Case(a, b, Tolerance(*each), cost) for a, b, each, cost in task[key]]
        tasks = {name: TaskSuite(**task) for name, task in data["tasks"].items()}

        def mistakes_of(name: str) -> list[KnownMistake]:
            return [
                KnownMistake(title, message, {int(i): Outcome(*each) for i, each in found.items()})
                for title, message, found in data["mistakes_of"][name]
            ]

        return Suite(**data | {"tasks": tasks, "mistakes_of": mistakes_of})


def value_of(outcome: Outcome) -> Any:
    """What the call returned, or NO_VALUE."""
    try:
        return decode(outcome.value)
    except ValueError, TypeError, LookupError, RecursionError:
        return NO_VALUE


def all_pass(cases: Sequence[Case], outcomes: Sequence[Outcome]) -> bool:
    return len(outcomes) == len(cases) and all(map(Case.passed_by, cases, outcomes, strict=True))


def count_passes(cases: Sequence[Case], outcomes: Sequence[Outcome]) -> int:
    return sum(map(Case.passed_by, cases, outcomes, strict=False))
