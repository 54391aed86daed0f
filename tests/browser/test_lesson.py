import math
import re
from itertools import combinations

import pytest
from playwright.sync_api import expect

from browser.driving import (
    answer,
    centre,
    drag,
    extended,
    press,
    right_answer,
    settled,
    slide,
    switch,
)
from classifylab.practice.catalogue import generate

NEW_STUDENT = ".handle.new"


def test_the_lesson_has_its_eight_parts_and_starts_on_the_trimmed_library(tab):
    page = tab.open()
    expect(page.locator("h2")).to_have_count(8)
    page.wait_for_function("performance.getEntriesByName('python-ready').length")
    assert (tab.downloaded("boot"), tab.downloaded("numpy"), tab.downloaded("stdlib")) == (1, 0, 0)
    assert not any("editor-" in url for url in tab.requests)
    assert not tab.downloaded("data-vectors.npz")
    page.get_by_text("Why is smoothing needed?").click()
    expect(page.get_by_text("turns “impossible” into “unlikely”")).to_be_visible()


@pytest.mark.parametrize("name", ["warm-up", *extended("exit-ticket")])
def test_each_choice_gets_its_own_reason(tab, name):
    tab.open()
    question, reasons = tab.widget(f"question-{name}"), {}
    for option in question.get_by_role("radio").all():
        option.check()
        feedback = settled(question).locator(".feedback")
        reasons[feedback.inner_text()] = "correct" in feedback.get_attribute("class")
    assert sorted(reasons.values()) == [False, False, False, True]


@pytest.mark.extended
def test_each_switch_of_the_drag_demo_changes_the_picture_and_the_answer(tab):
    tab.open()
    demo = tab.live("knn-demo")
    verdict, outline = demo.locator(".verdict"), demo.locator(".reach-outline")

    def squash():
        return float(outline.get_attribute("ry")) / float(outline.get_attribute("rx"))

    expect(verdict).to_contain_text("2 passed and 1 failed. Prediction: pass")
    expect(demo.locator(".ring")).to_have_count(3)
    expect(demo.locator(".spoke")).to_have_count(3)
    expect(demo.locator("tbody tr").first).to_contain_text("0.91")
    assert squash() == pytest.approx(1, rel=0.01)
    regions = demo.locator(".region.class-1").get_attribute("d")

    expect(switch(demo, "minutes").locator(".verdict")).to_contain_text("Prediction: fail")
    assert squash() == pytest.approx(60, rel=0.01)
    assert demo.locator(".region.class-1").get_attribute("d") != regions
    expect(switch(demo, "Standardise").locator(".verdict")).to_contain_text("Prediction: pass")
    press(demo, "Reset")
    slide(demo, "Neighbours", "Home")
    expect(verdict).to_contain_text("The nearest student failed.")
    slide(demo, "Neighbours", "End")
    expect(demo.locator(".ring")).to_have_count(19)
    assert tab.downloaded("stdlib") == tab.downloaded("rest-of-numpy") == 0


@pytest.mark.extended
def test_mouse_and_keys_move_the_student_while_numpy_is_still_on_its_way(tab):
    tab.page.context.route("**/numpy-*.bin", lambda route: None)
    tab.open()
    demo = tab.widget("knn-demo")
    drag(demo.locator(NEW_STUDENT), -220, 120)
    expect(demo.locator(".verdict")).to_contain_text("0 passed and 3 failed")
    for _ in range(13):
        demo.locator(NEW_STUDENT).press("Shift+ArrowRight")
        demo.locator(NEW_STUDENT).press("Shift+ArrowUp")
    expect(demo.locator(".verdict")).to_contain_text("3 passed and 0 failed")
    demo.get_by_label("minutes", exact=True).check()
    expect(demo.locator(".region")).to_have_count(0)
    tab.page.context.unroute("**/numpy-*.bin")
    expect(demo.locator(".region")).to_have_count(2)


