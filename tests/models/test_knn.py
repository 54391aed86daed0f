import tracemalloc

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.metrics import pairwise_distances
from sklearn.neighbors import KNeighborsClassifier, KNeighborsRegressor
from sklearn.preprocessing import StandardScaler

from classifylab.models import (
    KNNClassifier,
    KNNRegressor,
    Pipeline,
    SparseRows,
    Standardiser,
    TfIdf,
    WordCounts,
    cosine_similarity,
    euclidean,
    manhattan,
    nearest,
)
from classifylab.models.distances import METRICS
from classifylab.models.grid import Grid
from models.samples import blobs, corpus, seeds

metrics = pytest.mark.parametrize("metric", METRICS)


def test_the_three_customers():
    customers, new = [[4, 3], [8, 6], [1, 7]], [5, 4]
    assert_allclose(euclidean(customers, new), [1.414214, 3.605551, 5], atol=1e-6)
    assert_array_equal(manhattan(customers, new), [2, 5, 7])
    a, b, c = cosine_similarity(customers, new)
    assert a == b
    assert_allclose([a, c], [0.999512, 0.728848], atol=1e-6)


@metrics
def test_distances_match_scikit_learn(metric):
    X, _, new = blobs(0)
    X[0] = 0
    assert_allclose(METRICS[metric](new[:, None], X), pairwise_distances(new, X, metric))


@seeds
@metrics
def test_votes_and_averages_match_scikit_learn(seed, metric):
    X, y, new = blobs(seed)
    k = seed + 1
    ours = KNNClassifier(k, metric).fit(X, y)
    theirs = KNeighborsClassifier(k, metric=metric).fit(X, y)
    assert_allclose(ours.kneighbors(new), theirs.kneighbors(new), atol=1e-9)
    assert_allclose(ours.predict_proba(new), theirs.predict_proba(new))
    assert_array_equal(ours.predict(new), theirs.predict(new))
    assert_allclose(
        KNNRegressor(k, metric).fit(X, X[:, 0]).predict(new),
        KNeighborsRegressor(k, metric=metric).fit(X, X[:, 0]).predict(new),
    )


AWKWARD = {
    "ties and copies": lambda X: np.round(2 * X),
    "near ties": lambda X: np.round(X, 1),
    "one point": lambda X: X * 0,
    "large offset": lambda X: X + 1.7e12,
    "far clusters": lambda X: X + 1e10 * (X[:, :1] > 0),
    "outliers": lambda X: np.where(X > 3, 1e15, X),
    "constant columns": lambda X: X * (np.arange(X.shape[1]) % 3 == 0),
    "mixed scales": lambda X: X * 1e-6 ** np.arange(X.shape[1]),
}


@metrics
@pytest.mark.parametrize("shape", AWKWARD)
@pytest.mark.parametrize(("columns", "k"), [(1, 1), (3, 7), (10, 4)])
def test_neighbours_are_those_of_a_stable_sort(metric, shape, columns, k):
    X = AWKWARD[shape](np.random.default_rng(k).normal(size=(2440, columns)))
    X, new = X[:2400], X[2400:]
    expected = np.argsort(METRICS[metric](new[:, None], X), axis=1, kind="stable")[:, :k]
    assert_array_equal(KNNRegressor(k, metric).fit(X, X[:, 0]).kneighbors(new)[1], expected)


@pytest.mark.parametrize("shape", [*AWKWARD, "skewed", "tiny"])
@pytest.mark.parametrize("longest", [0.05, 1])
def test_the_browsers_grid_loses_no_neighbour(shape, longest, monkeypatch):
    shapes = AWKWARD | {"skewed": np.sinh, "tiny": lambda X: X * 1e-161}
    X = shapes[shape](np.random.default_rng(0).normal(size=(700, 12)))
    X, new = X[:499], X[499:]
    expected = np.argsort(euclidean(new[:, None], X), axis=1, kind="stable")[:, :4]
    monkeypatch.setattr(nearest, "GRID_COLUMNS", [12])
    monkeypatch.setattr(nearest, "LONGEST_SHORTLIST", longest)
    assert_array_equal(KNNRegressor(4).fit(X, X[:, 0]).kneighbors(new)[1], expected)


def test_the_grids_shortlist_is_short():
    X = np.random.default_rng(0).normal(size=(4000, 30))
    assert Grid(X[:3900]).could_be_nearest(X[3900:], 5).mean() < 0.01


@pytest.mark.parametrize("k", [700, 2500])
def test_k_can_be_as_large_as_the_data(k):
    X, y, new = blobs(0, rows=2500, columns=2)
    expected = np.argsort(euclidean(new[:, None], X), axis=1)[:, :k]
    assert_array_equal(KNNClassifier(k).fit(X, y).kneighbors(new)[1], expected)


def test_a_tied_vote_goes_to_the_first_class():
    assert KNNClassifier(2).fit([[0], [3]], ["b", "a"]).predict([[0]]) == ["a"]


def test_memory_does_not_grow_with_rows_times_queries():
    X, y, _ = blobs(0, rows=8000, columns=10)
    tracemalloc.start()
    answers = KNNClassifier(1).fit(X, y).predict(X)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert_array_equal(answers, y)
    assert peak < 60e6  # All the distances at once would take 512 MB.


@seeds
def test_sparse_cosine_matches_scikit_learn(seed):
    texts, y, new = corpus(seed)
    ours = Pipeline(WordCounts(), TfIdf(), KNNClassifier(metric="cosine")).fit(texts, y)
    distances, rows = ours.model.kneighbors(ours.prepare(new))
    table = pairwise_distances(ours.prepare(new).toarray(), ours.prepare(texts).toarray(), "cosine")
    assert_allclose(distances, np.sort(table)[:, :5], atol=1e-12)
    assert_allclose(distances, np.take_along_axis(table, rows, axis=1), atol=1e-12)


def test_sparse_ties_are_in_row_order():
    X = SparseRows.from_dense([[0, 1], [2, 0], [0, 0], [1, 0]])
    _, rows = KNNClassifier(3, "cosine").fit(X, "abab").kneighbors([[1, 0], [0, 0]])
    assert rows.tolist() == [[1, 3, 0], [0, 1, 2]]


@seeds
def test_standardiser_matches_scikit_learn(seed):
    X, _, new = blobs(seed)
    X[:, 0] = 0.3
    X[0, 0] = 0.1 + 0.2
    ours = Standardiser().fit(X)
    assert_allclose(ours.transform(new), StandardScaler().fit(X).transform(new))
    assert_allclose(ours.inverse_transform(ours.transform(new)), new)
