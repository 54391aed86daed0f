"""How messages mention a user's cells and rows."""

from collections.abc import Sequence


def quoted(cell: str) -> str:
    """A cell or a column's name, on one short line that is safe to print."""
    line = "".join(c if c.isprintable() else "?" for c in " ".join(cell.split())[:41])
    return f"“{line}”" if len(line) <= 40 else f"“{line[:39]}…”"


def listed(items: Sequence[object], most: int = 10) -> str:
    shown = ", ".join(map(str, items[:most]))
    return shown if len(items) <= most else f"{shown} and {len(items) - most:,} more"


def columns_named(names: Sequence[str]) -> str:
    return ("column " if len(names) == 1 else "columns ") + listed(list(map(quoted, names)))


def rows_named(numbers: Sequence[int]) -> str:
    return f"row {numbers[0]}" if len(numbers) == 1 else f"rows {listed(numbers)}"


def either(names: Sequence[str]) -> str:
    *others, last = names
    return f"{', '.join(others)} or {last}" if others else last
