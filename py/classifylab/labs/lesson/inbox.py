"""The inbox: naive Bayes word by word, by the exercise's own functions."""

import math
from dataclasses import dataclass
from typing import Annotated, Any

from classifylab.errors import InputError
from classifylab.exercises import classify as solution
from classifylab.labs.shared.wording import fixed, percent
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


def view(state: State, code: Any = solution) -> dict[str, Any]:
    """`code` holds the exercise's functions: ours, or a student's."""
    words = words_of(state.email)
    piles = [emails_of(getattr(state, name), name) for name in FOLDERS]
    emails = piles[0] + piles[1]
    vocabulary = solution.count_words(emails)
    folders = [
        score_folder(words, pile, len(emails), len(vocabulary), state.smoothing, code)
        for pile in piles
    ]
    scores = [folder.pop("exact") for folder in folders]
    chances = probabilities(scores)
    for name, folder, chance in zip(FOLDERS, folders, chances, strict=True):
        text = "undefined" if chance is None else percent(chance, 1)
        folder |= {"name": name, "chance": chance, "percent": text}
    shown = {
        "words": [{"word": word, "seen": word in vocabulary} for word in words],
        "vocabulary": len(vocabulary),
        "folders": folders,
        "verdict": verdict(folders),
    }
    # Rounding decides a tie between two different sums of logs, so nb_predict is not asked then.
    if state.smoothing and chances[0] != chances[1]:
        labels = [label for label, pile in enumerate(piles) for _ in pile]
        shown["nb_predict"] = FOLDERS[code.nb_predict(emails, labels, words)]
    return shown


def emails_of(text: str, folder: str) -> list[list[str]]:
    if emails := [words for line in text.splitlines() if (words := words_of(line))]:
        return emails
    raise InputError(f"The {folder} folder is empty. Give it at least one email to learn from.")


def score_folder(
    words: list[str],
    pile: list[list[str]],
    all_emails: int,
    vocab_size: int,
    smoothing: bool,
    code: Any,
) -> dict[str, Any]:
    counts = code.count_words(pile)
    total, prior = sum(map(len, pile)), len(pile) / all_emails
    seen = [counts.get(word, 0) for word in words]
    if smoothing:
        fractions = [f"({count} + 1)/({total} + {vocab_size})" for count in seen]
        chances = [code.word_prob(word, counts, total, vocab_size) for word in words]
        score = code.log_score(words, prior, counts, total, vocab_size)
    else:
        fractions = [f"{count}/{total}" for count in seen]
        chances = [count / total for count in seen]
        score = sum(map(ln, [prior, *chances]))
    return {
        "emails": len(pile),
        "total": total,
        "prior": {"fraction": f"{len(pile)}/{all_emails}", "log": log_text(ln(prior))},
        "terms": [
            {
                "count": count,
                "fraction": fraction,
                "value": fixed(chance, 3),
                "log": log_text(ln(chance)),
                "veto": chance <= 0,
            }
            for count, fraction, chance in zip(seen, fractions, chances, strict=True)
        ],
        "vetoed_by": next((w for w, p in zip(words, chances, strict=True) if p <= 0), None),
        "score": log_text(score),
        "exact": score,
    }


def ln(value: float) -> float:
    return math.log(value) if value > 0 else -math.inf


def log_text(value: float) -> str:
    return "−∞" if value == -math.inf else fixed(value, 3)


def probabilities(scores: list[float]) -> list[float] | list[None]:
    """Each folder's share of the total, or None for all when every folder is vetoed."""
    best = max(scores)
    if best == -math.inf:
        return [None] * len(scores)
    # The same logs added in another order can differ in the last digit: that is still a tie.
    weights = [
        1.0 if math.isclose(score, best, rel_tol=1e-12) else math.exp(score - best)
        for score in scores
    ]
    # Only a veto makes for certainty. Rounding must not.
    floors = [0 if score == -math.inf else 1e-12 for score in scores]
    weights = list(map(max, weights, floors, strict=False))
    return [weight / sum(weights) for weight in weights]


def verdict(folders: list[dict[str, Any]]) -> str:
    if folders[0]["chance"] is None:
        return "Both folders score zero, so there is no answer at all."
    loser, winner = sorted(folders, key=lambda folder: folder["chance"])
    if loser["chance"] == winner["chance"]:
        return f"A tie: each folder has probability {winner['percent']}."
    if loser["chance"] == 0 and (word := loser["vetoed_by"]):
        return (
            f"Filed under {winner['name']}. No {loser['name']} email has “{word}”, "
            "and that one zero vetoes the folder."
        )
    return f"Filed under {winner['name']}, with probability {winner['percent']}."
