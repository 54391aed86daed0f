import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.svm import SVC

from classifylab.errors import InputError
from classifylab.models import SVM
from models.samples import blobs, seeds

kernels = pytest.mark.parametrize("kernel", ["linear", "rbf"])
SLIDERS = [
    {"C": C, **kernel}
    for C in (0.01, 1, 30, 1000)
    for kernel in ({"kernel": "linear"}, {"gamma": 0.01}, {"gamma": 1}, {"gamma": 100})
]


def assert_optimal(model, X, y):
    """The conditions that only the widest street meets. They need no other solver."""
    signs, alpha = 2 * y - 1, np.zeros(len(y))
    alpha[model.support_] = model.dual_coef_[0] * signs[model.support_]
    margins = signs * model.decision_function(X)
    assert (alpha >= 0).all() and (alpha <= model.C).all()
    assert abs(alpha @ signs) < 1e-6 * alpha.max()
    assert (margins[alpha < model.C] > 1 - model.tol).all()
    assert (margins[alpha > 0] < 1 + model.tol).all()


@seeds
@kernels
@pytest.mark.parametrize("rows", [60, 400])
def test_decisions_match_scikit_learn(seed, kernel, rows):
    X, y, new = blobs(seed, rows)
    ours, theirs = SVM(kernel=kernel).fit(X, y), SVC(kernel=kernel, tol=1e-6).fit(X, y)
    theirs.decision_function_shape = "ovo"
    expected = theirs.decision_function(new).reshape(len(new), -1)
    # With more than two classes, scikit-learn's pairs favour their first class.
    expected *= 1 if y.max() == 1 else -1
    assert_allclose(ours.street_scores(new), expected, rtol=0.01, atol=0.01)


@seeds
@kernels
def test_votes_match_scikit_learn(seed, kernel):
    X, y, new = blobs(seed, rows=80)
    ours, theirs = SVM(kernel=kernel).fit(X, y), SVC(kernel=kernel, tol=1e-8).fit(X, y)
    assert_allclose(ours.decision_function(new), theirs.decision_function(new), atol=1e-3)
    assert_array_equal(ours.predict(new), theirs.predict(new))


@pytest.mark.parametrize("settings", SLIDERS, ids=str)
def test_deleting_the_other_points_moves_nothing(settings):
    for seed in range(6):
        X, y, new = blobs(seed, rows=60, columns=2, classes=2)
        model = SVM(**settings).fit(X, y)
        assert_optimal(model, X, y)
        again = SVM(**settings).fit(X[model.support_], y[model.support_])
        assert_allclose(again.decision_function(new), model.decision_function(new), atol=1e-4)


@pytest.mark.parametrize("settings", SLIDERS, ids=str)
def test_points_in_line_and_on_top_of_each_other(settings):
    for seed, rows in enumerate([2, 3, 5, 12, 60, 60]):
        X, y = np.random.default_rng(seed).integers(0, 3, (rows, 2)), np.arange(rows) % 2
        assert_optimal(SVM(**settings).fit(X, y), X, y)
        assert_optimal(SVM(**settings).fit(0 * X, y), 0 * X, y)


@pytest.mark.parametrize("offset", [0, 1e6])
def test_a_street_worked_out_on_paper(offset):
    X = np.array([[0, 0], [-3, 1], [2, 0], [6, 5]]) + offset
    model = SVM(C=1000, kernel="linear").fit(X, "aabb")
    assert model.support_.tolist() == [0, 2]
    assert_allclose(model.coef_, [[1, 0]], atol=1e-5)
    assert_allclose(X @ model.coef_[0] + model.intercept_, [-1, -4, 1, 5], atol=1e-4)


def test_unscaled_inputs_and_a_large_c_still_settle():
    X, y, _ = blobs(0, rows=200, columns=2, classes=2)
    X *= [1, 100]
    assert_optimal(SVM(1000, "linear", max_iter=100).fit(X, y), X, y)


def test_a_fit_that_does_not_settle_says_so():
    X, y, _ = blobs(0, rows=1100)
    with pytest.raises(InputError, match="did not settle in 5 steps"):
        SVM(max_iter=5).fit(X, y)
