"""The programming exercise: starter, solution, cases and known mistakes."""
