import math

import pytest

from classifylab.errors import InputError
from classifylab.practice.answers import UNEXPLAINED, Number, WholeNumbers

ROOT = Number(math.sqrt(13), 2, {"no root": 13, "Manhattan": 5})
CHANCE = Number(3 / 14, 3, {"no smoothing": 1 / 3, "tiny": 0.0001})


@pytest.mark.parametrize("text", ["3.61", "3.606", "3,606", "3.605551275", "√13"])
def test_anything_precise_enough_is_correct(text):
    assert ROOT.mark(text).status == "correct"


def test_trailing_zeros_are_not_needed():
    assert Number(2.5, 2, {}).mark("2.5").status == "correct"


def test_an_exact_answer_has_no_rounding_to_blame():
    assert Number(2.3, 2, {}).mark("2.29") == UNEXPLAINED


def test_rounded_working_is_accepted_but_no_more():
    answer = Number(-7.284, 2, {}, by_hand=[-7.27])
    marks = [answer.mark(text).status for text in ("-7.26", "-7.27", "-7.28", "-7.29")]
    assert marks == ["wrong", "correct", "correct", "wrong"]


@pytest.mark.parametrize(
    ("answer", "text", "advice"),
    [
        (ROOT, "3.6", "at least 2 decimal places"),
        (ROOT, "4", "at least 2 decimal places"),
        (ROOT, "3.60", "Round the last digit"),
        (ROOT, "1,250", "decimals or thousands"),
        (CHANCE, "0.21", "at least 3 decimal places"),
        (CHANCE, "21%", "at least 3 decimal places"),
        (CHANCE, "21.4", "% sign"),
        (Number(-7.2851, 2, {}, by_hand=[-7.27]), "-7.3", "at least 2 decimal places"),
    ],
)
def test_a_badly_written_answer_is_not_an_attempt(answer, text, advice):
    with pytest.raises(InputError, match=advice):
        answer.mark(text)


@pytest.mark.parametrize("text", ["1/3", "0.333", "0.33", "33.3%"])
def test_a_slip_is_named(text):
    assert CHANCE.mark(text) == ("wrong", "no smoothing")


@pytest.mark.parametrize("text", ["0.215", "0.3", "0", "42", "0e999", "1e-999"])
def test_any_other_wrong_answer_names_no_cause(text):
    assert CHANCE.mark(text) == UNEXPLAINED


@pytest.mark.parametrize(
    "answer",
    [
        Number(3.606, 2, {"nearly right": 3.61}),
        Number(3.606, 2, {"one": 5, "another": 5.004}),
        Number(3.606, 2, {"the answer to one place": 3.6}),
        Number(0.125, 2, {}),
        Number(3.606, 2, {}, by_hand=[3.7]),
        WholeNumbers([1, 2], "", {"right": [1, 2]}),
        WholeNumbers([1, 2], "", {"one": [2, 1], "another": [2, 1]}),
    ],
)
def test_an_answer_that_could_be_misjudged_is_unfair(answer):
    assert not answer.is_fair()
