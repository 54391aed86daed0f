"""A saved answer names its problem by kind and seed, and its choice by place. So those are fixed.

To change a problem's numbers, give it a new name. Its wording is free to change.
"""

import json
import re
import zlib
from pathlib import Path

import pytest

from classifylab.labs.shared.question import QUESTIONS
from classifylab.practice.catalogue import KINDS, generate

PINNED = json.loads((Path(__file__).parent.parent / "fixtures/problems.json").read_bytes())
SEEDS = [*range(30), 999_999_999]


def pin(kind):
    """Each seed's answer, and a checksum of the numbers and tables that the problems give."""
    problems = [generate(kind, seed) for seed in SEEDS]
    texts = [" ".join([*problem.statement, problem.question]) for problem in problems]
    givens = [sorted(set(re.findall(r"\d+(?:\.\d+)?", text))) for text in texts]
    givens += [problem.table.rows for problem in problems if problem.table]
    answers = "; ".join(problem.answer.shown for problem in problems)
    return {"answers": answers, "givens": zlib.crc32(json.dumps(givens).encode())}


@pytest.mark.parametrize("kind", sorted(KINDS.keys() | PINNED.keys()))
def test_a_seed_gives_the_problem_that_it_always_gave(kind):
    assert pin(kind) == PINNED.get(kind)


@pytest.mark.parametrize(("name", "place"), [("warm-up", 2), ("exit-ticket", 1)])
def test_the_right_option_keeps_its_place(name, place):
    assert QUESTIONS[name].options[place].status == "correct"
