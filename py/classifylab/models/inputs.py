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


def as_numbers(values: Any) -> Floats:
    try:
        numbers = np.asarray(values, dtype=float)
    except (TypeError, ValueError, OverflowError) as error:
        raise InputError("Inputs must be numbers, with as many in every row.") from error
    if not (np.abs(numbers) <= LARGEST).all():
        raise InputError(f"No number may be missing, infinite or larger than {LARGEST:g}.")
    return numbers


def as_table(X: Rows, width: int | None = None) -> Floats:
    """A table of numbers. New rows must have the `width` of the training rows."""
    if isinstance(X, SparseRows):
        raise InputError("This model needs a full table, not sparse rows: use X.toarray().")
    table = as_numbers(X)
    if table.ndim != 2:
        raise InputError("X must be a list of rows, such as [[1, 2]], even for a single row.")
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
    if isinstance(texts, str):
        raise InputError('Texts must come in a list, such as ["good film"], even a single one.')
    texts = list(texts)
    if not all(isinstance(text, str) for text in texts):
        raise InputError("Every text must be a string.")
    return texts


def number_classes(y: Iterable[Any], rows: int, at_least: int = 1) -> tuple[Labels, Ints]:
    """The distinct labels in sorted order, and each row's place among them."""
    labels = y.tolist() if isinstance(y, np.ndarray) else list(y)
    if len(labels) != rows:
        raise InputError(f"Each row needs one label: got {rows} rows and {len(labels)} labels.")
    try:
        distinct = list(dict.fromkeys(labels))
    except TypeError as error:
        raise InputError("Each label must be a single value, not a list.") from error
    if any(label != label for label in distinct):
        raise InputError("No label may be missing (NaN).")
    if len(distinct) < at_least:
        raise InputError(f"This model needs examples of at least {at_least} classes.")
    if any(all(isinstance(label, kind) for label in distinct) for kind in (str, Real)):
        distinct.sort()
        classes = np.array(distinct)
    else:  # Labels with no natural order stay as they first appeared.
        classes = np.fromiter(distinct, dtype=object)
    place = {label: number for number, label in enumerate(distinct)}
    return classes, np.fromiter(map(place.__getitem__, labels), np.intp)


def check_fitted(model: object) -> None:
    """What `fit` learns has a name that ends in an underscore."""
    if not any(name.endswith("_") for name in vars(model)):
        raise InputError(f"This {type(model).__name__} has learnt nothing yet: call fit first.")


def check_k(k: int, points: int) -> None:
    if not isinstance(k, Integral) or not 1 <= k <= points:
        raise InputError(
            f"k must be a whole number from 1 to the number of points ({points}), not {k!r}."
        )


def check_positive(name: str, value: object) -> None:
    if not isinstance(value, Real) or not 0 < float(value) < math.inf:
        raise InputError(f"{name} must be a number above 0, not {value!r}.")


def check_choice(name: str, value: str, choices: Collection[str]) -> None:
    if value not in choices:
        raise InputError(f"{name} must be one of {', '.join(choices)}, not {value!r}.")


def _check_shape(shape: tuple[int, ...], width: int | None) -> None:
    if width is None and 0 in shape:
        raise InputError("Training needs at least one row and one column.")
    if width is not None and shape[1] != width:
        raise InputError(f"Rows must have {width} columns, as in training, not {shape[1]}.")
