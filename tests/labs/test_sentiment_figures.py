"""The figures that the Sentiment lab shows."""

import pytest

from classifylab.labs.bayes import corpus
from classifylab.labs.sentiment import cascade
from labs.views import number, view

needs_sonnets = pytest.mark.skipif(not corpus.facts()["sonnets"], reason="built without sonnets")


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
