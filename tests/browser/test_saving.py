import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from browser.driving import (
    BLOCK_STORAGE,
    answer,
    choose_file,
    code_of,
    extended,
    item,
    press,
    progress_file,
    right_answer,
    write_code,
)
from browser.servers import SUB_PATH

CORRECT = re.compile("correct")
# As the first release wrote it. Every later release must open it whole.
FIRST_FORMAT = Path(__file__).parent.parent / "fixtures" / "progress-1.json"


def stored(page):
    return page.evaluate("({ ...localStorage })")


@pytest.mark.extended
def test_two_tabs_keep_each_others_work_through_a_reload(new_tab):
    first = new_tab()
    second = new_tab(beside=first)
    first.open(), second.open()
    answer(first.widget("problem-distance"), right_answer("distance"))
    write_code(first.widget("exercise"), "# from the first tab")
    second.widget("question-warm-up").get_by_role("radio").nth(2).check()
    second.widget("problem-count-words").get_by_role("textbox").fill("half typed")
    expect(second.widget("exercise")).to_contain_text("# from the first tab")
    write_code(second.widget("exercise"), "# from the second tab")
    expect(first.widget("exercise")).to_contain_text("# from the second tab")

    first.page.reload()
    expect(first.widget("problem-distance").locator(".feedback")).to_have_class(CORRECT)
    expect(first.widget("question-warm-up").locator(".feedback")).to_have_class(CORRECT)
    expect(first.widget("problem-count-words").get_by_role("textbox")).to_have_value("half typed")
    exercise = first.widget("exercise")
    assert code_of(exercise) == "# from the second tab"
    exercise.get_by_label("Earlier versions").select_option(index=1)
    assert code_of(exercise) == "# from the first tab"
    assert {json.loads(item)["version"] for item in stored(first.page).values()} == {1}


def test_with_storage_blocked_the_page_works_and_says_so(tab):
    tab.page.add_init_script(BLOCK_STORAGE)
    expect(tab.open().get_by_text("cannot save your work")).to_be_visible()
    expect(answer(tab.widget("problem-distance"), right_answer("distance"))).to_have_class(CORRECT)


def test_a_newer_releases_work_is_never_overwritten(tab):
    key, newer = f"classify-lab:{SUB_PATH}::exercise", '{"version":2,"code":"precious"}'
    page = tab.open("embed/exercise.html")
    page.evaluate("([key, value]) => localStorage.setItem(key, value)", [key, newer])
    write_code(tab.widget("exercise"), "# older")
    expect(page.get_by_text("cannot save your work")).to_be_visible()
    assert stored(page)[key] == newer


@pytest.mark.extended
def test_courses_keep_their_progress_apart(tab):
    tab.open("embed/problem-distance.html?course=a")
    answer(tab.widget("problem-distance"), right_answer("distance"))
    for address, solved in [
        ("ml/progress.html?course=a", 1),
        ("ml/progress.html?course=b", 0),
        ("ai/progress.html?course=a", 0),
    ]:
        page = tab.open(f"../{address}")
        expect(page.get_by_role("img", name="To do").first).to_be_visible()
        expect(page.get_by_role("img", name="Done")).to_have_count(solved)
    page.get_by_role("link", name="How far apart?").click()
    expect(page).to_have_url(re.compile(r"course=a#problem-distance"))


@pytest.mark.extended
def test_progress_moves_to_another_browser_and_displaces_nothing(new_tab):
    home, school = new_tab(), new_tab()
    home.open()
    answer(home.widget("problem-distance"), right_answer("distance"))
    write_code(home.widget("exercise"), "# from home")
    with home.open("progress.html").expect_download() as download:
        press(home.widget("progress"), "Export")
    school.open()
    answer(school.widget("problem-nearest"), right_answer("nearest"))
    write_code(school.widget("exercise"), "# from school")

    school.open("progress.html")
    choose_file(school.page, "Import", Path(download.value.path()).read_bytes())
    expect(school.page.get_by_text("2 of 15 done")).to_be_visible()
    school.open()
    exercise = school.widget("exercise")
    assert code_of(exercise) == "# from home"
    exercise.get_by_label("Earlier versions").select_option(index=1)
    assert code_of(exercise) == "# from school"


def test_each_exercise_has_its_own_progress(tab):
    page = tab.open("progress.html")
    kept = item(versions=[{"code": "# earlier", "at": 1, "before": "a reset"}])
    file = progress_file(
        exercise=item(0.25, code="a"),
        exercise_sets=item(2 / 3, code="b"),
        exercise_sets_versions=kept,
    )
    choose_file(page, "Import", file)
    expect(page.get_by_role("listitem").filter(has_text="%")).to_contain_text(["25%", "sets 67%"])
    expect(page.get_by_text("0 of 1 done")).to_be_visible()


@pytest.mark.extended
def test_a_damaged_or_newer_file_changes_nothing(tab):
    page, good = tab.open("progress.html"), FIRST_FORMAT.read_bytes()
    choose_file(tab.page, "Import", good)
    expect(page.get_by_text("Imported.")).to_be_visible()
    before = stored(page)
    for content, message in [
        (good[:-40], "damaged"),
        (good.replace(b'"version": 1', b'"version": 2'), "newer"),
    ]:
        choose_file(tab.page, "Import", content)
        expect(page.get_by_role("alert")).to_contain_text(message)
    assert stored(page) == before


@pytest.mark.parametrize("route", ["storage", *extended("file")])
def test_work_in_the_first_format_opens_whole(tab, route):
    page = tab.open("progress.html")
    if route == "file":
        choose_file(tab.page, "Import", FIRST_FORMAT.read_bytes())
        expect(page.get_by_text("Imported.")).to_be_visible()
    else:
        for name, saved in json.loads(FIRST_FORMAT.read_bytes())["items"].items():
            pair = [f"classify-lab:{SUB_PATH}::{name}", json.dumps(saved)]
            page.evaluate("([key, value]) => localStorage.setItem(key, value)", pair)
    tab.open()
    expect(tab.widget("question-warm-up").locator(".feedback")).to_have_class(CORRECT)
    problem = tab.widget("problem-distance")
    expect(problem.locator(".feedback")).to_have_class(CORRECT)
    expect(problem.locator(".hint")).to_have_count(1)
    assert code_of(tab.widget("exercise")) == "# current\n"
    expect(page.get_by_label("Earlier versions")).to_contain_text("before a reset")
    tab.open("svm.html")
    assert code_of(tab.widget("scratchpad-svm")) == "print(1)\n"
