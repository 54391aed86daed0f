"""Keeping students' text harmless, and numbers tidy, wherever they are shown."""

from collections.abc import Iterable


def printable(text: str) -> str:
    """The text with control characters spelt out, so that a terminal or XML reader shows them."""
    return "".join(c if c.isprintable() or c in "\n\t" else ascii(c)[1:-1] for c in text)


def one_line(text: str) -> str:
    return printable(text).replace("\n", " ").replace("\t", " ")


def number(value: float) -> str:
    """At most two decimals, as gradebooks keep them."""
    return f"{value:.2f}".rstrip("0").removesuffix(".")


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def some(names: Iterable[str], most: int = 5) -> str:
    """The first few of a list of names, and how many more there are."""
    listed = list(names)
    more = f" and {len(listed) - most:,} more" if len(listed) > most else ""
    return ", ".join(listed[:most]) + more
