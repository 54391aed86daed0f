"""Problems for the sentiment lab: a lexicon's score, a word's weight, and a cascade's bill."""

import math

from classifylab.practice.answers import Number
from classifylab.practice.dice import Dice
from classifylab.practice.figures import added, equals, figure, rounded, term
from classifylab.practice.kinds.scoring import BASE_TEN
from classifylab.practice.problem import GivenTable, Problem

_FOOD = {"good": 0.7, "fresh": 0.3, "cold": -0.6, "bad": -0.7, "nice": 0.6}
_STAFF = {"rude": -0.3, "slow": -0.3, "fast": 0.2, "kind": 0.6}
_ROOM = {"great": 0.8, "dirty": -0.6, "lovely": 0.5, "ugly": -0.7}
_REVIEWS = (
    "late parcel late reply",
    "parcel arrived late",
    "great service great price",
    "great parcel service",
    "slow slow service",
    "slow reply",
    "late again late again late",
    "great great phone",
    "phone arrived",
    "slow phone slow delivery",
)


def lexicon(dice: Dice) -> Problem | None:
    entries = [dice.pick(list(words.items())) for words in (_FOOD, _STAFF, _ROOM)]
    (food, a), (staff, b), (room, c) = entries
    review = f"The food was very {food}, the staff were {staff}, and the room was not {room}."
    parts = [1.3 * a, b, -0.5 * c]
    total = sum(parts)
    value = total / 3
    slips = {
        "That is the sum of the three scores. Now average them.": total,
        "That ignores “very”, which strengthens the word after it.": (a + b - 0.5 * c) / 3,
        "That ignores “not”, which changes the word after it.": (1.3 * a + b + c) / 3,
        "“not” does more than flip the sign: it halves the score too.": (1.3 * a + b - c) / 3,
        "That divides by 5. “very” and “not” change other words, and are not counted.": total / 5,
        "That divides by every word in the review. Count only the scored words.": (
            total / len(review.split())
        ),
    }
    return Problem(
        title="Score a review by lexicon",
        statement=[
            f"A review reads: “{review}”",
            "A lexicon scorer averages the polarities of the words in its table, and skips the "
            "rest. First, “very” multiplies the next word’s polarity by 1.3, and “not” by −0.5.",
        ],
        table=GivenTable(["Word", "Polarity"], sorted(entries)),
        question="What is the review’s polarity?",
        answer=Number(value, 3, slips),
        hints=[
            "Find the words that are in the table, and look at the word just before each.",
            "Apply “very” and “not” to the words they come before. They get no score of their own.",
            "Add the scores, minding the signs, and divide by how many there are.",
        ],
        solution=[
            f"“very {food}” scores 1.3 × {term(a)} = {figure(parts[0])}.",
            f"“{staff}” scores {figure(b)}.",
            f"“not {room}” scores −0.5 × {term(c)} = {figure(parts[2])}.",
            f"The average is ({added(parts)}) / 3 {equals(value, 3)}.",
        ],
    )


def tf_idf(dice: Dice) -> Problem | None:
    reviews = [text.split() for text in dice.deal(dice.roll(4, 6), _REVIEWS)]
    first, n = reviews[0], len(reviews)
    word = dice.pick(first)
    count, holders = first.count(word), sum(word in review for review in reviews)
    tf, idf = count / len(first), math.log(n / holders)
    slips = {
        BASE_TEN: tf * math.log10(n / holders),
        "That uses the raw count. Divide it by the review’s length.": count * idf,
        "That leaves out the logarithm in the idf.": tf * n / holders,
        "That is the tf alone. Now multiply by the idf.": tf,
        "That is the idf alone. Now multiply by the tf.": idf,
        "Your df counts every occurrence. Count each review that has the word just once.": (
            tf * math.log(n / sum(review.count(word) for review in reviews))
        ),
        "Your idf is upside down. It is ln(N / df), so that rare words weigh more.": -tf * idf,
    }
    by_hand = [rounded(tf, p) * rounded(idf, q) for p in (3, 9) for q in (3, 4)]
    return Problem(
        title="Weigh a word by TF-IDF",
        statement=[
            f"A shop has just {n} reviews. Use the textbook TF-IDF, with natural logarithms and "
            "no smoothing: count / length × ln(N / df)."
        ],
        table=GivenTable(["Review", "Text"], [[i, " ".join(r)] for i, r in enumerate(reviews, 1)]),
        question=f"What is the weight of “{word}” in review 1?",
        answer=Number(tf * idf, 3, slips, by_hand),
        hints=[
            "The tf looks at review 1 alone: the word’s count, over the number of words there.",
            "The idf looks at all N reviews. df is how many contain the word, however often.",
            "Multiply the tf by ln(N / df).",
        ],
        solution=[
            f"“{word}” is {count} of the {len(first)} words in review 1, "
            f"so the tf is {count}/{len(first)}.",
            f"It is in {holders} of the {n} reviews, "
            f"so the idf is ln({n}/{holders}) {equals(idf)}.",
            f"The weight is {count}/{len(first)} × {figure(idf)} {equals(tf * idf, 3)}.",
        ],
    )


def cascade_cost(dice: Dice) -> Problem | None:
    thousands = dice.pick([20, 30, 40, 50, 60, 80])
    cheap, dear = dice.pick([0.02, 0.05, 0.1]), dice.pick([2, 3, 4, 5, 6])
    share = dice.pick([0.1, 0.15, 0.2, 0.25, 0.3, 0.4])
    first_pass, second_pass = thousands * cheap, thousands * share * dear
    cost = first_pass + second_pass
    slips = {
        "That is the LLM’s bill alone. Add the cheap model’s.": second_pass,
        "The cheap model reads every review, even those it passes on. That is how it knows which "
        "it is unsure of.": first_pass * (1 - share) + second_pass,
        "That sends every review to the LLM. Only the least sure go.": thousands * dear,
        "That sends the sure reviews to the LLM. It gets the unsure ones.": (
            first_pass + thousands * (1 - share) * dear
        ),
        "That is the cost of 1,000 reviews. Scale it up to the whole month.": cost / thousands,
    }
    return Problem(
        title="What does a cascade cost?",
        statement=[
            f"A shop gets {thousands},000 reviews a month. Its cascade starts with a cheap model, "
            f"which passes the {share:.0%} it is least sure of to an LLM."
        ],
        table=GivenTable(
            ["Model", "Cost of 1,000 reviews"],
            [["cheap model", f"£{cheap:.2f}"], ["LLM", f"£{dear:.2f}"]],
        ),
        question="What does the cascade cost a month, in pounds?",
        answer=Number(cost, 2, slips),
        hints=[
            "How many reviews must the cheap model read to find the ones it is least sure of?",
            "How many does the LLM read? Work in thousands, as the prices do.",
            "Multiply each model’s thousands by its price, and add the two bills.",
        ],
        solution=[
            f"The cheap model reads all {thousands} thousand: {thousands} × {cheap} "
            f"= {figure(first_pass)} pounds.",
            f"The LLM reads {share} × {thousands} = {figure(share * thousands)} thousand, which "
            f"costs {figure(share * thousands)} × {dear} = {figure(second_pass)} pounds.",
            f"Together that is {added([first_pass, second_pass])} = {figure(cost)} pounds. "
            f"The LLM alone would cost £{thousands * dear}.",
        ],
    )
