"""Training a model on some rows and testing it on others: once, or fold by fold."""

import math
import warnings
from dataclasses import dataclass
from typing import Any

import numpy as np

from classifylab.errors import InputError
from classifylab.models import ConvergenceWarning
from classifylab.models.sparse import Ints
from classifylab.workbench.candidates import Candidate, Form
from classifylab.workbench.costs import TOO_LARGE, Machine, Workload
from classifylab.workbench.encoding import Encoder, Inputs

FOLDS = 5
MOST_VALIDATED = 10_000  # rows. More would add little certainty, and much waiting.


@dataclass(frozen=True)
class Trained:
    encoder: Encoder | None
    model: Any
    answers: Ints  # for the test rows

    def encode(self, inputs: Inputs) -> Any:
        return self.encoder.transform(inputs) if self.encoder else inputs


class Trial:
    """Gaps, scales, categories and vocabulary are all learnt from `train` alone."""

    def __init__(self, inputs: Inputs, labels: Ints, train: Ints, test: Ints) -> None:
        self.inputs, self.labels, self.train, self.test = inputs, labels, train, test
        self._kept: dict[Form, tuple[Encoder, Any, Any]] = {}

    def run(self, candidate: Candidate, machine: Machine) -> Trained:
        encoder, train, test = self._encode(candidate.form)
        labels = self.labels[self.train]
        if candidate.cost and not machine.can_afford(candidate.cost(Workload(train, labels, test))):
            raise InputError(TOO_LARGE)
        with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
            model = candidate.make().fit(train, labels)  # The result says if it converged.
        return Trained(encoder, model, model.predict(test))

    def _encode(self, form: Form) -> tuple[Encoder | None, Any, Any]:
        """Sparse rows are slow to make and small to keep. A full matrix is the opposite."""
        if form in self._kept:
            return self._kept[form]
        train, test = self.inputs[self.train], self.inputs[self.test]
        if form == "apart":
            return None, train, test
        encoder = Encoder(full=form == "full")
        encoded = encoder, encoder.fit_transform(train), encoder.transform(test)
        if form == "sparse":
            self._kept[form] = encoded
        return encoded


def sampling_step(rows: int) -> int:
    return math.ceil(rows / MOST_VALIDATED)


def even_sample(labels: Ints, rows: Ints) -> Ints:
    """The rows sorted by class, and thinned out if they are many."""
    return rows[np.argsort(labels[rows], kind="stable")][:: sampling_step(len(rows))]


def folds(inputs: Inputs, labels: Ints, rows: Ints) -> list[Trial]:
    """The rows, sorted by class, are dealt like cards, so every fold has its share of each."""
    dealt = even_sample(labels, rows)
    hands = [dealt[fold::FOLDS] for fold in range(FOLDS)]
    return [Trial(inputs, labels, np.setdiff1d(dealt, hand), hand) for hand in hands]
