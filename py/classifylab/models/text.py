"""Texts as rows of numbers: one column for each word."""

from collections.abc import Callable, Iterable
from itertools import count, repeat
from typing import NamedTuple

import numpy as np

from classifylab.errors import InputError
from classifylab.models.estimator import Estimator
from classifylab.models.inputs import as_texts
from classifylab.models.sparse import Ints, SparseRows, renumber
from classifylab.models.tokens import number_words, tokenise


class Runs(NamedTuple):
    """The runs of words of one length, in all the texts laid end to end."""

    ends: Ints  # Where each use of a run ends.
    numbers: Ints  # Which run it is.
    spellings: list[str]  # The runs, by number.


class WordCounts(Estimator):
    """How often each text uses each term. The columns are in alphabetical order.

    A term is a word or, with `ngram_range=(1, 2)`, a pair of neighbouring words too. Terms that
    fewer than `min_df` training texts use are left out.
    """

    def __init__(
        self,
        ngram_range: tuple[int, int] = (1, 1),
        min_df: int = 1,
        tokeniser: Callable[[str], list[str]] = tokenise,
    ) -> None:
        if not 1 <= ngram_range[0] <= ngram_range[1]:
            raise InputError("ngram_range must be (shortest, longest), both at least 1.")
        if min_df < 1:
            raise InputError(f"min_df is a number of texts, at least 1, not {min_df!r}.")
        self.ngram_range, self.min_df, self.tokeniser = ngram_range, min_df, tokeniser

    def terms(self, text: str) -> list[str]:
        """One text's terms in order: its words, then its pairs."""
        _, used, terms = self._uses([text])
        return [terms[number] for number in used]

    def fit(self, texts: Iterable[str], y: object = None) -> WordCounts:
        self.fit_transform(texts)
        return self

    def fit_transform(self, texts: Iterable[str], y: object = None) -> SparseRows:
        texts = as_texts(texts)
        rows, used, terms = self._uses(texts, at_least=self.min_df)
        if not terms:
            raise InputError("The training texts hold no words.")
        # Sorting is slow, so terms with too few uses to be kept just go at the end.
        rare = np.bincount(used) < self.min_df
        alphabetical = sorted(np.flatnonzero(~rare).tolist(), key=terms.__getitem__)
        order = np.append(np.fromiter(alphabetical, np.intp), np.flatnonzero(rare))
        column_of = np.empty_like(order)
        column_of[order] = np.arange(len(terms))
        counts = SparseRows.tally(rows, column_of[used], (len(texts), len(terms)))
        common = document_frequency(counts) >= self.min_df
        if not common.any():
            raise InputError(f"No word is in {self.min_df} or more of the training texts.")
        self.terms_ = [terms[number] for number in order[common].tolist()]
        self.vocabulary_ = dict(zip(self.terms_, count()))
        return counts if common.all() else counts.keep_columns(common)

    def transform(self, texts: Iterable[str]) -> SparseRows:
        """Terms that are not in the vocabulary are skipped."""
        texts = as_texts(texts)
        rows, columns = self._look_up(texts)
        known = columns >= 0
        return SparseRows.tally(rows[known], columns[known], (len(texts), len(self.terms_)))

    def unseen(self, texts: Iterable[str]) -> list[int]:
        """How many of each text's terms `transform` skips."""
        texts = as_texts(texts)
        rows, columns = self._look_up(texts)
        return list(np.bincount(rows[columns < 0], minlength=len(texts)).tolist())

    def _look_up(self, texts: list[str]) -> tuple[Ints, Ints]:
        """For every use of a term, its text's row and its column, or −1 if it has none."""
        self._check_ready_for(texts)
        rows, used, terms = self._uses(texts)
        column_of = np.fromiter(map(self.vocabulary_.get, terms, repeat(-1)), np.intp)
        return rows, column_of[used]

    def _uses(self, texts: list[str], at_least: int = 1) -> tuple[Ints, Ints, list[str]]:
        """For every use of a term, its text's row and its number. Then the terms, by number."""
        shortest, longest = self.ngram_range
        row_of, numbers, spellings = number_words(texts, self.tokeniser)
        if longest == 1:
            return row_of, numbers, spellings
        words = Runs(np.arange(len(numbers)), numbers, spellings)
        by_length = [words]
        while len(by_length) < longest:
            by_length.append(_lengthen(by_length[-1], words, row_of, at_least))
        rows, used, terms = [], [], list[str]()
        for runs in by_length[shortest - 1 :]:
            rows.append(row_of[runs.ends])
            used.append(runs.numbers + len(terms))
            terms += runs.spellings
        return np.concatenate(rows), np.concatenate(used), terms


def _lengthen(runs: Runs, words: Runs, row_of: Ints, at_least: int) -> Runs:
    """Each run with the next word of its text, if they are used together `at_least` times.

    Most pairs are rare, so they are counted as numbers, and only the common ones are spelt out.
    """
    goes_on = row_of[runs.ends] == np.append(row_of, -1)[runs.ends + 1]
    ends, base = runs.ends[goes_on] + 1, len(words.spellings)
    pairs = runs.numbers[goes_on].astype(np.int64) * base + words.numbers[ends]
    pairs, numbers, times = np.unique(pairs, return_inverse=True, return_counts=True)
    common = times >= at_least
    starts, lasts = np.divmod(pairs[common], base)
    spellings = [
        f"{runs.spellings[start]} {words.spellings[last]}"
        for start, last in zip(starts.tolist(), lasts.tolist(), strict=True)
    ]
    return Runs(ends[common[numbers]], renumber(numbers, common), spellings)


def document_frequency(counts: SparseRows) -> Ints:
    """How many texts use each term."""
    return np.bincount(counts.columns, minlength=counts.shape[1])
