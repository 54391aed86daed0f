"""The figures that the Sentiment lab shows."""

import pytest

from classifylab import datasets
from classifylab.datasets.hard_sentences import HARD_SENTENCES
from classifylab.labs.sentiment import cascade, hard_sentences
from labs.views import number, view


@pytest.mark.parametrize(
    ("form", "weights"),
    [("textbook", ["0.7324", "0.1352"]), ("scikit-learn", ["0.9347", "0.3554"])],
)
def test_both_forms_of_tf_idf(form, weights):
    terms = view("tf_idf", form=form)["terms"]
    assert [term["weights"][0] for term in terms if term["weights"][0]] == weights


def test_the_judges_and_the_cascade():
    shown = view("judges", sentence="The food was not good.")
    assert [number(judge["right"]) for judge in shown["judges"][:4]] == [466, 492, 487, 492]
    assert any(term["term"] == "not good" and term["share"] < 0 for term in shown["terms"])
    assert [cascade.right_when_passing(s) for s in (0.1, 0.2, 0.3, 0.5, 1)] == [
        509,
        531,
        551,
        569,
        586,
    ]
    none, everything = view("cascade", sureness=50), view("cascade", sureness=100, price=10)
    assert (none["cost"], everything["cost"]) == ("600", "6,600")


@pytest.mark.parametrize(
    ("sentence", "polarity"),
    [
        ("great and slow", 0.25),
        ("very great", 1),
        ("not great", -0.4),
        ("isn't great", 0.8),
        ("It died.", 0),
    ],
)
def test_the_lexicon(sentence, polarity):
    assert view("lexicon", sentence=sentence)["point"][0] == pytest.approx(polarity)


def test_the_cascades_curve_stops_at_the_setting():
    enough = cascade.lowest_sureness_for_90()
    short, shown = (view("cascade", sureness=sureness) for sureness in (enough - 1, enough))
    assert (short["accuracy"], shown["accuracy"]) == ("89.3%", "90.2%")
    assert max(shown["curve"]) == shown["curve"][-1] == pytest.approx([0.24, 541 / 600], abs=0.005)


def test_every_hard_sentence_is_recorded_and_one_answer_gets_half():
    assert datasets.recorded_answers().hard_answers.keys() == hard_sentences.MEANINGS.keys()
    for sentences in HARD_SENTENCES.values():
        assert sorted(sentences.values()) == ["negative"] * 2 + ["positive"] * 2


def test_the_hard_sentences_are_marked_as_they_came():
    assert view("hard_sentences")["judges"]["llm"] is None
    kinds = [view("hard_sentences", kind=kind, reveal=True)["judges"] for kind in HARD_SENTENCES]
    assert [judges["llm"]["right"] for judges in kinds] == [1, 2, 2, 4, 4]
    assert [marks["right_in_all"] for marks in kinds[0].values()] == [6, 5, 13]
