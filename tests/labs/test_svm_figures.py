"""The figures that the SVM lab shows."""

import pytest

from classifylab.labs.bayes import corpus
from classifylab.labs.svm.streets import TWO_GROUPS, fitted, split
from labs.views import view

needs_sonnets = pytest.mark.skipif(not corpus.facts()["sonnets"], reason="built without sonnets")


@pytest.mark.parametrize("c", [0.03, 1, 1000])
def test_only_the_support_vectors_hold_the_street(c):
    whole = view("widest_street", c=c)
    pruned = view("widest_street", c=c, points=whole["needed"])
    for before, after in zip(whole["street"]["middle"], pruned["street"]["middle"], strict=True):
        assert after == pytest.approx(before, abs=1e-3)


@pytest.mark.parametrize("c", [0.01, 0.03, 0.1, 1, 100])
def test_the_ringed_points_are_those_in_the_street_or_on_its_edges(c):
    shown, model = view("widest_street", c=c), fitted(TWO_GROUPS, C=c, kernel="linear")
    places, labels = split(TWO_GROUPS)
    margins = (2 * labels - 1) * model.decision_function(places)
    assert shown["support"] == [
        list(p) for p, m in zip(TWO_GROUPS, margins, strict=True) if m < 1.001
    ]
    assert ("no ring" in shown["note"]) == (shown["needed"] != shown["support"])


@pytest.mark.parametrize(
    "line",
    ["Belovèd, thou’rt", "Belove\u0300d THOU‘RT", "Be\u00adlovéd thouʼrt", "Ｂeloved thou`rt"],
)
def test_a_word_is_the_same_however_it_is_typeset(line):
    assert view("authors", line=line) == view("authors", line="Beloved thou'rt")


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
