"""Numbers as the pages print them."""

from classifylab.practice.figures import rounded

RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def fixed(value: float, places: int = 2) -> str:
    """Rounded as the problems are, with a true minus sign, and never "−0.00"."""
    return f"{rounded(value, places):z,.{places}f}".replace("-", "−")


def signed(value: float, places: int = 2) -> str:
    return ("+" if rounded(value, places) > 0 else "") + fixed(value, places)


def small(value: float) -> str:
    """Three figures of a number that may be tiny, such as 0.0556 or 2.41 × 10⁻⁹."""
    digits, _, power = f"{value:.3g}".partition("e")
    return f"{digits} × 10{str(int(power)).translate(RAISED)}" if power else digits


def percent(share: float, places: int = 0) -> str:
    """Only certainty prints as 0% or 100%."""
    shown, smallest = rounded(100 * share, places), 10.0**-places
    if shown == 0 and share > 0:
        return f"under {fixed(smallest, places)}%"
    if shown == 100 and share < 1:
        return f"over {fixed(100 - smallest, places)}%"
    return f"{fixed(shown, places)}%"
