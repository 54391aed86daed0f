"""Whether an exercise can be set, and where its cases are weak."""

from collections.abc import Iterator
from random import Random
from textwrap import shorten

from classifylab.author.calls import generated_calls
from classifylab.author.compiling import STUDENTS_SEED, compile_suite
from classifylab.author.decorators import Task
from classifylab.author.exercise import Exercise
from classifylab.author.mutants import Mutant, mutants
from classifylab.author.trials import run_program
from classifylab.grading.judge.marking import FOR_ONE_CALL, TIMES_THE_SOLUTION
from classifylab.grading.judge.suite import Suite, all_pass
from classifylab.grading.sandbox.pool import Pool

# A fault that only some seeds meet would otherwise wait for the day of grading.
OTHER_SEEDS = (1, 2)
MOST_MUTANTS = 200
MOST_STEPS_ON_MUTANTS = 100_000_000


def check_exercise(exercise: Exercise) -> Iterator[str]:
    """Lines for the teacher. Raises InputError if the exercise cannot be set."""
    with Pool(exercise.parts.libraries) as pool:
        suite = compile_suite(exercise, STUDENTS_SEED, pool.run)
        for seed in OTHER_SEEDS:
            compile_suite(exercise, seed, pool.run)
        yield from _summary(exercise, suite)
        list(pool.map(suite.mistakes_of, exercise.names))
        advice = [line for task in exercise.tasks for line in _advice(exercise, task, suite)]
        advice += _surviving_edits(exercise, suite, pool)
    if advice:
        yield "\nAdvice"
        yield from (f"- {line}" for line in advice)
    yield f"\n{exercise.path.name} can be set."


def _summary(exercise: Exercise, suite: Suite) -> Iterator[str]:
    yield exercise.title
    width = max(map(len, exercise.names))
    for task in exercise.tasks:
        facts = f"points: {task.points:g}, cases: {len(suite.tasks[task.name].cases)}"
        leans_on = [n for n in exercise.parts.outline.reach(task.name)[1:] if n in exercise.names]
        yield f"  {task.name:<{width}}  {facts}" + f", leans on: {', '.join(leans_on)}" * bool(
            leans_on
        )
    if given := dict.fromkeys(name for each in exercise.parts.given for name in each.binds):
        yield f"Given to students in the starter: {', '.join(given)}"


def _advice(exercise: Exercise, task: Task, suite: Suite) -> Iterator[str]:
    name, cases = task.name, suite.tasks[task.name].cases
    seeds = STUDENTS_SEED, STUDENTS_SEED, OTHER_SEEDS[0]
    first, again, other = (generated_calls(exercise, task, task.case_makers, s) for s in seeds)
    if first != again:
        yield (
            f"The cases of `{name}` ignore the seed and differ from run to run, so a mark cannot "
            "be repeated. Draw them from the generator's `random`."
        )
    elif set(first) == set(other):
        yield (
            f"The cases of `{name}` ignore the seed, so answers copied from the page would earn "
            "the mark. Draw some from the generator's `random`."
        )
    if len({case.answer for case in cases}) == 1:
        yield f"Every case of `{name}` has the same answer, so returning that would earn the mark."
    if use := exercise.parts.outline.first_use(name, suite.tasks[name].forbidden):
        yield f"Line {use[1]} uses `{use[0]}`, so the solution of `{name}` would fail if handed in."
    known = {mistake.title: mistake.differences for mistake in suite.mistakes_of(name)}
    for title, _ in task.mistakes:
        if title not in known:
            yield f"The mistake “{title}” of `{name}` crashes Python or never ends."
        elif not any(position < len(cases) for position in known[title]):
            yield f"No case of `{name}` catches the mistake “{title}”."
        elif len(known[title]) >= len(cases) and all(e.error for e in known[title].values()):
            error = known[title][0].error
            yield f"The mistake “{title}” of `{name}` raises {error} every time. Is that meant?"
        elif (twin := next(each for each in known if known[each] == known[title])) != title:
            yield f"No case of `{name}` tells “{twin}” from “{title}”, so neither is ever named."
    for words, holds in suite.tasks[name].situations.items():
        if len(holds) in (0, len(cases)):
            yield f"“{words}” is true of {'every' if holds else 'no'} case of `{name}`."


def _surviving_edits(exercise: Exercise, suite: Suite, pool: Pool) -> list[str]:
    outline = exercise.parts.outline
    given = {name for each in exercise.parts.given for name in each.binds}
    names = set(outline.reach(*exercise.names)) - given
    found = list(mutants(exercise.parts.program(*exercise.names), names))
    cost = max(sum(case.cost for case in task.cases) for task in suite.tasks.values())
    most = min(MOST_MUTANTS, MOST_STEPS_ON_MUTANTS // (cost + 1) + 1)
    chosen = Random(0).sample(found, min(most, len(found)))

    def survives(item: tuple[Mutant, str]) -> bool:
        mutant, source = item
        edited = mutant.function.name
        users = [name for name in exercise.names if edited in outline.reach(name)]
        tasks = {name: suite.tasks[name] for name in ([edited] if edited in users else users)}
        calls = {name: task.calls(task.cases) for name, task in tasks.items()}
        seconds = FOR_ONE_CALL.seconds + TIMES_THE_SOLUTION * suite.seconds
        reply = run_program(exercise, source, calls, pool.run, seconds)
        return reply is not None and all(
            all_pass(task.cases, reply.outcomes[name]) for name, task in tasks.items()
        )

    results = pool.map(survives, ((mutant, mutant.source()) for mutant in chosen))
    survivors = sorted((chosen[i] for i, kept in results if kept), key=lambda m: (m.line, str(m)))
    return [
        f"Line {mutant.line}, in `{mutant.function.name}`: {shorten(str(mutant), 160)} would keep "
        "its mark. If that edit is wrong, add a case that shows it."
        for mutant in survivors
    ]
