import json
import random

import numpy as np
import pytest
from sklearn.datasets import load_breast_cancer, load_digits, load_iris
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import confusion_matrix
from sklearn.naive_bayes import GaussianNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

from classifylab import datasets
from classifylab.errors import InputError
from classifylab.workbench import Comparison, costs
from classifylab.workbench.tables import examples_of, read_table, suggest_label
from workbench.samples import as_csv, csv_of


def compare(data, *machine):
    return Comparison(examples_of(read_table(data), "label"), *machine)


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
    assert {key: comparison.run(key)["correct"] for key in expected} == expected


@pytest.mark.parametrize("load", [load_iris, load_breast_cancer, load_digits])
def test_tables_agree_with_scikit_learn(load):
    data = load()
    X, y = data.data[:600], data.target[:600]
    comparison = compare(as_csv(data.feature_names, X, y))
    test = np.arange(len(y)) % 5 == 4
    oracles = {
        "knn": make_pipeline(StandardScaler(), KNeighborsClassifier()),
        "naive_bayes": GaussianNB(),
        "logistic": make_pipeline(StandardScaler(), LogisticRegression()),
        "svm": make_pipeline(StandardScaler(), SVC()),
    }
    for key, oracle in oracles.items():
        answers = oracle.fit(X[~test], y[~test]).predict(X[test])
        assert comparison.run(key)["correct"] == np.sum(answers == y[test])
        assert comparison.confusion(key) == confusion_matrix(y[test], answers).tolist()


def test_the_baseline_and_a_class_that_training_never_saw():
    comparison = compare(as_csv(["x"], [[n % 3] for n in range(15)], "bbcbacbbcacbbcb"))
    assert comparison.summary()["baseline"] == {"label": "b", "correct": 1, "accuracy": 1 / 3}
    comparison.run("svm")
    assert [sum(row) for row in comparison.confusion("svm")] == [2, 1, 0]


def test_a_model_that_cannot_run_leaves_the_others_alone():
    comparison = compare(as_csv(["text"], [f"word{n}" for n in range(10)], "ab" * 5))
    assert "No word is in 2 or more" in comparison.run("logistic")["skipped"]
    assert comparison.run("naive_bayes")["correct"] == 1


def test_a_model_too_slow_for_the_table_says_so():
    comparison = compare(csv_of(datasets.wine()), costs.Machine(step=1e4, product=0))
    result = comparison.run("svm")
    assert (result["correct"], result["accuracy"]) == (None, None)
    assert "Too slow" in result["skipped"]
    assert comparison.run("knn")["correct"] == 34


def test_at_fifty_thousand_rows_only_a_hard_svm_is_too_slow_for_a_browser():
    X = np.random.default_rng(0).normal(size=(40_000, 20))
    hard = costs.Workload(X, np.arange(len(X)) % 2, X[:10_000])
    easy = costs.Workload(X[:, :2] + 9 * hard.labels[:, None], hard.labels, X[:10_000, :2])
    for cost in (costs.of_neighbours, costs.of_bayes, costs.of_logistic):
        assert costs.BROWSER.can_afford(cost(hard))
    assert costs.BROWSER.can_afford(costs.of_kernel(easy))
    assert not costs.BROWSER.can_afford(costs.of_kernel(hard))


def test_memory_is_limited_too():
    assert not costs.NATIVE.can_afford(costs.Cost(steps=0, numbers_held=1e9))


def test_a_damaged_file_gets_a_result_or_a_message():
    clean = csv_of(datasets.penguins().where(range(0, 342, 28))).decode()
    scraps = [*',;\t"\n\0 -.', "", "NA", "Total", "1e99", "a few more words", "\n\n", ",,,"]
    chance, results = random.Random(0), 0
    for _ in range(150):
        text = clean
        for _ in range(chance.randrange(12)):
            at = chance.randrange(len(text) + 1)
            text = text[:at] + chance.choice(scraps) + text[at + chance.choice([0, 1, 30]) :]
        try:
            table = read_table(text.encode())
            comparison = Comparison(examples_of(table, suggest_label(table)))
        except InputError:
            continue
        json.dumps([comparison.run(key) for key in comparison.candidates], allow_nan=False)
        results += 1
    assert results > 30
