"""An exercise's cases for one seed, with their right answers. This stays with the judge."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import Any

from classifylab.exercise.spec import Exercise, Mistake, Task
from classifylab.grading.compare import matches
from classifylab.grading.protocol import Outcome


@dataclass(frozen=True)
class Case:
    arguments: str
    """A JSON list, so that every call gets its own copy."""
    expected: Outcome

    def passed_by(self, outcome: Outcome) -> bool:
        return not outcome.overwritten and behaves_like(self.expected, outcome)


@lru_cache(maxsize=64)
def cases_for(task: Task, seed: int) -> tuple[Case, ...]:
    """The task's fixed and random cases, shortest first."""
    calls = [json.dumps(arguments) for arguments in task.cases(Random(f"{task.name} {seed}"))]
    return tuple(Case(call, outcome_of(task.solution, call)) for call in sorted(calls, key=len))


def all_cases(exercise: Exercise, seed: int) -> dict[str, tuple[Case, ...]]:
    return {task.name: cases_for(task, seed) for task in exercise.tasks}


@lru_cache(maxsize=4096)
def outcome_of(program: Callable[..., Any], call: str) -> Outcome:
    """Call one of the exercise's own programs, right or wrong."""
    arguments = json.loads(call)
    try:
        value = json.dumps(program(*arguments))
    except (ArithmeticError, LookupError, TypeError, ValueError) as error:
        return Outcome(error=type(error).__name__)
    return Outcome(value=value, changed="" if arguments == json.loads(call) else "an argument")


def behaves_like(model: Outcome, outcome: Outcome) -> bool:
    if model.error or outcome.error:
        return model.error == outcome.error
    if bool(model.changed) != bool(outcome.changed):
        return False
    return model.value == outcome.value or matches(json.loads(model.value), value_of(outcome))


def value_of(outcome: Outcome) -> Any:
    """What the call returned, or Ellipsis if that was not plain data."""
    try:
        return json.loads(outcome.value)
    except (ValueError, RecursionError):
        return ...


def recognise(task: Task, cases: Sequence[Case], outcomes: Sequence[Outcome]) -> Mistake | None:
    """The one known mistake that behaves like the student's function on every case."""
    if len(outcomes) < len(cases):
        return None
    alike = [
        mistake
        for mistake in task.mistakes
        if all(
            behaves_like(outcome_of(mistake.program, case.arguments), outcome)
            for case, outcome in zip(cases, outcomes, strict=True)
        )
    ]
    return alike[0] if len(alike) == 1 else None
