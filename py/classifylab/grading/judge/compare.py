"""When an answer counts as right."""

import math
from collections.abc import Collection, Iterator, Mapping
from typing import Any, NamedTuple


class Tolerance(NamedTuple):
    relative: float
    absolute: float
    strict_ints: bool = False
    """Whether 2.0 is refused where 2 is expected."""


def matches(expected: Any, got: Any, tolerance: Tolerance) -> bool:
    """Whether two decoded values agree: sequence with sequence, set with set, and so on."""
    match expected, got:
        case int(), int():
            return expected == got
        case int(), float():
            # However loose the tolerance, a large integer must be right to the last digit.
            is_near = math.isfinite(got) and round(got) == expected
            return is_near and not tolerance.strict_ints and _close(expected, got, tolerance)
        case float(), int() | float():
            return _close(expected, got, tolerance)
        case list() | tuple(), list() | tuple():
            return len(expected) == len(got) and all(
                matches(*pair, tolerance) for pair in zip(expected, got, strict=True)
            )
        case set() | frozenset(), set() | frozenset():
            return _pair_off(dict.fromkeys(expected), dict.fromkeys(got), tolerance)
        case dict(), dict():
            return _pair_off(expected, got, tolerance)
    return type(expected) is type(got) and expected == got


def _close(expected: float, got: float, tolerance: Tolerance) -> bool:
    if expected == got or expected != expected:
        return expected == got or got != got  # nan is the one value that differs from itself.
    try:
        gap = abs(got - expected)
        return gap < math.inf and gap <= max(tolerance.relative * abs(expected), tolerance.absolute)
    except OverflowError:
        return False


def _pair_off(expected: Mapping[Any, Any], got: Mapping[Any, Any], tolerance: Tolerance) -> bool:
    """Each key must meet an equal one or, if rounding has changed it, a near one."""
    if len(expected) != len(got):
        return False
    spare = [item for item in got.items() if item[0] not in expected]
    for key, value in expected.items():
        if key in got:
            if not matches(value, got[key], tolerance):
                return False
            continue
        near = (i for i, item in enumerate(spare) if matches((key, value), item, tolerance))
        if (found := next(near, None)) is None:
            return False
        del spare[found]
    return True


def numbers_in(value: Any) -> Iterator[int | float]:
    """Every number in a decoded value, at any depth."""
    if isinstance(value, int | float):
        yield value
    elif isinstance(value, Collection) and not isinstance(value, str):
        for item in value.items() if isinstance(value, dict) else value:
            yield from numbers_in(item)
