"""The built-in `classify`: its cases are fair, and catch what they should."""

import pytest

from classifylab.author.calls import generated_calls
from classifylab.grading.values import decode
from exercises.built_in import CLASSIFY
from exercises.mutation import FIXTURES, misjudged
from exercises.valid_inputs import is_fair
from grading.helper import suite_of

each_task = pytest.mark.parametrize("task", CLASSIFY.tasks, ids=CLASSIFY.names)


@each_task
def test_no_case_is_left_open_by_the_contract(task):
    for seed in range(12):
        for call in generated_calls(CLASSIFY, task, task.case_makers + task.probe_makers, seed):
            assert is_fair(task.name, decode(call)[0]), call


@each_task
def test_the_seed_changes_some_cases(task):
    one, other = (set(generated_calls(CLASSIFY, task, task.case_makers, seed)) for seed in (0, 1))
    assert len(one - other) >= 4


@each_task
@pytest.mark.parametrize("seed", range(2))
def test_each_known_mistake_fails_in_a_way_of_its_own(task, seed):
    suite = suite_of(CLASSIFY, seed)
    mistakes = suite.mistakes_of(task.name)
    assert [each.title for each in mistakes] == [each.title for each in task.mistakes]
    for mistake in mistakes:
        assert min(mistake.differences) < len(suite.tasks[task.name].cases), mistake.title
        assert [each for each in mistakes if each.differences == mistake.differences] == [mistake]


def test_mistakes_have_distinct_titles():
    titles = [mistake.title for task in CLASSIFY.tasks for mistake in task.mistakes]
    assert len(set(titles)) == len(titles) >= 30


@pytest.mark.extended
def test_a_sample_of_mutants_is_judged_rightly():
    assert list(misjudged([FIXTURES / "submissions/plain_loops.py"], sample=40, seed=0)) == []
