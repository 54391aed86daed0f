"""Preparation and a model as one thing, so that new rows get the training rows' treatment."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from classifylab.models.estimator import is_fitted
from classifylab.models.inputs import Labels, require
from classifylab.models.sparse import Floats


class Pipeline:
    """For example, `Pipeline(WordCounts(), TfIdf(), LogisticRegression())`."""

    def __init__(self, *steps: Any) -> None:
        *self.preparation, self.model = steps

    def get_params(self, deep: bool = True) -> dict[str, Any]:
        """Named as by scikit-learn's `make_pipeline`: "knnclassifier__k"."""
        return {
            f"{name}__{setting}": value
            for name, step in self._named_steps().items()
            for setting, value in step.get_params().items()
        }

    def set_params(self, **changes: Any) -> Pipeline:
        for key, value in changes.items():
            require(key in self.get_params(), f"The settings are {', '.join(self.get_params())}.")
            name, _, setting = key.partition("__")
            self._named_steps()[name].set_params(**{setting: value})
        return self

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

    # Properties, so that `hasattr` says whether the model has them.
    @property
    def predict_proba(self) -> Callable[[Any], Floats]:
        return self._after_preparing(self.model.predict_proba)

    @property
    def decision_function(self) -> Callable[[Any], Floats]:
        return self._after_preparing(self.model.decision_function)

    def score(self, X: Any, y: Any) -> float:
        return float(self.model.score(self.prepare(X), y))

    @property
    def classes_(self) -> Labels:
        classes: Labels = self.model.classes_
        return classes

    def _after_preparing(self, method: Callable[[Any], Floats]) -> Callable[[Any], Floats]:
        return wraps(method)(lambda X: method(self.prepare(X)))

    def _named_steps(self) -> dict[str, Any]:
        return {type(step).__name__.lower(): step for step in [*self.preparation, self.model]}

    def __sklearn_clone__(self) -> Pipeline:
        from sklearn import clone  # Only scikit-learn calls this, so it is installed.

        return Pipeline(*map(clone, [*self.preparation, self.model]))

    def __sklearn_tags__(self) -> Any:
        return self.model.__sklearn_tags__()

    def __sklearn_is_fitted__(self) -> bool:
        return is_fitted(self.model)
