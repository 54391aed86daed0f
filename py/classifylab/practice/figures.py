"""Numbers and lists, written as they would be on paper."""

import math
from collections.abc import Iterable

# Float error is far below this, so it cannot tip a rounding or a comparison.
EPSILON = 1e-9


def rounded(value: float, places: int) -> float:
    """Rounded as at school: a half goes away from zero."""
    scale = 10.0**places
    return math.copysign(math.floor(abs(value) * scale + 0.5 + EPSILON), value) / scale


def fixed(value: float, places: int) -> str:
    """With exactly this many decimal places, and a true minus sign."""
    value = rounded(value, places)
    return f"{'−' if value < 0 else ''}{abs(value):.{places}f}"


def figure(value: float) -> str:
    """To at most four decimal places, which is enough for any step of the working."""
    return fixed(value, 4).rstrip("0").rstrip(".")


def term(value: float) -> str:
    """A figure that is safe beside an operator: negatives go in brackets."""
    return f"({figure(value)})" if value < 0 else figure(value)


def equals(value: float, places: int = 4) -> str:
    """The end of a calculation: "= 2.5" when that is exact, otherwise "≈ 3.61"."""
    if abs(rounded(value, places) - value) < EPSILON:
        return f"= {figure(value)}"
    return f"≈ {fixed(value, places)}"


def listed(values: Iterable[float]) -> str:
    return ", ".join(map(figure, values))


def point(values: Iterable[float]) -> str:
    return f"({listed(values)})"


def added(values: Iterable[float]) -> str:
    """A sum written out: "3 + 4 − 2"."""
    return " + ".join(map(figure, values)).replace("+ −", "− ")


def squares(values: Iterable[float]) -> str:
    """A sum of squares written out: "3² + (−4)²"."""
    return " + ".join(f"{term(value)}²" for value in values)


def products(a: Iterable[float], b: Iterable[float]) -> str:
    """A dot product written out: "3 × 1 + 4 × (−2)"."""
    return " + ".join(f"{term(x)} × {term(y)}" for x, y in zip(a, b, strict=True))
