import math

import pytest
from textblob import TextBlob

from classifylab import datasets
from classifylab.models import LexiconScorer


@pytest.fixture(scope="module")
def scorer():
    return LexiconScorer(datasets.lexicon())


def test_every_review_sentence_scores_as_in_textblob(scorer):
    for text in datasets.reviews().inputs:
        assert scorer.explain(text)[:2] == pytest.approx(TextBlob(text).sentiment), text


@pytest.mark.parametrize(
    "text",
    [
        "",
        "great but slow",
        "It isn't great",
        "not very good",
        "really not good!!",
        "never a terribly happy ending",
        "Brilliant (!) it broke :-( <3",
        "very... good",
        "“Good”, said Mr. Bad of the U.S.",
    ],
)
def test_each_rule_scores_as_in_textblob(scorer, text):
    assert scorer.explain(text)[:2] == pytest.approx(TextBlob(text).sentiment)


def test_each_word_has_its_part(scorer):
    sentiment = scorer.explain("Not very good! But cheap :)")
    assert [
        [(sentiment.tokens[position], role, round(factor, 2)) for position, role, factor in p.steps]
        for p in sentiment.phrases
    ] == [
        [
            ("Not", "negation", -0.5),
            ("very", "modifier", 0.77),
            ("good", "word", 0.7),
            ("!", "exclamation", 1.25),
        ],
        [("cheap", "word", 0.4)],
        [(":)", "face", 0.5)],
    ]


def test_the_factors_multiply_to_the_polarity_unless_it_was_capped(scorer):
    for text in datasets.reviews().inputs:
        for phrase in scorer.explain(text).phrases:
            product = math.prod(step.factor for step in phrase.steps)
            assert phrase.polarity == pytest.approx(product) or abs(phrase.polarity) in (0.5, 1)
