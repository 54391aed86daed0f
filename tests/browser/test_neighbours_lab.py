"""Drives the Neighbours lab, and checks that the browser's Python agrees with native Python."""

import pytest
from playwright.sync_api import expect

from browser.driving import drag, press, readout, settled, slide, solve_the_problems, switch
from labs.views import view


def test_search_by_meaning_fetches_the_recording_only_once_it_is_used(tab):
    tab.open("embed/meaning.html")
    meaning = tab.widget("meaning")
    expect(meaning.locator(".neighbours li")).to_have_count(10)
    assert tab.downloaded("data-vectors.npz") == 0

    meaning.get_by_label("Search for").select_option("Did anyone get ill?")
    expect(meaning).to_contain_text("food poisoning")
    assert tab.downloaded("data-vectors.npz") == 1
    expect(switch(meaning, "Test 5-NN").locator(".bar")).to_contain_text(["439 of", "494 of"])

    drag(meaning.locator(".handle").first, 90, 50)
    expected = view("meaning", **meaning.evaluate("demo => demo.state"))
    expect(meaning.locator("q")).to_have_text(expected["query"])
    expect(meaning.locator(".maps .subtitle")).to_contain_text(
        [s["vote"] for s in expected["searches"]]
    )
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
    real = view("curse", dimensions=1000, data="reviews")["nearest_text"]
    expect(switch(curse, "reviews")).to_contain_text(f"{real} as far")

    race = slide(tab.live("search-race"), "Dimensions", "ArrowRight")
    for data in ("reviews", "random"):
        searches = view("search_race", dimensions=4, data=data)["searches"]
        expect(switch(race, data).locator(".averages")).to_contain_text(
            [s["work"] for s in searches]
        )
    drag(race.locator(".handle").first, 30, 30)
    press(settled(race), "Watch them search")
    brute_force = race.locator(".subtitle").first
    expect(brute_force).not_to_contain_text("found")
    expect(brute_force).to_contain_text("500 measured, 10 of 10 found")
    solve_the_problems(tab)
