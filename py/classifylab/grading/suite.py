"""An exercise's cases for one seed, with their right answers. This stays with the judge."""

import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import Any

from classifylab.exercise.spec import Arguments, Exercise, Mistake, Task
from classifylab.grading.compare import matches
from classifylab.grading.protocol import Outcome

SIZE_STEP = 50


@dataclass(frozen=True)
class Case:
    arguments: str
    """A JSON list, so that every call gets its own copy."""
    expected: Outcome

    def passed_by(self, outcome: Outcome) -> bool:
        if outcome == self.expected:
            return True
        return not outcome.overwritten and behaves_like(self.expected, outcome)


def cases_for(task: Task, seed: int) -> tuple[Case, ...]:
    return _solved(task, task.cases, seed)


def probes_for(task: Task, seed: int) -> tuple[Case, ...]:
    return _solved(task, task.probes, seed)


@lru_cache(maxsize=64)
def _solved(
    task: Task, generate: Callable[[Random], Iterable[Arguments]], seed: int
) -> tuple[Case, ...]:
    calls = [json.dumps(arguments) for arguments in generate(Random(f"{task.name} {seed}"))]
    # Short calls go first. Among those of a size, the fixed examples stay ahead: they read best.
    calls.sort(key=lambda call: len(call) // SIZE_STEP)
    return tuple(Case(call, outcome_of(task.solution, call)) for call in calls)


def all_cases(exercise: Exercise, seed: int) -> dict[str, tuple[Case, ...]]:
    return {task.name: cases_for(task, seed) for task in exercise.tasks}


@lru_cache(maxsize=8192)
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
    except ValueError, RecursionError:
        return ...


def mistakes_like(
    mistakes: Sequence[Mistake], cases: Sequence[Case], outcomes: Sequence[Outcome]
) -> list[Mistake]:
    """The known mistakes that behave like the student's function on every one of the cases."""
    return [
        mistake
        for mistake in mistakes
        if len(outcomes) == len(cases)
        and all(
            behaves_like(outcome_of(mistake.program, case.arguments), outcome)
            for case, outcome in zip(cases, outcomes, strict=True)
        )
    ]