@pytest.mark.extended
def test_a_finger_drags_a_handle_and_scrolls_anywhere_else(new_tab):
    tab = new_tab(viewport={"width": 360, "height": 640}, has_touch=True, is_mobile=True)
    page = tab.open()
    demo, touchscreen = tab.live("knn-demo"), page.context.new_cdp_session(page)
    demo.locator(NEW_STUDENT).scroll_into_view_if_needed()

    def swipe(x, y, dx, dy):
        moves = [[{"x": x + dx * i / 8, "y": y + dy * i / 8}] for i in range(9)]
        kinds = ["touchStart", *["touchMove"] * 8, "touchEnd"]
        for kind, points in zip(kinds, [*moves, []], strict=True):
            touchscreen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    top, (x, y) = page.evaluate("scrollY"), centre(demo.locator(NEW_STUDENT))
    swipe(x, y, -110, 60)
    expect(demo.locator(".verdict")).to_contain_text("Prediction: fail")
    assert page.evaluate("scrollY") == top
    swipe(x - 120, y - 60, 0, -100)
    page.wait_for_function(f"scrollY > {top}")

    for _ in range(3):
        demo.get_by_role("button", name="Add pass").press("Enter")
    added = [centre(point.locator(".reach")) for point in demo.locator(".training").all()[19:]]
    new = centre(demo.locator(f"{NEW_STUDENT} .reach"))
    assert min(math.dist(point, new) for point in added) > 32
    assert min(math.dist(*pair) for pair in combinations(added, 2)) > 22


@pytest.mark.extended
def test_training_points_move_flip_come_and_go(tab):
    tab.open()
    demo = tab.live("knn-demo")
    points, verdict = demo.locator(".training"), demo.locator(".verdict")
    unlucky = demo.get_by_label("Point 10,")
    unlucky.click()
    expect(verdict).to_contain_text("3 passed and 0 failed")
    unlucky.press("Enter")
    expect(verdict).to_contain_text("2 passed and 1 failed")
    drag(unlucky, -150, 130)
    expect(verdict).to_contain_text("3 passed and 0 failed")
    press(demo, "Add fail")
    expect(points).to_have_count(20)
    expect(verdict).to_contain_text("2 passed and 1 failed")
    tab.page.keyboard.press("Delete")
    switch(demo, "Tap removes")
    points.first.click()
    expect(points).to_have_count(18)


def test_the_inbox_follows_an_email_word_by_word(tab):
    tab.open()
    inbox = tab.live("inbox")
    verdict = inbox.locator(".verdict")
    expect(verdict).to_have_text("Filed under delivery, with probability 75.0%.")
    expect(inbox.locator("table").first).to_contain_text("(2 + 1)/(6 + 8) = 0.214")
    inbox.get_by_label("The new email").fill("Refund, <b>parcel")
    expect(inbox.locator(".word").nth(1)).to_have_text("b")
    inbox.get_by_label("The new email").fill("refund parcel")
    expect(verdict).to_contain_text("A tie")
    inbox.get_by_label("Refund folder,").fill("refund parcel\nrefund parcel\nrefund back")
    expect(verdict).to_contain_text("Filed under refund")
    expect(switch(inbox, "Add-1 smoothing", False).locator(".verdict")).to_contain_text("vetoes")
    expect(press(inbox, "One zero").locator(".verdict")).to_contain_text("No delivery email has")
    expect(switch(inbox, "Add-1 smoothing").locator(".verdict")).to_contain_text("under delivery")
    inbox.get_by_label("Refund folder,").fill("")
    expect(inbox.get_by_role("alert")).to_contain_text("The refund folder is empty")
    expect(verdict.locator("strong")).to_have_css("font-weight", "400")


def test_bayes_is_built_up_by_counting_and_then_by_multiplying(tab):
    tab.open()
    rule = tab.live("bayes-rule")
    expect(rule.locator(".verdict")).to_contain_text("P(refund) = 20%")
    expect(switch(rule, "The new email says “money”")).to_contain_text("47% 14 / (14 + 16)")
    expect(rule.locator(".ruled-out")).to_have_count(2)

    words = press(tab.widget("word-by-word"), "money")
    expect(words.locator(".verdict")).to_contain_text("No delivery email has “money”")
    expect(press(words, "Take one off").locator(".verdict")).to_contain_text("66.7%")

    inbox = slide(tab.widget("inbox"), "Copies", "End")
    expect(inbox.locator(".miss")).to_have_text(["0.0", "0.0"])
    expect(inbox.locator(".verdict")).to_contain_text("Filed under delivery")


