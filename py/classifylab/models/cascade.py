"""A cascade: a cheap model answers everything, and a costly one redoes its least sure cases."""

from collections.abc import Callable, Iterable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from classifylab.errors import InputError
from classifylab.models.inputs import as_table
from classifylab.models.sparse import Floats


def cascade(
    answers: Iterable[Any], passed_on: Iterable[int], ask: Callable[[int], Any]
) -> list[Any]:
    """The cheap model's answers, except that `ask(row)` answers each row that is passed on."""
    final = answers.tolist() if isinstance(answers, np.ndarray) else list(answers)
    for row in passed_on:
        final[row] = ask(row)
    return final


def least_sure(probabilities: ArrayLike, share: float) -> list[int]:
    """That share of the rows, least sure first. Equally sure rows are in row order."""
    if not 0 <= share <= 1:
        raise InputError(f"The share to pass on must be from 0 to 1, not {share!r}.")
    order = np.argsort(confidence(probabilities), kind="stable")
    return [int(row) for row in order[: round(share * len(order))]]


def less_sure_than(probabilities: ArrayLike, threshold: float) -> list[int]:
    """The rows whose confidence is below the threshold."""
    if not 0 <= threshold <= 1:
        raise InputError(f"The threshold must be from 0 to 1, not {threshold!r}.")
    return [int(row) for row in np.flatnonzero(confidence(probabilities) < threshold)]


def confidence(probabilities: ArrayLike) -> Floats:
    """The probability that the cheap model gives to its own answer, for each row."""
    highest: Floats = as_table(probabilities).max(axis=1)
    return highest
