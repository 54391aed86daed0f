"""`classify-lab evaluate` beside a scikit-learn script, as whole processes on the same file."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd

from bench.commands import COMMAND
from bench.report import faster

# It only scores the held-out rows, where `evaluate` cross-validates too.
PEER = """
import sys
import numpy as np, pandas as pd
from sklearn import compose, impute, linear_model, naive_bayes, neighbors, preprocessing, svm
from sklearn.pipeline import make_pipeline
X = pd.read_csv(sys.argv[1])
y, test = X.pop("label"), np.arange(1, len(X) + 1) % 5 == 0
numbers = make_pipeline(impute.SimpleImputer(strategy="median"), preprocessing.StandardScaler())
one_hot = preprocessing.OneHotEncoder(handle_unknown="ignore", max_categories=100)
X = compose.make_column_transformer(
    (numbers, list(X.select_dtypes("number"))), remainder=one_hot, sparse_threshold=0
).fit(X[~test]).transform(X)
models = [neighbors.KNeighborsClassifier, svm.SVC, linear_model.LogisticRegression]
models += [naive_bayes.GaussianNB]
print([int(sum(m().fit(X[~test], y[~test]).predict(X[test]) == y[test])) for m in models])
"""


def run(*command):
    """Seconds, peak megabytes and the JSON printed."""
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        printed = json.load(process.stdout)
        usage = os.wait4(process.pid, 0)[2]
    return time.perf_counter() - start, usage.ru_maxrss / 1024, printed


def table(size, mixed):
    """Eight numbers and, if mixed, gaps and four categories, one with thousands of values."""
    chance, labels = np.random.default_rng(0), np.arange(size) % 3
    rows = pd.DataFrame(chance.normal(size=(size, 8)) + labels[:, None], columns=list("abcdefgh"))
    if mixed:
        rows = rows.mask(chance.random(rows.shape) < 0.05)
        for values in (2, 5, 12, 3000):
            rows[f"of {values}"] = [f"v{n}" for n in chance.integers(0, values, size) + labels // 2]
    return rows.assign(label=labels).to_csv(index=False, float_format="%.5g")


def rows():
    for size, mixed, rounds in [(5_000, False, 3), (50_000, False, 1), (50_000, True, 1)]:
        with TemporaryDirectory() as folder:
            file = Path(folder, "table.csv")
            file.write_text(table(size, mixed))
            commands = [
                (COMMAND, "evaluate", file, "--label=label", "--format=json"),
                (sys.executable, "-c", PEER, file),
            ]
            turns = [[run(*command) for command in commands] for _ in range(rounds)]
        (ours, our_memory, result), (theirs, their_memory, expected) = (
            min(side, key=lambda r: r[0]) for side in zip(*turns, strict=True)
        )
        counts = [result["models"][key]["correct"] for key in ("knn", "svm", "logistic")]
        assert np.allclose(counts, expected[:3], rtol=0.01), (counts, expected)
        name = f"`evaluate`, {size:,} {'mixed ' * mixed}rows"
        row = faster(name, ours, "scikit-learn", theirs, 1)
        yield row._replace(
            ours=f"{row.ours}, {our_memory:.0f} MB", beside=f"{row.beside}, {their_memory:.0f} MB"
        )
