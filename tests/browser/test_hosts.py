"""Whose work an embed shows, and what it reports, when people share a browser."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from browser.driving import (
    activate,
    answer,
    code_of,
    earlier_versions,
    item,
    press,
    right_answer,
    write_code,
)
from browser.hosting import FIRST_FORMAT, LISTEN, embed, inside, last_heard, respond
from exercises.built_in import CLASSIFY

REPORT = "m.subject == 'SPLICE.reportScoreAndState'"
OFFER = "work from an earlier visit"

with_and_without_storage = pytest.mark.parametrize("storage", [True, False])


def reports(page):
    return page.evaluate(f"heard.filter((m) => {REPORT})")


def state_with(**items):
    return {"version": 1, "items": items, "demos": {}}


@pytest.fixture
def visit(tab, host):
    """Loads a course page that holds one embed, and returns the widget."""
    tab.page.add_init_script(LISTEN)

    def load(name, storage=True, **response):
        page = host(embed(tab, f'widget="{name}"'), same_site=storage)
        if response:
            respond(page, **response)
        return inside(page, name)

    return load


def test_named_students_never_meet_each_others_work(tab, visit):
    problem = visit("problem-distance", user_id="ada")
    answer(problem, right_answer("distance"))
    last_heard(tab.page, f"{REPORT} && m.score == 1")
    for other in ({"user_id": "cat"}, {"user_id": "ada", "context_id": "another course"}):
        respond(tab.page, **other)
        expect(problem.get_by_role("textbox")).to_have_value("")
        expect(problem.locator(".tick.done, .feedback.correct")).to_have_count(0)
        expect(tab.page.frames[1].get_by_text(OFFER)).to_have_count(0)
        assert reports(tab.page) == []

    visit("problem-distance", user_id="ada")
    [report] = reports(tab.page)
    assert report["score"] == 1
    visit("problem-distance", user_id="ada", state=report["state"])
    assert reports(tab.page) == []


@with_and_without_storage
def test_an_unnamed_state_wins_and_earlier_work_is_only_offered(tab, visit, storage):
    exercise = visit("exercise", storage, state=None)
    write_code(exercise, "# Ada")
    respond(tab.page, state=state_with(exercise=item(0.5, code="# Bob")))
    assert code_of(exercise) == "# Bob"
    respond(tab.page, state=None)
    exercise.locator(".cm-content").press("ControlOrMeta+z")
    assert (code_of(exercise), earlier_versions(exercise)) == (CLASSIFY.starter, [])
    assert reports(tab.page) == []

    frame = tab.page.frames[1]
    activate(frame.get_by_text(OFFER))
    activate(frame.get_by_role("button", name="It is mine"))
    assert code_of(exercise) == "# Ada"
    assert last_heard(tab.page, f"{REPORT} && m.state.items.exercise.state.code == '# Ada'")
    expect(frame.get_by_text(OFFER)).to_have_count(0)


def test_a_student_whose_host_names_nobody_can_undo_after_a_reload(tab, visit):
    exercise = visit("exercise", state=None)
    write_code(exercise, "# mine")
    press(exercise, "Reset")
    state = last_heard(tab.page, f"{REPORT} && !m.state.items.exercise.state.code")["state"]
    assert code_of(press(visit("exercise", state=state), "Undo")) == "# mine"


def test_a_silent_host_gets_the_tags_score_on_load_but_no_report(tab, visit):
    answer(visit("problem-distance"), right_answer("distance"))
    last_heard(tab.page, "m.type == 'classify-lab-score' && m.score == 1")
    visit("problem-distance")
    last_heard(tab.page, "m.type == 'classify-lab-score' && m.score == 1")
    assert tab.page.locator("classify-lab-embed").evaluate("(tag) => tag.score") == 1
    assert reports(tab.page) == []


@pytest.mark.extended
@with_and_without_storage
def test_work_follows_into_its_own_tab_and_back(tab, visit, storage):
    exercise = visit("exercise", storage, user_id="ada")
    write_code(exercise, "# in the frame")
    with tab.page.expect_popup() as popup:
        activate(tab.page.frames[1].get_by_role("link", name="Open in its own tab"))
    own = popup.value.locator("#exercise")
    expect(own).to_contain_text("# in the frame")
    write_code(own, "# in the tab")
    last_heard(tab.page, f"{REPORT} && m.state.items.exercise.state.code == '# in the tab'")

    if not storage:
        exporter = tab.page.frames[1].locator("#not-saving")
    else:
        with tab.page.expect_popup() as popup:
            activate(tab.page.frames[1].get_by_role("link", name="Export or import"))
        popup.value.wait_for_function("sessionStorage.length")
        exporter = popup.value.locator("#progress")
    with exporter.page.expect_download() as download:
        press(exporter, "Export")
    items = json.loads(Path(download.value.path()).read_bytes())["items"]
    assert items["exercise"]["state"] == {"code": "# in the tab"}


def test_a_hosts_state_in_the_first_format_opens_whole(tab, visit):
    visit("lesson", state=FIRST_FORMAT["splice_state"])
    expect(inside(tab.page, "problem-distance").locator(".tick.done")).to_be_visible()
    assert code_of(inside(tab.page, "exercise")) == "# current\n"
    expect(inside(tab.page, "inbox").get_by_label("The new email")).to_have_value("refund parcel")
