"""The exercise's plain solution and the numpy models are two writings of the same methods."""

import numpy as np
from numpy.testing import assert_allclose

from classifylab.exercises import classify as solution
from classifylab.models import KNNClassifier, MultinomialNB, Standardiser, WordCounts
from models.samples import corpus, seeds


@seeds
def test_neighbours(seed):
    chance, k = np.random.default_rng(seed), 2 * seed + 1
    points, queries = chance.integers(0, 6, (2, 30, 2)).tolist()
    labels = chance.integers(0, 2, 30).tolist()
    model = KNNClassifier(k).fit(points, labels)
    for query, distances, rows in zip(queries, *model.kneighbors(queries), strict=True):
        assert rows.tolist() == solution.nearest(points, query, k)
        assert_allclose(distances, [solution.distance(points[row], query) for row in rows])
        assert model.predict([query]) == [solution.knn_predict(points, labels, query, k)]
    columns = [solution.standardise(column) for column in np.transpose(points).tolist()]
    assert_allclose(Standardiser().fit_transform(points).T, columns)


@seeds
def test_naive_bayes(seed):
    texts, _, new = corpus(seed)
    emails, labels = [text.split() for text in texts], [1] * 20 + [0] * 40
    words = WordCounts(tokeniser=str.split)
    model = MultinomialNB().fit(words.fit_transform(texts), labels)
    X, unseen = words.transform(new), words.unseen(new)
    spam = solution.count_words(emails[:20])
    sizes = sum(spam.values()), len(words.terms_)
    scores = [solution.log_score(text.split(), 1 / 3, spam, *sizes) for text in new]
    assert_allclose(model.predict_joint_log_proba(X, unseen)[:, 1], scores)
    answers = [solution.nb_predict(emails, labels, text.split()) for text in new]
    assert model.predict(X, unseen).tolist() == answers
