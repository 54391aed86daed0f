"""A teacher's exercises, exported together."""

import pytest
from playwright.sync_api import expect
from typer.testing import CliRunner

from author.courses import NAMES, answers_to, course
from browser.driving import code_of, earlier_versions, press, verdict, write_code
from browser.servers import SUB_PATH, PoorHost, serving
from classifylab.cli import app


def export(folder, names, *options):
    exercises = [f"--exercise={course(name).path}" for name in names]
    assert CliRunner().invoke(app, ["export", str(folder), *exercises, *options]).exit_code == 0


@pytest.fixture
def site(tmp_path):
    with serving(PoorHost, directory=tmp_path) as origin:
        yield origin + SUB_PATH


def opened(tab, name):
    tab.open(f"embed/exercise-{name}.html")
    return tab.widget(f"exercise-{name}")


def check(widget, answer, is_solution_at_hand=False):
    write_code(widget, answer.code)
    press(widget, "Run tests")
    names = course(answer.course).names
    found = {name: verdict(widget, name).get_attribute("data-status") for name in names}
    assert found == answer.statuses(is_solution_at_hand)


@pytest.mark.extended
def test_each_has_its_own_code_and_progress(tab, tmp_path):
    export(tmp_path, ["life"], "--publish-solution")
    export(tmp_path, ["graphs", "gradients"])

    graphs, one_way = opened(tab, "graphs"), answers_to("graphs")["one_way"]
    expect(tab.page.locator("p", has_text="A graph maps")).to_have_text(
        course("graphs").introduction
    )
    check(graphs, one_way)
    expect(verdict(graphs, "components")).to_contain_text("waiting for adjacency")
    expect(graphs.get_by_role("button", name="Solution")).to_have_count(0)

    life = opened(tab, "life")
    assert code_of(life) == course("life").starter
    check(life, answers_to("life")["counts_itself"], is_solution_at_hand=True)
    assert len(earlier_versions(press(life, "Reset"))) == 1
    expect(press(life, "Solution").locator(".solution")).to_contain_text("every_neighbour")
    assert tab.downloaded("numpy") == 0

    check(opened(tab, "gradients"), answers_to("gradients")["starred"])
    assert tab.downloaded("numpy") == 1

    graphs = opened(tab, "graphs")
    assert (code_of(graphs), earlier_versions(graphs)) == (one_way.code, [])
    progress = tab.open("progress.html").locator(".checklist")
    expect(progress.filter(has_text="Softmax regression")).to_contain_text("1 of 1 done")
    expect(progress.filter(has_text="Write graphs.py")).to_contain_text("33%")
    expect(progress.filter(has_text="Write life.py")).to_contain_text("75%")
    choices = tab.open("teachers.html").locator("lab-embed-builder option")
    expect(choices.filter(has_text="Graphs: Write graphs.py")).to_have_count(1)


@pytest.mark.extended
@pytest.mark.parametrize("name", NAMES)
def test_every_answer_gets_its_verdicts(tab, tmp_path, name):
    export(tmp_path, [name])
    widget = opened(tab, name)
    for answer in answers_to(name).values():
        check(widget, answer)
