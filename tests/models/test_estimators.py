"""The models among pandas' tables and scikit-learn's tools."""

import numpy as np
import pandas as pd
import pytest
from sklearn.base import clone
from sklearn.datasets import load_iris
from sklearn.impute import SimpleImputer
from sklearn.model_selection import GridSearchCV, cross_val_score
from sklearn.neighbors import KNeighborsRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler
from sklearn.svm import SVC

from classifylab import models as m
from classifylab.errors import InputError

FLOWERS, SPECIES = load_iris(return_X_y=True, as_frame=True)
classifiers = pytest.mark.parametrize(
    "model",
    [
        m.KNNClassifier(3),
        m.MultinomialNB(alpha=0.5),
        m.GaussianNB(),
        m.LogisticRegression(C=2),
        m.LinearSVM(),
        m.SVM(),
        m.Pipeline(m.Imputer(), m.Standardiser(), m.SVM()),
    ],
)


@classifiers
def test_cloning_and_stratified_cross_validation(model):
    assert clone(model).get_params() == model.get_params()
    # The flowers are sorted by species, so folds that were not stratified would score 0.
    assert cross_val_score(model, FLOWERS, SPECIES, cv=3).min() > 0.85


def test_a_grid_search_through_either_pipeline_agrees_with_scikit_learn():
    def scores(pipeline, name):
        search = GridSearchCV(pipeline, {name: [0.03, 1]}, cv=3).fit(FLOWERS, SPECIES)
        return [*search.cv_results_["mean_test_score"], search.score(FLOWERS, SPECIES)]

    expected = pytest.approx(scores(make_pipeline(StandardScaler(), SVC()), "svc__C"), abs=0.01)
    assert scores(make_pipeline(m.Standardiser(), m.SVM()), "svm__C") == expected
    assert scores(m.Pipeline(m.Standardiser(), m.SVM()), "svm__C") == expected


def test_text_and_regression_in_scikit_learns_tools():
    words = clone(make_pipeline(m.WordCounts(), m.TfIdf(), m.LogisticRegression()))
    assert words.fit(["good film", "bad film"], ["+", "-"]).predict(["bad"]).tolist() == ["-"]
    X, y = np.split(np.random.default_rng(0).normal(size=(40, 3)), [2], axis=1)
    theirs = cross_val_score(KNeighborsRegressor(), X, y.ravel())
    assert cross_val_score(m.KNNRegressor(), X, y.ravel()) == pytest.approx(theirs)


@classifiers
def test_columns_in_another_order_are_refused(model):
    fitted = clone(model).fit(FLOWERS, SPECIES)
    assert fitted.score(FLOWERS, SPECIES) == fitted.score(FLOWERS.to_numpy(), SPECIES)
    with pytest.raises(InputError, match="in that order"):
        fitted.predict(FLOWERS.iloc[:, ::-1])


@classifiers
def test_a_fitted_model_keeps_its_own_copy(model):
    X, y = FLOWERS.to_numpy(copy=True), SPECIES.to_numpy(copy=True)
    fitted = clone(model).fit(X, y)
    before = fitted.predict(FLOWERS)
    X[:], y[:] = 0, 0
    assert (fitted.predict(FLOWERS) == before).all()


@pytest.mark.parametrize(
    "labels",
    [
        *(["a", "b", gap] for gap in (None, np.nan, pd.NA, pd.NaT, "", np.ma.masked)),
        np.array(["a", "b", np.nan]),
        np.ma.array([0, 1, 1], mask=[0, 0, 1]),
        pd.Series([0, 1, None], dtype="Int64"),
    ],
)
def test_a_missing_label_is_refused(labels):
    with pytest.raises(InputError, match=r"missing|masked"):
        m.GaussianNB().fit([[0], [1], [2]], labels)


def test_masked_inputs_are_refused():
    X = np.ma.array([[0.0], [1.0]], mask=[[0], [1]])
    for rows in X, list(X):
        with pytest.raises(InputError, match="masked"):
            m.GaussianNB().fit(rows, "ab")


@pytest.mark.parametrize("strategy", ["median", "most_frequent"])
def test_the_imputer_agrees_with_scikit_learn(strategy):
    train, new = np.random.default_rng(0).choice([1, 2, 5, 9, np.nan], (2, 12, 6))
    theirs = SimpleImputer(strategy=strategy).fit(train).transform(new)
    assert (m.Imputer(strategy).fit(train).transform(new) == theirs).all()


@pytest.mark.parametrize("most", [None, 3, 5])
def test_one_hot_agrees_with_scikit_learn(most):
    chance = np.random.default_rng(0)
    train, new = (chance.choice(list(values), (15, 4)).tolist() for values in ("bcdef", "abcdefg"))
    theirs = OneHotEncoder(handle_unknown="ignore", max_categories=most).fit(train).transform(new)
    assert (m.OneHot(most).fit(train).transform(new).toarray() == theirs.toarray()).all()
