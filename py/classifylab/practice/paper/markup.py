"""HTML from template strings. The browser's Python has no Jinja."""

from collections.abc import Iterable
from string.templatelib import Template

# Importing `html` for this would add 40 kB of entity names to every student's first download.
ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;"})

# Text, a template, or a run of them, nested at will.
type Content = str | int | Template | Iterable[Content]


def render(content: Content) -> str:
    """Only what is written in a template is markup. What is put into one stays text."""
    if isinstance(content, str | int):
        return str(content).translate(ESCAPES)
    if isinstance(content, Template):
        return "".join(part if isinstance(part, str) else render(part.value) for part in content)
    return "".join(map(render, content))
