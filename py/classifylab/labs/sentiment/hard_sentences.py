"""Sentences that fool a lexicon, put to it, to a learner and to a recorded language model."""

from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any

from classifylab import datasets
from classifylab.datasets.hard_sentences import HARD_SENTENCES, MEANINGS
from classifylab.labs.sentiment.lexicon import scorer
from classifylab.labs.sentiment.review_models import trained
from classifylab.labs.state import OneOf

recorded_answers = cache(datasets.recorded_answers)


@dataclass(frozen=True)
class State:
    kind: Annotated[str, OneOf(tuple(HARD_SENTENCES))] = "sarcasm"
    reveal: bool = False


def view(state: State) -> dict[str, Any]:
    recording, sentences = recorded_answers(), HARD_SENTENCES[state.kind]
    llm = recording.hard_answers if state.reveal else {}
    return {
        "model": recording.model,
        "sentences": [{"text": text, "meant": meant} for text, meant in sentences.items()],
        "total": len(MEANINGS),
        "judges": {
            judge: marked(answers, sentences) if answers else None
            for judge, answers in (cheap_answers() | {"llm": llm}).items()
        },
    }


def marked(answers: dict[str, str], sentences: dict[str, str]) -> dict[str, Any]:
    right = {text for text, meant in MEANINGS.items() if answers.get(text) == meant}
    return {
        "answers": [{"said": answers.get(text), "right": text in right} for text in sentences],
        "right": len(right & sentences.keys()),
        "right_in_all": len(right),
    }


@cache
def cheap_answers() -> dict[str, dict[str, str]]:
    texts, (learner, _) = list(MEANINGS), trained("logistic")
    looked_up = ["positive" if label else "negative" for label in scorer().predict(texts)]
    return {
        "lexicon": dict(zip(texts, looked_up, strict=True)),
        "logistic": dict(zip(texts, learner.predict(texts).tolist(), strict=True)),
    }
