"""What the models accept, and the rule that each refusal states."""

import math
from collections.abc import Collection, Iterable
from numbers import Integral, Real
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from classifylab.errors import InputError
from classifylab.models.sparse import Floats, Ints, SparseRows

Labels = NDArray[Any]
Rows = ArrayLike | SparseRows

LARGEST = 1e100  # Leaves room to square numbers and add them up.


def as_numbers(values: Any, gaps: bool = False) -> Floats:
    """With `gaps`, NaN is allowed."""
    # Converting would uncover whatever lies under a mask.
    parts = values if isinstance(values, list | tuple) else [values]
    if any(part.mask.any() for part in parts if type(part).__name__ == "MaskedArray"):
        raise InputError("No number may be masked. Fill the gaps, or leave those rows out.")
    try:
        numbers = np.asarray(values, dtype=float)
    except (TypeError, ValueError, OverflowError) as error:
        raise InputError("Inputs must be numbers, with as many in every row.") from error
    if (np.abs(numbers) > LARGEST).any() if gaps else not (np.abs(numbers) <= LARGEST).all():
        raise InputError(f"No number may be missing, infinite or larger than {LARGEST:g}.")
    return numbers


def as_table(X: Rows, width: int | None = None, gaps: bool = False) -> Floats:
    """A table of numbers. New rows must have the `width` of the training rows."""
    if isinstance(X, SparseRows):
        raise InputError("This model needs a full table, not sparse rows: use X.toarray().")
    table = as_numbers(X, gaps)
    _check_shape(table.shape, width)
    return table


def as_rows(X: Rows, width: int | None = None) -> Floats | SparseRows:
    """A table of numbers, or sparse rows."""
    if not isinstance(X, SparseRows):
        return as_table(X, width)
    _check_shape(X.shape, width)
    return X


def as_sparse(X: Rows, width: int | None = None) -> SparseRows:
    rows = as_rows(X, width)
    return rows if isinstance(rows, SparseRows) else SparseRows.from_dense(rows)


def as_counts(X: Rows, width: int | None = None) -> SparseRows:
    counts = as_sparse(X, width)
    if (counts.values < 0).any():
        raise InputError("This model takes counts, which cannot be negative.")
    return counts


def as_texts(texts: Iterable[str]) -> list[str]:
    if isinstance(texts, str) or hasattr(texts, "columns"):  # A DataFrame would give its names.
        raise InputError('Texts must come in a list, such as ["good film"], even a single one.')
    texts = list(texts)
    if not all(issubclass(kind, str) for kind in set(map(type, texts))):
        raise InputError("Every text must be a string.")
    return texts


def as_categories(X: ArrayLike, width: int | None = None) -> NDArray[Any]:
    """A table of words or of codes."""
    table = X if isinstance(X, np.ndarray) else np.asarray(X, dtype=object)
    _check_shape(table.shape, width)
    values = set(table.ravel().tolist()) if table.dtype.kind not in "iub" else set()
    require(not any(map(_is_missing, values)), "No category may be missing: fill the gaps first.")
    return table


def as_unseen(unseen: ArrayLike, texts: int) -> SparseRows:
    require(np.shape(unseen) == (texts,), f"unseen must hold one count for each of {texts} texts.")
    return as_counts(np.reshape(unseen, (-1, 1)), 1)


def as_priors(given: ArrayLike | None, default: Floats) -> Floats:
    if given is None:
        return default
    priors = as_numbers(given).copy()
    if priors.shape != default.shape or (priors < 0).any() or not math.isclose(priors.sum(), 1):
        raise InputError(f"The priors must be {len(default)} probabilities that add up to 1.")
    return priors


def as_targets(y: ArrayLike, rows: int) -> Floats:
    targets = as_numbers(y).copy()
    require(targets.shape == (rows,), f"y must hold one number for each of the {rows} rows.")
    return targets


def as_labels(y: Iterable[Any], rows: int) -> list[Any]:
    labels = y.tolist() if isinstance(y, np.ndarray) else list(y)
    if len(labels) != rows:
        raise InputError(f"Each row needs one label: got {rows} rows and {len(labels)} labels.")
    try:
        distinct = set(labels)
    except TypeError as error:
        raise InputError("Each label must be a single value, not a list or masked.") from error
    for label in filter(_is_missing, distinct):
        raise InputError(f"No label may be missing, but one is {label!r}.")
    return labels


def number_classes(y: Iterable[Any], rows: int, at_least: int = 1) -> tuple[Labels, Ints]:
    """The distinct labels in sorted order, and each row's place among them."""
    labels = as_labels(y, rows)
    distinct = list(dict.fromkeys(labels))
    if len(distinct) < at_least:
        raise InputError(f"This model needs examples of at least {at_least} classes.")
    if any(all(isinstance(label, kind) for label in distinct) for kind in (str, Real)):
        distinct.sort()
        classes = np.array(distinct)
    else:  # Labels with no natural order stay as they first appeared.
        classes = np.fromiter(distinct, dtype=object)
    place = {label: number for number, label in enumerate(distinct)}
    return classes, np.fromiter(map(place.__getitem__, labels), np.intp)


def require(holds: object, rule: str) -> None:
    if not holds:
        raise InputError(rule)


def check_k(k: int, points: int) -> None:
    if not isinstance(k, Integral) or not 1 <= k <= points:
        raise InputError(
            f"k must be a whole number from 1 to the number of points ({points}), not {k!r}."
        )


def check_positive(name: str, value: object) -> None:
    if not isinstance(value, Real) or not 0 < float(value) < math.inf:
        raise InputError(f"{name} must be a number above 0, not {value!r}.")


def check_not_negative(name: str, value: float) -> None:
    require(0 <= value < math.inf, f"{name} must be a number, 0 or more, not {value!r}.")


def check_choice(name: str, value: str, choices: Collection[str]) -> None:
    if value not in choices:
        raise InputError(f"{name} must be one of {', '.join(choices)}, not {value!r}.")


def _is_missing(value: Any) -> bool:
    """None, blank, or unequal to itself as NaN, NaT and NA are. Among words numpy writes "nan"."""
    if isinstance(value, str):
        return value.strip() in ("", "nan")
    is_itself = value == value
    return value is None or not (isinstance(is_itself, bool | np.bool_) and is_itself)


def _check_shape(shape: tuple[int, ...], width: int | None) -> None:
    require(len(shape) == 2, "X must be a list of rows, such as [[1, 2]], even for a single row.")
    if width is None and 0 in shape:
        raise InputError("Training needs at least one row and one column.")
    if width is not None and shape[1] != width:
        raise InputError(f"Rows must have {width} columns, as in training, not {shape[1]}.")
