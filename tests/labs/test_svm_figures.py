"""The figures that the SVM lab shows."""

import random

import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression
from sklearn.metrics.pairwise import polynomial_kernel

from classifylab.labs.shared.regions import grid
from classifylab.labs.svm import kernel
from classifylab.labs.svm.streets import BOUNDS, TWO_GROUPS, fitted, split
from labs.views import number, view


@pytest.mark.parametrize("c", [0.03, 1, 1000])
def test_only_the_support_vectors_hold_the_street(c):
    whole = view("widest_street", c=c)
    pruned = view("widest_street", c=c, points=whole["needed"])
    for before, after in zip(whole["street"]["middle"], pruned["street"]["middle"], strict=True):
        assert after == pytest.approx(before, abs=1e-3)


@pytest.mark.parametrize("c", [0.01, 0.03, 0.1, 1, 100])
def test_the_ringed_points_are_those_in_the_street_or_on_its_edges(c):
    shown, model = view("widest_street", c=c), fitted(TWO_GROUPS, C=c, kernel="linear")
    places, labels = split(TWO_GROUPS)
    margins = (2 * labels - 1) * model.decision_function(places)
    assert shown["support"] == [
        list(p) for p, m in zip(TWO_GROUPS, margins, strict=True) if m < 1.001
    ]
    assert ("no ring" in shown["note"]) == (shown["needed"] != shown["support"])


@pytest.mark.parametrize("gamma", [0.003, 0.3, 30])
def test_the_quick_grid_has_the_models_own_scores(gamma):
    model = fitted(kernel.State().points, gamma=gamma)
    expected = model.decision_function(grid(BOUNDS, 7, 5))
    assert kernel.grid_scores(model, 7, 5) == pytest.approx(expected)


def test_both_routes_print_one_number_wherever_the_points_are():
    dice = random.Random(1)
    for _ in range(300):
        a, b = ([dice.uniform(-3, 3), dice.uniform(-3, 3)] for _ in "ab")
        shown = view("dot_product", a=a, b=b)
        assert shown["kernel"] == shown["lifted"]["sum"]
        products = [number(row[-1]) for row in shown["lifted"]["rows"]]
        assert sum(products) == pytest.approx(number(shown["kernel"]), abs=1e-9)


def test_the_kernel_is_the_polynomial_one_and_the_shadow_is_square_on():
    shown = view("dot_product", a=[2, 0], b=[-1.5, 3])
    assert number(shown["kernel"]) == polynomial_kernel([[2, 0]], [[-1.5, 3]], 2, 1, 0)[0, 0]
    assert (shown["shadow"], shown["points_away"]) == ([-1.5, 0], True)
    assert not view("dot_product", a=[0.1, 0.3], b=[-0.9, 0.3])["points_away"]


@pytest.mark.parametrize("c", [0.3, 1, 10, 100, 1000])
def test_far_circles_move_only_logistic_regression(c):
    for added in (0, 1, 30):
        shown = view("two_lines", added=added, c=c)
        assert (shown["svm"]["moved"], shown["logistic"]["moved"]) == (False, added > 0)


def test_the_tugs_fade_as_c_rises():
    verdicts = [view("two_lines", added=30, c=c)["logistic"]["verdict"] for c in (1, 10, 100)]
    first, second, third = (float(verdict.split()[-1]) for verdict in verdicts)
    assert first > second > third


def test_logistic_regressions_line_is_scikit_learns():
    shown = view("two_lines", added=30)
    model = LogisticRegression().fit(*split([*TWO_GROUPS, *((*p, 1) for p in shown["crowd"])]))
    on_the_line = np.mean(shown["logistic"]["street"]["middle"], axis=0)
    assert model.predict_proba([on_the_line])[0, 1] == pytest.approx(0.5, abs=0.01)


def test_a_circle_anywhere_among_the_triangles_moves_both_lines():
    views = [view("two_lines", added=1, centre=spot) for spot in grid(BOUNDS, 8, 6).tolist()]
    strays = [shown for shown in views if shown["among_triangles"]]
    assert len(strays) > 10
    for shown in strays:
        assert shown["svm"]["moved"] and shown["logistic"]["moved"]
        assert [*shown["crowd"][0], 1] in shown["support"]


def test_no_line_beats_the_widest_street_whichever_way_it_is_drawn():
    best = view("your_line", reveal=True)["best"]
    (x1, y1), (x2, y2) = best["middle"]
    ends = [[x1 + t * (x2 - x1), y1 + t * (y2 - y1)] for t in (0.48, 0.52)]
    for line in (ends, ends[::-1]):
        assert view("your_line", ends=line)["yours"]["width"] == pytest.approx(
            best["width"], rel=1e-4
        )
    assert "wrong side" in view("your_line", ends=[[-3, 0], [3, 0]])["verdict"]


def test_the_lift_separates_and_gamma_overfits():
    assert "60 of 60" in view("lift", lift=100)["verdict"]
    assert "60 of 60" not in view("lift")["verdict"]
    loose, middle, tight = (
        view("kernel", gamma=0.003),
        view("kernel"),
        view("kernel", gamma=30, c=100),
    )
    assert number(loose["fresh"]) < number(middle["fresh"]) > number(tight["fresh"])
    assert tight["training"] == "100%"
