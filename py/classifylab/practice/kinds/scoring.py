"""The lesson's problems on scoring an email, and on what the scores mean."""

import math

from classifylab.exercises import classify as solution
from classifylab.practice.answers import Number
from classifylab.practice.dice import Dice
from classifylab.practice.figures import added, equals, figure, rounded, term
from classifylab.practice.inbox import Folder, draw_inbox
from classifylab.practice.kinds.counting import NO_VOCABULARY, OWN_VOCABULARY
from classifylab.practice.problem import GivenTable, Problem

BASE_TEN = "That uses logarithms to base 10. Use the natural logarithm: ln on a calculator."
NO_PRIOR = "That leaves out the prior. How common a class is counts, as well as the words."
OTHER_CLASS = "That is the probability of ham. Spam has the rest."
ODDS = "Those are the odds of spam. To get a probability, take odds / (1 + odds)."


def log_score(dice: Dice) -> Problem | None:
    repeated, absent, other = dice.deal(3, ["win", "cash", "free", "prize", "now", "offer"])
    counts = {repeated: dice.roll(2, 6), other: dice.roll(1, 4)}
    words = dice.deal(3, [repeated, repeated, absent])
    total, size, prior = dice.roll(12, 20), dice.roll(8, 12), dice.roll(2, 7) / 10
    factors = [prior, *(solution.word_prob(word, counts, total, size) for word in words)]
    logs = [math.log(factor) for factor in factors]

    def score(words: list[str], prior: float = prior, size: int = size) -> float:
        return solution.log_score(words, prior, counts, total, size)

    value = score(words)
    slips = {
        BASE_TEN: value / math.log(10),
        NO_PRIOR: score(words, prior=1),
        "You added the prior itself. Take its logarithm too.": score(words, prior=1) + prior,
        f"That counts “{repeated}” once. Each repeat adds its own term.": score([repeated, absent]),
        f"That skips “{absent}”. With smoothing, a count of 0 still gives a probability.": score(
            [repeated, repeated]
        ),
        NO_VOCABULARY: score(words, size=0),
        "The right size, but the wrong sign. The ln of a number below 1 is negative.": -value,
        "That is the product of the probabilities. Now take its logarithm.": math.exp(value),
    }
    fractions = [f"{counts.get(word, 0) + 1}/{total + size}" for word in words]
    return Problem(
        title="A log score",
        statement=[
            f"In a filter’s training emails, {prior:.0%} are spam. The spam holds {total} words in "
            f"all, and the vocabulary has {size}. The table shows some of the counts.",
            f"A new email reads “{' '.join(words)}”.",
        ],
        table=GivenTable(
            ["Word", "Count in spam"], [[w, counts.get(w, 0)] for w in sorted([*counts, absent])]
        ),
        question="What is its log score for spam? Use add-1 smoothing and natural logarithms.",
        answer=Number(value, 2, slips, by_hand=_log_sums(factors)),
        hints=[
            "Each word’s probability is (count + 1) / (total + vocabulary size), even at count 0.",
            "The score has four terms: one for the prior, and one for each word, repeats included.",
            "Take ln of each of the four probabilities, and add. Every term is negative.",
        ],
        solution=[
            f"The prior gives ln({figure(prior)}) {equals(logs[0])}.",
            f"Each word’s fraction has its count plus 1 on top, and {total} + {size} "
            f"= {total + size} underneath.",
            *(
                f"“{word}” gives ln({fraction}) {equals(log)}."
                for word, fraction, log in zip(words, fractions, logs[1:], strict=True)
            ),
            f"Add them: {added(logs)} {equals(value, 2)}.",
        ],
    )


