"""Exercises unlike the built-in one get the verdicts that were written down for them."""

import json

import pytest
from typer.testing import CliRunner

from author.courses import NAMES, answers_to, course, statuses
from classifylab.cli import app
from grading.helper import graded, lost, suite_of

extended = pytest.mark.extended
SLOW = {"library_heavy", "clever", "wasteful", "endless_prints"}
ANSWERS = [
    pytest.param(answer, id=f"{name} {title}", marks=[extended] * (title in SLOW))
    for name in NAMES
    for title, answer in answers_to(name).items()
]


@pytest.mark.parametrize("answer", ANSWERS)
def test_an_answer_gets_its_verdicts(answer):
    report = graded(answer.code, 0, course(answer.course))
    assert statuses(report) == answer.statuses(is_solution_at_hand=True)
    assert answer.says in "".join(each.explanation() for each in report.functions.values())


def test_what_a_function_leans_on_is_found_in_any_order_and_as_a_key():
    assert "def hops" in suite_of(course("graphs"), 0).tasks["components"].program_for(["hops"])
    report = graded(answers_to("words")["faulty_key"].code, 0, course("words"))
    assert report.functions["by_vowels"].waiting_for == ("vowel_count",)


@extended
@pytest.mark.parametrize("name", NAMES)
def test_right_answers_pass_on_any_seed(name):
    for seed in range(1, 6):
        for title, answer in answers_to(name).items():
            if not answer.fails:
                assert lost(graded(answer.code, seed, course(name))) == [], (title, seed)


@extended
@pytest.mark.parametrize("name", NAMES)
def test_check_and_grade(name, tmp_path):
    exercise, answers = course(name), answers_to(name)
    assert CliRunner().invoke(app, ["check", str(exercise.path)]).exit_code == 0
    for title, answer in answers.items():
        (tmp_path / title).mkdir()
        (tmp_path / title / exercise.path.name).write_text(answer.code, encoding="utf-8")
    options = [f"--exercise={exercise.path}", "--format=json", "--seed=0"]
    marks = json.loads(CliRunner().invoke(app, ["grade", str(tmp_path), *options]).stdout)
    assert [each["score"] for each in marks["submissions"]] == [
        sum(points for task, points in exercise.points.items() if task not in answers[title].fails)
        for title in sorted(answers)
    ]
