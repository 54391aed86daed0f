"""Comparing the models on a user's table, for the workbench and `classify-lab evaluate` alike."""

from classifylab.evaluation.comparison import Comparison

__all__ = ["Comparison"]
