"""Naive Bayes sees a bag of words: shuffling changes nothing, and repeating changes too much."""

import random
from dataclasses import dataclass
from typing import Annotated, Any

from classifylab.labs.bayes.corpus import corpus
from classifylab.labs.bayes.evidence import evidence
from classifylab.labs.state import Between


@dataclass(frozen=True)
class State:
    line: Annotated[str, Between(0, 200)] = "love is not beauty"
    shuffles: int = 0
    repeats: Annotated[int, Between(1, 10)] = 1


def view(state: State) -> dict[str, Any]:
    texts = corpus()
    words = texts.words.tokeniser(state.line)
    if state.shuffles:
        random.Random(state.shuffles).shuffle(words)
    return evidence(texts, " ".join(words * state.repeats))
