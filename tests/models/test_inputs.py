import numpy as np
import pytest

from classifylab import models as m
from classifylab.errors import InputError

X, Y = [[9, 0], [8, 1], [0, 9], [1, 8]], [0, 0, 1, 1]
classifiers = pytest.mark.parametrize(
    "make",
    [
        lambda: m.KNNClassifier(1),
        m.MultinomialNB,
        m.GaussianNB,
        m.LogisticRegression,
        m.LinearSVM,
        m.SVM,
    ],
)


@classifiers
@pytest.mark.parametrize("pair", [("b", "a"), (True, False), (2.5, -1), (1, "1"), ((0, 1), (1, 0))])
def test_labels_of_any_type_come_back(make, pair):
    labels = [pair[number] for number in Y]
    assert make().fit(X, labels).predict(X).tolist() == labels


@classifiers
def test_inputs_are_left_unchanged_and_no_rows_get_no_answers(make):
    table = np.array(X, float)
    table.flags.writeable = False
    assert make().fit(table, Y).predict(table[:0]).tolist() == []


@classifiers
@pytest.mark.parametrize(
    ("table", "labels", "new", "rule"),
    [
        ([[1, 2], [3]], [0, 1], X, "as many in every row"),
        ([["tall"], [1]], [0, 1], X, "must be numbers"),
        ([[np.nan], [1]], [0, 1], X, "missing"),
        ([[1e200], [1]], [0, 1], X, "larger than"),
        ([[], []], [0, 1], X, "at least one row and one column"),
        (X, [0, 1], X, "4 rows and 2 labels"),
        (X, [0, 1, 0, np.nan], X, "No label may be missing"),
        (X, [[0], [0], [1], [1]], X, "single value"),
        (X, Y, [1, 2], "list of rows"),
        (X, Y, [[1, 2, 3]], "2 columns, as in training, not 3"),
    ],
)
def test_a_bad_table_is_told_the_rule(make, table, labels, new, rule):
    with pytest.raises(InputError, match=rule):
        make().fit(table, labels).predict(new)


@classifiers
def test_predicting_before_fitting_is_told_the_rule(make):
    with pytest.raises(InputError, match="fit"):
        make().predict(X)


@pytest.mark.parametrize(
    ("mistake", "rule"),
    [
        (lambda: m.KNNClassifier(5).fit(X, Y), r"number of points \(4\), not 5"),
        (lambda: m.KNNClassifier(1.5).fit(X, Y), "whole number"),
        (lambda: m.KNNClassifier(metric="miles"), "one of euclidean, manhattan, cosine"),
        (lambda: m.KNNClassifier(1).fit(m.SparseRows.from_dense(X), Y), "cosine"),
        (lambda: m.KNNRegressor(1).fit(X, [1]), "one number for each"),
        (lambda: m.euclidean([1, 2], [1]), "one length"),
        (lambda: m.KDTree(X).search([1]), "one point of 2 numbers"),
        (lambda: m.HNSW(X, M=1), "at least 2"),
        (lambda: m.Standardiser().transform(X), "fit"),
        (lambda: m.WordCounts().transform(["new"]), "fit"),
        (lambda: m.WordCounts().fit("one text"), "in a list"),
        (lambda: m.WordCounts().fit([None]), "must be a string"),
        (lambda: m.WordCounts().fit([]), "no words"),
        (lambda: m.WordCounts(min_df=2).fit(["one", "two"]), "2 or more"),
        (lambda: m.WordCounts(ngram_range=(2, 1)), "shortest, longest"),
        (lambda: m.TfIdf().transform(X), "fit"),
        (lambda: m.TfIdf().fit([[-1]]), "negative"),
        (lambda: m.MultinomialNB(alpha=-1), "0 or more"),
        (lambda: m.MultinomialNB().fit([[-1]], [0]), "negative"),
        (lambda: m.MultinomialNB(class_prior=[1, 1]).fit(X, Y), "add up to 1"),
        (lambda: m.LogisticRegression().fit(X, "aaaa"), "at least 2 classes"),
        (lambda: m.SVM(C=0), "C must be a number above 0"),
        (lambda: m.SVM(gamma="wide"), "gamma must be"),
        (lambda: m.SVM().fit(m.SparseRows.from_dense(X), Y), "full table"),
        (lambda: m.SVM().fit(X, Y).coef_, "Only the linear kernel"),
        (lambda: m.least_sure([[0.5, 0.5]], 10), "from 0 to 1"),
    ],
)
def test_a_bad_setting_is_told_the_rule(mistake, rule):
    with pytest.raises(InputError, match=rule):
        mistake()
