"""Put every column on one scale, so that no unit of measurement outweighs the others."""

import numpy as np

from classifylab.models.estimator import Estimator
from classifylab.models.inputs import Rows, as_table
from classifylab.models.sparse import Floats


class Standardiser(Estimator):
    """(value − mean) / deviation, with the mean and deviation of the training rows alone."""

    def fit(self, X: Rows, y: object = None) -> Standardiser:
        self._remember_columns(X)
        X = as_table(X)
        self.mean_: Floats = X.mean(axis=0)
        deviation = X.std(axis=0)
        # A constant column is only centred. Differences in the last digit are just rounding.
        varies = (np.ptp(X, axis=0) > 1e-15 * np.abs(self.mean_)) & (deviation > 0)
        self.scale_: Floats = np.where(varies, deviation, 1)
        return self

    def transform(self, X: Rows) -> Floats:
        self._check_ready_for(X)
        return (as_table(X, len(self.mean_)) - self.mean_) / self.scale_

    def fit_transform(self, X: Rows, y: object = None) -> Floats:
        return self.fit(X).transform(X)

    def inverse_transform(self, X: Rows) -> Floats:
        self._check_ready_for(X)
        return as_table(X, len(self.mean_)) * self.scale_ + self.mean_
