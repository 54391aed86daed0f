"""The data sets that the labs use.

>>> from classifylab import datasets
>>> penguins = datasets.penguins()
>>> len(penguins.train), len(penguins.test)
(274, 68)
"""

from classifylab.datasets.content_filter import fit_to_show
from classifylab.datasets.dataset import Dataset, is_held_out
from classifylab.datasets.named import (
    CREDITS,
    lexicon,
    penguins,
    reviews,
    sonnets,
    subjects,
    wine,
)
from classifylab.datasets.recording import Recording, recorded_answers
from classifylab.datasets.vectors import QUESTIONS, RecordedVectors, recorded_vectors

__all__ = [
    "CREDITS",
    "QUESTIONS",
    "Dataset",
    "RecordedVectors",
    "Recording",
    "fit_to_show",
    "is_held_out",
    "lexicon",
    "penguins",
    "recorded_answers",
    "recorded_vectors",
    "reviews",
    "sonnets",
    "subjects",
    "wine",
]
