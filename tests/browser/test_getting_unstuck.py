"""The stepper, the prompt, and help by degrees, in one visit each."""

import pytest
from playwright.sync_api import expect

from browser.auditing import audit
from browser.driving import (
    centre,
    code_of,
    press,
    run_tests,
    settled,
    verdict,
    write_code,
)
from classifylab.labs.shared.solution_parts import Function
from exercises.built_in import CLASSIFY
from grading.helper import PLAIN, edited


def enter(exercise, text):
    exercise.get_by_label("Python prompt").fill(text)
    exercise.page.keyboard.press("Enter")
    return settled(exercise).locator(".entry").last


def test_from_a_failure_to_its_cause(new_tab):
    tab = new_tab(viewport={"width": 1366, "height": 650})
    keys = tab.open("embed/exercise.html").keyboard
    exercise = tab.widget("exercise")
    run_tests(exercise, edited("spam_total = sum(", "spam_total = print('<b>') + sum("))
    expect(exercise.locator(".function").first).to_have_attribute("data-name", "nb_predict")
    assert exercise.locator(".code-box").bounding_box()["width"] > 720

    stepper = press(exercise, "Step through this call").locator(".stepper")
    marked = exercise.locator(".cm-content .marked-line")
    expect(stepper.locator(".caption")).to_contain_text("raises TypeError")
    expect(stepper.locator(".output")).to_have_text("<b>")
    expect(marked).to_contain_text("spam_total =")
    keys.press("ArrowLeft")
    expect(stepper.locator(".changed")).to_contain_text("ham_counts")
    keys.press("ArrowLeft")
    expect(stepper.locator(".frame b")).to_have_text(["count_words", "nb_predict"])
    expect(marked).to_contain_text("return")
    keys.press("Escape")
    expect(exercise.get_by_role("button", name="Step through this call")).to_be_focused()

    press(exercise, "Send to the prompt")
    keys.press("Enter")
    press(settled(exercise), "in nb_predict")
    assert "spam_total =" in tab.page.evaluate("String(getSelection())")
    enter(exercise, "point = [3, 4]")
    write_code(exercise, PLAIN + "if __name__ == '__main__':\n    print('as a script')\n")
    entry = enter(exercise, "distance(point, [0, 0])")
    expect(entry.locator(".value")).to_have_text("5.0")
    keys.press("ArrowUp")
    keys.press("ArrowUp")
    expect(exercise.get_by_label("Python prompt")).to_have_value("point = [3, 4]")
    entry.get_by_role("button", name="Step through").click()
    expect(press(exercise, "Last").locator(".caption")).to_have_text("distance returns 5.0")
    expect(press(exercise, "Run the file").locator(".entry").last).to_contain_text("as a script")
    audit(tab.page)


@pytest.mark.extended
def test_help_comes_by_degrees_and_can_be_undone(tab):
    page = tab.open("embed/exercise.html")
    exercise = tab.widget("exercise")
    write_code(exercise, mine := edited("return math.sqrt(total)", "return 0"))
    function = verdict(exercise, "standardise")
    function.get_by_role("button", name="standardise").click()
    expect(exercise.locator(".cm-activeLine")).to_contain_text("def standardise")
    function.locator("summary").click()
    for _ in range(3):
        expect(function.get_by_role("button", name="order")).to_have_count(0)
        press(function, "Hint")
    assert not tab.downloaded("solution")

    press(function, "Put its lines in order")
    lines = settled(exercise).locator(".line-order button")
    first, second, third = lines.all_text_contents()[:3]
    page.keyboard.press("ArrowDown")
    assert lines.all_text_contents()[:3] == [second, first, third]
    lines.nth(2).scroll_into_view_if_needed()
    page.mouse.move(*centre(lines.nth(0)))
    page.mouse.down()
    page.mouse.move(centre(lines.nth(2))[0], centre(lines.nth(2))[1] + 5, steps=6)
    page.mouse.up()
    assert lines.all_text_contents()[:3] == [first, third, second]

    right = Function(CLASSIFY.solution, CLASSIFY.starter, "standardise").body
    for place, line in enumerate(right):
        texts = ["".join(text.split()) for text in lines.all_text_contents()]
        lines.nth(texts.index("".join(line.split()), place)).click()
        lines.nth(place).click()
    expect(press(function, "Check this order")).to_contain_text("This order passes")
    audit(page)
    press(function, "Put it in my file")
    assert "\n".join(right) in code_of(settled(exercise))
    assert "return 0\n" in code_of(exercise)
    assert code_of(press(exercise, "Undo")) == mine
    expect(press(function, "solution").locator(".listing")).to_contain_text("def standardise")
    expect(function.locator(".listing")).not_to_contain_text("def distance")
