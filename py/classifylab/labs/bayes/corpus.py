"""The texts that the Bayes lab learns from: the sonnets or, if the build lacks them, reviews."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

import numpy as np

from classifylab import datasets
from classifylab.datasets.dataset import Dataset, Texts
from classifylab.labs.shared.words import words_of
from classifylab.models import MultinomialNB, SparseRows, WordCounts

REVIEWS_USED = 1000


@dataclass(frozen=True)
class Corpus:
    data: Dataset[Texts]
    noun: str
    words: WordCounts
    train_counts: SparseRows
    test_counts: SparseRows

    @cached_property
    def train(self) -> Dataset[Texts]:
        return self.data.train

    @cached_property
    def test(self) -> Dataset[Texts]:
        return self.data.test

    @cached_property
    def model(self) -> MultinomialNB:
        return MultinomialNB().fit(self.train_counts, self.train.labels)

    @cached_property
    def titles(self) -> list[str]:
        """Of the held-out texts."""
        return [f"{a} {n}" for a, n in zip(self.test.labels, self.test.numbers, strict=True)]

    @cached_property
    def commonest(self) -> str:
        """The baseline's one answer."""
        return str(self.data.classes[self.model.class_count_.argmax()])

    def score(self, answers: Any) -> str:
        return f"{np.sum(answers == self.test.labels)} of {len(self.test)}"


def plain_words(text: str) -> list[str]:
    """The books were typed without accents, so "Belovèd" must count as their "Beloved"."""
    if text.isascii():  # The same words, but quickly enough to train on.
        return re.findall("[a-z0-9]+", re.sub("['`]", "", text.lower()))
    apart = unicodedata.normalize("NFD", text)
    return words_of(re.sub("(?<=[A-Za-z])[\u0300-\u036f]+", "", apart))


def counted_corpus(data: Dataset[Texts], noun: str, words: WordCounts) -> Corpus:
    train_counts = words.fit_transform(data.train.inputs)
    return Corpus(data, noun, words, train_counts, words.transform(data.test.inputs))


@cache
def corpus() -> Corpus:
    words = WordCounts(tokeniser=plain_words)
    try:
        return counted_corpus(datasets.sonnets(), "poem", words)
    except FileNotFoundError:
        reviews = datasets.reviews().where(np.arange(REVIEWS_USED))
        polite = reviews.where([datasets.fit_to_show(text) for text in reviews.inputs])
        return counted_corpus(polite, "review", words)


@cache
def reviews() -> Corpus:
    return counted_corpus(datasets.reviews(), "review", WordCounts())


def facts() -> dict[str, Any]:
    """For the page's prose."""
    texts = corpus()
    return {
        "sonnets": texts.noun == "poem",
        "noun": texts.noun,
        "classes": texts.data.classes,
        "train": len(texts.train),
        "test": len(texts.test),
        "vocabulary": len(texts.words.terms_),
        "credit": texts.data.credit,
    }
