"""Turns an exercise into plain data for one seed."""

import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from dataclasses import replace
from functools import cache, partial
from threading import Lock

from classifylab.author.calls import example_calls, generated_calls, situations_of
from classifylab.author.decorators import Task, line_of
from classifylab.author.exercise import Exercise
from classifylab.author.tolerances import tolerances
from classifylab.author.trials import MOST_SECONDS, SecondOpinion, run_program, solve
from classifylab.grading.judge.marking import FOR_ALL_CALLS
from classifylab.grading.judge.suite import Case, KnownMistake, Suite, TaskSuite
from classifylab.grading.protocol import Outcome, Runner
from classifylab.grading.sandbox.pool import Pool

# A batch draws a seed of its own, so that answers copied from the page earn no marks.
STUDENTS_SEED = 2718
# Calls this close in cost and length keep the teacher's order, in which they read best.
COST_STEP, LENGTH_STEP = 100_000, 40


def compile_suite(exercise: Exercise, seed: int, run: Runner) -> Suite:
    """`run` must stay usable for as long as the suite's known mistakes may be asked for."""
    examples, marked, probes = {}, {}, {}
    for task in exercise.tasks:
        examples[task] = example_calls(exercise, task)
        marked[task] = examples[task] + generated_calls(exercise, task, task.case_makers, seed)
        probes[task] = generated_calls(exercise, task, task.probe_makers, seed)
        if len(marked[task]) == len(examples[task]):
            raise exercise.error(task, f"`@{task.name}.cases` yields no case.")
    run_program(exercise, "", {}, run, FOR_ALL_CALLS.seconds)  # So that starting up is not timed.
    replies, seconds = {}, 0.0
    for task in exercise.tasks:
        solving = partial(solve, exercise, task, marked[task] + probes[task], run)
        replies[task], taken = _timed(solving)
        if 0 < taken <= 1:  # A new sandbox is slow at whatever it does for the first time.
            taken = min(taken, _timed(solving)[1])
        seconds += taken
    second_opinion = SecondOpinion(exercise)
    tasks = {}
    for task, reply in replies.items():
        cases = _cases(exercise, task, marked[task] + probes[task], reply.outcomes[task.name])
        first, last = len(examples[task]), len(marked[task])
        second_opinion.confirm(task, cases[:last])
        cases[first:last] = sorted(cases[first:last], key=_size)
        tasks[task.name] = TaskSuite(
            points=task.points,
            parameters=exercise.parts.definition(task.name).parameters,
            cases=cases[:last],
            probes=cases[last:],
            situations=situations_of(exercise, task, [case.call for case in cases[:last]]),
            may_change_arguments=task.may_change_arguments,
            made_by=second_opinion.made_by[task.name],
            forbidden={word: _excused(exercise, task, word) for word in task.forbid},
            helpers=exercise.parts.solution_without(task.name),
        )
    return Suite(
        module=exercise.name,
        tasks=tasks,
        given=exercise.parts.given_text(),
        libraries=exercise.parts.libraries,
        loading_cost=max(reply.loading_cost for reply in replies.values()),
        program=exercise.solution,
        seconds=min(seconds, MOST_SECONDS),
        is_private=not exercise.is_built_in,
        mistakes_of=_once_each(partial(_known_mistakes, exercise, tasks, run)),
    )


def students_suite(exercise: Exercise, with_solution: bool, pool: Pool | None = None) -> str:
    """The suite that the page and the download use, as JSON that may be published."""
    with nullcontext(pool) if pool else Pool(exercise.parts.libraries, jobs=1) as sandboxes:
        suite = compile_suite(exercise, STUDENTS_SEED, sandboxes.run)
        suite = replace(suite, is_private=not with_solution)
        if not with_solution:
            tasks = {name: replace(task, helpers=()) for name, task in suite.tasks.items()}
            suite = replace(suite, tasks=tasks, program="")
        return suite.to_json()


def _once_each[T](work: Callable[[str], T]) -> Callable[[str], T]:
    """`cache` alone would let two threads that ask at the same time both do the work."""
    cached, locks = cache(work), defaultdict[str, Lock](Lock)

    def once(name: str) -> T:
        with locks[name]:
            return cached(name)

    return once


def _timed[T](action: Callable[[], T]) -> tuple[T, float]:
    """To the nearest half second, as less is mostly noise."""
    started = time.perf_counter()
    return action(), round(2 * (time.perf_counter() - started)) / 2


def _cases(
    exercise: Exercise, task: Task, calls: Sequence[str], outcomes: Sequence[Outcome]
) -> list[Case]:
    answers = [outcome.value for outcome in outcomes]
    costs = [outcome.steps for outcome in outcomes]
    allowed = tolerances(exercise, task, calls, answers)
    return list(map(Case, calls, answers, allowed, costs, strict=True))


def _size(case: Case) -> tuple[int, int]:
    return case.cost // COST_STEP, len(case.call) // LENGTH_STEP


def _excused(exercise: Exercise, task: Task, word: str) -> list[str]:
    """The functions that may use a forbidden word: given ones, and tasks that answer for it."""
    parts = exercise.parts
    given = [each.binds[0] for each in parts.given if each.is_definition]
    leaned_on = parts.outline.reach(task.name)
    tasks = [each.name for each in exercise.tasks if each.name in leaned_on or word in each.forbid]
    return given + tasks


def _known_mistakes(
    exercise: Exercise, tasks: dict[str, TaskSuite], run: Runner, name: str
) -> list[KnownMistake]:
    [task] = [each for each in exercise.tasks if each.name == name]
    cases = [*tasks[name].cases, *tasks[name].probes]
    found = []
    for title, program in task.mistakes:
        function = exercise.parts.function_on[line_of(program)]
        source, calls = exercise.parts.program(function), {function: tasks[name].calls(cases)}
        if reply := run_program(exercise, source, calls, run, FOR_ALL_CALLS.seconds):
            differences = {
                i: Outcome(outcome.value, changed=outcome.changed[:1], error=outcome.error)
                for i, (case, outcome) in enumerate(
                    zip(cases, reply.outcomes[function], strict=False)
                )
                if not case.passed_by(outcome)
            }
            message = " ".join((program.__doc__ or "").split())
            found.append(KnownMistake(title, message, differences))
    return found
