"""What the grader needs to know about an exercise."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pkgutil import get_data
from random import Random
from typing import Any

Arguments = Sequence[Any]


@dataclass(frozen=True)
class Mistake:
    """A wrong program, and what to tell a student whose function behaves just like it."""

    title: str
    message: str
    program: Callable[..., Any]


@dataclass(frozen=True, eq=False)
class Task:
    """One function to write."""

    solution: Callable[..., Any]
    cases: Callable[[Random], Iterable[Arguments]]
    mistakes: tuple[Mistake, ...]
    probes: Callable[[Random], Iterable[Arguments]] = lambda random: ()
    """More arguments, tried before naming a mistake: a 1 or a 0 says little about its cause."""

    @property
    def name(self) -> str:
        return self.solution.__name__


@dataclass(frozen=True, eq=False)
class Exercise:
    package: str
    """Holds starter.py.txt, and solution.py with its functions in the order of `tasks`."""
    tasks: tuple[Task, ...]
    """In order: each solution calls only those before it."""
    hints: Mapping[str, tuple[str, ...]]
    table_maker: str
    """Dicts are passed in the kind that the student's version of this function returns."""
    table_sample: Arguments

    name: str = "classify"
    """Students hand in a file of this name, with `.py` or `.ipynb` after it."""
    title: str = "k-nearest neighbours and naive Bayes"

    @property
    def points(self) -> dict[str, float]:
        return dict.fromkeys(self.names, 1)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(task.name for task in self.tasks)

    @cached_property
    def starter(self) -> str:
        return read_text(self.package, "starter.py.txt")

    @cached_property
    def solution(self) -> str:
        return read_text(self.package, "solution.py")

    def helpers_for(self, name: str) -> dict[str, str]:
        """The solution's functions, as text, that neither are this one nor build on it."""
        barred, helpers = {name}, {}
        for other, text in zip(self.names, self.solution.split("\ndef ")[1:], strict=True):
            if barred.intersection(re.findall(r"(\w+)\(", text)):
                barred.add(other)
            else:
                helpers[other] = f"def {text}"
        return helpers

    def solution_without(self, name: str) -> str:
        """The part of the solution that the function may lean on."""
        return "\n".join([self.solution.partition("\ndef ")[0], *self.helpers_for(name).values()])


def read_text(package: str, name: str) -> str:
    """A file that ships in a package, whether that is a folder or a zip."""
    return (get_data(package, name) or b"").decode()
