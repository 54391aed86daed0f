"""What smoothing, priors, unseen words and the number of labels do to naive Bayes."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Annotated, Any, Literal

import numpy as np

from classifylab.datasets import is_held_out
from classifylab.labs.bayes.corpus import Corpus, corpus, counted_corpus
from classifylab.labs.bayes.evidence import confusion
from classifylab.labs.state import OneOf
from classifylab.models import MultinomialNB, WordCounts

SMOOTHINGS = (0.01, 0.03, 0.1, 0.3, 0.5, 1, 2, 5, 10)
MISSES_NAMED = 8


@dataclass(frozen=True)
class State:
    smoothing: Annotated[float, OneOf(SMOOTHINGS)] = 1
    priors: Literal["learned", "equal"] = "learned"
    unseen: Literal["skip", "smooth"] = "skip"
    labelled: Literal[5, 10, 25, 50, 100] = 100


def view(state: State) -> dict[str, Any]:
    texts = corpus()
    truth, classes, given = texts.test.labels, texts.data.classes, answers(state)
    missed = [texts.titles[row] for row in np.flatnonzero(given != truth)]
    more = [f"and {len(missed) - MISSES_NAMED} more"] if len(missed) > MISSES_NAMED else []
    return {
        "classes": classes,
        "right": texts.score(given),
        "trained_on": len(with_fewer_labels(state.labelled)[0].train),
        "commonest": texts.commonest,
        "baseline": np.mean(truth == texts.commonest),
        "baseline_text": texts.score(texts.commonest),
        "confusion": confusion(classes, truth, given),
        "misses": ", ".join(missed[:MISSES_NAMED] + more) or "none",
        "curve": [[a, np.mean(answers(replace(state, smoothing=a)) == truth)] for a in SMOOTHINGS],
    }


@cache
def answers(state: State) -> Any:
    texts, unseen = with_fewer_labels(state.labelled)
    model = MultinomialNB(state.smoothing, fit_prior=state.priors == "learned")
    model.fit(texts.train_counts, texts.train.labels)
    return model.predict(texts.test_counts, unseen if state.unseen == "smooth" else None)


@cache
def with_fewer_labels(percent: int) -> tuple[Corpus, list[int]]:
    """The corpus with this much of each class's training texts, and the unseen words it leaves."""
    texts = corpus()
    if percent < 100:
        data, keep = texts.data, is_held_out(texts.data.numbers)
        for label in data.classes:
            rows = np.flatnonzero((data.labels == label) & ~is_held_out(data.numbers))
            keep[rows[:: 100 // percent]] = True
        texts = counted_corpus(
            data.where(keep), texts.noun, WordCounts(tokeniser=texts.words.tokeniser)
        )
    return texts, texts.words.unseen(texts.test.inputs)
