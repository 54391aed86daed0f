"""Train each model on the same rows, cross-validate it there, and test it on those held out."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from classifylab.errors import InputError
from classifylab.workbench import scores
from classifylab.workbench.candidates import Candidate, Key, candidates_for
from classifylab.workbench.cautions import cautions
from classifylab.workbench.costs import NATIVE, Machine
from classifylab.workbench.examples import Examples, examples_of
from classifylab.workbench.trials import FOLDS, Trained, Trial, folds


class Comparison:
    """Runs the models one at a time. Every result is plain data, ready for JSON."""

    def __init__(
        self,
        examples: Examples,
        settings: Mapping[Key, float] | None = None,
        machine: Machine = NATIVE,
    ) -> None:
        self.examples, self.settings, self.machine = examples, dict(settings or {}), machine
        self.candidates = candidates_for(examples, self.settings)
        self.held_out = Trial(examples.inputs, examples.labels, *examples.split)
        self.folds = folds(examples.inputs, examples.labels, self.held_out.train)
        self.trained: dict[Key, Trained] = {}
        self._validated: dict[Key, scores.Hits] = {}

    def summary(self) -> dict[str, Any]:
        """What is being compared, and the score to beat: always guessing the commonest class."""
        examples, test, roles = self.examples, self.held_out.test, self.examples.roles.items()
        return {
            "rows": len(examples.labels),
            "test_rows": len(test),
            "label": examples.label.name,
            "classes": examples.classes,
            "kind": examples.kind,
            "inputs": [column.name for column in examples.columns],
            "roles": {name: casting._asdict() for name, casting in roles},
            "method": self._method(),
            "baseline": {
                "label": examples.classes[self._commonest(self.held_out)],
                **scores.accuracy(self._baseline_hits(self.held_out)),
                "cross_validation": scores.over_folds(list(map(self._baseline_hits, self.folds))),
            },
            "left_out": {
                "rows": sorted(examples.notes.rows_left_out),
                "columns": {name: why for name, (role, why) in roles if role == "ignored"},
            },
            "notes": [*examples.notes.sentences, *cautions(examples)],
        }

    def change(self, key: Key, value: float) -> None:
        """Give a model another k or C. It must then be tested and validated again."""
        self.candidates[key] = self.candidates[key].set_to(value)
        self.settings[key] = value
        self.trained.pop(key, None)
        self._validated.pop(key, None)

    def test(self, key: Key) -> dict[str, Any]:
        """On the held-out rows. If it cannot run, `skipped` says why, and the others still can."""
        candidate = self.candidates[key]
        result: dict[str, Any] = {"name": candidate.name, "correct": None, "accuracy": None}
        try:
            self.trained[key] = trained = self.held_out.run(candidate, self.machine)
        except InputError as error:
            return result | {"skipped": str(error)}
        if not getattr(trained.model, "converged_", True):
            result["warning"] = "Training did not converge. Try a smaller C."
        labels = self.examples.labels[self.held_out.test]
        result |= scores.accuracy(trained.answers == labels)
        return result | scores.by_class(labels, trained.answers, len(self.examples.classes))

    def validate(self, key: Key) -> dict[str, Any]:
        """By cross-validation on the training rows."""
        result, hits = self._cross_validate(self.candidates[key])
        if hits:
            self._validated[key] = np.concatenate(hits)
        return result

    def validate_with(self, key: Key, value: float) -> dict[str, Any]:
        """One point on the curve of k or C."""
        return self._cross_validate(self.candidates[key].set_to(value))[0]

    def validate_without(self, key: Key, name: str) -> dict[str, Any]:
        """What would be left if one input were ignored."""
        examples = self.examples
        roles = {column.name: examples.roles[column.name].role for column in examples.columns}
        if len(roles) == 1:
            return _not_validated("It is the only input.")
        columns = [examples.label, *examples.columns]
        fewer = examples_of(columns, examples.label.name, roles | {name: "ignored"})
        return Comparison(fewer, self.settings, self.machine).validate(key)

    def ranking(self) -> dict[str, Any]:
        """Among the models validated so far, the best, and those that are level with it."""
        hits = {key: self._validated[key] for key in self.candidates if key in self._validated}
        if not hits:
            return {"best": None, "level_with_best": [], "verdict": ""}
        best = max(hits, key=lambda key: hits[key].sum())
        level = [key for key in hits if key != best and not scores.differ(hits[best], hits[key])]
        baseline = np.concatenate(list(map(self._baseline_hits, self.folds)))
        beats = hits[best].sum() > baseline.sum() and scores.differ(hits[best], baseline)
        names = [self.candidates[key].name for key in level]
        verdict = scores.verdict(self.candidates[best].name, names, bool(beats))
        return {"best": best, "level_with_best": level, "verdict": verdict}

    def _cross_validate(self, candidate: Candidate) -> tuple[dict[str, Any], list[scores.Hits]]:
        machine = self.machine.shared_by(FOLDS)
        try:
            hits = [f.run(candidate, machine).answers == f.labels[f.test] for f in self.folds]
        except InputError as error:
            return _not_validated(str(error)), []
        return scores.over_folds(hits), hits

    def _method(self) -> str:
        train, test = self.held_out.train, self.held_out.test
        rows = ", ".join(str(self.examples.row_number(example)) for example in test[:3])
        validated = sum(len(fold.test) for fold in self.folds)
        share = "" if validated == len(train) else f"an even sample of {validated:,} of "
        return (
            f"Every fifth example is held out for the test: {len(test):,} in all, from "
            f"row{'s' * (len(test) > 1)} {rows}{' and so on' * (len(test) > 3)}. "
            f"Cross-validation uses {FOLDS} folds of {share}the other {len(train):,}."
        )

    def _commonest(self, trial: Trial) -> int:
        return int(np.bincount(trial.labels[trial.train]).argmax())

    def _baseline_hits(self, trial: Trial) -> scores.Hits:
        hits: scores.Hits = trial.labels[trial.test] == self._commonest(trial)
        return hits


def _not_validated(reason: str) -> dict[str, Any]:
    return {"mean": None, "spread": None, "folds": [], "skipped": reason}
