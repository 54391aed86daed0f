"""Which answers count, wherever a student's work travels."""

import pytest
from playwright.sync_api import expect

from browser.driving import answer, choose_file, item, press, progress_file, right_answer
from browser.hosting import LISTEN, embed, inside, last_heard, respond
from classifylab.practice.credit import credit_by_kind

ALONE = "embed/problem-distance.html"
REPORT = "m.subject == 'SPLICE.reportScoreAndState'"


def stored_credit(page):
    stored = "Object.entries(localStorage).map(([k, v]) => [k.split(':').at(-1), JSON.parse(v)])"
    return credit_by_kind(dict(page.evaluate(stored)))["distance"]


def import_progress(tab, **items):
    page = tab.open("progress.html")
    choose_file(page, "Import", progress_file(**items))
    expect(page.get_by_text("Imported")).to_be_visible()


@pytest.mark.extended
def test_a_revealed_version_never_counts_and_another_does(tab, new_tab):
    tab.open(ALONE)
    press(tab.widget("problem-distance"), "Worked solution")
    other = new_tab(beside=tab)
    import_progress(other, problem_distance=item(seed=0, answer=""))  # From before it was opened.
    other.open(f"{ALONE}?seed=0&hide=another")
    problem = other.widget("problem-distance")
    expect(answer(problem, right_answer("distance"))).to_contain_text("does not count")
    assert stored_credit(other.page).standing == "aided"

    answer(press(problem, "Another like this"), right_answer("distance", 1))
    answer(press(problem, "Worked solution"), "999")
    expect(problem.locator(".tick.done")).to_be_visible()
    assert stored_credit(other.page) == ("solved", (1, right_answer("distance", 1)))


@pytest.mark.extended
def test_a_host_keeps_each_students_own_versions_and_their_record(tab, host):
    tab.page.add_init_script(LISTEN)
    page = host(embed(tab, 'widget="problem-distance" seed="own"'))
    problem = inside(page, "problem-distance")

    def report_after(button):
        press(problem, button)
        return last_heard(page, REPORT)["state"]

    def seed_in(state):
        return state["items"]["problem-distance"]["state"]["seed"]

    respond(page, user_id=1)
    first = report_after("Worked solution")
    respond(page, user_id=2)
    expect(problem.locator(".worked")).to_have_count(0)
    assert abs(seed_in(report_after("Worked solution")) - seed_in(first)) > 1000

    page.reload()  # The frame has no storage, so only the host remembers.
    respond(page, user_id=1, state=first)
    expect(answer(problem, right_answer("distance", seed_in(first)))).to_contain_text("not count")

    # Format 1 holds only the latest answer, which moving on must not lose.
    solved = {"problem-distance": item(1, seed=2, answer="4.24", draft="4.24")}
    respond(page, user_id=3, state={"version": 1, "items": solved})
    press(problem, "Another like this")
    moved_on = last_heard(page, f"{REPORT} && m.state.items['problem-distance'].state.seed == 3")
    assert credit_by_kind(moved_on["state"]["items"]) == {"distance": ("solved", (2, "4.24"))}
