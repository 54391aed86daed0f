"""One function's calls, with what it answered."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from classifylab.grading.judge.suite import TaskSuite
from classifylab.grading.protocol import Outcome
from classifylab.grading.values import decode

SIZED = (str, list, tuple, set, frozenset, dict)


@dataclass(frozen=True)
class Evidence:
    name: str
    task: TaskSuite
    outcomes: Sequence[Outcome]
    """One for each case, unless a call had to be stopped."""

    @cached_property
    def wrong(self) -> list[int]:
        """The positions of the calls that raised an error or gave a wrong answer."""
        pairs = enumerate(zip(self.task.cases, self.outcomes, strict=False))
        return [i for i, (case, outcome) in pairs if not case.answered_by(outcome)]

    @cached_property
    def answered_wrongly(self) -> list[int]:
        return [i for i in self.wrong if self.outcomes[i].value]

    @cached_property
    def has_few_answers(self) -> bool:
        """With a yes or a no for an answer, two programs often agree by chance."""
        return len({case.answer for case in self.task.cases}) <= 3


@lru_cache(maxsize=64)
def arguments_of(task: TaskSuite) -> list[dict[str, Any]]:
    """Each case's arguments by name. They are shared, so must not be changed."""
    calls = (decode(case.call) for case in task.cases)
    return [dict(zip(task.parameters, given, strict=False)) | dict(named) for given, named in calls]


def is_number(value: Any) -> bool:
    """One that arithmetic on floats can use."""
    return type(value) in (int, float) and abs(value) < 1e150


def is_sized(value: Any) -> bool:
    return isinstance(value, SIZED)
