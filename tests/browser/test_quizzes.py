import re

import pytest

from browser.driving import press, switch
from classifylab.practice.catalogue import KINDS
from classifylab.practice.paper.printing import key_html, quiz_html
from classifylab.practice.paper.quiz import make_quiz


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_any_two_problems_fit_a_sheet_and_a_version_starts_a_new_one(tab, paper):
    tab.page.set_content(quiz_html(make_quiz([*KINDS, "knn-vote"], 2, 1)))
    assert len(re.findall(rb"/Type /Page\b", tab.page.pdf(format=paper))) == 2 * 13


def test_the_teachers_page_makes_the_files_that_the_command_does(tab):
    page = tab.open("teachers.html")
    maker = switch(tab.widget("quiz-maker"), "How far apart?", on=False)
    maker.get_by_label("Versions").fill("3")
    maker.get_by_label("Seed").fill("1")
    quiz = make_quiz(["word-prob"], 3, 1)
    downloads = []
    page.on("download", lambda download: downloads.append(download))
    press(maker, "Download a quiz")
    while len(downloads) < 2:
        page.wait_for_event("download")
    assert {d.suggested_filename: d.path().read_text(encoding="utf-8") for d in downloads} == {
        f"quiz-{quiz.label}.html": quiz_html(quiz),
        f"quiz-{quiz.label}-key.html": key_html(quiz),
    }
