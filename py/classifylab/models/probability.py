"""From scores on a log scale to probabilities."""

import numpy as np

from classifylab.models.sparse import Floats


def log_softmax(scores: Floats) -> Floats:
    """ln(exp(score) / Σ exp(scores)) along each row. A row of impossible classes is a tie."""
    scores = np.where(np.isneginf(scores).all(axis=1, keepdims=True), 0, scores)
    # exp(−800) rounds to 0. Moving the best score to 0 changes no ratio, and avoids 0 / 0.
    scores = scores - scores.max(axis=1, keepdims=True)
    logs: Floats = scores - np.log(np.exp(scores).sum(axis=1, keepdims=True))
    return logs


def softmax(scores: Floats) -> Floats:
    return np.exp(log_softmax(scores))


def log(probabilities: Floats) -> Floats:
    """ln, where ln 0 is −∞ and no cause for a warning."""
    with np.errstate(divide="ignore"):
        return np.log(probabilities)
