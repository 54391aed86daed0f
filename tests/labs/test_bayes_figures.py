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


def test_no_line_beats_the_widest_street_whichever_way_it_is_drawn():
    best = view("your_line", reveal=True)["best"]
    (x1, y1), (x2, y2) = best["middle"]
    ends = [[x1 + t * (x2 - x1), y1 + t * (y2 - y1)] for t in (0.48, 0.52)]
    for line in (ends, ends[::-1]):
        assert view("your_line", ends=line)["yours"]["width"] == pytest.approx(
            best["width"], rel=1e-4
        )
    assert "wrong side" in view("your_line", ends=[[-3, 0], [3, 0]])["verdict"]


def test_words_of_another_script_are_shown_as_unseen():
    words = view("authors", line="мой प्रेम")["reading"]["words"]
    assert [(w["word"], w["shown"]) for w in words] == [("мой", "unseen"), ("प्रेम", "unseen")]


def test_the_lift_separates_and_gamma_overfits():
    assert "60 of 60" in view("lift", lift=100)["verdict"]
    assert "60 of 60" not in view("lift")["verdict"]
    loose, middle, tight = (
        view("kernel", gamma=0.003),
        view("kernel"),
        view("kernel", gamma=30, c=100),
    )
    assert number(loose["fresh"]) < number(middle["fresh"]) > number(tight["fresh"])
    assert tight["training"] == "100%"
