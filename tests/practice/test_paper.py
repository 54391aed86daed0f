import re
from html import escape
from itertools import pairwise

import pytest

from classifylab.errors import InputError
from classifylab.practice.answers import Number
from classifylab.practice.catalogue import KINDS, KINDS_BY_PAGE
from classifylab.practice.paper.markup import render
from classifylab.practice.paper.printing import key_html, quiz_html
from classifylab.practice.paper.quiz import make_quiz
from tasks.site.project import WEB


@pytest.mark.parametrize("page", KINDS_BY_PAGE)
def test_a_page_stands_for_the_problems_that_it_shows(page):
    text = (WEB / f"pages/{page}.md").read_text(encoding="utf-8")
    shown = re.findall(r'"([\w-]+)"', " ".join(re.findall(r"add\.problems\(.*", text)))
    assert make_quiz([page], 1, 0).kinds == shown


@pytest.mark.parametrize("kind", KINDS)
def test_thirty_versions_all_differ_and_neighbours_share_no_answer(kind):
    problems = [problem for [problem] in make_quiz([kind], 30, 1).versions]
    assert len({repr((p.statement, p.table, p.question)) for p in problems}) == 30
    assert all(a.answer.shown != b.answer.shown for a, b in pairwise(problems))


def test_a_kind_that_runs_out_of_questions_goes_round_again():
    assert len(make_quiz(["lexicon"], 200, 1).versions) == 200


def test_the_seed_fixes_the_quiz_and_more_versions_extend_it():
    names = ["distance", "problem-distance"]
    few, more, other = make_quiz(names, 3, 1), make_quiz(names, 5, 1), make_quiz(names, 3, 2)
    assert (more.versions[:3], more.label) == (few.versions, few.label)
    assert few.label != other.label
    assert len({repr(p) for problems in few.versions + other.versions for p in problems}) == 12


@pytest.mark.parametrize(
    ("names", "versions", "seed", "cause"),
    [
        (["distanse"], 1, 1, r"(?s)“distanse”.*lesson: distance"),
        ([], 1, 1, "at least one problem"),
        (["svm"], 0, 1, "at least one version"),
        (["svm"], 10**9, 1, "limit is 10,000"),
        (["svm"], 1, -1, "seed must be"),
    ],
)
def test_a_refusal_names_its_cause(names, versions, seed, cause):
    with pytest.raises(InputError, match=cause):
        make_quiz(names, versions, seed)


def test_the_key_has_all_that_the_quiz_leaves_out():
    quiz = make_quiz(list(KINDS), 2, 123_456_789)
    sheets, key = quiz_html(quiz), key_html(quiz)
    assert "123456789" in key
    assert "123456789" not in sheets
    for version, problems in enumerate(quiz.versions, 1):
        assert f"<tr><td>{version}</td><td>{problems[0].answer.shown}" in key
        for problem in problems:
            assert escape(problem.question) in sheets
            for secret in map(escape, [*problem.solution, *problem.answer.slips]):
                assert secret in key
                assert secret not in sheets


def test_the_key_allows_what_rounded_working_leads_to():
    assert Number(0.124, 2, {}, by_hand=[0.126]).allowance == "0.12 to 0.13"
    assert Number(0.124, 2, {}, by_hand=[0.121]).allowance == ""


def test_what_is_put_into_markup_stays_text():
    items = (t"<li>{text}</li>" for text in ["<b>", 1])
    assert render(t"<ol>{items}</ol>") == "<ol><li>&lt;b&gt;</li><li>1</li></ol>"
