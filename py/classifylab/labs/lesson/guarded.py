"""The student's functions, made safe for a demo to call. Runs in the student's interpreter."""

import json
import math
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from types import SimpleNamespace
from typing import Any

from classifylab.errors import InputError
from classifylab.exercise.spec import Exercise, Task
from classifylab.grading.compare import show, show_call, to_json
from classifylab.grading.judge import plain_request
from classifylab.grading.problems import Problem, describe
from classifylab.grading.runner import Run

STEPS_PER_CALL = 1_000_000


class StudentError(InputError):
    """One of the student's functions is missing, failed, or gave something of no use."""

    def __init__(self, function: str, message: str) -> None:
        super().__init__(f"Your `{function}`: {message}")
        self.function = function
        self.message = message


@contextmanager
def student_functions(source: str, exercise: Exercise) -> Iterator[SimpleNamespace]:
    """A stand-in for the solution module. Its answers may be wrong, but have the right shape."""
    run = Run(plain_request(source, exercise))
    with run.program.running():
        run.load()
        yield SimpleNamespace(**{task.name: partial(_call, run, task) for task in exercise.tasks})


def _call(run: Run, task: Task, *arguments: Any) -> Any:
    program = run.program
    function = program.function(task.name)
    if isinstance(function, Problem):
        raise StudentError(task.name, function.message)
    copies = run.prepare(json.loads(json.dumps(arguments)))
    program.guard.steps = STEPS_PER_CALL
    try:
        text = program.guard.run(lambda: to_json(function(*copies)))
    except BaseException as error:
        raise StudentError(task.name, describe(error, program.lost).message) from None
    result = json.loads(text or "null")
    if not _same_shape(task.solution(*arguments), result):
        got = show(result, 80) if text else "something"
        call = show_call(task.name, arguments, 40)
        raise StudentError(task.name, f"`{call}` returned {got}, which the demo cannot use.")
    return result


def _same_shape(right: Any, got: Any) -> bool:
    if isinstance(right, list):
        same_length = isinstance(got, list) and len(got) == len(right)
        return same_length and all(map(_same_shape, right, got, strict=False))
    if isinstance(right, dict):
        return isinstance(got, dict) and all(_same_shape(0, item) for item in got.values())
    if isinstance(right, int):
        return isinstance(got, int)
    return isinstance(got, int | float) and abs(got) < math.inf
