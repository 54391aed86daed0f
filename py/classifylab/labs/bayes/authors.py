"""Shakespeare or Browning: naive Bayes reads a held-out poem, or a typed line."""

from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any

import numpy as np

from classifylab.labs.bayes.corpus import corpus
from classifylab.labs.bayes.evidence import evidence, pulls
from classifylab.labs.shared.wording import fixed, signed
from classifylab.labs.state import Between

TELLING_WORDS = 8


@dataclass(frozen=True)
class State:
    poem: Annotated[int, Between(0, 999)] = 0
    line: Annotated[str, Between(0, 1000)] = ""


def view(state: State) -> dict[str, Any]:
    texts = corpus()
    poem = min(state.poem, len(texts.test) - 1)
    typed = bool(state.line.strip())
    return overview() | {
        "reading": evidence(texts, state.line if typed else texts.test.inputs[poem]),
        "truth": None if typed else texts.test.labels[poem],
    }


@cache
def overview() -> dict[str, Any]:
    texts = corpus()
    answers, pull_of = texts.model.predict(texts.test_counts), pulls(texts.model)
    order = np.argsort(pull_of, kind="stable")
    telling = [
        [
            {
                "word": texts.words.terms_[column],
                "chances": [
                    fixed(1000 * p) for p in np.exp(texts.model.feature_log_prob_[:, column])
                ],
                "pull": signed(pull_of[column]),
            }
            for column in columns[:TELLING_WORDS]
        ]
        for columns in (order, order[::-1])
    ]
    return {
        "noun": texts.noun,
        "titles": texts.titles,
        "right": texts.score(answers),
        "misses": np.flatnonzero(answers != texts.test.labels),
        "telling": telling,
    }
