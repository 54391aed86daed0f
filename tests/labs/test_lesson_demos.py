import numpy as np
import pytest
from scipy import ndimage
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from classifylab.labs.lesson import knn_demo
from classifylab.labs.shared.regions import grid
from classifylab.labs.shared.wording import fixed, percent
from labs.views import view


def voters(**state):
    return {row["index"] for row in view("knn_demo", **state)["neighbours"]}


def test_each_switch_changes_the_answer_in_the_order_that_the_lesson_tells():
    steps = [{}, {"unit": "minutes"}, {"unit": "minutes", "standardise": True}]
    assert [view("knn_demo", **step)["outcome"] for step in steps] == ["pass", "fail", "pass"]
    assert [view("knn_demo", k=k)["outcome"] for k in (1, 3, 19)] == ["fail", "pass", "fail"]
    assert voters(standardise=True) != voters() != voters(unit="minutes")


def test_once_standardised_the_unit_changes_nothing():
    hours, minutes = (view("knn_demo", standardise=True, unit=u) for u in ("hours", "minutes"))
    assert hours["neighbours"] == minutes["neighbours"]
    assert hours["outline"] == pytest.approx(minutes["outline"])


@pytest.mark.parametrize("settings", [{}, {"unit": "minutes"}, {"standardise": True}])
def test_the_outline_holds_the_voters_and_no_one_else(settings):
    query = [3.33, 7.71]
    radii = view("knn_demo", k=5, query=query, **settings)["outline"]
    reach = (((np.array(knn_demo.STUDENTS)[:, :2] - query) / radii) ** 2).sum(axis=1)
    assert set(np.flatnonzero(reach < 1 + 1e-9)) == voters(k=5, query=query, **settings)


def test_the_query_is_scaled_by_the_training_points_alone():
    students = np.array(knn_demo.STUDENTS)
    model = make_pipeline(StandardScaler(), KNeighborsClassifier(3)).fit(
        students[:, :2], students[:, 2]
    )
    (distances,), _ = model[1].kneighbors(model[0].transform([[0, 10]]))
    shown = view("knn_demo", standardise=True, query=[0, 10])
    assert [row["distance"] for row in shown["neighbours"]] == [fixed(d) for d in distances]
    regions = knn_demo.shading(knn_demo.State(standardise=True))
    expected = model.predict(grid(shown["bounds"], regions["columns"], regions["rows"]))
    assert list(map(int, regions["cells"])) == expected.tolist()


@pytest.mark.parametrize(("k", "patches"), [(1, 2), (3, 1)])
def test_the_unlucky_student_has_an_island_that_sinks_as_k_rises(k, patches):
    regions = knn_demo.shading(knn_demo.State(k=k))
    fails = np.array(list(regions["cells"])).reshape(regions["rows"], -1) == "0"
    patch_of, count = ndimage.label(fails, structure=np.ones((3, 3)))
    inland = set(patch_of.flat) - {*patch_of[[0, -1]].flat, *patch_of[:, [0, -1]].flat}
    assert (count, len(inland)) == (patches, patches - 1)


@pytest.mark.parametrize("settings", [{}, {"unit": "minutes"}, {"standardise": True}])
@pytest.mark.parametrize("order", [1, -1])
def test_a_tie_goes_to_the_first_stored_whatever_the_rounding(settings, order):
    students = [[5.9, 7.1, 0], [6.3, 7.7, 1]][::order]
    shown = view("knn_demo", k=1, query=[6.1, 7.4], students=students, **settings)
    assert (shown["prediction"], shown["left_out"]) == (students[0][2], [1])
    assert "stored first" in shown["tie"] and "border" in shown["tie"]
    assert view("knn_demo", k=1, query=[6.11, 7.4], students=students, **settings)["tie"] == ""


