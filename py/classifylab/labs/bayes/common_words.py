"""Small words pile up: a slight pull, times a great many uses."""

from dataclasses import dataclass
from typing import Any, Literal

import numpy as np

from classifylab.labs.bayes.corpus import corpus
from classifylab.labs.bayes.evidence import pulls
from classifylab.labs.shared.wording import percent, signed

WORDS_SHOWN = 10


@dataclass(frozen=True)
class State:
    ignored: Literal[0, 5, 10, 25, 50, 100, 250, 500, 1000] = 0


def view(state: State) -> dict[str, Any]:
    texts = corpus()
    commonest = np.argsort(-texts.model.feature_count_.sum(axis=0), kind="stable")
    kept = np.ones(len(commonest))
    kept[commonest[: state.ignored]] = 0
    counts = texts.test_counts
    remaining = counts.with_values(counts.values * kept[counts.columns])
    uses, pull_of = np.ones(len(counts)) @ remaining, pulls(texts.model)
    totals = uses * pull_of
    heaviest = np.argsort(-np.abs(totals), kind="stable")[:WORDS_SHOWN]
    return {
        "classes": texts.data.classes,
        "right": texts.score(texts.model.predict(remaining)),
        "commonest": texts.commonest,
        "baseline": texts.score(texts.commonest),
        "left": percent(remaining.values.sum() / counts.values.sum()),
        "words": [
            {
                "word": texts.words.terms_[column],
                "uses": int(uses[column]),
                "pull": signed(pull_of[column]),
                "total": signed(totals[column], 1),
                "share": totals[column] / np.abs(totals).max(),
            }
            for column in heaviest
        ],
    }
