"""The examples that k-NN stores, and the search that suits them."""

from copy import deepcopy

from classifylab.errors import InputError
from classifylab.models.distances import METRICS
from classifylab.models.estimator import Estimator
from classifylab.models.inputs import Rows, as_rows, as_sparse, as_table, check_choice, check_k
from classifylab.models.nearest import nearest, nearest_sparse
from classifylab.models.sparse import Floats, Ints, SparseRows


class Neighbours(Estimator):
    def __init__(self, k: int = 5, metric: str = "euclidean") -> None:
        check_choice("metric", metric, METRICS)
        self.k, self.metric = k, metric

    def store(self, X: Rows) -> None:
        points = as_rows(X)
        check_k(self.k, len(points))
        if isinstance(points, SparseRows) and self.metric != "cosine":
            raise InputError('Sparse rows are compared by direction: use metric="cosine".')
        self._remember_columns(X)
        self.points_ = deepcopy(points)  # The caller may go on to change theirs.

    def kneighbors(self, X: Rows) -> tuple[Floats, Ints]:
        """For each query, the distances to its k neighbours and their rows, nearest first."""
        self._check_ready_for(X)
        width = self.points_.shape[1]
        if isinstance(self.points_, SparseRows):
            return nearest_sparse(self.points_, as_sparse(X, width), self.k)
        return nearest(self.points_, as_table(X, width), self.k, self.metric)
