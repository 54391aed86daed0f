"""Drives the Bayes lab, and checks that the browser's Python agrees with native Python."""

import pytest
from playwright.sync_api import expect

from browser.driving import press, readout, settled, slide, solve_the_problems, switch
from classifylab.labs.bayes import corpus
from labs.views import view


def test_bayes(tab):
    tab.open("bayes.html")
    authors, expected = tab.live("authors"), view("authors")
    expect(authors.locator(".verdict")).to_contain_text(expected["right"])
    miss = view("authors", poem=int(expected["misses"][0]))
    expect(press(authors, "A miss").locator(".verdict")).to_contain_text(miss["reading"]["score"])
    authors.locator(".tinted").nth(1).hover()
    expect(authors.locator(".plot")).to_contain_text(miss["reading"]["words"][1]["shown"])
    authors.get_by_label("Or type a line").fill("Good love, zzz")
    expect(authors.locator(".skipped")).to_have_text(["zzz unseen"])

    settings = switch(slide(tab.live("bayes-settings"), "Added", "ArrowRight"), "smooth")
    right = view("bayes_settings", smoothing=2, unseen="smooth")["right"]
    expect(settings.locator(".verdict")).to_contain_text(f"{right} right")

    order = tab.live("word-order")
    before = order.locator(".reading").inner_text(), order.locator(".verdict").inner_text()
    press(order, "Shuffle")
    assert order.locator(".reading").inner_text() != before[0]
    assert order.locator(".verdict").inner_text() == before[1]
    expect(slide(order, "Times said", "End").locator(".tinted")).to_have_count(40)

    calibration = slide(tab.live("calibration"), "Times", "End")
    expect(readout(calibration, "Sure")).to_have_text(view("calibration", repeats=8)["claimed"])
    common = slide(tab.live("common-words"), "Commonest", "End")
    expect(readout(common, "Text left")).to_have_text(view("common_words", ignored=1000)["left"])
    unseen = tab.live("unseen-words")
    unseen.get_by_label("The new email").fill("lunch with dad")
    expect(unseen.locator("caption")).to_have_text("Unseen words: with, dad")

    spam = slide(tab.live("spam-filter"), "Flag when", "End")
    expect(readout(spam, "Recall")).to_have_text(view("spam_filter", threshold=0.999)["recall"])
    spam.get_by_label("Or open a real one").select_option(index=1)
    expect(settled(spam).locator(".verdict")).to_contain_text("Flagged as spam")
    solve_the_problems(tab)


@pytest.mark.extended
@pytest.mark.skipif(not corpus.facts()["sonnets"], reason="built without the sonnets")
def test_the_browser_learns_the_sonnets(tab):
    tab.open("bayes.html")
    expect(tab.live("authors")).to_contain_text("36 of 38")
