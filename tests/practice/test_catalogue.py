"""What must hold for every kind of problem, over many seeds."""

import re
from functools import cache
from itertools import pairwise

import pytest

from classifylab.practice.answers import Number
from classifylab.practice.catalogue import KINDS, generate
from classifylab.practice.dice import Dice
from classifylab.practice.figures import fixed, listed
from classifylab.practice.reading import read_number

SEEDS = range(-10, 50)
PIECE = r"(?:ln|exp|[\d.()+−×/√²^ ])"
CALCULATION = re.compile(rf"(?<![a-z]){PIECE}*[\d)²](?: [=≈] {PIECE}*[\d)²])+")

every_kind = pytest.mark.parametrize("kind", KINDS)


@cache
def problems(kind):
    return [generate(kind, seed) for seed in SEEDS]


def ways_to_type(answer, value):
    if isinstance(answer, Number):
        return [repr(value), fixed(value, answer.places), fixed(value, answer.places + 1)]
    return [listed(value)]


@every_kind
def test_the_next_seed_has_another_answer(kind):
    assert all(a.answer.shown != b.answer.shown for a, b in pairwise(problems(kind)))


@every_kind
def test_no_one_guess_is_usually_right(kind):
    answers = [problem.answer.shown for problem in problems(kind)]
    assert max(map(answers.count, answers)) < len(answers) / 3


@every_kind
def test_the_answer_is_accepted_even_from_rounded_working(kind):
    for answer in (problem.answer for problem in problems(kind)):
        for value in (answer.value, *getattr(answer, "by_hand", ())):
            for text in ways_to_type(answer, value):
                assert answer.mark(text).status == "correct"


@every_kind
def test_each_slip_draws_its_own_message(kind):
    for answer in (problem.answer for problem in problems(kind)):
        for message, value in answer.slips.items():
            for text in ways_to_type(answer, value):
                if text.strip("−0.") or value == 0:
                    assert answer.mark(text) == ("wrong", message)


@every_kind
def test_the_solution_reaches_the_answer_and_the_hints_do_not(kind):
    for problem in problems(kind):
        shown = problem.answer.shown
        short = shown.rstrip("0").rstrip(".") if "." in shown else shown
        assert short in " ".join(problem.solution[-2:])
        assert not any(f"= {short}" in hint or f"≈ {short}" in hint for hint in problem.hints)


@pytest.mark.parametrize("kind", [kind for kind in KINDS if kind != "choose-k"])
def test_every_calculation_in_a_solution_holds_as_printed(kind):
    for problem in problems(kind)[:20]:
        calculations = CALCULATION.findall(" ".join(problem.solution))
        assert calculations
        for calculation in calculations:
            first, *rest = re.split(" ([=≈]) ", calculation.lstrip(". "))
            for sign, text in zip(rest[::2], rest[1::2], strict=True):
                result = read_number(text)
                slack = 0.5 * 10**-result.places if sign == "≈" else 0
                assert abs(read_number(first).value - result.value) <= slack + 1e-9, calculation


def test_dice_give_the_same_rolls_on_every_python():
    dice = Dice("distance 0")
    assert (dice.rolls(4, 1, 9), dice.deal(3, "abcde"), dice.pick("xyz")) == (
        [5, 2, 8, 4],
        ["e", "a", "c"],
        "y",
    )
