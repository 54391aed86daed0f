"""Pass logistic regression's least sure sentences to a language model's recorded answers."""

from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, Literal

import numpy as np

from classifylab import datasets, models
from classifylab.labs.sentiment.review_models import reviews, trained
from classifylab.labs.shared.wording import fixed, percent
from classifylab.labs.state import Between

CURVE_STEPS = 50


@dataclass(frozen=True)
class State:
    sureness: Annotated[int, Between(50, 100)] = 54
    price: Literal[10, 100, 1000, 10000] = 1000


def view(state: State) -> dict[str, Any]:
    _, chances, recording = opinions()
    passed_on = models.less_sure_than(chances, state.sureness / 100)
    total, right = len(chances), right_answers(passed_on)
    point = [len(passed_on) / total, right / total]
    cost = total + state.price * len(passed_on)
    return {
        "model": recording.model,
        "ends": [curve()[0], curve()[-1]],
        "curve": [*(spot for spot in curve() if spot[0] < point[0]), point],
        "reaches_90": right / total >= 0.9,
        "right": f"{right} of {total}",
        "accuracy": percent(right / total, 1),
        "passed_on": percent(len(passed_on) / total),
        "cost": fixed(cost, 0),
        "cost_share": percent(cost / (state.price * total)),
    }


def lowest_sureness_for_90() -> int:
    return next(sureness for sureness in range(50, 101) if view(State(sureness))["reaches_90"])


def right_when_passing(share: float) -> int:
    return right_answers(models.least_sure(opinions()[1], share))


def right_answers(passed_on: list[int]) -> int:
    (answers, _, recording), (_, test) = opinions(), reviews()
    final = models.cascade(answers, passed_on, lambda row: recording.answers[test.numbers[row]])
    return int(np.sum(test.labels == np.array(final)))


@cache
def curve() -> list[list[float]]:
    shares = [step / CURVE_STEPS for step in range(CURVE_STEPS + 1)]
    return [[share, right_when_passing(share) / len(reviews()[1])] for share in shares]


@cache
def opinions() -> tuple[Any, Any, Any]:
    """The cheap model's answers and probabilities, and the costly one's recording."""
    pipeline, rows = trained("logistic")
    model = pipeline.model
    return model.predict(rows), model.predict_proba(rows), datasets.recorded_answers()
