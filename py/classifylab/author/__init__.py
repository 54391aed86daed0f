"""Writing an exercise as one Python file. docs/exercises.md describes the format."""

from classifylab.author.decorators import case, task

__all__ = ["case", "task"]
