"""The inbox: naive Bayes word by word, by the exercise's own functions."""

import math
from dataclasses import dataclass
from itertools import accumulate
from typing import Annotated, Any, Literal

from classifylab.errors import InputError
from classifylab.exercises import classify as solution
from classifylab.labs.shared.wording import fixed, percent, small
from classifylab.labs.shared.words import words_of
from classifylab.labs.state import Between

FOLDERS = ("delivery", "refund")  # Labels 0 and 1, as nb_predict numbers them.
Emails = Annotated[str, Between(0, 5_000)]


@dataclass(frozen=True)
class State:
    email: Annotated[str, Between(0, 500)] = "late money parcel"
    refund: Emails = "refund money\nmoney back\nrefund please"
    delivery: Emails = "parcel late\nwhere parcel\nlate delivery"
    smoothing: bool = True
    copies: Literal[1, 2, 5, 10, 20, 50, 100, 150, 200] = 1


@dataclass(frozen=True)
class Scoring:
    """What one folder makes of the email."""

    name: str
    total: int
    factors: list[float]  # The prior, then each word's chance.
    fractions: list[str]
    product: float  # This and the score are over all the copies.
    score: float

    @property
    def running_logs(self) -> list[float]:
        return list(accumulate(map(ln, self.factors)))


def view(state: State, code: Any = solution) -> dict[str, Any]:
    """`code` holds the exercise's functions: ours, or a student's."""
    words = words_of(state.email)
    piles = {name: emails_of(getattr(state, name), name) for name in FOLDERS}
    emails = [email for pile in piles.values() for email in pile]
    vocabulary = solution.count_words(emails)
    scorings = [
        score_folder(name, pile, len(pile) / len(emails), len(vocabulary), state, code)
        for name, pile in piles.items()
    ]
    chances = probabilities([each.score for each in scorings])
    logs = [log for each in scorings for log in each.running_logs if log > -math.inf]
    tenths = math.floor(-min(logs) / math.log(10)) + 1
    shown = {
        "words": [{"word": word, "seen": word in vocabulary} for word in words],
        "vocabulary": len(vocabulary),
        "tenths": tenths,
        "folders": [
            describe(each, f"{len(piles[each.name])}/{len(emails)}", tenths) | {"chance": chance}
            for each, chance in zip(scorings, chances, strict=True)
        ],
        "verdict": verdict(scorings, chances, words),
        "is_tie": chances[0] == chances[1] == 0.5 and bool(words),
    }
    # Rounding decides a tie between two different sums of logs, so nb_predict is not asked then.
    if state.smoothing and chances[0] != chances[1]:
        labels = [label for label, name in enumerate(FOLDERS) for _ in piles[name]]
        shown["nb_predict"] = FOLDERS[code.nb_predict(emails, labels, words * state.copies)]
    return shown


def emails_of(text: str, folder: str) -> list[list[str]]:
    if emails := [words for line in text.splitlines() if (words := words_of(line))]:
        return emails
    raise InputError(f"The {folder} folder is empty. Give it at least one email to learn from.")


def score_folder(
    name: str, pile: list[list[str]], prior: float, vocab_size: int, state: State, code: Any
) -> Scoring:
    words, counts, total = words_of(state.email), code.count_words(pile), sum(map(len, pile))
    seen = [counts.get(word, 0) for word in words]
    if state.smoothing:
        fractions = [f"({count} + 1)/({total} + {vocab_size})" for count in seen]
        chances = [code.word_prob(word, counts, total, vocab_size) for word in words]
        score = code.log_score(words * state.copies, prior, counts, total, vocab_size)
    else:
        fractions = [f"{count}/{total}" for count in seen]
        chances = [count / total for count in seen]
        score = ln(prior) + state.copies * sum(map(ln, chances))
    # Really multiplied, so that the underflow on show is the computer's own.
    product = math.prod(chances * state.copies, start=prior)
    return Scoring(name, total, [prior, *chances], fractions, product, score)


def describe(scoring: Scoring, prior: str, tenths: int) -> dict[str, Any]:
    """A row for the prior and for each word. A whole bar spans this many divisions by ten."""
    products = accumulate(scoring.factors, lambda product, factor: product * factor)
    rows = zip(
        [prior, *scoring.fractions], scoring.factors, products, scoring.running_logs, strict=True
    )
    has_underflowed = scoring.product == 0 and scoring.score > -math.inf
    return {
        "name": scoring.name,
        "total": scoring.total,
        "rows": [
            {
                "fraction": fraction,
                "value": fixed(factor, 3),
                "log": log_text(ln(factor)),
                "veto": factor <= 0,
                "product": small(product),
                "bar": min(1.0, max(0.0, 1 + running_log / math.log(10) / tenths)),
            }
            for fraction, factor, product, running_log in rows
        ],
        "product": "0.0" if has_underflowed else small(scoring.product),
        "has_underflowed": has_underflowed,
        "score": log_text(scoring.score),
    }


def ln(value: float) -> float:
    return math.log(value) if value > 0 else -math.inf


def log_text(value: float) -> str:
    return "−∞" if value == -math.inf else fixed(value, 3)


def probabilities(scores: list[float]) -> list[float]:
    """Each folder's share of the total, or 0 for all when every folder is vetoed."""
    best = max(scores)
    if best == -math.inf:
        return [0.0] * len(scores)
    # The same logs added in another order can differ in the last digit: that is still a tie.
    weights = [
        1.0 if math.isclose(score, best, rel_tol=1e-11) else math.exp(score - best)
        for score in scores
    ]
    # Only a veto makes for certainty. Rounding must not.
    floors = [0 if score == -math.inf else 1e-12 for score in scores]
    weights = list(map(max, weights, floors, strict=False))
    return [weight / sum(weights) for weight in weights]


def verdict(scorings: list[Scoring], chances: list[float], words: list[str]) -> str:
    best = max(chances)
    if best == 0:
        return "Both folders score zero, so there is no answer at all."
    if min(chances) == best:
        return f"A tie: each folder has probability {percent(best, 1)}."
    winner, loser = scorings[chances.index(best)], scorings[chances.index(min(chances))]
    if min(chances) == 0 and 0 in loser.factors:
        word = words[loser.factors.index(0) - 1]
        return f"Filed under {winner.name}. No {loser.name} email has “{word}”, which vetoes it."
    return f"Filed under {winner.name}, with probability {percent(best, 1)}."
