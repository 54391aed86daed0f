import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from browser.driving import (
    code_of,
    press,
    run_tests,
    settled,
    solution_with,
    switch,
    verdict,
    write_code,
)
from exercises.built_in import CLASSIFY

ALL_PASS = dict.fromkeys(CLASSIFY.names, "passed")
RUNAWAYS = {
    "endless loop": "while True: pass",
    "loop that catches everything": (
        "while True:\n        try:\n            while True: pass\n"
        "        except BaseException: pass"
    ),
    "loop in C": "return sum(range(10**13))",
    "recursion": "return distance(a, b)",
    "deep recursion": (
        "import sys; sys.setrecursionlimit(10**7); return sum(map(distance, [a], [b]))"
    ),
    "memory": "return [bytearray(10**7) for _ in range(10**4)]",
    "print flood": "while True: print('x' * 1000)",
    "input": "return input()",
    "numpy": "import numpy; return numpy.linalg.norm(numpy.subtract(a, b))",
}


@pytest.fixture
def exercise(tab):
    tab.open("embed/exercise.html")
    return tab.widget("exercise")


def test_from_the_starter_to_a_passing_file(tab, exercise):
    expect(press(exercise, "Run tests").locator(".total")).to_have_text("0 of 8 functions pass.")
    expect(exercise.locator("[data-status=not_attempted]")).to_have_count(8)
    verdict(exercise, "distance").locator("summary").click()
    press(verdict(exercise, "distance"), "Hint")
    expect(exercise.locator(".hint")).to_have_count(1)
    solution = press(exercise, "Solution").locator(".solution").inner_text()
    assert solution == CLASSIFY.solution
    write_code(press(exercise, "classify.py"), solution)
    tab.page.keyboard.press("Control+Enter")
    expect(exercise.locator(".total")).to_contain_text("All 8 functions pass")
    assert tab.downloaded("stdlib") == 1
    expect(press(exercise, "Reset").locator(".total")).to_have_text("Before your edits: 8 of 8.")
    tab.page.reload()
    expect(exercise.locator(".total")).to_have_text("Last run: 8 of 8.")


@pytest.mark.extended
def test_a_failure_shows_the_call_the_prints_and_the_line(exercise):
    code = solution_with(
        distance="print('<i>hello</i>'); return sum((x - y) ** 2 for x, y in zip(a, b))",
        word_prob="return (counts[word] + 1) / (total + vocab_size)",
    )
    assert run_tests(exercise, code) == ALL_PASS | {"distance": "failed", "word_prob": "failed"}
    for text in ("squared distance", "distance([", "Expected", "Got", "<i>hello</i>"):
        expect(verdict(exercise, "distance")).to_contain_text(text)
    expect(verdict(exercise, "word_prob")).not_to_contain_text("classifylab")
    press(verdict(exercise, "word_prob"), f"Go to line {len(code.splitlines())}")
    assert "counts[word]" in exercise.page.evaluate("String(getSelection())")


@pytest.mark.extended
def test_a_runaway_costs_its_function_alone(tab, exercise):
    tab.expected_errors = ["(?i)fatal|stack"]
    for kind, body in RUNAWAYS.items():
        code = solution_with(distance=body)
        assert run_tests(exercise, code) == ALL_PASS | {"distance": "failed"}, kind
        assert code_of(exercise) == code
    assert run_tests(exercise, CLASSIFY.solution) == ALL_PASS


@pytest.mark.extended
def test_stop_ends_a_run_and_the_next_one_works(exercise):
    write_code(exercise, solution_with(distance=RUNAWAYS["loop in C"]))
    exercise.get_by_role("button", name="Run tests").click()
    expect(press(exercise, "Stop")).to_contain_text("Stopped.")
    assert run_tests(exercise, CLASSIFY.solution) == ALL_PASS


@pytest.mark.extended
def test_upload_copy_and_download(tab, exercise, tmp_path):
    code = "# café\n" + CLASSIFY.solution
    for content, encoding in [(code, "utf-16"), (code.replace("\n", "\r\n"), "cp1252")]:
        press(exercise, "Reset")
        file = {"name": "a.py", "mimeType": "text/plain", "buffer": content.encode(encoding)}
        exercise.get_by_label("Upload").set_input_files(file)
        expect(exercise).to_contain_text("# café")
        assert code_of(exercise) == code
    exercise.get_by_label("Upload").set_input_files(file | {"buffer": b"x" * 10**7})
    expect(exercise.get_by_role("alert")).to_contain_text("over the limit")

    tab.page.context.grant_permissions(["clipboard-read"])
    expect(press(exercise, "Copy")).to_contain_text("Copied.")
    assert tab.page.evaluate("navigator.clipboard.readText()") == code
    with tab.page.expect_download() as download:
        press(exercise, "Download")
    shutil.unpack_archive(download.value.path(), tmp_path, "zip")
    run = subprocess.run([sys.executable, "-S", "test_classify.py"], cwd=tmp_path, check=False)
    assert run.returncode == 0


@pytest.mark.extended
def test_a_tablet_gets_indent_buttons_and_its_quotes_repaired(new_tab):
    tab = new_tab(has_touch=True, is_mobile=True, viewport={"width": 800, "height": 1000})
    tab.open("embed/exercise.html")
    exercise = tab.widget("exercise")
    write_code(exercise, "name = “x”")
    assert code_of(press(exercise, "Indent")) == "    name = “x”"
    press(exercise, "Outdent")
    expect(exercise).to_contain_text("Line 1 has “")
    assert code_of(press(exercise, "Repair")) == 'name = "x"'
    expect(exercise).not_to_contain_text("Line 1 has")


@pytest.mark.extended
def test_the_demos_run_on_the_students_code(tab):
    tab.open()
    exercise = tab.widget("exercise")
    mistakes = {
        "distance": "return sum(abs(x - y) for x, y in zip(a, b))",
        "word_prob": "return (counts.get(word, 0) + 1) / total",
    }
    expect(tab.page.get_by_label("Use my code")).to_have_count(0)
    write_code(exercise, solution_with(**mistakes))
    expect(tab.page.get_by_label("Use my code")).to_have_count(2)
    switch(exercise, "Run the demos on my code")
    demo, inbox = settled(tab.widget("knn-demo")), settled(tab.widget("inbox"))
    expect(demo.locator(".differs").first).to_have_text("1.00 should be 0.91")
    expect(inbox.locator(".differs").first).to_have_text("0.167 should be 0.071")
    expect(inbox.locator(".differs").nth(1)).to_have_text("−1.792 should be −2.639")
    expect(inbox.locator(".verdict .differs")).to_have_count(0)
    expect(demo).to_contain_text("The shading is the built-in")

    mistakes = {"nearest": "return list(range(k))", "log_score": "return -1"}
    write_code(exercise, solution_with(**mistakes))
    expect(demo.locator(".verdict")).to_contain_text("0 failed. should be “Of the 3 nearest")
    expect(inbox.locator(".verdict")).to_contain_text("should be “Filed under delivery")

    write_code(exercise, solution_with(nearest="while True: pass"))
    expect(demo.locator(".comparison")).to_contain_text("The built-in one stands in")
    expect(inbox.locator(".comparison")).to_contain_text("matches the right answer")
    expect(tab.page.locator(".differs")).to_have_count(0)
    write_code(exercise, solution_with(log_score="import os; os._exit(1)"))
    expect(inbox.locator(".comparison")).to_contain_text("crashed Python")
    expect(switch(demo, "Use my code", False).locator(".comparison")).to_have_count(0)
