"""The student's functions, made safe for a demo to call. Runs in the student's interpreter."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from types import SimpleNamespace
from typing import Any

from classifylab.errors import InputError
from classifylab.exercises import classify as solution
from classifylab.grading.protocol import loading_request
from classifylab.grading.runner.calls import Run
from classifylab.grading.runner.faults import Fault, describe
from classifylab.grading.values import NotAValue, decode, encode, encode_call, show, show_call

STEPS_PER_CALL = 1_000_000
NAMES = [name for name, value in vars(solution).items() if hasattr(value, "task")]


class StudentError(InputError):
    """One of the student's functions is missing, failed, or gave something of no use."""

    def __init__(self, function: str, message: str) -> None:
        super().__init__(f"Your `{function}`: {message}")
        self.function = function
        self.message = message


@contextmanager
def student_functions(source: str) -> Iterator[SimpleNamespace]:
    """A stand-in for the solution module. Its answers may be wrong, but have the right shape."""
    request = loading_request(source, "classify", NAMES, given=["import math"])
    request["samples"] = {"count_words": encode_call([[["word"]]], {})}
    run = Run(request)
    with run.loaded():
        yield SimpleNamespace(**{name: partial(_call, run, name) for name in NAMES})


def _call(run: Run, name: str, *arguments: Any) -> Any:
    program = run.program
    function = program.function(name)
    if isinstance(function, Fault):
        raise StudentError(name, function.message)
    copies = [
        run.stand_ins.in_kind_of("count_words", each) if isinstance(each, dict) else each
        for each in decode(encode(arguments))
    ]
    program.guard.steps = STEPS_PER_CALL
    try:
        result = decode(program.guard.run(lambda: encode(function(*copies))))
    except NotAValue:
        result = ...
    except BaseException as error:
        raise StudentError(name, describe(error, program.lost).message) from None
    if not _same_shape(getattr(solution, name)(*arguments), result):
        got = "something" if result is ... else show(result, 80)
        call = show_call(name, encode_call(decode(encode(arguments)), {}), 40)
        raise StudentError(name, f"`{call}` returned {got}, which the demo cannot use.")
    return list(result) if isinstance(result, tuple) else result


def _same_shape(right: Any, got: Any) -> bool:
    if isinstance(right, list):
        same_length = isinstance(got, list | tuple) and len(got) == len(right)
        return same_length and all(map(_same_shape, right, got, strict=False))
    if isinstance(right, dict):
        return isinstance(got, dict) and all(_same_shape(0, item) for item in got.values())
    if isinstance(right, int):
        return isinstance(got, int)
    return isinstance(got, int | float) and abs(got) < math.inf
