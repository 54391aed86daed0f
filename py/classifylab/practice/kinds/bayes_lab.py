"""Problems for the Bayes lab: a word's pull, the prior's pull, and judging a filter."""

import math

from classifylab.exercises import classify as solution
from classifylab.practice.answers import Number
from classifylab.practice.dice import Dice
from classifylab.practice.figures import equals, figure, rounded
from classifylab.practice.kinds.counting import NO_VOCABULARY
from classifylab.practice.kinds.scoring import BASE_TEN, NO_PRIOR, ODDS, OTHER_CLASS
from classifylab.practice.problem import GivenTable, Problem


def log_ratio(dice: Dice) -> Problem | None:
    word = dice.pick(["summer", "heart", "rose", "night", "soul", "time"])
    count_a, count_b = dice.deal(2, range(1, 15))
    total_a, total_b = dice.deal(2, range(300, 1000, 100))
    size = dice.pick([100, 200])
    chance_a = solution.word_prob(word, {word: count_a}, total_a, size)
    chance_b = solution.word_prob(word, {word: count_b}, total_b, size)
    ratio = chance_a / chance_b
    value = math.log(ratio)
    slips = {
        BASE_TEN: math.log10(ratio),
        "That is the ratio of the probabilities. Now take its natural logarithm.": ratio,
        "The right size, but the wrong sign. Put the first poet’s probability on top.": -value,
        "That has no smoothing. Add 1 to each count, and the vocabulary size to each total.": (
            math.log(count_a / total_a * total_b / count_b)
        ),
        NO_VOCABULARY: math.log((count_a + 1) / total_a * total_b / (count_b + 1)),
        "That compares the counts alone. One poet wrote more, so compare probabilities.": (
            math.log((count_a + 1) / (count_b + 1))
        ),
    }
    by_hand = [
        math.log(rounded(ratio, 2)),
        rounded(math.log(chance_a), 2) - rounded(math.log(chance_b), 2),
        *(math.log(rounded(chance_a, places) / rounded(chance_b, places)) for places in (3, 4)),
    ]
    first, second = f"{count_a + 1}/{total_a + size}", f"{count_b + 1}/{total_b + size}"
    return Problem(
        title="How hard does a word pull?",
        statement=[
            "Naive Bayes learns to tell two poets apart, with add-1 smoothing. "
            f"Between them they use {size} different words."
        ],
        table=GivenTable(
            ["Poet", f"Count of “{word}”", "Words in all"],
            [["first", count_a, total_a], ["second", count_b, total_b]],
        ),
        question=f"What is the word’s log ratio, ln P({word} | first) − ln P({word} | second)?",
        answer=Number(value, 2, slips, by_hand),
        hints=[
            "For each poet, the probability is (count + 1) / (total + vocabulary size).",
            "A difference of logarithms is the logarithm of a ratio, so divide the two fractions.",
            "Take ln of the ratio. It is positive if the word favours the first poet.",
        ],
        solution=[
            f"For the first poet, ({count_a} + 1) / ({total_a} + {size}) = {first}.",
            f"For the second, ({count_b} + 1) / ({total_b} + {size}) = {second}.",
            f"The ratio is ({first}) / ({second}) {equals(ratio)}.",
            f"The log ratio is ln({figure(ratio)}) {equals(value, 2)}. Each “{word}” pulls the "
            f"score that far towards the {'first' if value > 0 else 'second'} poet.",
        ],
    )


def prior_odds(dice: Dice) -> Problem | None:
    spam = dice.pick([2, 4, 5, 10, 15, 20, 25, 30, 40])
    ham = 100 - spam
    word, other = dice.deal(2, ["prize", "urgent", "winner", "offer", "free"])
    first, second = dice.deal(2, range(2, 7))
    factor = first * second
    odds = spam * factor / ham

    def chance(odds: float) -> float:
        return odds / (1 + odds)

    value = chance(odds)
    slips = {
        NO_PRIOR: chance(factor),
        ODDS: odds,
        OTHER_CLASS: 1 - value,
        "That is the prior, before reading any words. Now let the words move it.": spam / 100,
        "You added the two words’ factors. Evidence multiplies.": chance(
            spam * (first + second) / ham
        ),
        "You started from spam’s share of all emails. Odds compare spam with ham.": chance(
            spam * factor / 100
        ),
    }
    by_hand = [chance(rounded(odds, 3)), chance(rounded(spam / ham, 3) * factor)]
    return Problem(
        title="Evidence against the prior",
        statement=[
            f"In one inbox, {spam} emails in every 100 are spam.",
            f"“{word}” is {first} times as likely in spam as in ham, and “{other}” is {second} "
            f"times as likely. A new email reads “{word} {other}”.",
        ],
        question="What probability does naive Bayes give to spam?",
        answer=Number(value, 3, slips, by_hand),
        hints=[
            "Start with the odds before reading: the number of spam emails to the number of ham.",
            "Naive Bayes treats the words as independent, so each multiplies the odds in turn.",
            "Odds of a to b mean a probability of a / (a + b).",
        ],
        solution=[
            f"Before reading, the odds of spam are {spam} to {ham}.",
            f"The words multiply the spam side: {spam} × {first} × {second} = {spam * factor}. "
            f"Now the odds are {spam * factor} to {ham}.",
            f"The probability is {spam * factor} / ({spam * factor} + {ham}) {equals(value, 3)}.",
        ],
    )


def precision_recall(dice: Dice) -> Problem | None:
    caught, missed, false_alarms = dice.roll(20, 60), dice.roll(3, 25), dice.roll(2, 15)
    cleared = 200 - caught - missed - false_alarms
    wanted, mistakes, among = dice.pick(
        [("precision", false_alarms, "flagged emails"), ("recall", missed, "real spam emails")]
    )
    measures = {
        "precision": (caught / (caught + false_alarms), "the flagged emails that are spam"),
        "recall": (caught / (caught + missed), "the real spam that is flagged"),
        "accuracy": ((caught + cleared) / 200, "all emails that are sorted rightly"),
        "specificity": (cleared / (cleared + false_alarms), "the real ham that is let through"),
    }
    value, meaning = measures.pop(wanted)
    slips = {
        f"That is the {name}: the share of {what}.": share
        for name, (share, what) in measures.items()
    }
    slips["The right group of emails, but that is the share the filter got wrong."] = 1 - value
    return Problem(
        title="Judge a spam filter",
        statement=["A filter is tested on 200 emails that it was not trained on."],
        table=GivenTable(
            ["The email is", "Flagged as spam", "Let through"],
            [["spam", caught, missed], ["ham", false_alarms, cleared]],
        ),
        question=f"What is the filter’s {wanted} for spam?",
        answer=Number(value, 3, slips),
        hints=[
            "Precision asks whether a flag can be trusted. Recall asks how much spam is caught.",
            f"So {wanted} is the share of {meaning}.",
            f"Add up the {among}, and divide the spam that was caught by that number.",
        ],
        solution=[
            f"The {wanted} is the share of {meaning}.",
            f"There are {caught} + {mistakes} = {caught + mistakes} {among}, "
            f"and the filter was right about {caught} of them.",
            f"So the {wanted} is {caught}/{caught + mistakes} {equals(value, 3)}.",
        ],
    )
