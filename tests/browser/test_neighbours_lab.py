"""Drives the Neighbours lab, and checks that the browser's Python agrees with native Python."""

import pytest
from playwright.sync_api import expect

from browser.driving import drag, press, readout, settled, slide, solve_the_problems, switch
from labs.views import view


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