def test_a_problem_names_slips_gives_help_and_makes_another(tab):
    tab.open("embed/problem-distance.html")
    problem = tab.widget("problem-distance")
    expect(answer(problem, "__import__('os')")).to_have_class(re.compile("unreadable"))
    expect(problem.locator(".misses")).to_have_count(0)
    message, value = next(iter(generate("distance", 0).answer.slips.items()))
    expect(answer(problem, str(value))).to_contain_text(message)
    expect(problem.locator(".misses")).to_have_text("Wrong tries: 1")
    press(press(problem, "Hint"), "Hint")
    expect(problem.locator(".hint")).to_have_count(2)
    expect(press(problem, "Worked solution").locator(".worked")).to_be_visible()
    typed = right_answer("distance").replace(".", ",")
    expect(answer(problem, typed)).to_have_class(re.compile("correct"))
    given = problem.locator("table").inner_text()
    assert press(problem, "Another like this").locator("table").inner_text() != given
    expect(problem.get_by_role("button", name="Another like this")).to_be_focused()
    expect(answer(problem, right_answer("distance", 1))).to_have_class(re.compile("correct"))


@pytest.mark.extended
def test_input_made_before_python_is_up_is_kept(tab):
    held = []
    tab.page.context.route("**/boot-*.bin", lambda route: held.append(route))
    page = tab.open()
    inbox = tab.widget("inbox")
    expect(inbox.locator(".verdict")).to_contain_text("75.0%")
    inbox.get_by_label("The new email").fill("refund parcel")
    expect(page.get_by_text("Starting Python")).to_be_visible()
    page.context.unroute("**/boot-*.bin")
    expect(inbox.locator(".verdict")).to_contain_text("A tie")


@pytest.mark.parametrize("file", ["wasm-*.bin", *extended("worker-*.js", "boot-*.bin")])
def test_a_failed_load_says_so_and_retry_mends_it(tab, file):
    tab.expected_errors = ["Failed to load", "net::ERR"]
    tab.page.context.route(f"**/{file}", lambda route: route.fulfill(body="<h1>Sign in</h1>"))
    page = tab.open()
    inbox = tab.widget("inbox")
    inbox.get_by_label("The new email").fill("refund parcel")
    expect(page.locator("[data-busy]")).to_have_count(0)
    expect(page.get_by_text("Python could not be loaded")).to_be_visible()
    expect(page.get_by_text("Assuming it anyway")).to_be_visible()
    page.context.unroute(f"**/{file}")
    page.locator("footer").get_by_role("button", name="Retry").click()
    expect(inbox.locator(".verdict")).to_contain_text("A tie")
    expect(page.get_by_text("Python could not be loaded")).to_have_count(0)


@pytest.mark.extended
def test_a_second_visit_starts_from_a_snapshot_and_a_damaged_one_is_dropped(tab):
    saved = """async () => {
        const cache = await caches.open((await caches.keys())[0] ?? "none");
        return { cache, key: (await cache.keys())[0] };
    }"""
    page = tab.open("embed/inbox.html")
    press(tab.widget("inbox"), "A tie")
    while not page.evaluate(f"async () => Boolean((await ({saved})()).key)"):
        page.wait_for_timeout(50)
    tab.open("embed/lift.html")
    expect(slide(tab.widget("lift"), "Lifted", "End")).to_contain_text("60 of 60")

    page.evaluate(f"({saved})().then(({{ cache, key }}) => cache.put(key, new Response('x')))")
    inbox = tab.open("embed/inbox.html").locator("#inbox")
    inbox.get_by_label("The new email").fill("refund parcel")
    expect(inbox.locator(".verdict")).to_contain_text("A tie")


def test_the_text_reads_without_javascript(new_tab):
    page = new_tab(java_script_enabled=False).open()
    expect(page.locator("math").first).to_be_visible()
    expect(page.get_by_role("heading", name="Naive Bayes")).to_be_visible()
