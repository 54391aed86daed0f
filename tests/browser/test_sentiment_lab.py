"""Drives the Sentiment lab, and checks that the browser's Python agrees with native Python."""

from itertools import combinations, product

import pytest
from playwright.sync_api import expect

from browser.driving import press, readout, settled, slide, solve_the_problems, switch
from labs.views import view

CROWDED = [
    "Brilliant.",
    "Good, nice, great, lovely, fine and really very beautiful!",
    "Awful, terrible, horrible, not very extraordinarily disappointing, dead and boring.",
]
BOXES = "labels => labels.map((label) => label.getBoundingClientRect().toJSON())"


def overlap(a, b):
    sides = [("left", "right"), ("top", "bottom")]
    return all(a[start] < b[end] and b[start] < a[end] for start, end in sides)


def test_the_lexicons_labels_keep_apart_and_inside_the_picture(tab):
    page = tab.open("embed/lexicon.html")
    lexicon = tab.widget("lexicon")
    for width, sentence in product((1200, 320), CROWDED):
        page.set_viewport_size({"width": width, "height": 900})
        page.wait_for_function("(w) => w.width == w.clientWidth", arg=lexicon.element_handle())
        lexicon.get_by_label("A sentence").fill(sentence)
        labels = settled(lexicon).locator(".label").evaluate_all(BOXES)
        [frame] = lexicon.locator(".plot").evaluate_all(BOXES)
        assert len(labels) >= 2
        assert not any(overlap(*pair) for pair in combinations(labels, 2))
        assert all(frame["left"] <= box["left"] < box["right"] <= frame["right"] for box in labels)


@pytest.mark.extended
def test_sentiment(tab):
    tab.open("sentiment.html")
    lexicon = press(tab.live("lexicon"), "not great")
    expect(lexicon.locator(".verdict")).to_contain_text("Polarity −0.400")
    expect(lexicon.locator("table")).to_contain_text("0.80 (great) × −0.50 (not)")

    weights = tab.live("tf-idf")
    expect(weights).to_contain_text("0.7324")
    expect(switch(weights, "scikit-learn")).to_contain_text("0.9347")
    weights.get_by_label("Reviews, one a line").fill("\n".join(f"late no{i}" for i in range(8)))
    clipped = "tables => tables.map((table) => table.scrollWidth > table.clientWidth)"
    assert settled(weights).locator(".table").evaluate_all(clipped) == [False] * 3
    weights.get_by_label("Reviews, one a line").fill("<b>bold</b>")
    expect(weights.locator("table").first.locator("tbody tr")).to_have_count(1)

    judges = press(tab.live("judges"), "not good")
    nearest = view("judges", sentence="The food was not good.")["nearest"][0]["text"]
    for right in ("466 of 600", "487 of 600", "492 of 600", nearest):
        expect(judges).to_contain_text(right)
    expect(judges.locator("table").first.get_by_text("negative")).to_have_count(5)

    hard = switch(tab.live("hard-sentences"), "Show the language model’s answers")
    expect(hard.locator("tbody tr").last.locator("td")).to_have_text(["6", "5", "13"])
    expect(switch(hard, "negation").locator(".hit")).to_have_count(4)
    expect(hard).to_contain_text("recorded from google/flan-t5-base")

    address = tab.widget("live-llm").get_by_label("Address")
    expect(address).to_be_hidden()
    tab.widget("live-llm").locator("summary").click()
    expect(address).to_be_visible()

    cascade = slide(tab.live("cascade"), "Pass on", "End")
    expect(readout(cascade, "Accuracy")).to_contain_text("586 of 600")
    expect(cascade).to_contain_text("recorded, not live. They came from google/flan-t5-base")
    solve_the_problems(tab)
