"""Drives every lab widget, and checks that the browser's Python agrees with native Python."""

import re

import pytest
from playwright.sync_api import expect

from browser.driving import answer, drag, press, readout, right_answer, settled, slide, switch
from classifylab.labs.bayes import corpus
from labs.views import view

CORRECT = re.compile("correct")


def solve_the_problems(tab):
    problems = tab.page.locator("lab-problem").all()
    assert len(problems) >= 3
    for problem in problems:
        kind = problem.get_attribute("id").removeprefix("problem-")
        expect(answer(problem, right_answer(kind))).to_have_class(CORRECT)
    assert tab.downloaded("stdlib") == tab.downloaded("rest-of-numpy") == 0


@pytest.mark.extended
def test_neighbours(tab):
    tab.open("neighbours.html")
    distances = tab.live("distances")
    expect(distances).to_contain_text("A and B tie for nearest")
    drag(distances.locator(".handle").first, -85, -60)
    expect(distances.get_by_text("C is nearest")).to_have_count(3)

    choose = tab.live("choose-k")
    expect(choose.locator(".region")).to_have_count(3)
    expect(readout(switch(choose, "all"), "Validation rows")).to_have_text("67 of 68")
    expect(choose.locator(".region")).to_have_count(0)
    switch(switch(choose, "wine"), "Standardise", False)
    expect(readout(choose, "Validation rows")).to_have_text("24 of 35")
    expect(readout(slide(choose, "Neighbours", "Home"), "Training rows")).to_have_text("143 of 143")

    average = slide(tab.live("knn-average"), "Neighbours", "Home")
    average.locator(".handle").press("ArrowLeft")
    expect(average).to_contain_text(view("knn_average", k=1, flipper=204)["verdict"])

    curse = slide(tab.live("curse"), "Dimensions", "End")
    expect(curse).to_contain_text("side 0.998")
    structured = view("curse", dimensions=1000, data="structured")["nearest_text"]
    expect(switch(curse, "structured")).to_contain_text(f"{structured} as far")

    race = slide(tab.live("search-race"), "Dimensions", "ArrowRight")
    for search in view("search_race", dimensions=4)["searches"]:
        expect(race.locator("table")).to_contain_text(search["work"])
    drag(race.locator(".handle").first, 30, 30)
    press(settled(race), "Watch them search")
    brute_force = race.locator(".subtitle").first
    expect(brute_force).not_to_contain_text("found")
    expect(brute_force).to_contain_text("500 measured, 10 of 10 found")
    solve_the_problems(tab)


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


@pytest.mark.extended
def test_svm(tab):
    tab.open("svm.html")
    yours = tab.live("your-line")
    drag(yours.locator(".handle").first, 200, 0)
    expect(yours.locator(".verdict")).to_contain_text("on the wrong side")
    expect(switch(yours, "Show the widest street").locator(".street")).to_have_count(2)

    street = tab.live("widest-street")
    width = readout(street, "Street width")
    drag(street.get_by_label("Point 7,"), 15, 0)
    press(settled(street), "Remove all the other points")
    expect(street.locator(".training")).to_have_count(3)
    expect(width).to_have_text("1.31")
    drag(street.get_by_label("Point 3,"), 40, -40)
    expect(width).not_to_have_text("1.31")
    street.locator(".plot").click(position={"x": 500, "y": 40})
    expect(street.locator(".training")).to_have_count(4)
    narrow = float(settled(street).locator("dd").first.inner_text())
    assert float(readout(slide(street, "Strictness", "Home"), "Street width").inner_text()) > narrow

    lift = press(tab.live("lift"), "Lift the points")
    expect(lift.get_by_role("button", name="Lower the points")).to_be_visible()
    expect(lift.locator(".verdict")).to_contain_text("60 of 60")

    kernel = press(tab.live("kernel"), "Overfit")
    expect(readout(kernel, "these points")).to_have_text("100%")
    boundary = kernel.locator(".boundary").get_attribute("d")
    kernel.get_by_label("Point 2,").press("Shift+ArrowUp")
    expect(kernel.locator(".boundary")).not_to_have_attribute("d", boundary)
    solve_the_problems(tab)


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
