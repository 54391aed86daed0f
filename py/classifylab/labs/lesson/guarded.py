"""The student's functions, made safe for a demo to call. Runs in the student's interpreter."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from classifylab.exercises import classify as solution
from classifylab.grading.protocol import NOT_WRITTEN, loading_request
from classifylab.grading.runner.calls import Run
from classifylab.grading.runner.faults import Fault, describe
from classifylab.grading.values import NotAValue, decode, encode, encode_call, show, show_call

STEPS_PER_CALL = 1_000_000
LARGEST = 1e15
NAMES = [name for name, value in vars(solution).items() if hasattr(value, "task")]


class StudentError(Exception):
    """One of the student's functions failed, or gave something of no use."""


class Unwritten(StudentError):
    """It is missing, or still as the starter has it."""


class Guarded:
    def __init__(self, run: Run) -> None:
        self._program, self._stand_ins = run.program, run.stand_ins

    def call(self, name: str, *arguments: Any) -> Any:
        """The answer may be wrong, but it has the form of the right one."""
        program = self._program
        function = program.function(name)
        if isinstance(function, Fault):
            raise (Unwritten if function.error == NOT_WRITTEN else StudentError)(function.message)
        copies = [
            self._stand_ins.in_kind_of("count_words", each) if isinstance(each, dict) else each
            for each in decode(encode(arguments))
        ]
        program.guard.steps = STEPS_PER_CALL
        try:
            result = decode(program.guard.run(lambda: encode(function(*copies))))
        except NotAValue:
            result = ...
        except BaseException as error:
            raise StudentError(describe(error, program.lost).message) from None
        try:
            return _usable(name, arguments, result)
        except ValueError:
            got = "something" if result is ... else show(result, 80)
            call = show_call(name, encode_call(decode(encode(arguments)), {}), 40)
            raise StudentError(f"`{call}` returned {got}, which the demo cannot use.") from None

    def replace(self, name: str) -> None:
        """From now on, the student's other functions call the built-in one."""
        self._program.globals[name] = getattr(solution, name)


@contextmanager
def guarded(source: str) -> Iterator[Guarded]:
    request = loading_request(source, "classify", NAMES, given=["import math"])
    request["samples"] = {"count_words": encode_call([[["word"]]], {})}
    run = Run(request)
    with run.loaded():
        yield Guarded(run)


def _usable(name: str, arguments: tuple[Any, ...], got: Any) -> Any:
    result = _in_form_of(getattr(solution, name)(*arguments), got)
    if name == "nearest" and not all(0 <= position < len(arguments[0]) for position in result):
        raise ValueError("No such position")
    if name.endswith("_predict") and result not in (0, 1):
        raise ValueError("No such label")
    return result


def _in_form_of(right: Any, got: Any) -> Any:
    """As in the tests, a tuple will do for a list, and 1.0 or True for 1."""
    match right, got:
        case list(), list() | tuple():
            return list(map(_in_form_of, right, got, strict=True))
        case dict(), dict():
            return {key: _in_form_of(0, count) for key, count in got.items()}
        case int(), int() | float() if abs(got) < LARGEST and got == int(got):
            return int(got)
        case float(), int() | float() if abs(got) < LARGEST:
            return float(got)
    raise ValueError("Another kind of value")
