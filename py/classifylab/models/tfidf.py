"""TF-IDF: term frequency × inverse document frequency."""

import numpy as np

from classifylab.models.estimator import Estimator
from classifylab.models.inputs import Rows, as_counts, check_choice
from classifylab.models.sparse import Floats, SparseRows
from classifylab.models.text import document_frequency


class TfIdf(Estimator):
    """Word counts reweighted: a word matters more the fewer of the N training texts use it (df).

    "textbook": count / the text's length × ln(N / df).
    "scikit-learn": count × (ln((1 + N) / (1 + df)) + 1), then each row is scaled to length 1.
    """

    def __init__(self, form: str = "scikit-learn") -> None:
        check_choice("form", form, ("scikit-learn", "textbook"))
        self.form = form

    def fit(self, counts: Rows, y: object = None) -> TfIdf:
        self._remember_columns(counts)
        counts = as_counts(counts)
        self.df_ = df = document_frequency(counts)
        if self.form == "textbook":
            self.idf_: Floats = np.log(len(counts) / np.where(df > 0, df, len(counts)))
        else:
            self.idf_ = np.log((1 + len(counts)) / (1 + df)) + 1
        return self

    def tf(self, counts: Rows) -> SparseRows:
        self._check_ready_for(counts)
        counts = as_counts(counts, len(self.idf_))
        if self.form == "textbook":
            return counts.with_values(counts.values / counts.row_sums()[counts.rows])
        return counts

    def transform(self, counts: Rows) -> SparseRows:
        tf = self.tf(counts)
        weights = tf.with_values(tf.values * self.idf_[tf.columns])
        return weights if self.form == "textbook" else weights.unit_rows()

    def fit_transform(self, counts: Rows, y: object = None) -> SparseRows:
        return self.fit(counts).transform(counts)
