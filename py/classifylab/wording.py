"""Counts and lists, as every message writes them."""

from collections.abc import Iterable


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def some(items: Iterable[object], most: int = 5) -> str:
    """The first few, and how many more there are."""
    names = list(map(str, items))
    more = f" and {len(names) - most:,} more" if len(names) > most else ""
    return ", ".join(names[:most]) + more
