"""Preparation and a model as one thing, so that new rows get the training rows' treatment."""

from typing import Any

from classifylab.models.inputs import Labels
from classifylab.models.sparse import Floats


class Pipeline:
    """For example, `Pipeline(WordCounts(), TfIdf(), LogisticRegression())`."""

    def __init__(self, *steps: Any) -> None:
        *self.preparation, self.model = steps

    def fit(self, X: Any, y: Any) -> Pipeline:
        for step in self.preparation:
            X = step.fit_transform(X)
        self.model.fit(X, y)
        return self

    def prepare(self, X: Any) -> Any:
        """The rows as the model sees them."""
        for step in self.preparation:
            X = step.transform(X)
        return X

    def predict(self, X: Any) -> Labels:
        answers: Labels = self.model.predict(self.prepare(X))
        return answers

    def predict_proba(self, X: Any) -> Floats:
        probabilities: Floats = self.model.predict_proba(self.prepare(X))
        return probabilities

    def decision_function(self, X: Any) -> Floats:
        scores: Floats = self.model.decision_function(self.prepare(X))
        return scores

    @property
    def classes_(self) -> Labels:
        classes: Labels = self.model.classes_
        return classes