def test_between_students_on_one_spot_the_shading_follows_the_vote():
    students = ((5, 5, 1), (5, 5, 0))
    shown = view("knn_demo", k=1, students=students)
    assert "stored first" in shown["tie"] and "border" not in shown["tie"]
    cells = knn_demo.shading(knn_demo.State(k=1, students=students))["cells"]
    assert set(cells) == {str(shown["prediction"])} == {"1"}


def test_halves_round_away_from_zero_as_in_the_problems():
    assert [fixed(1 / 16, 3), fixed(-1.005), percent(0.125)] == ["0.063", "−1.01", "13%"]


def test_k_shrinks_with_the_class():
    assert view("knn_demo", k=9, students=[[1, 5, 0]] * 4)["k"] == 3


def test_the_inbox_gives_the_worked_example():
    delivery, refund = view("inbox")["folders"]
    assert delivery["chance"] == pytest.approx(0.75)
    assert (refund["score"], delivery["score"]) == tuple(
        fixed(np.log(0.5 * n / 2744), 3) for n in (3, 9)
    )


@pytest.mark.parametrize(
    ("state", "verdict"),
    [
        ({"email": "refund parcel"}, "A tie"),
        ({"email": "Parcel, REFUND!"}, "A tie"),
        ({"email": ""}, "A tie"),
        ({"email": "refund money back late", "smoothing": False}, "no answer at all"),
        ({"email": "late parcel", "smoothing": False}, "No refund email has “late”"),
        ({"email": "late " * 100}, "over 99.9%"),
    ],
)
def test_the_inbox_verdict(state, verdict):
    assert verdict in view("inbox", **state)["verdict"]


def test_the_product_underflows_and_the_logs_still_decide():
    for copies, underflows in [(1, False), (100, False), (200, True)]:
        shown = view("inbox", copies=copies)
        assert [folder["has_underflowed"] for folder in shown["folders"]] == [underflows] * 2
        assert shown["folders"][0]["score"] == fixed(np.log(0.5) + copies * np.log(9 / 2744), 3)
        assert shown["nb_predict"] == "delivery"
    assert [folder["product"] for folder in shown["folders"]] == ["0.0", "0.0"]
    assert view("inbox", copies=5)["folders"][0]["product"] == "1.9 × 10⁻¹³"
    assert view("inbox", email="refund parcel", copies=200)["is_tie"]


def test_a_veto_is_not_called_underflow():
    for folder in view("inbox", smoothing=False, copies=200)["folders"]:
        assert (folder["product"], folder["has_underflowed"]) == ("0", False)


def test_raw_fractions_multiply_and_the_bars_shrink_with_them():
    delivery, refund = view("word_by_word", words=["late", "parcel", "money"])["folders"]
    assert [row["fraction"] for row in delivery["rows"]] == ["3/6", "2/6", "2/6", "0/6"]
    assert [row["product"] for row in delivery["rows"]] == ["0.5", "0.167", "0.0556", "0"]
    bars = [row["bar"] for row in refund["rows"]]
    assert 1 > bars[0] > bars[1] > bars[2] > bars[3] > delivery["rows"][3]["bar"] == 0


@pytest.mark.parametrize(("prior", "in_refund", "in_delivery"), [(20, 70, 20), (90, 10, 60)])
def test_counting_the_boxes_is_bayes_rule(prior, in_refund, in_delivery):
    state = {"prior": prior, "in_refund": in_refund, "in_delivery": in_delivery}
    joint = prior * in_refund
    assert view("bayes_rule", **state)["chance"] == prior / 100
    assert view("bayes_rule", **state, clue=True)["chance"] == pytest.approx(
        joint / (joint + (100 - prior) * in_delivery)
    )


def test_only_certainty_prints_as_certainty():
    assert [percent(p) for p in (0, 1e-9, 0.5, 1 - 1e-9, 1)] == [
        "0%",
        "under 1%",
        "50%",
        "over 99%",
        "100%",
    ]
    assert fixed(-0.001) == "0.00"
