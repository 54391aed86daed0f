"""The figures that the Bayes lab shows."""

import pytest

from classifylab import datasets
from classifylab.labs.bayes import corpus
from labs.views import number, view

needs_sonnets = pytest.mark.skipif(not corpus.facts()["sonnets"], reason="built without sonnets")


def test_without_the_sonnets_the_lab_reads_reviews(monkeypatch):
    def missing():
        raise FileNotFoundError

    monkeypatch.setattr(datasets, "sonnets", missing)
    texts = corpus.corpus.__wrapped__()
    assert (texts.noun, texts.data.classes) == ("review", ["negative", "positive"])
    assert all(map(datasets.fit_to_show, texts.test.inputs))


def test_order_is_lost_and_repeats_overcount():
    plain = view("word_order")
    assert view("word_order", shuffles=1)["score"] == plain["score"]
    assert max(view("word_order", repeats=3)["chances"]) > max(plain["chances"])
    once, often = view("calibration"), view("calibration", repeats=4)
    assert number(often["claimed"]) > number(once["claimed"]) > number(once["right"])


def test_unseen_words_can_change_the_answer():
    skipped, smoothed = view("unseen_words")["policies"]
    assert (skipped["winner"], skipped["spam"]) == (0, "40%")
    assert (smoothed["winner"], smoothed["scores"]) == (1, ["−7.4547", "−7.2848"])


def test_the_threshold_trades_recall_for_precision():
    usual, careful = view("spam_filter"), view("spam_filter", threshold=0.99)
    (_, false_alarms), (missed, caught) = usual["confusion"]
    assert usual["point"] == pytest.approx(
        [caught / (caught + missed), caught / (caught + false_alarms)]
    )
    assert careful["point"][0] < usual["point"][0]
    assert careful["point"][1] > usual["point"][1]


def test_words_of_another_script_are_shown_as_unseen():
    words = view("authors", line="мой प्रेम")["reading"]["words"]
    assert [(w["word"], w["shown"]) for w in words] == [("мой", "unseen"), ("प्रेम", "unseen")]


@needs_sonnets
def test_the_sonnets():
    shown = view("authors", line="your doth love beloved between")
    assert shown["right"] == "36 of 38"
    assert [shown["titles"][row] for row in shown["misses"]] == ["Browning 10", "Browning 35"]
    pulls = [word["pull"] for word in shown["reading"]["words"]]
    assert pulls == pytest.approx([3.532, 2.705, -0.126, -2.642, -2.929], abs=1e-3)
    assert [number(view("bayes_settings", smoothing=a)["right"]) for a in (0.1, 2, 5)] == [
        37,
        31,
        30,
    ]
    assert view("bayes_settings", priors="equal")["misses"] == "Browning 10, Browning 35"


@pytest.mark.parametrize(
    "line",
    ["Belovèd, thou’rt", "Belove\u0300d THOU‘RT", "Be\u00adlovéd thouʼrt", "Ｂeloved thou`rt"],
)
def test_a_word_is_the_same_however_it_is_typeset(line):
    assert view("authors", line=line) == view("authors", line="Beloved thou'rt")
