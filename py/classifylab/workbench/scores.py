"""From answers to figures, as plain data."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from classifylab.models.sparse import Ints

Hits = NDArray[np.bool_]  # for each row, whether the answer was right


def accuracy(hits: Hits) -> dict[str, Any]:
    return {"correct": int(hits.sum()), "accuracy": int(hits.sum()) / len(hits)}


def by_class(labels: Ints, answers: Ints, classes: int) -> dict[str, Any]:
    """The matrix has a row for each true class, and a column for each answer."""
    counts = np.bincount(labels * classes + answers, minlength=classes**2).reshape(classes, -1)

    def shares(totals: Ints) -> list[float | None]:
        pairs = zip(counts.diagonal().tolist(), totals.tolist(), strict=True)
        return [right / total if total else None for right, total in pairs]

    return {
        "confusion": counts.tolist(),
        "precision": shares(counts.sum(axis=0)),
        "recall": shares(counts.sum(axis=1)),
    }


def over_folds(folds: Sequence[Hits]) -> dict[str, Any]:
    """The spread is the standard deviation."""
    scores = [float(hits.mean()) for hits in folds]
    return {"mean": float(np.mean(scores)), "spread": float(np.std(scores)), "folds": scores}


def differ(first: Hits, second: Hits) -> bool:
    """McNemar's test at 5%: where just one is right, is it the same one more than by chance?"""
    wins, losses = int((first & ~second).sum()), int((second & ~first).sum())
    return abs(wins - losses) - 1 > 1.96 * math.sqrt(wins + losses)


def verdict(best: str, level: Sequence[str], beats_baseline: bool) -> str:
    if not beats_baseline:
        return "By cross-validation, no model is clearly better than always guessing one class."
    if not level:
        return f"By cross-validation, {best} is clearly the best."
    return (
        f"By cross-validation, {best} leads, but it cannot be told apart from "
        f"{' or '.join(level)}: a gap so small may be chance."
    )
