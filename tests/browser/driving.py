"""Does to a page what a student would."""

import re

import pytest
from playwright.sync_api import expect

from classifylab.labs.progress.progress import export
from classifylab.practice.catalogue import generate
from exercises.built_in import CLASSIFY

PATIENCE = 60_000
PAGES = ["index", "neighbours", "bayes", "svm", "sentiment", "workbench", "progress", "teachers"]
BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Blocked", "SecurityError"); } })"""


def extended(*values):
    """Parameters that only the extended tests try."""
    return [pytest.param(value, marks=pytest.mark.extended) for value in values]


class Tab:
    def __init__(self, page, site):
        self.page, self.site = page, site
        self.origins = [site.partition("/courses")[0]]
        self.expected_errors = []
        self.requests, self.errors = [], []
        page.set_default_timeout(PATIENCE)
        page.on("request", lambda request: self.requests.append(request.url))
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))

    def problems(self):
        own = (*(f"{origin}/" for origin in self.origins), "blob:", "data:")
        return [url for url in self.requests if not url.startswith(own)] + [
            error
            for error in self.errors
            if not any(re.search(expected, error) for expected in self.expected_errors)
        ]

    def open(self, path=""):
        self.page.goto(self.site + path)
        return self.page

    def widget(self, name):
        widget = self.page.locator(f"#{name}")
        widget.scroll_into_view_if_needed()
        return widget

    def live(self, name):
        """The widget, once Python in the browser has answered it."""
        widget = self.widget(name)
        expect(widget).to_have_attribute("data-live", "")
        return settled(widget)

    def downloaded(self, pack):
        return sum(bool(re.search(rf"/{pack}-[0-9a-f]+\.bin", url)) for url in self.requests)


def settled(widget):
    expect(widget).not_to_have_attribute("data-busy", "")
    return widget


def activate(control, key="Enter"):
    """By keyboard among frames, which resize and can slip from under the mouse unnoticed."""
    if len(control.page.frames) > 1:
        control.press(key)
    else:
        control.click()


def press(widget, name):
    activate(widget.get_by_role("button", name=name).first)
    return settled(widget)


def switch(widget, label, on=True):
    control = widget.get_by_label(label, exact=True)
    activate(control, "Space")
    expect(control).to_be_checked(checked=on)
    return settled(widget)


def slide(widget, label, *keys):
    for key in keys:
        widget.get_by_role("slider", name=label).press(key)
    return settled(widget)


def centre(element):
    box = element.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(handle, dx, dy):
    handle.scroll_into_view_if_needed()
    (x, y), mouse = centre(handle), handle.page.mouse
    mouse.move(x, y)
    mouse.down()
    mouse.move(x + dx, y + dy, steps=4)
    mouse.up()


def readout(widget, caption):
    return widget.locator(".readouts div").filter(has_text=caption).locator("dd")


def answer(problem, text):
    if problem.locator("details").get_attribute("open") is None:
        activate(problem.locator("summary"))
    problem.get_by_role("textbox").fill(text)
    press(problem, "Check")
    return problem.locator(".feedback")


def right_answer(kind, seed=0):
    return generate(kind, seed).answer.shown


def write_code(widget, code):
    """Replaces the editor's text, as pasting would."""
    editor = widget.locator(".cm-content")
    widget.scroll_into_view_if_needed()
    editor.focus()
    editor.press("ControlOrMeta+a")
    editor.page.keyboard.insert_text(code)


def code_of(widget):
    return widget.evaluate("widget => widget.box.code")


def earlier_versions(widget):
    """The captions in the widget's list, the latest first."""
    return widget.get_by_label("Earlier versions").locator("option").all_inner_texts()[1:]


def bring_back(widget, place=0):
    widget.get_by_label("Earlier versions").select_option(index=place + 1)
    return widget


def choose_file(scope, label, content):
    file = {"name": "chosen.txt", "mimeType": "text/plain", "buffer": content}
    scope.get_by_label(label, exact=True).set_input_files(file)


def progress_file(**items):
    return export({name.replace("_", "-"): item for name, item in items.items()}).encode()


def item(score=0, saved_at=1, **state):
    return {"version": 1, "savedAt": saved_at, "score": score, "state": state}


def run_tests(exercise, code):
    """The status of each function."""
    write_code(exercise, code)
    press(exercise, "Run tests")
    return {name: verdict(exercise, name).get_attribute("data-status") for name in CLASSIFY.names}


def verdict(exercise, name):
    return exercise.locator(f".function[data-name={name}]")


def solution_with(**bodies):
    """The solution, with these functions redefined."""
    signatures = dict(re.findall(r"(?s)def (\w+)\((.*?)\) ->", CLASSIFY.starter))
    return CLASSIFY.solution + "".join(
        f"\n\ndef {name}({signatures[name]}):\n    {body}\n" for name, body in bodies.items()
    )


def solve_the_problems(tab):
    problems = tab.page.locator("lab-problem").all()
    assert len(problems) >= 3
    for problem in problems:
        kind = problem.get_attribute("id").removeprefix("problem-")
        expect(answer(problem, right_answer(kind))).to_have_class(re.compile("correct"))
    assert tab.downloaded("stdlib") == tab.downloaded("rest-of-numpy") == 0


def steps_of(demo):
    return demo.locator("xpath=../lab-steps").locator(".panel")


def show_step(demo, number):
    """Opens the step and has it done, and returns its explanation."""
    steps = steps_of(demo)
    activate(steps.get_by_role("button", name=f"Step {number}"))
    activate(steps.get_by_role("button", name="Show me"))
    settled(demo)
    return steps.locator(".explanation")
