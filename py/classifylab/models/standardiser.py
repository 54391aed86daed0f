"""Put every column on one scale, so that no unit of measurement outweighs the others."""

import numpy as np

from classifylab.models.inputs import Rows, as_table, check_fitted
from classifylab.models.sparse import Floats


class Standardiser:
    """(value − mean) / deviation, with the mean and deviation of the training rows alone."""

    def fit(self, X: Rows) -> Standardiser:
        X = as_table(X)
        self.mean_: Floats = X.mean(axis=0)
        deviation = X.std(axis=0)
        # A constant column is only centred. Differences in the last digit are just rounding.
        varies = (np.ptp(X, axis=0) > 1e-15 * np.abs(self.mean_)) & (deviation > 0)
        self.scale_: Floats = np.where(varies, deviation, 1)
        return self

    def transform(self, X: Rows) -> Floats:
        check_fitted(self)
        return (as_table(X, len(self.mean_)) - self.mean_) / self.scale_

    def fit_transform(self, X: Rows) -> Floats:
        return self.fit(X).transform(X)

    def inverse_transform(self, X: Rows) -> Floats:
        check_fitted(self)
        return as_table(X, len(self.mean_)) * self.scale_ + self.mean_
