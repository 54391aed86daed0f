import json
import random

import numpy as np
import pytest
from sklearn.datasets import load_breast_cancer, load_digits, load_iris
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import confusion_matrix, precision_score, recall_score
from sklearn.naive_bayes import CategoricalNB, GaussianNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

from classifylab import datasets
from classifylab.errors import InputError
from classifylab.workbench import costs, scores, trials, views
from workbench.samples import as_csv, compare, csv_of, passengers, saved


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("wine", {"knn": 34}),
        ("penguins", {"knn": 67}),
        ("reviews", {"naive_bayes": 492, "logistic": 487, "svm": 492}),
    ],
)
def test_the_labs_figures(name, expected):
    comparison = compare(csv_of(getattr(datasets, name)()))
    assert {key: comparison.test(key)["correct"] for key in expected} == expected


@pytest.mark.parametrize("load", [load_iris, load_breast_cancer, load_digits])
def test_tables_agree_with_scikit_learn(load):
    data = load()
    X, y = data.data[:600], data.target[:600]
    comparison = compare(as_csv(data.feature_names, X, y))
    test = np.arange(len(y)) % 5 == 4
    oracles = {
        "knn": make_pipeline(StandardScaler(), KNeighborsClassifier()),
        "naive_bayes": make_pipeline(StandardScaler(), GaussianNB(var_smoothing=1e-5)),
        "logistic": make_pipeline(StandardScaler(), LogisticRegression()),
        "svm": make_pipeline(StandardScaler(), SVC()),
    }
    for key, oracle in oracles.items():
        answers = oracle.fit(X[~test], y[~test]).predict(X[test])
        result = comparison.test(key)
        assert result["correct"] == np.sum(answers == y[test])
        assert result["confusion"] == confusion_matrix(y[test], answers).tolist()
        assert result["recall"] == pytest.approx(recall_score(y[test], answers, average=None))
        assert result["precision"] == pytest.approx(precision_score(y[test], answers, average=None))


def test_the_baseline_and_a_class_that_training_never_saw():
    comparison = compare(as_csv(["x"], [[n % 3] for n in range(15)], "bbcbacbbcacbbcb"))
    assert comparison.summary()["baseline"].items() >= {"label": "b", "correct": 1}.items()
    assert [sum(row) for row in comparison.test("svm")["confusion"]] == [2, 1, 0]


def test_a_model_that_cannot_run_leaves_the_others_alone():
    comparison = compare(as_csv(["text"], [f"word{n}" for n in range(10)], "ab" * 5))
    assert "No word is in 2 or more" in comparison.test("logistic")["skipped"]
    assert comparison.test("naive_bayes")["correct"] == 1


def test_a_model_too_slow_for_the_table_says_so():
    comparison = compare(csv_of(datasets.wine()), machine=costs.Machine(step=1e4, product=0))
    result = comparison.test("svm")
    assert (result["correct"], result["accuracy"]) == (None, None)
    assert "Too slow" in result["skipped"]
    assert comparison.test("knn")["correct"] == 34


def test_at_fifty_thousand_rows_only_a_hard_svm_is_too_slow_for_a_browser():
    X = np.random.default_rng(0).normal(size=(40_000, 20))
    hard = costs.Workload(X, np.arange(len(X)) % 2, X[:10_000])
    easy = costs.Workload(X[:, :2] + 9 * hard.labels[:, None], hard.labels, X[:10_000, :2])
    for cost in (costs.of_neighbours, costs.of_logistic):
        assert costs.BROWSER.can_afford(cost(hard))
    assert costs.BROWSER.can_afford(costs.of_kernel(easy))
    assert not costs.BROWSER.can_afford(costs.of_kernel(hard))


def test_memory_is_limited_too():
    assert not costs.NATIVE.can_afford(costs.Cost(steps=0, numbers_held=1e9))


def test_a_damaged_file_gets_a_result_or_a_message():
    clean = csv_of(datasets.penguins().where(range(0, 342, 28))).decode()
    scraps = [*',;\t"\n\0 -.', "", "NA", "Total", "1e99", "a few more words", "\n\n", ",,,"]
    chance, results = random.Random(0), 0
    for _ in range(100):
        text = clean
        for _ in range(chance.randrange(12)):
            at = chance.randrange(len(text) + 1)
            text = text[:at] + chance.choice(scraps) + text[at + chance.choice([0, 1, 30]) :]
        try:
            comparison = compare(text.encode())
        except InputError:
            continue
        figures = [*map(comparison.test, comparison.candidates), comparison.validate("naive_bayes")]
        json.dumps([comparison.summary(), figures], allow_nan=False)
        results += 1
    assert results > 30


