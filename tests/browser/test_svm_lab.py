"""Drives the SVM lab, and checks that the browser's Python agrees with native Python."""

import pytest
from playwright.sync_api import expect

from browser.driving import drag, press, readout, settled, slide, solve_the_problems, switch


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
    street.locator(".plot").click(position={"x": 440, "y": 40})
    expect(street.locator(".training")).to_have_count(4)
    switch(street, "Tap removes").get_by_label("Point 4,").click()
    expect(street.locator(".training")).to_have_count(3)
    narrow = float(settled(street).locator("dd").first.inner_text())
    assert float(readout(slide(street, "Strictness", "Home"), "Street width").inner_text()) > narrow

    lines = slide(tab.live("two-lines"), "Circles added", "End")
    expect(lines.locator(".subtitle")).to_have_text(
        ["SVM has not moved", "Logistic regression moved by 0.55"]
    )
    drag(lines.locator(".handle").first, -120, -60)
    expect(lines.locator(".subtitle").first).to_contain_text("moved by")

    routes = tab.live("dot-product")
    expect(routes.locator(".hit")).to_have_text(["9", "9"])
    routes.get_by_label("Point b").press("ArrowUp")
    expect(routes.locator(".hit")).to_have_text(["10.24", "10.24"])

    lift = press(tab.live("lift"), "Lift the points")
    expect(lift.get_by_role("button", name="Lower the points")).to_be_visible()
    expect(lift.locator(".verdict")).to_contain_text("60 of 60")

    kernel = press(tab.live("kernel"), "Overfit")
    expect(readout(kernel, "these points")).to_have_text("100%")
    boundary = kernel.locator(".boundary").get_attribute("d")
    kernel.get_by_label("Point 2,").press("Shift+ArrowUp")
    expect(kernel.locator(".boundary")).not_to_have_attribute("d", boundary)
    solve_the_problems(tab)
