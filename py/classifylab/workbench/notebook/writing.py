"""Writing Python for a person to read."""

from collections.abc import Iterable

WIDTH = 88

Step = tuple[str, str]  # some Markdown, and the code that it introduces


def bracketed(opening: str, items: Iterable[str], closing: str) -> str:
    """On one line if it fits, and otherwise with a line for each item."""
    items = list(items)
    line = opening + ", ".join(items) + closing
    if len(line) <= WIDTH and "\n" not in line:
        return line
    indented = (item.replace("\n", "\n    ") for item in items)
    return opening + "\n" + "".join(f"    {item},\n" for item in indented) + closing


def lines(*parts: str) -> str:
    return "\n".join(part for part in parts if part).strip()
