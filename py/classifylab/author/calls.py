"""The calls to try: a docstring's examples, and what the file's generators yield for a seed."""

import ast
import builtins
import doctest
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import wraps
from itertools import islice
from random import Random
from typing import Any, override

from classifylab.author.blame import blaming, in_words
from classifylab.author.decorators import Call, Function, Task, case, line_of
from classifylab.author.exercise import Exercise
from classifylab.errors import InputError
from classifylab.grading.judge.compare import Tolerance, matches
from classifylab.grading.values import decode, decode_to_use, encode

MAX_CALLS = 2_000
MAX_CHARACTERS = 3_000_000


def generated_calls(
    exercise: Exercise, task: Task, makers: Sequence[Function], seed: int
) -> list[str]:
    calls: list[str] = []
    random = Random(f"{task.name} {seed}")
    characters = 0
    for maker in makers:
        with blaming(exercise.path, line_of(maker), f"(Making the cases of `{task.name}`.)"):
            made = maker(random)
            if not isinstance(made, Iterable) or isinstance(made, Call):
                raise InputError("This must `yield case(…)` for each call to try.")
            for each in islice(made, MAX_CALLS + 1):
                if not isinstance(each, Call):
                    raise InputError(f"It must yield `case(…)`, not a {type(each).__name__}.")
                calls.append(each.encoded)
                characters += len(each.encoded)
                if len(calls) > MAX_CALLS or characters > MAX_CHARACTERS:
                    limit = f"{MAX_CALLS:,} cases, or {MAX_CHARACTERS // 10**6} MB of arguments"
                    raise InputError(f"It yields more than the limit of {limit}.")
    return calls


def situations_of(exercise: Exercise, task: Task, calls: Sequence[str]) -> dict[str, list[int]]:
    """For each situation, the positions of the calls in which it holds."""
    found: dict[str, list[int]] = {words: [] for words in task.situations}
    for words, test in task.situations.items():
        with blaming(exercise.path, line_of(test), f"(Testing for “{words}”.)"):
            found[words] = [i for i, call in enumerate(calls) if apply(test, call)]
    return found


def apply(function: Function, call: str) -> Any:
    arguments, keywords = decode_to_use(call)
    return function(*arguments, **dict(keywords))


def example_calls(exercise: Exercise, task: Task) -> list[str]:
    """The calls that the docstring's examples make, having checked that they are true."""
    solution = getattr(exercise.module, task.name)
    definition = exercise.parts.definition(task.name).node
    assert isinstance(definition, ast.FunctionDef)
    line = definition.body[0].lineno
    calls: list[str] = []

    @wraps(solution)
    def recorded(*arguments: Any, **keywords: Any) -> Any:
        calls.append(case(*arguments, **keywords).encoded)
        return solution(*arguments, **keywords)

    names = vars(exercise.module) | {task.name: recorded}
    docstring = ast.get_docstring(definition, clean=False) or ""
    with blaming(exercise.path, line):
        examples = doctest.DocTestParser().get_doctest(docstring, names, task.name, None, line)
        ExampleRunner(exercise, task).run(examples)
    return calls


class ExampleRunner(doctest.DocTestRunner):
    """Stops at the first example that is untrue."""

    def __init__(self, exercise: Exercise, task: Task) -> None:
        flags = doctest.NORMALIZE_WHITESPACE | doctest.ELLIPSIS
        super().__init__(verbose=False, optionflags=flags)
        self.exercise, self.task = exercise, task

    @override
    def report_failure(self, out: Any, test: Any, example: doctest.Example, got: str) -> None:
        # The kind of value, a set's order or a float's last digits may differ from what was typed.
        tolerance = Tolerance(max(self.task.tolerance or 0, 1e-9), self.task.tolerance or 1e-12)
        result = getattr(builtins, "_", None)  # Where the prompt keeps what it last showed.
        with suppress(Exception):
            typed = eval(example.want, {"array": list} | test.globs)
            values = decode(encode(typed)), decode(encode(result))
            if got == f"{result!r}\n" and matches(*values, tolerance):
                return
        wanted, given = example.want.strip() or "nothing", got.strip() or "nothing"
        self._refuse(test, example, f"says {wanted}, but the solution gives {given}.")

    @override
    def report_unexpected_exception(
        self, out: Any, test: Any, example: doctest.Example, exc_info: Any
    ) -> None:
        self._refuse(test, example, f"fails. {in_words(exc_info[1])}")

    def _refuse(self, test: doctest.DocTest, example: doctest.Example, fault: str) -> None:
        message = f"The example `{example.source.strip()}` in `{self.task.name}` {fault}"
        raise self.exercise.error(self.task, message, (test.lineno or 0) + example.lineno)
