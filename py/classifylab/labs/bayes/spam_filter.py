"""A spam filter on real subject lines, with a threshold that trades precision for recall."""

from dataclasses import dataclass
from functools import cache
from itertools import islice
from typing import Annotated, Any

import numpy as np

from classifylab import datasets
from classifylab.labs.bayes.corpus import Corpus, counted_corpus
from classifylab.labs.bayes.evidence import confusion, evidence
from classifylab.labs.shared.wording import percent
from classifylab.labs.state import Between, OneOf
from classifylab.models import WordCounts

THRESHOLDS = (0.001, 0.01, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 0.99, 0.999)
EXAMPLES_OF_EACH = 3


@dataclass(frozen=True)
class State:
    threshold: Annotated[float, OneOf(THRESHOLDS)] = 0.5
    subject: Annotated[str, Between(0, 300)] = "Free money for your new business"


def view(state: State) -> dict[str, Any]:
    texts, _ = trained()
    reading = evidence(texts, state.subject)
    chance = reading["chances"][1]
    is_let_through = bool(chance <= state.threshold)
    fate = "Let through" if is_let_through else "Flagged as spam"
    return outcome(state.threshold) | {
        "curve": [rates(threshold) for threshold in THRESHOLDS],
        "reading": reading,
        "is_let_through": is_let_through,
        "verdict": f"{fate}: its chance of being spam is {percent(chance, 1)}.",
    }


@cache
def trained() -> tuple[Corpus, Any]:
    """The filter, and its chance of spam for each held-out line."""
    texts = counted_corpus(datasets.subjects(), "subject line", WordCounts())
    return texts, texts.model.predict_proba(texts.test_counts)[:, 1]


@cache
def rates(threshold: float) -> tuple[float, float]:
    """Recall and precision."""
    texts, chances = trained()
    flagged, spam = chances > threshold, texts.test.labels == "spam"
    return float(flagged[spam].mean()), float(spam[flagged].mean())


@cache
def outcome(threshold: float) -> dict[str, Any]:
    texts, chances = trained()
    flagged, spam = chances > threshold, texts.test.labels == "spam"
    recall, precision = rates(threshold)
    kinds = {
        "Caught": flagged & spam,
        "Wrongly flagged": flagged & ~spam,
        "Missed": ~flagged & spam,
    }
    return {
        "confusion": confusion([False, True], spam, flagged),
        "threshold": f"{100 * threshold:g}%",
        "point": [recall, precision],
        "recall": percent(recall),
        "precision": percent(precision),
        "examples": {kind: presentable(texts, rows) for kind, rows in kinds.items()},
    }


def presentable(texts: Corpus, rows: Any) -> list[str]:
    lines = (texts.test.inputs[row] for row in np.flatnonzero(rows))
    short = (line for line in lines if 15 < len(line) < 50 and line.isascii())
    return list(islice(filter(datasets.fit_to_show, short), EXAMPLES_OF_EACH))
