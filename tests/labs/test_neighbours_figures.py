"""The figures that the Neighbours lab shows."""

import pytest

from classifylab.labs.bayes import corpus
from labs.views import number, view

needs_sonnets = pytest.mark.skipif(not corpus.facts()["sonnets"], reason="built without sonnets")


def test_the_three_distances():
    values = [[row["value"] for row in m["ranking"]] for m in view("distances")["measures"]]
    assert values == [
        ["1.41", "3.61", "5.00"],
        ["2.00", "5.00", "7.00"],
        ["0.9995", "0.9995", "0.7288"],
    ]
    verdicts = [m["verdict"] for m in view("distances", customer=[4.8, 7])["measures"]]
    assert verdicts == ["B is nearest.", "C is nearest.", "A and B tie for nearest."]
    assert "no direction" in view("distances", customer=[0, 0])["measures"][2]["verdict"]


@pytest.mark.parametrize(("data", "raw", "scaled"), [("wine", 24, 34), ("penguins", 51, 67)])
def test_scaling_real_tables(data, raw, scaled):
    shown = [view("choose_k", data=data, inputs="all", standardise=s) for s in (False, True)]
    assert [number(each["validation"]) for each in shown] == [raw, scaled]


def test_the_average_is_best_at_a_middling_k():
    errors = [number(view("knn_average", k=k)["error"]) for k in (1, 25, 274)]
    assert errors[0] > errors[1] < errors[2]


def test_the_curse_and_the_escape():
    assert [view("curse", dimensions=d)["side_text"] for d in (2, 10, 100)] == [
        "0.316",
        "0.794",
        "0.977",
    ]
    assert view("curse", dimensions=1000)["nearest"] > 0.85
    assert view("curse", dimensions=1000, data="structured")["nearest"] < 0.1


def test_hnsw_stays_quick_where_the_tree_does_not():
    brute, tree, graph = view("search_race", points=2000, dimensions=16, effort=32)["searches"]
    assert brute["found"] == tree["found"]
    assert graph["share"] < 0.2 < 0.9 < tree["share"]
    assert number(graph["recall"]) >= 0.95


@needs_sonnets
def test_the_sonnets():
    shown = view("authors", line="your doth love beloved between")
    assert shown["right"] == "36 of 38"
    assert [shown["titles"][row] for row in shown["misses"]] == ["Browning 10", "Browning 35"]
    pulls = [word["pull"] for word in shown["reading"]["words"]]
    assert pulls == pytest.approx([3.532, 2.705, -0.126, -2.642, -2.929], abs=1e-3)
    assert [number(view("bayes_settings", smoothing=a)["right"]) for a in (0.1, 2, 5)] == [
        37,
        31,
        30,
    ]
    assert view("bayes_settings", priors="equal")["misses"] == "Browning 10, Browning 35"
