"""Tries the solution in the sandbox and outside it. A teacher's fault is never a student's."""

from annotationlib import Format
from collections.abc import Mapping, Sequence
from inspect import signature
from typing import Any

from classifylab.author.blame import ExerciseError, blaming
from classifylab.author.calls import MAX_CHARACTERS, apply
from classifylab.author.decorators import Function, Task
from classifylab.author.exercise import Exercise
from classifylab.grading.judge.suite import Case
from classifylab.grading.protocol import (
    OUT_OF_STEPS,
    Calls,
    Job,
    Outcome,
    Reply,
    Runner,
    loading_request,
    read_reply,
    write_request,
)
from classifylab.grading.values import decode, encode, show, show_call

# The solution's cost is not known yet, so it is given the budget of one that takes this many steps.
ASSUMED_COST = 2_000_000
MOST_SECONDS = 60
WIDTH = 80


def run_program(
    exercise: Exercise, source: str, calls: Mapping[str, Calls], run: Runner, seconds: float
) -> Reply | None:
    """Run some of the teacher's own code as a student's would be."""
    libraries = exercise.parts.libraries
    request = loading_request(source, exercise.name, list(calls), (), libraries, ASSUMED_COST)
    request["calls"] = dict(calls)
    return read_reply(run(Job(write_request(request), seconds)), request)


def solve(exercise: Exercise, task: Task, calls: Sequence[str], run: Runner) -> Reply:
    """The solution's outcomes in the sandbox, each of them an answer."""

    def attempt(some: Sequence[str]) -> Reply | None:
        spec = Calls(
            arguments=some,
            costs=[ASSUMED_COST] * len(some),
            longest=MAX_CHARACTERS,
            may_change_arguments=task.may_change_arguments,
            made_by={},
        )
        program = exercise.parts.program(task.name)
        return run_program(exercise, program, {task.name: spec}, run, MOST_SECONDS)

    reply = attempt(calls)
    if reply is None:
        culprit = next((call for call in calls if attempt([call]) is None), None)
        where = f"`{show_call(task.name, culprit, WIDTH)}`" if culprit else f"`{task.name}`"
        limit = f"{MOST_SECONDS} seconds"
        raise exercise.error(task, f"The solution of {where} crashes, or takes over {limit}.")
    for call, outcome in zip(calls, reply.outcomes[task.name], strict=False):
        if fault := _fault_in(outcome):
            message = f"The solution fails on `{show_call(task.name, call, WIDTH)}`. {fault}"
            raise exercise.error(task, message, outcome.line)
    if all(outcome.value == encode(None) for outcome in reply.outcomes[task.name]):
        raise exercise.error(
            task,
            f"`{task.name}` returns None for every case. Only the result is marked, so have it "
            "return what it prints or changes.",
        )
    for note in reply.notes:
        if "passed over" in note:
            raise ExerciseError(
                exercise.path, 0, f"It cannot run where students' code does. {note}"
            )
    if sum(len(outcome.value) for outcome in reply.outcomes[task.name]) > MAX_CHARACTERS:
        limit = f"{MAX_CHARACTERS // 10**6} MB"
        raise exercise.error(task, f"The answers of `{task.name}` are over the limit of {limit}.")
    return reply


def _fault_in(outcome: Outcome) -> str:
    if outcome.error == OUT_OF_STEPS:
        return "It never ends, or is too slow to set."
    if outcome.error:
        return outcome.message
    if outcome.too_long:
        return f"Its answer is over the limit of {MAX_CHARACTERS // 10**6} MB."
    if not outcome.value:
        return f"It returns {outcome.shown}, which cannot be compared with a student's answer."
    if outcome.changed:
        return (
            f"It changes its argument {outcome.changed}. If that is meant, say so with "
            "`@task(may_change_arguments=True)`."
        )
    return "The next call overwrites its answer." if outcome.overwritten else ""


class SecondOpinion:
    """The solution on this computer's own Python, which also shows how values pass through it."""

    def __init__(self, exercise: Exercise) -> None:
        self.exercise = exercise
        self.made_by: dict[str, dict[str, str]] = {name: {} for name in exercise.names}
        """For each task, the arguments that are a dict made by another, and by which."""
        self._dicts: dict[int, tuple[str, object]] = {}
        self._globals: dict[str, Any] = {"__name__": exercise.module.__name__}
        with blaming(exercise.path):
            exec(
                compile(exercise.parts.program(*exercise.names), exercise.path, "exec"),
                self._globals,
            )
        for name in exercise.names:
            self._globals[name] = self._watched(name, self._globals[name])

    def confirm(self, task: Task, cases: Sequence[Case]) -> None:
        """In the other order, to catch a solution that remembers."""
        with blaming(self.exercise.path, during=f"(Trying `{task.name}` a second time.)"):
            for case in reversed(cases):
                self._dicts.clear()
                answer = encode(apply(self._globals[task.name], case.call))
                if not case.answered_by(Outcome(answer)):
                    raise self.exercise.error(task, _disagreement(task, case, answer))

    def _watched(self, name: str, function: Function) -> Function:
        parameters = list(signature(function, annotation_format=Format.STRING).parameters)

        def watched(*arguments: Any, **keywords: Any) -> Any:
            given = dict(zip(parameters, arguments, strict=False)) | keywords if self._dicts else {}
            for key, value in given.items():
                maker, _ = self._dicts.get(id(value), (name, None))
                if maker != name and key in parameters:
                    self.made_by[name] |= dict.fromkeys([key, str(parameters.index(key))], maker)
            result = function(*arguments, **keywords)
            if isinstance(result, dict):
                self._dicts.setdefault(id(result), (name, result))  # Kept, so its id is its own.
            return result

        return watched


def _disagreement(task: Task, case: Case, answer: str) -> str:
    first, second = (show(decode(each), WIDTH) for each in (case.answer, answer))
    return (
        f"The solution answers `{show_call(task.name, case.call, WIDTH)}` differently twice: "
        f"{first}, then {second}. Look for unseeded randomness, the order of a set, something kept "
        "between calls, or rounding that needs a `tolerance`. In a browser, the integers that "
        "numpy makes by default have only 32 bits."
    )
