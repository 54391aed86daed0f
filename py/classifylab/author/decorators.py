"""What an exercise file says about its functions. They stay ordinary functions."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from inspect import unwrap
from keyword import iskeyword
from typing import Any, NamedTuple, Protocol, cast, overload

from classifylab.errors import InputError
from classifylab.grading.values import NotAValue, encode_call

type Function = Callable[..., Any]
type Decorator = Callable[[Function], Function]


class Call(NamedTuple):
    encoded: str


class Mistake(NamedTuple):
    title: str
    program: Function


@dataclass(eq=False)
class Task:
    """One function to write, and all that the file says about it."""

    name: str
    points: float
    hints: Sequence[str]
    tolerance: float | None
    may_change_arguments: bool
    strict_ints: bool
    forbid: Sequence[str]
    case_makers: list[Function] = field(default_factory=list)
    probe_makers: list[Function] = field(default_factory=list)
    mistakes: list[Mistake] = field(default_factory=list)
    situations: dict[str, Function] = field(default_factory=dict)

    def cases(self, maker: Function) -> Function:
        self.case_makers.append(maker)
        return maker

    def probes(self, maker: Function) -> Function:
        self.probe_makers.append(maker)
        return maker

    def mistake(self, title: str) -> Decorator:
        _need(_is_text(title), f'A mistake needs a title: `@{self.name}.mistake("…")`.')
        _need(title not in dict(self.mistakes), f"`{self.name}` has two mistakes called “{title}”.")

        def add(program: Function) -> Function:
            _need(_is_text(program.__doc__), "A mistake needs a docstring, which is its message.")
            self.mistakes.append(Mistake(title, program))
            return program

        return add

    def situation(self, words: str) -> Decorator:
        _need(_is_text(words), f'A situation needs its words: `@{self.name}.situation("…")`.')
        return lambda test: self.situations.setdefault(words, test)


class TaskFunction[**P, R](Protocol):
    task: Task
    cases: Decorator
    probes: Decorator
    mistake: Callable[[str], Decorator]
    situation: Callable[[str], Decorator]

    def __call__(self, *arguments: P.args, **keywords: P.kwargs) -> R: ...


class TaskDecorator(Protocol):
    def __call__[**P, R](self, solution: Callable[P, R], /) -> TaskFunction[P, R]: ...


@overload
def task[**P, R](solution: Callable[P, R], /) -> TaskFunction[P, R]: ...
@overload
def task(
    *,
    points: float = 1,
    hints: Sequence[str] = (),
    tolerance: float | None = None,
    may_change_arguments: bool = False,
    strict_ints: bool = False,
    forbid: Iterable[str] = (),
) -> TaskDecorator: ...
def task(
    solution: Function | None = None,
    /,
    *,
    points: float = 1,
    hints: Sequence[str] = (),
    tolerance: float | None = None,
    may_change_arguments: bool = False,
    strict_ints: bool = False,
    forbid: Iterable[str] = (),
) -> Any:
    """Mark a function as one for students to write. Its body is the solution."""
    _need(solution is None or callable(solution), "Name each option, as in `@task(points=2)`.")
    _need(_is_amount(points), "`points` must be a number, 0 or more.")
    _need(tolerance is None or _is_amount(tolerance), "`tolerance` must be a number, 0 or more.")
    hints, forbid = _texts("hints", hints), _texts("forbid", forbid)
    for name in forbid:
        _need(
            name in ("for", "while") or (name.isidentifier() and not iskeyword(name)),
            f'`forbid` takes "for", "while" and bare names such as "sqrt", but not "{name}".',
        )

    def mark(function: Function) -> Function:
        options = points, hints, tolerance, bool(may_change_arguments), bool(strict_ints), forbid
        marked = cast(TaskFunction[..., Any], function)
        marked.task = spec = Task(function.__name__, *options)
        marked.cases, marked.probes = spec.cases, spec.probes
        marked.mistake, marked.situation = spec.mistake, spec.situation
        return marked

    return mark(solution) if solution else mark


def case(*arguments: Any, **keywords: Any) -> Call:
    """One call to try. Its arguments are copied now, so they may be changed afterwards."""
    try:
        return Call(encode_call(arguments, keywords))
    except NotAValue as found:
        raise InputError(
            f"A case cannot hold {found}. Use None, bool, int, float, str, list, tuple, set, "
            "frozenset, dict and numpy's arrays and numbers."
        ) from None


def line_of(function: Function) -> int:
    """Where it starts, with its decorators."""
    return int(getattr(getattr(unwrap(function), "__code__", None), "co_firstlineno", 0))


def _texts(option: str, given: Any) -> list[str]:
    items = list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    _need(all(map(_is_text, items)), f"`{option}` must be a list of strings.")
    return items


def _is_text(value: object) -> bool:
    return isinstance(value, str) and bool(value.strip())


def _is_amount(value: object) -> bool:
    return isinstance(value, int | float) and 0 <= value < math.inf


def _need(condition: bool, message: str) -> None:
    if not condition:
        raise InputError(message)
