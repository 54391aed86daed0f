"""Texts as rows of numbers: one column for each word."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, compress, count, repeat

import numpy as np

from classifylab.errors import InputError
from classifylab.models.inputs import Rows, as_counts, as_texts, check_choice, check_fitted
from classifylab.models.sparse import Floats, Ints, SparseRows
from classifylab.models.tokens import tokenise


class WordCounts:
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
        return list(self._uses([text])[1])

    def fit(self, texts: Iterable[str]) -> "WordCounts":
        self.fit_transform(texts)
        return self

    def fit_transform(self, texts: Iterable[str]) -> SparseRows:
        texts = as_texts(texts)
        rows, terms = self._uses(texts)
        numbers: dict[str, int] = defaultdict(count().__next__)  # A new term takes the next one.
        used = np.fromiter(map(numbers.__getitem__, terms), np.intp)
        seen = list(numbers)
        df = document_frequency(SparseRows.tally(rows, used, (len(texts), len(seen))))
        kept = sorted(np.flatnonzero(df >= self.min_df).tolist(), key=seen.__getitem__)
        if not kept:
            raise InputError(f"No word is in {self.min_df} or more of the training texts.")
        self.terms_ = [seen[number] for number in kept]
        self.vocabulary_ = dict(zip(self.terms_, count()))
        column_of = np.full(len(seen), -1)
        column_of[kept] = np.arange(len(kept))
        return self._tally(rows, column_of[used], len(texts))

    def transform(self, texts: Iterable[str]) -> SparseRows:
        """Terms that are not in the vocabulary are skipped."""
        check_fitted(self)
        texts = as_texts(texts)
        rows, terms = self._uses(texts)
        columns = np.fromiter(map(self.vocabulary_.get, terms, repeat(-1)), np.intp)
        return self._tally(rows, columns, len(texts))

    def unseen(self, texts: Iterable[str]) -> list[int]:
        """How many of each text's terms `transform` skips."""
        check_fitted(self)
        known = self.vocabulary_
        return [sum(term not in known for term in self.terms(text)) for text in as_texts(texts)]

    def _uses(self, texts: list[str]) -> tuple[Ints, Iterator[str]]:
        """Every use of a term: the row of its text, and the term."""
        tokenised = list(map(self.tokeniser, texts))
        words = list(chain.from_iterable(tokenised))
        row_of = np.repeat(np.arange(len(texts)), np.fromiter(map(len, tokenised), np.intp))
        rows, terms = [], []
        for length in range(self.ngram_range[0], self.ngram_range[1] + 1):
            runs = zip(*(words[start:] for start in range(length)), strict=False)
            last = row_of[length - 1 :]
            in_one_text = row_of[: len(last)] == last
            rows.append(last[in_one_text])
            terms.append(
                compress(map(" ".join, runs) if length > 1 else words, in_one_text.tolist())
            )
        return np.concatenate(rows), chain(*terms)

    def _tally(self, rows: Ints, columns: Ints, texts: int) -> SparseRows:
        known = columns >= 0
        return SparseRows.tally(rows[known], columns[known], (texts, len(self.terms_)))


class TfIdf:
    """Word counts reweighted: a word matters more the fewer of the N training texts use it (df).

    "textbook": count / the text's length × ln(N / df).
    "scikit-learn": count × (ln((1 + N) / (1 + df)) + 1), then each row is scaled to length 1.
    """

    def __init__(self, form: str = "scikit-learn") -> None:
        check_choice("form", form, ("scikit-learn", "textbook"))
        self.form = form

    def fit(self, counts: Rows) -> "TfIdf":
        counts = as_counts(counts)
        self.df_ = df = document_frequency(counts)
        if self.form == "textbook":
            self.idf_: Floats = np.log(len(counts) / np.where(df > 0, df, len(counts)))
        else:
            self.idf_ = np.log((1 + len(counts)) / (1 + df)) + 1
        return self

    def tf(self, counts: Rows) -> SparseRows:
        check_fitted(self)
        counts = as_counts(counts, len(self.idf_))
        if self.form == "textbook":
            return counts.with_values(counts.values / counts.row_sums()[counts.rows])
        return counts

    def transform(self, counts: Rows) -> SparseRows:
        tf = self.tf(counts)
        weights = tf.with_values(tf.values * self.idf_[tf.columns])
        return weights if self.form == "textbook" else weights.unit_rows()

    def fit_transform(self, counts: Rows) -> SparseRows:
        return self.fit(counts).transform(counts)


def document_frequency(counts: SparseRows) -> Ints:
    """How many texts use each term."""
    return np.bincount(counts.columns, minlength=counts.shape[1])
