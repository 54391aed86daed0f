"""Runs an exercise's experiment on the student's code. Call this in the student's interpreter."""

from collections.abc import Sequence
from types import SimpleNamespace
from typing import Any, TypedDict

from classifylab.errors import InputError
from classifylab.grading.protocol import loading_request
from classifylab.grading.runner.calls import Run
from classifylab.grading.runner.faults import Fault, OutOfSteps, describe
from classifylab.grading.values import decode_to_use
from classifylab.labs.shared import experiments

STEPS = 100_000_000
TOO_SLOW = (
    "Your code ran for too long and was stopped. If the tests still pass, it is right but too slow "
    "for this much data: look for work that is done again and again inside a loop."
)
UNUSABLE = "One of your functions returned something that the next step cannot use."
ASK_THE_TESTS = "Run the tests again to look for the cause."


class Plan(TypedDict):
    """An experiment, as the build writes it down."""

    exercise: str
    names: Sequence[str]
    given: Sequence[str]
    libraries: Sequence[str]
    data: dict[str, Any]
    formats: Sequence[str]
    right: dict[str, str]
    """By its caption, each figure that the solution gives."""


def run(plan: str, source: str) -> list[str]:
    """The student's figures. Wrong ones are refused, so that they never pass for a result."""
    steps: Plan = decode_to_use(plan)
    figures = _figures(steps, source)
    for figure, (caption, right) in zip(figures, steps["right"].items(), strict=True):
        if figure != right:
            raise InputError(
                f"Your code does not give what a right answer does for “{caption}”. {ASK_THE_TESTS}"
            )
    return figures


def printed(figures: Sequence[float], formats: Sequence[str]) -> list[str]:
    return [form.format(float(figure)) for figure, form in zip(figures, formats, strict=True)]


def _figures(plan: Plan, source: str) -> list[str]:
    name = plan["exercise"]
    attempt = Run(loading_request(source, name, plan["names"], plan["given"], plan["libraries"]))
    program = attempt.program
    with attempt.loaded():
        functions = {each: program.function(each) for each in plan["names"]}
        for each, function in functions.items():
            if isinstance(function, Fault):
                raise InputError(f"Your `{each}`: {function.message}")
        experiment, code = getattr(experiments, name), SimpleNamespace(**functions)
        program.guard.steps = STEPS
        try:
            return program.guard.run(
                lambda: printed(experiment(code, **plan["data"]), plan["formats"])
            )
        except OutOfSteps:
            raise InputError(TOO_SLOW) from None
        except BaseException as error:
            fault = describe(error, program.lost)
            where = f"Your code stopped on line {fault.line}. {fault.message}"
            raise InputError(f"{where if fault.line else UNUSABLE} {ASK_THE_TESTS}") from None