def test_naive_bayes_counts_categories_as_scikit_learn_does():
    X = np.random.default_rng(0).integers(0, [2, 3, 7], (200, 3))
    y, test = (X.sum(axis=1) + np.arange(200) % 3) // 4, np.arange(200) % 5 == 4
    comparison = compare(as_csv("abc", np.array(list("pqrstuv"))[X], y))
    comparison.test("naive_bayes")
    ours = comparison.trained["naive_bayes"].model.predict_proba(comparison.examples.inputs)
    np.testing.assert_allclose(ours, CategoricalNB().fit(X[~test], y[~test]).predict_proba(X))


def test_thousands_of_categories_stay_narrow_or_sparse():
    towns = [[f"town {n % 1001}"] for n in range(4004)]
    comparison = compare(as_csv(["town"], towns, [n % 1001 % 2 for n in range(4004)]))
    assert comparison.test("logistic")["accuracy"] == 1
    comparison.test("knn")
    assert comparison.trained["knn"].model.points_.shape[1] == 100


def test_folds_are_stratified_and_never_touch_the_held_out_rows(monkeypatch):
    for most, step in (10_000, 1), (50, 3):
        monkeypatch.setattr(trials, "MOST_VALIDATED", most)
        comparison = compare(saved(passengers()))
        rows = np.concatenate([fold.test for fold in comparison.folds])
        assert len(set(rows) & set(comparison.held_out.train)) == len(rows) == 120 / step
        assert all(sorted([*f.train, *f.test]) == sorted(rows) for f in comparison.folds)
        assert np.ptp([fold.labels[fold.test].sum() for fold in comparison.folds]) <= 1


def test_trials_of_settings_and_inputs_match_a_fresh_comparison():
    data = saved(passengers())
    comparison = compare(data)
    assert comparison.validate_with("knn", 15) == compare(data, settings={"knn": 15}).validate(
        "knn"
    )
    fewer = compare(data, roles={"sex": "ignored"}).validate("svm")
    assert comparison.validate_without("svm", "sex") == fewer != comparison.validate("svm")


@pytest.mark.parametrize(
    ("wins", "losses", "differ"), [(6, 0, True), (5, 0, False), (60, 45, False)]
)
def test_a_gap_that_may_be_chance_is_not_a_difference(wins, losses, differ):
    first = np.repeat([True, False], [wins, losses])
    assert scores.differ(first, ~first) == differ


def test_the_verdict():
    X = np.random.default_rng(0).normal(size=(200, 2))
    quadrants = compare(as_csv("xy", X, (X[:, 0] * X[:, 1] > 0).tolist()))
    for key in quadrants.candidates:
        quadrants.validate(key)
    assert {quadrants.ranking()["best"], *quadrants.ranking()["level_with_best"]} <= {"knn", "svm"}
    noise = compare(as_csv("xy", X, "ab" * 100))
    noise.validate("logistic")
    assert "no model is clearly better" in noise.ranking()["verdict"]


def test_the_picture_rings_the_misses():
    comparison = compare(saved(passengers()))
    correct = comparison.test("svm")["correct"]
    picture = views.picture(comparison, "svm", "fare", "sex")
    assert (len(picture["points"]), picture["y"]["ticks"]) == (150, ["female", "male"])
    fares = [float(miss["cells"][1]) for miss in views.misses(comparison, "svm")]
    assert picture["misses"][:, 0].tolist() == fares
    assert len(fares) == 30 - correct


def test_a_column_of_large_numbers_does_not_blur_the_others_for_naive_bayes():
    rows = [[n * 7 % 11 * 1e7, n % 2 + n % 3 / 10] for n in range(60)]
    assert compare(as_csv("xy", rows, "ab" * 30)).test("naive_bayes")["accuracy"] == 1


def test_a_column_that_is_constant_in_one_class_does_not_outvote_a_clear_one():
    rows = [[n % 2 * 5 + n % 3 - 1, int(n % 14 == 1)] for n in range(70)]
    assert compare(as_csv("xy", rows, "ab" * 35)).validate("naive_bayes")["mean"] == 1


def test_the_picture_starts_with_inputs_that_spread_the_points():
    comparison = compare(as_csv("xyz", [[n % 3, n * n, n / 7] for n in range(40)], "ab" * 20))
    comparison.test("knn")
    picture = views.picture(comparison, "knn")
    assert (picture["x"]["name"], picture["y"]["name"]) == ("y", "z")
