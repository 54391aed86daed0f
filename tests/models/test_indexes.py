import numpy as np
import pytest
from numpy.testing import assert_allclose

from classifylab.models import HNSW, BruteForce, KDTree, euclidean, recall
from models.samples import blobs, seeds


@seeds
@pytest.mark.parametrize("decimals", [0, 9])
def test_the_tree_agrees_with_brute_force_even_on_ties(seed, decimals):
    X, _, queries = blobs(seed, columns=1 + seed % 4)
    X, k = X.round(decimals), seed + 1
    tree, brute = KDTree(X), BruteForce(X)
    for query in queries.round(decimals):
        assert tree.search(query, k)[:2] == brute.search(query, k)[:2]


@pytest.mark.parametrize("index", [BruteForce, KDTree, HNSW])
def test_a_search_reports_the_best_of_what_it_measured(index):
    X, _, (query, *_) = blobs(1, rows=300)
    search = index(X).search(query, 5)
    assert len(set(search.measured)) == len(search.measured) == len(search.levels)
    assert search.rows == sorted(search.measured, key=lambda row: euclidean(X[row], query))[:5]
    assert_allclose(search.distances, euclidean(X[search.rows], query))


def test_the_tree_saves_work_only_in_few_dimensions():
    def share_measured(dimensions):
        X = np.random.default_rng(0).random((1001, dimensions))
        return len(KDTree(X[1:]).search(X[0], 5).measured) / 1000

    assert share_measured(2) < 0.05
    assert share_measured(30) > 0.95


def test_each_point_cuts_its_own_box():
    X, _, _ = blobs(0, rows=100, columns=2)
    splits = list(KDTree(X).splits())
    assert sorted(split.row for split in splits) == list(range(100))
    assert [split.depth for split in splits[:4]] == [0, 1, 1, 2]
    for split in splits:
        assert (split.low <= X[split.row]).all() and (X[split.row] <= split.high).all()
        assert split.value == X[split.row, split.axis]


@pytest.mark.parametrize(("dimensions", "clusters"), [(2, 1), (12, 1), (8, 20)])
def test_hnsw_finds_most_neighbours_among_few_points(dimensions, clusters):
    chance = np.random.default_rng(0)
    centres = 10 * chance.random((clusters, dimensions))
    X = chance.random((2040, dimensions)) + chance.choice(centres, 2040)
    graph, brute = HNSW(X[40:]), BruteForce(X[40:])
    searches = [(graph.search(query, 10), brute.search(query, 10)) for query in X[:40]]
    assert np.mean([recall(found.rows, true.rows) for found, true in searches]) >= 0.95
    assert np.mean([len(found.measured) for found, _ in searches]) < 0.2 * 2000


def test_hnsw_layers_thin_out_and_are_searched_downwards():
    X, _, (query, *_) = blobs(0, rows=400)
    graph = HNSW(X, M=4)
    assert len(graph.layers[0]) == 400 > 2 * len(graph.layers[1])
    for below, above in zip(graph.layers, graph.layers[1:], strict=False):
        assert above.keys() <= below.keys()
    for layer in graph.layers:
        assert all(len(links) <= 8 and set(links) <= layer.keys() for links in layer.values())
    search = graph.search(query)
    assert search.measured[0] == graph.entry
    assert search.levels == sorted(search.levels, reverse=True)
    assert graph.layers == HNSW(X, M=4).layers


def test_hnsw_is_not_trapped_by_copies():
    X = np.random.default_rng(0).integers(0, 4, (800, 2))
    graph, brute = HNSW(X), BruteForce(X)
    for query in X[:20] + 0.1:
        assert graph.search(query, 10).rows == brute.search(query, 10).rows


def test_recall():
    assert recall([1, 2, 9, 8], [4, 3, 2, 1]) == 0.5
