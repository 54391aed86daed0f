"""The models' speed beside scikit-learn's, on native Python."""

import os
import random
import subprocess
import sys
import tempfile
import time
from functools import partial

from sklearn import linear_model, naive_bayes
from sklearn.feature_extraction.text import CountVectorizer, TfidfVectorizer
from sklearn.pipeline import make_pipeline

from bench.report import faster
from classifylab import datasets
from classifylab.models import LogisticRegression, MultinomialNB, Pipeline, TfIdf, WordCounts

KNN_PROCESS = """
import numpy as np
from {module} import {model}
y = np.arange({rows}) % 3
X = np.random.default_rng(0).normal(size=({rows}, {columns})) + y[:, None] / 2
train = {rows} * 4 // 5
{model}().fit(X[:train], y[:train]).predict(X[train:])
"""


def race(job, ours, theirs, rounds, target=1):
    """The best time of each. They take turns, so that a busy moment slows both."""
    times = [(seconds(ours), seconds(theirs)) for _ in range(rounds)]
    best_of_ours, best_of_theirs = map(min, zip(*times, strict=True))
    return faster(job, best_of_ours, "scikit-learn", best_of_theirs, target)


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def enlarged(texts, times):
    """Copies with some words respelt, so that the vocabulary grows as a real corpus's would."""
    chance = random.Random(0)
    return texts + [
        " ".join(f"x{copy}{word}" if chance.random() < 0.1 else word for word in text.split())
        for copy in range(1, times)
        for text in texts
    ]


def time_text(job, ours, theirs):
    for name, data in ("reviews", datasets.reviews()), ("subject lines", datasets.subjects()):
        for times in 1, 10:
            examples = enlarged(data.train.inputs, times), data.train.labels.tolist() * times
            fits = partial(ours.fit, *examples), partial(theirs.fit, *examples)
            yield race(
                f"{job}, {name} × {times}", *fits, rounds=15 if times == 1 else 5, target=2.5
            )


def time_naive_bayes():
    ours = Pipeline(WordCounts(), MultinomialNB())
    theirs = make_pipeline(CountVectorizer(), naive_bayes.MultinomialNB())
    return time_text("Text to naive Bayes", ours, theirs)


def time_logistic_regression():
    pairs = {"ngram_range": (1, 2), "min_df": 2}
    ours = Pipeline(WordCounts(**pairs), TfIdf(), LogisticRegression())
    theirs = make_pipeline(TfidfVectorizer(**pairs), linear_model.LogisticRegression())
    return time_text("Text to TF-IDF and logistic regression", ours, theirs)


def time_knn():
    """Whole processes, imports included. The first round leaves compiled modules for the rest."""
    bytecode = tempfile.TemporaryDirectory()
    env = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": bytecode.name}

    def process(module, model, **size):
        script = KNN_PROCESS.format(module=module, model=model, **size)
        return partial(subprocess.run, [sys.executable, "-c", script], env=env, check=True)

    for rows in 5_000, 50_000:
        for columns in 2, 10, 30:
            ours = process("classifylab.models", "KNNClassifier", rows=rows, columns=columns)
            theirs = process(
                "sklearn.neighbors", "KNeighborsClassifier", rows=rows, columns=columns
            )
            yield race(f"Batch k-NN, {rows:,} rows × {columns} columns", ours, theirs, rounds=2)
    bytecode.cleanup()


def rows():
    yield from time_naive_bayes()
    yield from time_logistic_regression()
    yield from time_knn()
