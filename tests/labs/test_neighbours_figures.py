"""The figures that the Neighbours lab shows."""

import pytest

from classifylab import datasets
from classifylab.labs.neighbours import choose_k, meaning
from classifylab.labs.shared.regions import grid, padded_bounds
from classifylab.models import KNNClassifier
from labs.views import number, view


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


@pytest.mark.parametrize(("data", "k", "standardise"), [("penguins", 5, True), ("wine", 9, False)])
def test_the_map_is_shaded_as_the_classifier_would_answer(data, k, standardise):
    drawn = choose_k.examples(data, "two")
    cells = grid(padded_bounds(drawn.inputs), *choose_k.CELLS)
    shaded = choose_k.shading(choose_k.State(data, k, standardise))["cells"]
    answers = choose_k.trained(drawn.train, k, standardise).predict(cells)
    assert [drawn.classes[int(cell)] for cell in shaded] == answers.tolist()


def test_the_average_is_best_at_a_middling_k():
    errors = [number(view("knn_average", k=k)["error"]) for k in (1, 25, 274)]
    assert errors[0] > errors[1] < errors[2]


def texts_of(search):
    return ["".join(text for text, _ in each["pieces"]) for each in search["neighbours"]]


def test_five_neighbours_do_better_by_embedding_than_by_words():
    scores = [search["score"] for search in view("meaning", score=True)["searches"]]
    assert scores == [{"right": 439, "out_of": 600}, {"right": 494, "out_of": 600}]
    train, test = datasets.reviews().train, datasets.reviews().test
    vectors = datasets.recorded_vectors().vectors
    model = KNNClassifier(5, "cosine").fit(vectors[train.numbers - 1], train.labels)
    assert (model.predict(vectors[test.numbers - 1]) == test.labels).sum() == 494
    assert (meaning.facts()["full_right"], meaning.facts()["neighbours_kept"]) == (489, "88%")


def test_an_embedding_finds_a_review_that_shares_no_word():
    words, embedding = view("meaning", question="Did anyone get ill?")["searches"]
    assert "I got food poisoning here at the buffet." in texts_of(embedding)
    marked = [
        {text for each in search["neighbours"] for text, is_shared in each["pieces"] if is_shared}
        for search in (words, embedding)
    ]
    assert marked == [{"did", "anyone", "get"}, set()]


def test_any_query_is_held_out_and_all_that_is_quoted_is_fit_to_show():
    held_out = datasets.reviews().test.inputs
    picked = [view("meaning", question="", place=p) for p in grid([[0, 1]] * 2, 8, 8).tolist()]
    assert len({shown["query"] for shown in picked}) > 40
    for shown in picked:
        assert shown["query"] in held_out
        for search in shown["searches"]:
            agree = [each["label"] for each in search["neighbours"]].count(shown["truth"])
            assert search["vote"].endswith("right" if agree > 2 else "wrong")
    everything = picked + [view("meaning", question=each) for each in datasets.QUESTIONS]
    quoted = [shown["query"] for shown in everything]
    quoted += [text for shown in everything for s in shown["searches"] for text in texts_of(s)]
    assert "" in quoted
    assert all(map(datasets.fit_to_show, quoted))


def test_the_curse_and_the_escape():
    assert [view("curse", dimensions=d)["side_text"] for d in (2, 10, 100)] == [
        "0.316",
        "0.794",
        "0.977",
    ]
    assert view("curse", dimensions=1000)["nearest"] > 0.85
    assert view("curse", dimensions=1000, data="structured")["nearest"] < 0.1
    real = view("curse", dimensions=1000, data="reviews")
    assert real["dimensions"] == 192
    assert 0.5 < real["nearest"] < view("curse", dimensions=200)["nearest"] - 0.1


def test_hnsw_stays_quick_where_the_tree_does_not():
    brute, tree, graph = view("search_race", points=2000, dimensions=16, effort=32)["searches"]
    assert brute["found"] == tree["found"]
    assert graph["share"] < 0.2 < 0.9 < tree["share"]
    assert number(graph["recall"]) >= 0.95


def test_hnsw_finds_more_with_less_work_among_real_embeddings():
    random, real = (
        view("search_race", points=500, dimensions=192, data=data)["searches"][2]
        for data in ("random", "reviews")
    )
    assert real["share"] < random["share"]
    assert number(random["recall"]) < 0.9 < number(real["recall"])


def test_the_race_stops_at_the_reviews_that_there_are():
    shown = view("search_race", points=4000, data="reviews")
    assert len(shown["points"]) == 2400
    assert shown["searches"][0]["share"] == 1
