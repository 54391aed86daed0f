import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn import naive_bayes

from classifylab.models import GaussianNB, MultinomialNB, Pipeline, WordCounts
from models.samples import blobs, corpus, seeds


def inbox(**settings):
    refund = ["refund money", "money back", "refund please"]
    delivery = ["parcel late", "where parcel", "late delivery"]
    labels = ["refund"] * 3 + ["delivery"] * 3
    return Pipeline(WordCounts(), MultinomialNB(**settings)).fit(refund + delivery, labels)


@seeds
def test_word_counts_match_scikit_learn(seed):
    texts, y, new = corpus(seed, size=61)
    words = WordCounts().fit(texts)
    X, new = words.transform(texts), words.transform(new)
    priors = np.random.default_rng(seed).dirichlet(np.ones(y.max() + 1))
    for settings in {"alpha": 0.1 + seed}, {"fit_prior": False}, {"class_prior": priors}:
        ours = MultinomialNB(**settings).fit(X, y)
        theirs = naive_bayes.MultinomialNB(**settings).fit(X.toarray(), y)
        assert_allclose(ours.feature_log_prob_, theirs.feature_log_prob_)
        assert_allclose(ours.predict_proba(new), theirs.predict_proba(new.toarray()), atol=1e-9)


@seeds
def test_measurements_match_scikit_learn(seed):
    X, y, new = blobs(seed)
    X[y == 0, 0] = 1
    ours, theirs = GaussianNB().fit(X, y), naive_bayes.GaussianNB().fit(X, y)
    assert_allclose(ours.predict_proba(new), theirs.predict_proba(new), atol=1e-9)
    assert_array_equal(ours.predict(new), theirs.predict(new))


def test_constant_measurements_leave_the_priors():
    model = GaussianNB().fit([[0.1]] * 3, "abb")
    assert_allclose(model.predict_proba([[0.1]]), [[1 / 3, 2 / 3]])


def test_the_inbox():
    clear, tied = inbox().predict_proba(["late money parcel", "refund parcel"])
    assert_allclose(clear, [0.75, 0.25])
    assert tied[0] == tied[1] == pytest.approx(0.5)


def test_a_long_text_does_not_underflow():
    assert_allclose(inbox().predict_proba(["refund parcel " * 5000 + "late"]), [[0.75, 0.25]])


def test_without_smoothing_one_word_vetoes_a_class():
    shares = inbox(alpha=0).predict_proba(["late parcel", "late money"])
    assert_allclose(shares, [[1, 0], [0.5, 0.5]])


def test_skipping_or_smoothing_unseen_words_changes_the_answer():
    words, new = WordCounts(), ["lunch with mum"]
    X = words.fit_transform(["win cash", "see you at lunch today"])
    model, counts = MultinomialNB().fit(X, ["spam", "ham"]), words.transform(new)
    assert_allclose(model.predict_proba(counts), [[0.6, 0.4]])
    smoothed = model.predict_joint_log_proba(counts, unseen=words.unseen(new))
    assert_allclose(smoothed, [[-7.4547, -7.2848]], atol=1e-4)
