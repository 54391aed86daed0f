"""Sentiment by looking words up: each word's part in the score."""

from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any

from classifylab import datasets
from classifylab.labs.shared.wording import fixed, signed
from classifylab.labs.state import Between
from classifylab.models import LexiconScorer
from classifylab.models.lexicon import Phrase
from classifylab.wording import counted


@dataclass(frozen=True)
class State:
    sentence: Annotated[str, Between(0, 500)] = "The screen is great but the delivery was slow."


@cache
def scorer() -> LexiconScorer:
    return LexiconScorer(datasets.lexicon())


def view(state: State) -> dict[str, Any]:
    found = scorer().explain(state.sentence)
    roles = {step.position: step.role for phrase in found.phrases for step in phrase.steps}
    pulls = {step.position: phrase.polarity for phrase in found.phrases for step in phrase.steps}
    return {
        "tokens": [
            {"text": token, "role": roles.get(i), "pull": pulls.get(i, 0)}
            for i, token in enumerate(found.tokens)
        ],
        "phrases": [describe(phrase, found.tokens) for phrase in found.phrases],
        "point": [found.polarity, found.subjectivity],
        "polarity": signed(found.polarity, 3),
        "subjectivity": fixed(found.subjectivity, 3),
        "basis": f"The average of {counted(len(found.phrases), 'phrase')}."
        if found.phrases
        else "The lexicon knows none of these words, so both scores are 0.",
    }


def describe(phrase: Phrase, tokens: list[str]) -> dict[str, Any]:
    scored = [step for step in phrase.steps if step.role in ("word", "face")]
    changes = [step for step in phrase.steps if step not in scored]
    factors = [f"{fixed(step.factor)} ({tokens[step.position]})" for step in scored + changes]
    return {
        "text": " ".join(tokens[step.position] for step in phrase.steps),
        "working": " × ".join(factors) if changes else "",
        "point": [phrase.polarity, phrase.subjectivity],
        "polarity": signed(phrase.polarity),
        "subjectivity": fixed(phrase.subjectivity),
    }
