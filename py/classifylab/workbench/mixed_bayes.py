"""Naive Bayes on any mix of inputs. It takes them to be independent, so their evidence adds up."""

import numpy as np

from classifylab.models import GaussianNB, MultinomialNB
from classifylab.models.probability import softmax
from classifylab.models.sparse import Floats, Ints
from classifylab.workbench.encoding import Inputs, Part, numbers, one_hot, word_counts

# Added to every variance of the standardised numbers. With scikit-learn's 1e-9, a column that is
# constant within a class gets a bell curve so tall that it outvotes all the others.
VAR_SMOOTHING = 1e-5


class MixedNB:
    """Bell curves for numbers, and add-one counts for words and for each column of categories."""

    def fit(self, inputs: Inputs, labels: Ints) -> MixedNB:
        parts: list[tuple[Part, GaussianNB | MultinomialNB]] = [
            (_category(column), MultinomialNB()) for column in range(inputs.categories.shape[1])
        ]
        if inputs.numbers.size:
            parts.append((numbers(), GaussianNB(var_smoothing=VAR_SMOOTHING)))
        if inputs.texts is not None:
            parts.append((Part(lambda rows: rows.texts, word_counts()), MultinomialNB()))
        self.parts_ = [(part, nb.fit(part.fit_transform(inputs), labels)) for part, nb in parts]
        self.classes_, sizes = np.unique(labels, return_counts=True)
        self.log_prior_ = np.log(sizes / len(labels))
        return self

    def predict_proba(self, inputs: Inputs) -> Floats:
        scores = self.log_prior_
        for part, nb in self.parts_:  # Each part's score has the prior in it, which counts once.
            scores = scores + (nb.predict_joint_log_proba(part.transform(inputs)) - self.log_prior_)
        return softmax(scores)

    def predict(self, inputs: Inputs) -> Ints:
        winners: Ints = self.classes_[self.predict_proba(inputs).argmax(axis=1)]
        return winners


def _category(column: int) -> Part:
    return Part(lambda rows: rows.categories[:, [column]], one_hot())
