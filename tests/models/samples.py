"""Seeded random inputs for the models' tests."""

import numpy as np
import pytest

seeds = pytest.mark.parametrize("seed", range(12))


def blobs(seed, rows=None, columns=None, classes=None):
    """Overlapping classes: training rows, their labels and some new rows."""
    chance = np.random.default_rng(seed)
    rows = rows or chance.integers(20, 120)
    columns = columns or chance.integers(2, 9)
    classes = classes or 2 + seed % 3
    y = chance.permutation(np.arange(rows + 40) % classes)
    X = chance.normal(size=(rows + 40, columns)) + chance.normal(size=(classes, columns))[y]
    return X[:rows], y[:rows], X[rows:]


def corpus(seed, size=60):
    """Texts of every length from empty up, their labels and some new texts."""
    chance = np.random.default_rng(seed)
    words = ["Good", "good!", "isn't", "a", "café", "x_1", "42", "Ünï", "плохо", "so-so", "\n"]
    words += [f"w{number}" for number in range(150)]
    weights = 1 / np.arange(3, len(words) + 3)
    texts = [
        " ".join(chance.choice(words, chance.integers(0, 14), p=weights / weights.sum()))
        for _ in range(size + 20)
    ]
    return texts[:size], np.arange(size) % (2 + seed % 3), texts[size:]
