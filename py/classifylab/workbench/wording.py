"""How messages mention a user's cells and rows."""

from collections.abc import Sequence

from classifylab.wording import some


def quoted(cell: str) -> str:
    """A cell or a column's name, on one short line that is safe to print."""
    line = "".join(c if c.isprintable() else "?" for c in " ".join(cell.split())[:41])
    return f"“{line}”" if len(line) <= 40 else f"“{line[:39]}…”"


def listed(items: Sequence[object], most: int = 10) -> str:
    return some(items, most)


def named(noun: str, items: Sequence[object]) -> str:
    """Such as "row 3", or "rows 3, 5"."""
    return f"{noun}{'s' * (len(items) > 1)} {listed(items)}"
