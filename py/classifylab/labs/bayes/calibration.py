"""Is naive Bayes right as often as it says? Review sentences, with each word counted again."""

from dataclasses import dataclass
from typing import Annotated, Any

import numpy as np

from classifylab.labs.bayes.corpus import reviews
from classifylab.labs.shared.wording import percent
from classifylab.labs.state import Between
from classifylab.models import confidence

EDGES = [0.6, 0.7, 0.8, 0.9, 0.99]


@dataclass(frozen=True)
class State:
    repeats: Annotated[int, Between(1, 8)] = 1


def view(state: State) -> dict[str, Any]:
    texts = reviews()
    counts = texts.test_counts.with_values(texts.test_counts.values * state.repeats)
    sureness = confidence(texts.model.predict_proba(counts))
    right = texts.model.predict(counts) == texts.test.labels
    group_of = np.digitize(sureness, EDGES)
    groups = [group_of == group for group in sorted(set(group_of.tolist()))]
    return {
        "groups": [
            {
                "point": [sureness[rows].mean(), right[rows].mean()],
                "claimed": percent(sureness[rows].mean()),
                "right": percent(right[rows].mean()),
                "size": rows.sum(),
            }
            for rows in groups
        ],
        "claimed": percent(sureness.mean()),
        "right": percent(right.mean()),
    }
