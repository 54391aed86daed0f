"""How a function is given its arguments, and when its answer counts as right."""

import copy
import json
import math
from collections.abc import Mapping, MutableMapping, Sequence
from numbers import Number
from typing import Any

TOLERANCE = 1e-9
WIDTH = 240


def matches(expected: Any, got: Any, scale: float = 0) -> bool:
    """Whether two plain values agree. Floats may differ by rounding, relative to their size."""
    if isinstance(expected, list):
        if not isinstance(got, list) or len(got) != len(expected):
            return False
        if any(type(a) is int and type(b) is float for a, b in zip(expected, got, strict=True)):
            return False  # 2.0 equals 2, but is no use as an index.
        scale = max((abs(item) for item in expected if isinstance(item, float)), default=0)
        return all(matches(a, b, scale) for a, b in zip(expected, got, strict=True))
    if isinstance(expected, float) and isinstance(got, int | float):
        slack = TOLERANCE * max(abs(expected), scale)
        return expected - slack <= got <= expected + slack
    return bool(expected == got)


def _simplify(value: Any) -> Any:
    if isinstance(value, Number):
        return float(value)  # type: ignore[arg-type]
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, Sequence) and not isinstance(value, bytes):
        return list(value)
    raise TypeError(f"{type(value).__name__} is not plain data")


def to_json(value: Any) -> str | None:
    """Any kind of number, sequence or mapping as plain data. None for anything else."""
    try:
        if type(value) is int or (type(value) is float and math.isfinite(value)):
            return repr(value)  # The same text, much sooner.
        return json.dumps(value, default=_simplify)
    except TypeError, ValueError, OverflowError:
        return None


def like(sample: Any, value: Any) -> Any:
    """A dict as the same kind of dict as the sample, such as a Counter. Other values unchanged."""
    if not isinstance(value, dict) or not isinstance(sample, MutableMapping):
        return value
    table = copy.copy(sample)
    table.clear()
    for key, item in value.items():
        table[key] = item
    return table


def unchanged(before: Any, after: Any) -> bool:
    """Whether an argument is as it was. Merely reading a defaultdict adds zeros, so those pass."""
    if getattr(after, "default_factory", None):
        after = {key: item for key, item in after.items() if item or key in before}
    return bool(before == after)


def show(value: Any, width: int = WIDTH) -> str:
    """The value as Python, with the middle left out if it is long."""
    text = repr(value)
    if len(text) <= width:
        return text
    head, tail = text[: width * 2 // 3], text[-width // 3 :]
    return f"{head.rpartition(', ')[0] or head}, …, {tail.partition(', ')[2] or tail}"


def show_call(name: str, arguments: Sequence[Any], width: int = WIDTH) -> str:
    return f"{name}({', '.join(show(argument, width) for argument in arguments)})"
