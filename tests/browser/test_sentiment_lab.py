"""Drives the Sentiment lab, and checks that the browser's Python agrees with native Python."""

import pytest
from playwright.sync_api import expect

from browser.driving import press, readout, settled, slide, solve_the_problems, switch
from labs.views import view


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

    cascade = slide(tab.live("cascade"), "Pass on", "End")
    expect(readout(cascade, "Accuracy")).to_contain_text("586 of 600")
    expect(cascade).to_contain_text("recorded, not live. They came from google/flan-t5-base")
    solve_the_problems(tab)
