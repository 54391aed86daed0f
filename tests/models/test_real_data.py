import json
import re
from pathlib import Path

import pytest
from numpy.testing import assert_allclose

from classifylab import datasets
from classifylab.models import MultinomialNB, Pipeline, WordCounts
from models import figures
from tasks.site.project import run_in_pyodide


@pytest.fixture(scope="module")
def native():
    return figures.figures()


@pytest.fixture(scope="module")
def sonnets():
    try:
        return datasets.sonnets()
    except FileNotFoundError:
        pytest.skip("built without the sonnets")


def poet_guesser(**settings):
    words = WordCounts(tokeniser=lambda text: re.findall("[a-z]+", text.lower().replace("'", "")))
    return Pipeline(words, MultinomialNB(**settings))


def test_review_sentences(native):
    assert native["reviews"] == {
        "lexicon": 466,
        "logistic": 487,
        "naive Bayes": 492,
        "linear SVM": 492,
        "cascade 0.1": 509,
        "cascade 0.2": 531,
        "cascade 0.3": 551,
        "cascade 0.5": 569,
        "cascade 1": 586,
    }


def test_standardising_helps_on_real_tables(native):
    assert native["tables"] == {"wine": [24, 34], "penguins": [51, 67]}


def test_pyodide_gets_the_same_results(native):
    browser = json.loads(run_in_pyodide(Path(figures.__file__)))
    assert browser["reviews"] == native["reviews"]
    assert browser["tables"] == native["tables"]
    for name, numbers in native["numbers"].items():
        assert_allclose(browser["numbers"][name], numbers, atol=1e-6, err_msg=name)


@pytest.mark.parametrize(("alpha", "expected"), [(0.1, 37), (1, 36), (2, 31), (5, 30)])
def test_smoothing_the_sonnets(sonnets, alpha, expected):
    assert figures.right(poet_guesser(alpha=alpha), sonnets) == expected


@pytest.mark.parametrize("fit_prior", [True, False])
def test_the_sonnets_misses_and_telling_words(sonnets, fit_prior):
    guesser = poet_guesser(fit_prior=fit_prior).fit(sonnets.train.inputs, sonnets.train.labels)
    misses = sonnets.test.where(guesser.predict(sonnets.test.inputs) != sonnets.test.labels)
    assert (misses.labels.tolist(), misses.numbers.tolist()) == (["Browning"] * 2, [10, 35])
    vocabulary = guesser.preparation[0].vocabulary_
    assert len(vocabulary) == 3329
    browning, shakespeare = guesser.model.feature_log_prob_
    columns = [vocabulary[word] for word in ("your", "doth", "love", "beloved", "between")]
    expected = [3.532, 2.705, -0.126, -2.642, -2.929]
    assert_allclose((shakespeare - browning)[columns], expected, atol=5e-4)
