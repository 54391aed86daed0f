"""Every kind of problem by name, and the drawing of one from a seed."""

from collections.abc import Callable, Iterator

from classifylab.errors import InputError
from classifylab.practice.dice import Dice
from classifylab.practice.kinds import (
    bayes_lab,
    counting,
    knn,
    neighbours_lab,
    scaling,
    scoring,
    sentiment_lab,
    svm_lab,
)
from classifylab.practice.problem import Problem

KINDS_BY_PAGE: dict[str, dict[str, Callable[[Dice], Problem | None]]] = {
    "lesson": {
        "distance": knn.distance,
        "nearest": knn.nearest,
        "knn-vote": knn.vote,
        "choose-k": knn.choose_k,
        "change-of-unit": scaling.change_of_unit,
        "standardise": scaling.standardise,
        "count-words": counting.count_words,
        "word-prob": counting.word_prob,
        "log-score": scoring.log_score,
        "unseen-word": counting.unseen_word,
        "nb-predict": scoring.predict,
        "scores-to-probability": scoring.scores_to_probability,
    },
    "neighbours": {
        "cosine": neighbours_lab.cosine,
        "knn-regression": neighbours_lab.regression,
        "cube-side": neighbours_lab.cube_side,
    },
    "bayes": {
        "log-ratio": bayes_lab.log_ratio,
        "prior-odds": bayes_lab.prior_odds,
        "precision-recall": bayes_lab.precision_recall,
    },
    "svm": {
        "decision-value": svm_lab.decision_value,
        "margin-width": svm_lab.margin_width,
        "rbf-kernel": svm_lab.rbf_kernel,
    },
    "sentiment": {
        "lexicon": sentiment_lab.lexicon,
        "tf-idf": sentiment_lab.tf_idf,
        "cascade-cost": sentiment_lab.cascade_cost,
    },
}
KINDS = {kind: draw for kinds in KINDS_BY_PAGE.values() for kind, draw in kinds.items()}


def generate(kind: str, seed: int) -> Problem:
    """The problem for this seed. Its answer differs from those of the seeds on either side."""
    if kind not in KINDS:
        raise InputError(f"There is no problem called “{kind}”. Choose from: {', '.join(KINDS)}.")
    # Even seeds take their first fair draw, and odd seeds steer clear of both their neighbours.
    beside = [generate(kind, seed + step) for step in (-1, 1)] if seed % 2 else []
    taken = [problem.answer.shown for problem in beside]
    return next(problem for problem in _fair_draws(kind, seed) if problem.answer.shown not in taken)


def _fair_draws(kind: str, seed: int) -> Iterator[Problem]:
    dice = Dice(f"{kind} {seed:x}")
    while True:
        problem = KINDS[kind](dice)
        if problem and problem.answer.is_fair():
            yield problem
