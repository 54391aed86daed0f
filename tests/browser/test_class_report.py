from dataclasses import replace

from playwright.sync_api import expect

from classifylab.classroom import write_report
from classifylab.grading.report import Verdict
from classroom.builders import marks, result
from classroom.classes import disguised, student
from grading.helper import PLAIN

MARKUP = "</script><img src=x onerror=alert(1)>"


def test_searching_sorting_and_reading_code(browser, tmp_path):
    crash = Verdict("failed", MARKUP, call="f()", got="KeyError", line=2)
    zoe = replace(result("Zoë", 7, verdict=crash), source=f"import math\r\nx = '{MARKUP}'\r\n")
    copies = student("ada", PLAIN), student("bo", disguised(PLAIN))
    write_report(marks(*copies, result(MARKUP, None), zoe), tmp_path / "report.html")
    with browser.new_context(offline=True) as context:
        page = context.new_page()
        page.goto((tmp_path / "report.html").as_uri())
        names = page.locator("#rows tr:visible td:first-child")
        page.get_by_role("button", name="Mark", exact=True).click()
        expect(names).to_have_text([MARKUP, "Zoë", "ada", "bo"])
        page.get_by_label("Search").fill("zoe")
        expect(names).to_have_text(["Zoë"])
        page.get_by_label("Search").fill("ada")
        page.get_by_role("button", name="1 student").click()
        expect(names).to_have_text(["Zoë"])

        names.get_by_role("button").click()
        expect(page.locator(".marked")).to_have_text([f"x = '{MARKUP}'nb_predict: {MARKUP}"])
        assert page.locator("img").count() == 0
        page.keyboard.press("Escape")
        page.get_by_role("button", name="Compare").click()
        expect(page.locator("#panes h3")).to_have_text(["ada", "bo"])
        expect(page.locator(".listing").last.locator(".marked").first).to_contain_text("def ")
