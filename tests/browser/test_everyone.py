"""Screen readers, keyboards, small screens, paper, and people who want less motion."""

import pytest
from playwright.sync_api import expect

from browser.auditing import audit
from browser.driving import (
    PAGES,
    answer,
    extended,
    press,
    right_answer,
    run_tests,
    settled,
    solution_with,
)
from exercises.built_in import CLASSIFY


@pytest.mark.parametrize("name", [*extended(*PAGES[:-2]), *PAGES[-2:], "embed/knn-demo"])
def test_axe_finds_nothing_and_nothing_scrolls_sideways(tab, name):
    page = tab.open(f"{name}.html")
    if name == "index":
        answer(press(tab.widget("problem-distance"), "Hint"), "1000")
        answer(press(tab.widget("problem-count-words"), "Worked"), right_answer("count-words"))
        run_tests(tab.widget("exercise"), solution_with(distance="print(a); return 1 / 0"))
        page.get_by_label("Run the demos on my code").check()
        settled(tab.widget("inbox"))
    elif name == "workbench":
        press(tab.widget("compare"), "Try penguins").get_by_role("button", name="Predict").click()
    elif page.locator("lab-scratchpad").count():
        expect(tab.widget(f"scratchpad-{name}").locator(".cm-content")).to_be_visible()
    audit(page)


@pytest.mark.extended
def test_the_whole_lesson_can_be_finished_by_keyboard(tab):
    page = tab.open()
    keys = page.keyboard

    def tab_to(selector):
        for _ in range(80):
            keys.press("Tab")
            if page.evaluate("(s) => document.activeElement.matches(s)", selector):
                return
        pytest.fail(f"Tab never reached {selector}")

    def answer_question(name, presses):
        tab_to(f"#question-{name} input")
        for _ in range(presses):
            keys.press("ArrowDown")
        expect(page.locator(f"#question-{name} .feedback.correct")).to_be_visible()

    answer_question("warm-up", 2)
    tab_to("#knn-demo .handle.new")
    for _ in range(8):
        keys.press("Shift+ArrowLeft")
    expect(page.locator("#knn-demo [role=status].verdict")).to_contain_text("Prediction: fail")
    for problem in page.locator("lab-problem").all():
        name = problem.get_attribute("id")
        tab_to(f"#{name} summary")
        if problem.locator("details").get_attribute("open") is None:
            keys.press("Enter")
        tab_to(f"#{name} input")
        keys.insert_text(right_answer(name.removeprefix("problem-")))
        keys.press("Enter")
        expect(problem.locator("[role=status] .feedback.correct")).to_be_visible()
    tab_to("#exercise .tabs button")
    expect(page.locator(".cm-content")).to_be_visible()
    tab_to(".cm-content")
    keys.press("ControlOrMeta+a")
    keys.insert_text(CLASSIFY.solution)
    keys.press("Control+Enter")
    expect(page.locator("[role=status].total")).to_contain_text("All 8")
    keys.press("Escape")
    answer_question("exit-ticket", 1)
    expect(tab.open("progress.html").get_by_text("15 of 15 done")).to_be_visible()


def test_reduced_motion_skips_the_animation(new_tab):
    tab = new_tab(reduced_motion="reduce")
    tab.open("embed/lift.html")
    lift = tab.widget("lift")
    after_one_click = "(w) => { w.querySelector('.primary').click(); return w.state.lift }"
    assert lift.evaluate(after_one_click) == 100


def test_printing_unfolds_the_problems_and_drops_the_buttons(tab):
    page = tab.open()
    page.emulate_media(media="print", color_scheme="dark")
    are_drawn = "prompts => prompts.map((prompt) => prompt.checkVisibility())"
    assert page.locator("lab-problem .prompt").evaluate_all(are_drawn) == [True] * 12
    expect(page.locator("button:visible")).to_have_count(0)
    assert page.evaluate("getComputedStyle(document.body).backgroundColor") == "rgb(255, 255, 255)"
