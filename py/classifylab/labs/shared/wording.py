"""Numbers as the pages print them."""


def fixed(value: float, places: int = 2) -> str:
    """A true minus sign, and never "−0.00"."""
    return f"{round(value, places) + 0.0:,.{places}f}".replace("-", "−")


def signed(value: float, places: int = 2) -> str:
    return ("+" if round(value, places) > 0 else "") + fixed(value, places)


def percent(share: float, places: int = 0) -> str:
    """Only certainty prints as 0% or 100%."""
    smallest = 10.0**-places
    if 0 < 100 * share < smallest / 2:
        return f"under {fixed(smallest, places)}%"
    if 0 < 100 - 100 * share <= smallest / 2:
        return f"over {fixed(100 - smallest, places)}%"
    return f"{fixed(100 * share, places)}%"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
