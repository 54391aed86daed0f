"""`classify-lab evaluate` beside a scikit-learn script, as whole processes on the same file."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from bench.report import faster

COMMAND = Path(sys.executable).with_name("classify-lab")
PEER = """
import sys
import numpy as np
from sklearn import linear_model, naive_bayes, neighbors, preprocessing, svm
table = np.loadtxt(sys.argv[1], delimiter=",", skiprows=1)
X, y, test = table[:, :-1], table[:, -1], np.arange(1, len(table) + 1) % 5 == 0
X = preprocessing.StandardScaler().fit(X[~test]).transform(X)
models = [neighbors.KNeighborsClassifier, naive_bayes.GaussianNB]
models += [linear_model.LogisticRegression, svm.SVC]
print([int(sum(m().fit(X[~test], y[~test]).predict(X[test]) == y[test])) for m in models])
"""


def run(*command):
    """Seconds, peak megabytes and the JSON printed."""
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        printed = json.load(process.stdout)
        usage = os.wait4(process.pid, 0)[2]
    return time.perf_counter() - start, usage.ru_maxrss / 1024, printed


def rows():
    for size, rounds in [(5_000, 3), (50_000, 1)]:
        labels = np.arange(size) % 3
        inputs = np.random.default_rng(0).normal(size=(size, 8)) + labels[:, None]
        with TemporaryDirectory() as folder:
            file = Path(folder, "table.csv")
            np.savetxt(
                file,
                np.column_stack([inputs, labels]),
                "%.5g",
                ",",
                header="a,b,c,d,e,f,g,h,label",
                comments="",
            )
            commands = [
                (COMMAND, "evaluate", file, "--label=label", "--format=json"),
                (sys.executable, "-c", PEER, file),
            ]
            turns = [[run(*command) for command in commands] for _ in range(rounds)]
        (ours, our_memory, result), (theirs, their_memory, expected) = (
            min(side, key=lambda r: r[0]) for side in zip(*turns, strict=True)
        )
        counts = [
            result["models"][key]["correct"] for key in ("knn", "naive_bayes", "logistic", "svm")
        ]
        assert np.allclose(counts, expected, atol=3), (counts, expected)
        row = faster(f"`evaluate`, {size:,} rows", ours, "scikit-learn", theirs, 1)
        yield row._replace(
            ours=f"{row.ours}, {our_memory:.0f} MB", beside=f"{row.beside}, {their_memory:.0f} MB"
        )