def predict(dice: Dice) -> Problem | None:
    inbox = draw_inbox(dice)
    spam, ham = inbox
    size = len(inbox.vocabulary)
    words = dice.deal(2, [dice.pick(list(folder.counts)) for folder in inbox])
    if words[0] == words[1]:
        return None

    def score(folder: Folder, size: int = size) -> float:
        return solution.log_score(words, inbox.prior(folder), folder.counts, folder.total, size)

    def factors(folder: Folder) -> list[float]:
        chances = [solution.word_prob(word, folder.counts, folder.total, size) for word in words]
        return [inbox.prior(folder), *chances]

    def working(folder: Folder) -> str:
        counts = " and ".join(f"{folder.count_of(word)} for “{word}”" for word in words)
        logs = " + ".join(
            f"ln({folder.count_of(word) + 1}/{folder.total + size})" for word in words
        )
        return (
            f"The {folder.name} has {len(folder.emails)} of the 5 emails and {folder.total} words, "
            f"with counts of {counts}. "
            f"Its score is ln({len(folder.emails)}/5) + {logs} {equals(score(folder))}."
        )

    lead = score(spam) - score(ham)
    slips = {
        NO_PRIOR: lead - math.log(inbox.prior(spam) / inbox.prior(ham)),
        BASE_TEN: lead / math.log(10),
        "That is the ham score minus the spam score. Subtract the other way round.": -lead,
        OWN_VOCABULARY: score(spam, len(spam.counts)) - score(ham, len(ham.counts)),
        NO_VOCABULARY: score(spam, 0) - score(ham, 0),
        "That is the spam score alone. Now subtract the ham score.": score(spam),
    }
    by_hand = [a - b for a in _log_sums(factors(spam)) for b in _log_sums(factors(ham))]
    is_spam = solution.nb_predict(inbox.emails, inbox.labels, words)
    return Problem(
        title="How far ahead is spam?",
        statement=[
            "A filter learns from these five emails, with add-1 smoothing and natural logarithms. "
            "It says spam when the spam score is the higher.",
            f"A new email reads “{' '.join(words)}”.",
        ],
        table=inbox.table(),
        question="What is its log score for spam, minus its log score for ham?",
        answer=Number(lead, 2, slips, by_hand),
        hints=[
            "A class’s prior is its share of the emails. Its total is its number of words. "
            "The vocabulary is shared.",
            "In each class, find (count + 1) / (total + vocabulary size) for both new words.",
            "A class’s score is ln of its prior, plus ln of each fraction. Find both; subtract.",
        ],
        solution=[
            f"The vocabulary has {size} words: {', '.join(inbox.vocabulary)}.",
            *map(working, inbox),
            f"Spam minus ham is {figure(score(spam))} − {term(score(ham))} {equals(lead, 2)}.",
            f"That is {'above' if is_spam else 'below'} zero, so the filter says "
            f"{'spam' if is_spam else 'ham'}.",
        ],
    )


def scores_to_probability(dice: Dice) -> Problem | None:
    spam, ham = (-tenths / 10 for tenths in dice.rolls(2, 20, 55))
    if not 0.25 < abs(spam - ham) < 2.55:
        return None
    odds = math.exp(spam - ham)
    value = odds / (1 + odds)
    slips = {
        OTHER_CLASS: 1 - value,
        ODDS: odds,
        "That shares out the log scores themselves. Undo the logarithms first, with exp.": (
            spam / (spam + ham)
        ),
        "That undoes the logarithm, but the two classes must add up to 1. "
        "Divide by the sum for both.": math.exp(spam),
        "These are natural logarithms, so undo them with powers of e, not of 10.": (
            1 / (1 + 10 ** (ham - spam))
        ),
    }
    by_hand = [
        *(1 - 1 / (1 + rounded(odds, places)) for places in (3, 4)),
        1 / (1 + rounded(math.exp(ham), 4) / rounded(math.exp(spam), 4)),
    ]
    return Problem(
        title="From scores to a probability",
        statement=[
            f"A filter gives a short email a log score of {figure(spam)} for spam and "
            f"{figure(ham)} for ham. These are natural logarithms, and include the priors."
        ],
        question="What probability does the filter give to spam?",
        answer=Number(value, 3, slips, by_hand),
        hints=[
            "Only the gap between the scores matters. Subtract the ham score from the spam score.",
            "A difference of logarithms is the logarithm of a ratio. So exp of the gap is the "
            "odds: how many times as likely spam is as ham.",
            "The two probabilities add up to 1, so P(spam) is odds / (1 + odds).",
        ],
        solution=[
            f"Spam minus ham is {figure(spam)} − {term(ham)} = {figure(spam - ham)}.",
            f"The odds of spam are exp({figure(spam - ham)}) {equals(odds)}.",
            f"So the probability is {figure(odds)} / (1 + {figure(odds)}) {equals(value, 3)}.",
        ],
    )


def _log_sums(factors: list[float]) -> list[float]:
    """The sum of the logarithms, as it comes out when the factors or their logs are rounded."""
    return [
        sum(rounded(math.log(rounded(factor, before)), after) for factor in factors)
        for before, after in [(9, 2), (9, 3), (3, 2), (3, 3), (3, 9)]
    ]
