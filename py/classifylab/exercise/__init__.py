"""The programming exercise: starter, solution, cases and known mistakes."""

from classifylab.exercise.hints import HINTS
from classifylab.exercise.spec import Exercise

__all__ = ["CLASSIFY", "Exercise"]

CLASSIFY = Exercise(package=__name__, hints=HINTS)
