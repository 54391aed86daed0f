"""Prints what the models make of the real data sets, as JSON. Runs natively and in Pyodide."""

import json
import sys

if sys.platform == "emscripten":
    sys.path[:0] = ["py", ".cache/site-packages"]

from classifylab import datasets
from classifylab import models as m


def right(model, data):
    answers = model.fit(data.train.inputs, data.train.labels).predict(data.test.inputs)
    return int((answers == data.test.labels).sum())


def on_tf_idf(model):
    return m.Pipeline(m.WordCounts(ngram_range=(1, 2), min_df=2), m.TfIdf(), model)


def on_reviews():
    reviews, logistic = datasets.reviews(), on_tf_idf(m.LogisticRegression())
    test, recorded = reviews.test, datasets.recorded_answers().answers
    lexicon = m.LexiconScorer(datasets.lexicon()).predict(test.inputs)
    figures = {
        "lexicon": int((lexicon == (test.labels == "positive")).sum()),
        "logistic": right(logistic, reviews),
        "naive Bayes": right(m.Pipeline(m.WordCounts(), m.MultinomialNB()), reviews),
        "linear SVM": right(on_tf_idf(m.LinearSVM()), reviews),
    }
    cheap, probabilities = logistic.predict(test.inputs), logistic.predict_proba(test.inputs)
    for share in 0.1, 0.2, 0.3, 0.5, 1:
        passed_on = m.least_sure(probabilities, share)
        answers = m.cascade(cheap, passed_on, lambda row: recorded[test.numbers[row]])
        figures[f"cascade {share}"] = int((answers == test.labels).sum())
    return figures


def on_tables():
    return {
        name: [
            right(m.Pipeline(*steps, m.KNNClassifier()), data) for steps in ([], [m.Standardiser()])
        ]
        for name, data in [("wine", datasets.wine()), ("penguins", datasets.penguins())]
    }


def numbers():
    penguins = datasets.penguins()
    X, y = m.Standardiser().fit_transform(penguins.inputs), penguins.labels
    results = {
        "SMO": m.SVM(tol=1e-9).fit(X, y).decision_function(X),
        "interior point": m.SVM(1000, "linear").fit(X[::4], y[::4]).decision_function(X),
        "logistic": m.LogisticRegression().fit(X, y).predict_proba(X),
        "Gaussian": m.GaussianNB().fit(X, y).predict_proba(X),
        "k-NN": m.KNNClassifier().fit(X, y).kneighbors(X)[0],
    }
    searches = {index.__name__: index(X).search(X[0], 5).rows for index in (m.KDTree, m.HNSW)}
    return {name: result.ravel().tolist() for name, result in results.items()} | searches


def figures():
    return {"reviews": on_reviews(), "tables": on_tables(), "numbers": numbers()}


if __name__ == "__main__":
    print(json.dumps(figures()))
