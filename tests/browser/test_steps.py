"""The steps beside a demo, and the view for a projector."""

import json
import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from browser.driving import PAGES, drag, extended, press, settled, show_step, slide, steps_of

LAPTOP = {"width": 1366, "height": 650}


def state_of(demo):
    return demo.evaluate("demo => demo.state")


def test_a_student_predicts_acts_and_reads_why(tab):
    tab.open()
    demo = tab.live("knn-demo")
    steps = steps_of(demo)
    explanation = steps.locator(".explanation")
    expect(steps.locator(".instruction")).to_be_hidden()

    # Free play reveals nothing, and a prediction brings the scene back.
    slide(demo, "Neighbours", "ArrowLeft")
    expect(steps.get_by_role("button", name="Set it up")).to_be_visible()
    expect(explanation).to_be_hidden()
    press(steps, "Pass")
    expect(steps.locator(".instruction")).to_be_focused()
    expect(demo.locator("[data-asked-for]")).to_have_attribute("data-control", "k")
    assert state_of(demo)["k"] == 3

    # With the new student elsewhere, the explanation would be untrue.
    drag(demo.locator(".handle.new"), 90, -60)
    slide(demo, "Neighbours", "ArrowLeft")
    expect(explanation).to_be_hidden()
    press(steps, "Set it up")
    slide(demo, "Neighbours", "ArrowLeft")
    expect(explanation).to_be_visible()
    expect(steps.get_by_role("status")).to_have_text("Fail You said: Pass")
    expect(demo.locator(".verdict")).to_contain_text("Prediction: fail")

    press(press(press(steps, "Next step"), "Fail"), "Show me")
    expect(steps.get_by_role("status")).to_have_text("Fail As you predicted")
    assert tab.page.evaluate("localStorage.length") == 0


def test_steps_read_without_python_and_never_move_the_figure_on_a_phone(new_tab):
    tab = new_tab(viewport={"width": 360, "height": 640})
    tab.page.route("**/*.bin", lambda route: route.abort())
    tab.expected_errors.append("ERR_FAILED")
    tab.open()
    demo = tab.widget("knn-demo")
    steps = steps_of(demo)
    demo.locator(".plot").scroll_into_view_if_needed()
    top = demo.evaluate("demo => demo.offsetTop")
    for caption in ["Pass", "Show me"]:
        steps.get_by_role("button", name=caption).click()
        assert demo.evaluate("demo => demo.offsetTop") == top
    expect(steps.locator(".explanation")).to_be_in_viewport(ratio=1)
    expect(demo.locator(".plot")).to_be_in_viewport(ratio=0.99)
    press(steps, "Hide")
    assert steps.bounding_box()["height"] < 60


def test_steps_print_whole_and_read_without_scripts(new_tab):
    for tab, medium in [(new_tab(), "print"), (new_tab(java_script_enabled=False), "screen")]:
        page = tab.open("embed/knn-demo.html")
        page.emulate_media(media=medium)
        expect(page.locator(".question:visible")).to_have_count(4)
        expect(page.locator(".explanation:visible")).to_have_count(4 * (medium == "print"))


def test_an_embed_keeps_its_own_start_and_can_hide_the_steps(tab):
    tab.open(f"embed/knn-demo.html?state={quote(json.dumps({'k': 7}))}")
    demo = tab.live("knn-demo")
    expect(steps_of(demo).get_by_role("button", name="Set it up")).to_be_visible()
    assert state_of(demo)["k"] == 7
    page = tab.open("embed/knn-demo.html?hide=steps,fullscreen")
    expect(page.locator("lab-steps")).to_be_hidden()
    expect(page.get_by_role("button", name="Full screen")).to_have_count(0)
    assert demo.bounding_box()["width"] == page.viewport_size["width"]


