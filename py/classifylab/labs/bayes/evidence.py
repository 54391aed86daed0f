"""How each word of a text pulls a two-class naive Bayes model."""

from typing import Any

import numpy as np

from classifylab.labs.bayes.corpus import Corpus
from classifylab.labs.shared.wording import percent, signed
from classifylab.models import MultinomialNB
from classifylab.models.sparse import Floats


def pulls(model: MultinomialNB) -> Floats:
    """ln P(word | second class) − ln P(word | first class), for every word."""
    first, second = model.feature_log_prob_
    return np.asarray(second - first)


def evidence(texts: Corpus, text: str) -> dict[str, Any]:
    """The running score from the prior to the verdict. Unseen words are skipped."""
    model, vocabulary, pull_of = texts.model, texts.words.vocabulary_, pulls(texts.model)
    total = prior = float(model.class_log_prior_[1] - model.class_log_prior_[0])
    words = []
    for line_number, line in enumerate(text.splitlines()):
        for word in texts.words.tokeniser(line):
            pull = float(pull_of[vocabulary[word]]) if word in vocabulary else None
            total += pull or 0
            shown = "unseen" if pull is None else signed(pull)
            words.append(
                {"word": word, "line": line_number, "pull": pull, "shown": shown, "total": total}
            )
    # Rounding must not pass for certainty, which smoothing rules out.
    (chances,) = model.predict_proba(texts.words.transform([text])).clip(1e-12, 1 - 1e-12)
    return {
        "classes": model.classes_,
        "prior": prior,
        "words": words,
        "score": signed(total),
        "winner": int(chances.argmax()),
        "chances": chances,
        "sureness": percent(chances.max(), 1),
        "is_prior": all(word["pull"] is None for word in words),
    }


def confusion(classes: Any, truth: Any, answers: Any) -> list[list[int]]:
    """A row for each true class, and a column for each answer."""
    return [[int(np.sum((truth == a) & (answers == b))) for b in classes] for a in classes]
