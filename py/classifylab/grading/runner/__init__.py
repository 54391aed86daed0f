"""All that sits beside a student's code. It reports what the code does, and decides nothing."""

from classifylab.grading.runner.calls import run

__all__ = ["run"]
