"""The labs show the expected figures, and what their prose tells a student to try does happen."""

import pytest

from classifylab import datasets
from classifylab.labs.bayes import corpus
from classifylab.labs.sentiment import cascade
from classifylab.labs.svm.streets import TWO_GROUPS, fitted, split
from labs.views import view

needs_sonnets = pytest.mark.skipif(not corpus.facts()["sonnets"], reason="built without sonnets")


def number(text):
    return float(text.split()[0].rstrip("%").replace("−", "-"))


def test_the_three_distances():
    values = [[row["value"] for row in m["ranking"]] for m in view("distances")["measures"]]
    assert values == [
        ["1.41", "3.61", "5.00"],
        ["2.00", "5.00", "7.00"],
        ["0.9995", "0.9995", "0.7288"],
    ]
    verdicts = [m["verdict"] for m in view("distances", customer=[4.8, 7])["measures"]]
    assert verdicts == ["B is nearest.", "C is nearest.", "A and B tie for nearest."]
    assert "no direction" in view("distances", customer=[0, 0])["measures"][2]["verdict"]


@pytest.mark.parametrize(("data", "raw", "scaled"), [("wine", 24, 34), ("penguins", 51, 67)])
def test_scaling_real_tables(data, raw, scaled):
    shown = [view("choose_k", data=data, inputs="all", standardise=s) for s in (False, True)]
    assert [number(each["validation"]) for each in shown] == [raw, scaled]


def test_the_average_is_best_at_a_middling_k():
    errors = [number(view("knn_average", k=k)["error"]) for k in (1, 25, 274)]
    assert errors[0] > errors[1] < errors[2]


def test_the_curse_and_the_escape():
    assert [view("curse", dimensions=d)["side_text"] for d in (2, 10, 100)] == [
        "0.316",
        "0.794",
        "0.977",
    ]
    assert view("curse", dimensions=1000)["nearest"] > 0.85
    assert view("curse", dimensions=1000, data="structured")["nearest"] < 0.1


def test_hnsw_stays_quick_where_the_tree_does_not():
    brute, tree, graph = view("search_race", points=2000, dimensions=16, effort=32)["searches"]
    assert brute["found"] == tree["found"]
    assert graph["share"] < 0.2 < 0.9 < tree["share"]
    assert number(graph["recall"]) >= 0.95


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
