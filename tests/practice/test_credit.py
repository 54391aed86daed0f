from pathlib import Path

import pytest

from classifylab.labs.progress.progress import read
from classifylab.practice.catalogue import KINDS, generate
from classifylab.practice.credit import credit_by_kind, proof_in

FORMAT_1 = Path(__file__).parent.parent / "fixtures/progress-1.json"
RIGHT = [generate("distance", seed).answer.shown for seed in range(3)]


def standing(score=0, **state):
    items = {"problem-distance": {"score": score, "state": state}}
    return credit_by_kind(items)["distance"].standing


def test_what_format_1_shows_as_solved_is_solved():
    assert credit_by_kind(read(FORMAT_1.read_bytes())) == {"distance": ("solved", (2, "4.24"))}


@pytest.mark.parametrize("kind", KINDS)
def test_a_right_answer_counts_for_its_own_version_alone(kind):
    answer = generate(kind, 4).answer.shown
    assert proof_in(kind, {"seed": 4, "answer": answer}) == (4, answer)
    assert proof_in(kind, {"seed": 5, "answer": answer}) is None


def test_a_revealed_version_does_not_count_and_another_does():
    revealed = {"revealed-0": True}
    assert standing(seed=0, answer=RIGHT[0], **revealed) == "aided"
    assert standing(seed=1, answer=RIGHT[1], **revealed) == "solved"


def test_a_solved_problem_stays_solved_whatever_follows():
    solved = {"solvedSeed": 0, "solvedAnswer": RIGHT[0], "revealed-0": True}
    assert standing(seed=0, answer="1", **solved) == "solved"
    assert standing(seed=2, answer="", **solved) == "solved"


@pytest.mark.parametrize(
    "state",
    [
        {},
        {"seed": 1, "answer": ""},
        {"seed": 0, "answer": "999", "draft": RIGHT[0]},
        {"seed": 0, "answer": "9" * 10_000},
        {"seed": 0, "answer": float(RIGHT[0])},
        {"seed": "0", "answer": RIGHT[0]},
        {"seed": False, "answer": RIGHT[0]},
        {"solvedSeed": 1, "solvedAnswer": RIGHT[0]},
        {"kind": "cosine", "seed": 0, "answer": generate("cosine", 0).answer.shown},
    ],
)
def test_a_score_earns_nothing(state):
    assert (standing(1, **state), standing(0, **state)) == ("unproven", "unsolved")


def test_the_best_of_a_kind_s_embeds_counts_and_other_items_are_passed_over():
    states = {
        "problem-distance": {"seed": 0, "answer": "1"},
        "problem-distance@2": {"seed": 2, "answer": RIGHT[2]},
        "problem-distance@7": {},
        "problem-unheard-of": {},
        "question-distance": {},
        "choose-k": {},
    }
    items = {name: {"score": 0, "state": state} for name, state in states.items()}
    assert credit_by_kind(items) == {"distance": ("solved", (2, RIGHT[2]))}
