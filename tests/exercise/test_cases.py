import inspect
import json
import re

import pytest
from classifylab.exercise import CLASSIFY, solution
from classifylab.grading.suite import cases_for, mistakes_like, outcome_of, probes_for

from exercise.mutation import FIXTURES, misjudged
from exercise.valid_inputs import is_fair

each_task = pytest.mark.parametrize("task", CLASSIFY.tasks, ids=CLASSIFY.names)


@each_task
def test_no_case_is_left_open_by_the_contract(task):
    for seed in range(12):
        for case in cases_for(task, seed) + probes_for(task, seed):
            assert is_fair(task.name, json.loads(case.arguments)), case


@each_task
def test_the_seed_changes_some_cases(task):
    assert len(set(cases_for(task, 0)) - set(cases_for(task, 1))) >= 4


@each_task
@pytest.mark.parametrize("seed", range(4))
def test_each_known_mistake_fails_and_draws_its_own_message(task, seed):
    cases = cases_for(task, seed) + probes_for(task, seed)
    for mistake in task.mistakes:
        outcomes = [outcome_of(mistake.program, case.arguments) for case in cases]
        marked = zip(cases_for(task, seed), outcomes, strict=False)
        assert not all(case.passed_by(outcome) for case, outcome in marked), mistake.title
        assert mistakes_like(task.mistakes, cases, outcomes) == [mistake]


def test_mistakes_have_distinct_titles():
    titles = [mistake.title for task in CLASSIFY.tasks for mistake in task.mistakes]
    assert len(set(titles)) == len(titles) >= 30


@each_task
def test_the_starter_agrees_with_the_solution(task):
    starter = {}
    exec(CLASSIFY.starter, starter)
    stub = starter[task.name]
    assert [*inspect.signature(stub).parameters] == [*inspect.signature(task.solution).parameters]
    call, answer = re.search(rf"({task.name}\(.*\)) is (?:.*about )?(.*)", stub.__doc__).groups()
    assert eval(call, vars(solution)) == pytest.approx(eval(answer), abs=1e-3)
    assert len(CLASSIFY.hints[task.name]) == 3


@each_task
def test_helpers_never_include_the_function_under_test(task):
    assert task.name not in CLASSIFY.solution_without(task.name).replace("k-nearest", "")


def test_a_sample_of_mutants_is_judged_rightly():
    assert list(misjudged([FIXTURES / "submissions/plain_loops.py"], sample=40, seed=0)) == []