def test_the_projector_view_is_larger_and_run_by_keys(new_tab):
    tab = new_tab(viewport={"width": 1920, "height": 1080})
    keys = tab.open().keyboard
    demo = tab.live("knn-demo")
    steps, title = steps_of(demo), demo.locator(".title")
    usual = title.bounding_box()["height"]
    keys.press("1")
    expect(steps).to_have_attribute("data-phase", "predict")

    press(demo, "Full screen")
    expect(demo.get_by_role("button", name="Leave full screen")).to_be_visible()
    assert title.bounding_box()["height"] > 1.5 * usual
    expect(demo).to_be_in_viewport(ratio=1)
    keys.press("2")
    keys.press("ArrowRight")
    expect(steps.get_by_role("status")).to_have_text("Fail As you predicted")
    demo.get_by_role("slider").press("PageDown")
    expect(steps.locator("[aria-current=step]")).to_have_text("2")
    keys.press("PageUp")
    expect(steps.locator("[aria-current=step]")).to_have_text("1")

    # The enlarged picture still follows the pointer.
    handle = settled(demo).locator(".handle.new")
    before = handle.bounding_box()["x"]
    drag(handle, -200, 0)
    assert settled(demo).locator(".handle.new").bounding_box()["x"] == pytest.approx(
        before - 200, abs=3
    )


@pytest.mark.parametrize("name", [PAGES[0], *extended(*PAGES[1:5])])
def test_every_step_fits_a_laptop_with_its_demo(new_tab, name):
    tab = new_tab(viewport=LAPTOP)
    page = tab.open(f"{name}.html")
    heights = {}
    for id in page.locator("lab-steps + *").evaluate_all("demos => demos.map((d) => d.id)"):
        demo = tab.live(id)
        stage, steps = demo.locator(".."), steps_of(demo)
        for number in range(1, steps.locator(".number").count() + 1):
            press(steps, f"Step {number}")
            settled(demo)
            before = stage.bounding_box()["height"]
            expect(show_step(demo, number)).to_be_visible()
            expect(demo.locator(".notice")).to_have_count(0)
            heights[id, number] = max(before, stage.bounding_box()["height"])
    assert heights
    assert {step: height for step, height in heights.items() if height > LAPTOP["height"]} == {}


def obey(demo, instruction, change):
    """Follows an instruction with the demo's own controls. False if it takes a drag."""
    for caption in [*re.findall("“(.+?)[.”]", instruction), instruction.rstrip(".")]:
        if demo.get_by_role("button", name=caption).count():
            return bool(press(demo, caption))
    fields = {name: demo.locator(f"[data-control={name}]") for name in change}
    for name, field in fields.items():
        value = change[name]
        if not field.count():
            return False
        if field.get_by_role("slider").count():
            limits = demo.evaluate("(demo, name) => demo.first.limits[name]", name)
            place = limits["options"].index(value) if "options" in limits else value
            field.get_by_role("slider").fill(str(place))
        elif field.get_by_role("radio").count():
            options = demo.evaluate("(demo, name) => demo.first.limits[name].options", name)
            field.get_by_role("radio").nth(options.index(value)).check()
        elif field.get_by_role("combobox").count():
            field.get_by_role("combobox").select_option(
                **{"index" if isinstance(value, int) else "label": value}
            )
        elif field.get_by_role("textbox").count():
            field.get_by_role("textbox").fill(value)
        else:
            field.locator("input, button").click()
    return True


@pytest.mark.extended
@pytest.mark.parametrize("name", PAGES[:5])
def test_every_instruction_leads_to_its_explanation(tab, name):
    page = tab.open(f"{name}.html")
    stuck = []
    for id in page.locator("lab-steps + *").evaluate_all("demos => demos.map((d) => d.id)"):
        demo = tab.live(id)
        steps = steps_of(demo)
        for number, step in enumerate(steps.evaluate("panel => panel.parentElement.steps"), 1):
            press(steps, f"Step {number}").locator(".options button").first.click()
            expect(steps).to_have_attribute("data-phase", "act")
            instruction = steps.locator(".instruction").inner_text()
            if not obey(settled(demo), instruction, step["change"]):
                demo.evaluate("(demo, change) => demo.set(change)", step["change"])
                assert re.match("Drag|Hunt", instruction)
            try:
                expect(steps).to_have_attribute("data-phase", "explain", timeout=20_000)
            except AssertionError:
                stuck.append((id, instruction))
    assert stuck == []
