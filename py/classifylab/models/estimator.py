"""What every model has in common, and all that scikit-learn's tools ask of one."""

import inspect
from collections.abc import Iterable
from typing import Any, Self

import numpy as np

from classifylab.errors import InputError
from classifylab.models.inputs import Labels, as_labels, as_numbers
from classifylab.models.sparse import Floats


class ConvergenceWarning(UserWarning):
    """Training stopped short of the best weights."""


class Estimator:
    """Its settings are the arguments of `__init__`. What it learns has a name that ends in `_`."""

    _column_names: list[Any] | None = None

    def get_params(self, deep: bool = True) -> dict[str, Any]:
        return {name: getattr(self, name) for name in inspect.signature(type(self)).parameters}

    def set_params(self, **changes: Any) -> Self:
        settings = self.get_params()
        if unknown := changes.keys() - settings.keys():
            raise InputError(f"{self!r} has no setting called {min(unknown)!r}.")
        type(self).__init__(self, **settings | changes)
        return self

    def __repr__(self) -> str:
        settings = (f"{name}={value!r}" for name, value in self.get_params().items())
        return f"{type(self).__name__}({', '.join(settings)})"

    def __sklearn_tags__(self) -> Any:
        from sklearn import utils  # Only scikit-learn calls this, so it is installed.

        tags = utils.Tags(None, utils.TargetTags(required=False))
        if isinstance(self, Classifier):
            tags.estimator_type, tags.classifier_tags = "classifier", utils.ClassifierTags()
        elif isinstance(self, Regressor):
            tags.estimator_type, tags.regressor_tags = "regressor", utils.RegressorTags()
        else:
            tags.transformer_tags = utils.TransformerTags()
        return tags

    def _remember_columns(self, X: Any) -> None:
        self._column_names = _column_names(X)

    def _check_ready_for(self, X: Any) -> None:
        """It must have been fitted and, if both tables name their columns, on the same ones."""
        if not is_fitted(self):
            raise InputError(f"This {type(self).__name__} has learnt nothing yet: call fit first.")
        names = _column_names(X)
        if names and self._column_names and names != self._column_names:
            raise InputError(
                f"The columns must be {self._column_names}, in that order, as in training, "
                f"not {names}."
            )


class Classifier(Estimator):
    classes_: Labels

    def predict(self, X: Any) -> Labels:
        raise NotImplementedError

    def score(self, X: Any, y: Iterable[Any]) -> float:
        """Accuracy: the share of the rows that it gets right."""
        answers = self.predict(X).tolist()
        labels = as_labels(y, len(answers))
        return float(np.mean([a == b for a, b in zip(answers, labels, strict=True)]))

    def _best_classes(self, scores: Floats) -> Labels:
        """For each row, the class with the highest score. A tie goes to the first."""
        winners: Labels = self.classes_[scores.argmax(axis=1)]
        return winners


class Regressor(Estimator):
    def predict(self, X: Any) -> Floats:
        raise NotImplementedError

    def score(self, X: Any, y: Any) -> float:
        """R²: the share of the variance that it explains."""
        y = as_numbers(y)
        error = np.mean((y - self.predict(X)) ** 2)
        return float(1 - error / y.var() if y.var() else error == 0)


def is_fitted(model: object) -> bool:
    return any(name.endswith("_") for name in vars(model))


def _column_names(X: Any) -> list[Any] | None:
    """A DataFrame's. The `columns` of sparse rows are no names."""
    return list(X.columns) if hasattr(X, "dtypes") and hasattr(X, "columns") else None
