"""Keeping students' text harmless, and numbers tidy, wherever they are shown."""


def printable(text: str) -> str:
    """The text with control characters spelt out, so that a terminal or XML reader shows them."""
    return "".join(c if c.isprintable() or c in "\n\t" else ascii(c)[1:-1] for c in text)


def one_line(text: str) -> str:
    return printable(text).replace("\n", " ").replace("\t", " ")


def number(value: float) -> str:
    """At most two decimals, as gradebooks keep them."""
    return f"{value:.2f}".rstrip("0").removesuffix(".")
