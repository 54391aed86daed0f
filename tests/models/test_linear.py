import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn import linear_model, svm

from classifylab.models import ConvergenceWarning, LinearSVM, LogisticRegression, TfIdf, WordCounts
from models.samples import blobs, corpus, seeds


def table(seed):
    X, y, _ = blobs(seed)
    return X, X, y


def text(seed):
    texts, y, _ = corpus(seed)
    X = TfIdf().fit_transform(WordCounts().fit_transform(texts))
    return X, X.toarray(), y


kinds = pytest.mark.parametrize("kind", [table, text])


@seeds
@kinds
def test_logistic_regression_matches_scikit_learn(seed, kind):
    X, dense, y = kind(seed)
    ours, theirs = LogisticRegression().fit(X, y), linear_model.LogisticRegression().fit(dense, y)
    assert_allclose(ours.predict_proba(X), theirs.predict_proba(dense), atol=0.01)


@seeds
@kinds
def test_logistic_regression_reaches_the_same_optimum(seed, kind):
    X, dense, y = kind(seed)
    C = 10.0 ** (seed % 4 - 2)
    ours = LogisticRegression(C=C, tol=1e-9).fit(X, y)
    theirs = linear_model.LogisticRegression(alpha=1 / C, tol=1e-9, solver="newton-cg")
    theirs.fit(dense, y)
    assert ours.converged_
    assert_allclose(ours.decision_function(X), theirs.decision_function(dense), atol=1e-4)
    assert_array_equal(ours.predict(X), theirs.predict(dense))


@seeds
@kinds
def test_linear_svm_matches_scikit_learn(seed, kind):
    X, dense, y = kind(seed)
    C = 10.0 ** (seed % 4 - 2)
    ours, theirs = LinearSVM(C).fit(X, y), svm.LinearSVC(C=C, tol=1e-9, dual=False).fit(dense, y)
    assert_allclose(ours.decision_function(X), theirs.decision_function(dense), atol=1e-3)


@pytest.mark.parametrize("model", [LogisticRegression, LinearSVM])
@pytest.mark.parametrize("scale", [1e6, 1e30])
def test_huge_inputs_do_not_overflow(model, scale):
    X = [[-2 * scale], [-scale], [scale], [3 * scale]]
    assert model().fit(X, "aabb").predict(X).tolist() == list("aabb")


def test_running_out_of_steps_is_recorded():
    X, y, _ = blobs(0)
    with pytest.warns(ConvergenceWarning):
        assert not LogisticRegression(max_iter=2).fit(X, y).converged_
