"""Train each model on the same rows, and test it on the same held-out rows."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from classifylab.errors import InputError
from classifylab.models import Pipeline
from classifylab.workbench.candidates import CANDIDATES, Candidate, Preparation, Prepared, prepare
from classifylab.workbench.costs import NATIVE, Machine, Workload
from classifylab.workbench.tables import Examples

MISSES_SHOWN = 20


class Comparison:
    """Runs the models one at a time. Every result is plain data, ready for JSON."""

    def __init__(self, examples: Examples, machine: Machine = NATIVE) -> None:
        self.examples, self.machine = examples, machine
        self.train, self.test = examples.data.train, examples.data.test
        self.candidates = CANDIDATES[examples.kind]
        self._prepared: dict[Preparation, Prepared] = {}
        self._fitted: dict[str, Pipeline] = {}
        self._answers: dict[str, NDArray[np.int_]] = {}

    def summary(self) -> dict[str, Any]:
        """What is being compared, and the score to beat: always guessing the commonest class."""
        examples = self.examples
        commonest = np.bincount(self.train.labels).argmax()
        return {
            "rows": len(examples.data),
            "test_rows": len(self.test),
            "label": examples.label,
            "classes": examples.classes,
            "kind": examples.kind,
            "inputs": examples.data.input_names,
            "baseline": {"label": examples.classes[commonest], **self._score(commonest)},
            "left_out": {
                "rows": sorted(examples.notes.rows_left_out),
                "columns": examples.notes.columns_left_out,
            },
            "notes": examples.notes.sentences,
        }

    def run(self, key: str) -> dict[str, Any]:
        """One model's score. If it cannot run, `skipped` says why, and the others still can."""
        candidate = self.candidates[key]
        try:
            self._fitted[key], self._answers[key] = self._fit_and_test(candidate)
        except InputError as error:
            return {
                "name": candidate.name,
                "correct": None,
                "accuracy": None,
                "skipped": str(error),
            }
        return {"name": candidate.name, **self._score(self._answers[key])}

    def confusion(self, key: str) -> list[list[int]]:
        """For a model that has run: a row for each true class, and a column for each answer."""
        counts = np.zeros((len(self.examples.classes),) * 2, dtype=int)
        np.add.at(counts, (self.test.labels, self._answers[key]), 1)
        return list(counts.tolist())

    def misses(self, key: str) -> list[dict[str, Any]]:
        """For a model that has run: some wrong answers, from all through the file."""
        answers, classes = self._answers[key], self.examples.classes
        wrong = np.flatnonzero(answers != self.test.labels)
        spread = np.linspace(0, len(wrong) - 1, min(len(wrong), MISSES_SHOWN), dtype=int)
        return [
            {
                "row": self.examples.row_number(self.test.numbers[miss]),
                "cells": self.examples.cells(self.test.numbers[miss]),
                "label": classes[self.test.labels[miss]],
                "predicted": classes[answers[miss]],
            }
            for miss in wrong[spread]
        ]

    def predict(self, typed: Sequence[str]) -> dict[str, dict[str, Any]]:
        """What each model that has run makes of a new row, and how sure it is, if it can say."""
        row = self.examples.new_input(typed)
        return {
            key: {
                "label": self.examples.classes[fitted.predict(row)[0]],
                "probability": float(fitted.predict_proba(row).max())
                if hasattr(fitted.model, "predict_proba")
                else None,
            }
            for key, fitted in self._fitted.items()
        }

    def _fit_and_test(self, candidate: Candidate) -> tuple[Pipeline, NDArray[np.int_]]:
        prepared = self._prepare(candidate.preparation)
        cost = candidate.cost(Workload(prepared.train, self.train.labels, prepared.test))
        if not self.machine.can_afford(cost):
            raise InputError("Too slow for a table of this size. Try fewer rows or classes.")
        model = candidate.make().fit(prepared.train, self.train.labels)
        return Pipeline(*prepared.steps, model), model.predict(prepared.test)

    def _prepare(self, preparation: Preparation) -> Prepared:
        """Three of the models share a preparation, which for text is most of the work."""
        if preparation not in self._prepared:
            self._prepared[preparation] = prepare(preparation, self.train.inputs, self.test.inputs)
        return self._prepared[preparation]

    def _score(self, answers: NDArray[np.int_] | np.intp) -> dict[str, Any]:
        correct = int(np.sum(answers == self.test.labels))
        return {"correct": correct, "accuracy": correct / len(self.test)}
