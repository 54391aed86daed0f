"""The four models for a table, with scikit-learn's default settings unless others are chosen."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Literal

from classifylab import models
from classifylab.errors import InputError
from classifylab.workbench import costs
from classifylab.workbench.encoding import MOST_CATEGORIES
from classifylab.workbench.examples import Examples
from classifylab.workbench.mixed_bayes import MixedNB

Key = Literal["knn", "naive_bayes", "logistic", "svm"]
# A matrix with its zeros, one without, or the inputs as they are.
Form = Literal["full", "sparse", "apart"]


@dataclass(frozen=True)
class Setting:
    name: str
    value: float
    options: tuple[float, ...]  # worth trying

    def __str__(self) -> str:
        return f"{self.name} = {self.value:g}"


K = Setting("k", 5, (1, 3, 5, 9, 15, 25, 51))
C = Setting("C", 1, (0.01, 0.1, 1, 10, 100))


@dataclass(frozen=True)
class Candidate:
    family: str
    variant: str
    form: Form
    model: Callable[..., Any]
    cost: Callable[[costs.Workload], costs.Cost] | None = None  # unless one pass is all it takes
    setting: Setting | None = None

    @property
    def name(self) -> str:
        shown = [str(self.setting)] if self.setting not in (None, C) else []
        details = ", ".join(filter(None, [*shown, self.variant]))
        return f"{self.family} ({details})" if details else self.family

    def make(self) -> Any:
        return self.model(**{self.setting.name: self.setting.value} if self.setting else {})

    def set_to(self, value: float) -> Candidate:
        if not self.setting:
            raise InputError(f"{self.name} has nothing to set.")
        changed = replace(self, setting=replace(self.setting, value=value))
        changed.make()  # A model refuses a bad C at once.
        return changed


def candidates_for(examples: Examples, settings: Mapping[Key, float]) -> dict[Key, Candidate]:
    """Text has thousands of columns, nearly all zero, which suit cosines and straight streets."""
    if examples.having("text"):
        cosine = partial(models.KNNClassifier, metric="cosine")
        knn = Candidate("k-NN", "cosine", "sparse", cosine, costs.of_neighbours, K)
        svm = Candidate("SVM", "linear", "sparse", models.LinearSVM, costs.of_linear_svm, C)
    else:
        knn = Candidate("k-NN", "", "full", models.KNNClassifier, costs.of_neighbours, K)
        svm = Candidate("SVM", "RBF", "full", models.SVM, costs.of_kernel, C)
    sizes = [len(column.categories.names) for column in examples.having("category")]
    form: Form = "sparse" if sum(sizes) >= MOST_CATEGORIES else svm.form
    bayes = {"numbers": "Gaussian", "text": "word counts"}.get(examples.kind, examples.kind)
    usual: dict[Key, Candidate] = {
        "knn": knn,
        "naive_bayes": Candidate("Naive Bayes", bayes, "apart", MixedNB),
        "logistic": Candidate(
            "Logistic regression", "", form, models.LogisticRegression, costs.of_logistic, C
        ),
        "svm": svm,
    }
    return usual | {key: usual[key].set_to(value) for key, value in settings.items()}
