"""The SCORM package, with scorm-again standing in for the LMS."""

import random
import re
import shutil
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect
from typer.testing import CliRunner

from author.courses import answers_to, course
from browser.driving import (
    activate,
    answer,
    choose_file,
    code_of,
    earlier_versions,
    press,
    right_answer,
    settled,
    write_code,
)
from browser.hosting import FIRST_FORMAT
from browser.servers import Quiet, serving
from classifylab.cli import app
from tasks.site.project import NODE_MODULES

PLAYER = """<!doctype html><link rel="icon" href="data:,"><script src="scorm12.js"></script>
<script>function launch(cmi) {
    window.API = new Scorm12API({ logLevel: "NONE" });
    API.loadFromJSON({ cmi });
    window.commits = 0;
    API.on("LMSCommit", () => commits++);
    document.body.innerHTML = '<iframe src="package/scorm.html" width=1100 height=800></iframe>';
}</script><body>"""


@pytest.fixture
def lms(tmp_path):
    def publish(*options):
        result = CliRunner().invoke(app, ["package", "scorm", "-o", tmp_path / "p.zip", *options])
        assert result.exit_code == 0, result.output
        shutil.unpack_archive(tmp_path / "p.zip", tmp_path / "package")

    shutil.copy(NODE_MODULES / "scorm-again/dist/scorm12.js", tmp_path)
    (tmp_path / "index.html").write_text(PLAYER)
    with serving(Quiet, directory=tmp_path) as origin:

        def launch(tab, cmi):
            tab.origins.append(origin)
            tab.page.goto(origin)
            tab.page.evaluate("(cmi) => launch(cmi)", cmi)
            return tab.page.frame_locator("iframe").frame_locator("iframe")

        yield publish, launch


def leave(tab):
    """What the LMS holds once the student has closed the activity."""
    tab.page.evaluate("document.querySelector('iframe').src = 'about:blank'")
    tab.page.wait_for_function("API.isTerminated()")
    return tab.page.evaluate("JSON.parse(JSON.stringify(API.cmi))")


@pytest.mark.extended
def test_the_lesson_reports_its_score_and_resumes_on_another_device(new_tab, lms, tmp_path):
    publish, launch = lms
    publish()
    manifest = ElementTree.parse(tmp_path / "package/imsmanifest.xml")
    listed = {file.get("href") for file in manifest.iterfind(".//{*}file")}
    folder = tmp_path / "package"
    assert listed | {"imsmanifest.xml"} == {
        p.relative_to(folder).as_posix() for p in folder.rglob("*.*")
    }

    home, school = new_tab(), new_tab()
    lesson = launch(home, {"core": {"student_id": "17"}})
    write_code(lesson.locator("#exercise"), "# short enough for the LMS")
    answer(lesson.locator("#problem-distance"), right_answer("distance"))
    home.page.wait_for_function("API.cmi.core.score.raw == '6'")
    cmi = leave(home)
    assert (cmi["core"]["lesson_status"], cmi["core"]["exit"]) == ("incomplete", "suspend")

    from_home = {"suspend_data": cmi["suspend_data"], "core": {"student_id": "17"}}
    lesson = launch(school, from_home)
    expect(lesson.locator("#problem-distance .tick.done")).to_be_visible()
    assert code_of(lesson.locator("#exercise")) == "# short enough for the LMS"

    long_code = f"# {random.Random(0).randbytes(6000).hex()}"
    write_code(lesson.locator("#exercise"), long_code)
    answer(lesson.locator("#problem-count-words"), right_answer("count-words"))
    school.page.wait_for_function("API.cmi.core.score.raw == '13'")
    cmi = leave(school)
    assert len(cmi["suspend_data"]) <= 4096
    lesson = launch(school, {"suspend_data": cmi["suspend_data"], "core": {"student_id": "17"}})
    expect(lesson.locator("lab-problem .tick.done")).to_have_count(2)
    assert code_of(lesson.locator("#exercise")) == long_code

    lesson = launch(school, {"core": {"student_id": "18"}})
    expect(lesson.locator("lab-problem .tick")).to_have_count(12)
    expect(lesson.locator(".tick.done")).to_have_count(0)

    # As if every commit from school had failed.
    launch(school, from_home)
    school.page.wait_for_function("API.cmi.core.score.raw == '13'")


@pytest.mark.extended
def test_work_in_its_own_tab_completes_the_activity(tab, lms):
    publish, launch = lms
    publish("--widget", "problem-distance")
    frame = launch(tab, {"core": {"student_id": "ada"}})
    with tab.page.expect_popup() as popup:
        activate(frame.get_by_role("link", name="Open in its own tab"))
    popup.value.wait_for_function("sessionStorage.length")
    answer(popup.value.locator("#problem-distance"), right_answer("distance"))
    tab.page.wait_for_function("API.cmi.core.lesson_status == 'completed'")
    assert leave(tab)["core"]["score"]["raw"] == "100"
    assert "ada" not in popup.value.url


@pytest.mark.extended
def test_a_demo_commits_after_a_pause_and_on_closing_and_resumes(new_tab, lms):
    publish, launch = lms
    publish("--widget", "inbox")
    home, school = new_tab(), new_tab()
    inbox = launch(home, {"core": {"student_id": "ada"}}).locator("#inbox")
    email = inbox.get_by_label("The new email")
    email.fill("")
    email.press_sequentially("refund parcel, and a long complaint")
    assert "ada" not in press(inbox, "Share").get_by_label("Link").input_value()
    assert home.page.evaluate("commits") < 10
    inbox.get_by_label("Add-1 smoothing").press("Space")
    home.page.evaluate("API.on('LMSSetValue.cmi.core.session_time', (_, t) => window.time = t)")
    cmi = leave(home)
    assert re.fullmatch(r"\d\d:\d\d:\d\d", home.page.evaluate("time"))

    resumed = {"suspend_data": cmi["suspend_data"], "core": {"student_id": "ada"}}
    inbox = launch(school, resumed).locator("#inbox")
    expect(inbox.get_by_label("Add-1 smoothing")).not_to_be_checked()
    expect(inbox.get_by_label("The new email")).to_have_value("refund parcel, and a long complaint")


def test_a_failed_commit_is_shown_and_tried_again(tab, lms):
    publish, launch = lms
    publish("--widget", "problem-distance")
    tab.page.clock.install()
    problem = launch(tab, {"core": {"student_id": "ada"}}).locator("#problem-distance")
    warning = tab.page.frame_locator("iframe").get_by_text("not receiving your score")
    expect(problem).to_be_visible()
    tab.page.evaluate("() => { window.works = API.LMSCommit; API.LMSCommit = () => 'false' }")
    problem.get_by_role("textbox").fill("4")
    expect(warning).to_be_visible()
    tab.page.evaluate("() => { API.LMSCommit = works }")
    tab.page.clock.fast_forward(15_000)
    expect(warning).to_be_hidden()


@pytest.mark.extended
def test_a_workbench_completes_once_it_is_used(tab, lms):
    publish, launch = lms
    publish("--widget", "compare")
    workbench = launch(tab, {"core": {"student_id": "ada"}}).locator("#compare")
    expect(workbench).to_contain_text("Drop a CSV")
    assert tab.page.evaluate("API.cmi.core.lesson_status") == "incomplete"
    choose_file(workbench, "Choose a file", b"x,kind\n" + b"1,a\n9,b\n" * 10)
    tab.page.wait_for_function("API.cmi.core.lesson_status == 'completed'")


def test_the_first_formats_work_opens_whole_from_the_lms_and_the_browser(tab, lms):
    publish, launch = lms
    publish()
    lesson = launch(tab, FIRST_FORMAT["scorm_cmi"])
    expect(lesson.locator("#problem-distance .tick.done")).to_be_visible()
    assert code_of(lesson.locator("#exercise")) == "# current\n"

    tab.page.evaluate("(keys) => Object.assign(localStorage, keys)", FIRST_FORMAT["scorm_storage"])
    exercise = launch(tab, FIRST_FORMAT["scorm_cmi"]).locator("#exercise")
    expect(exercise).to_contain_text("# current")
    [version] = earlier_versions(exercise)
    assert version.endswith("before a reset")


@pytest.mark.extended
def test_a_teachers_exercise_reports_its_points_and_resumes(new_tab, lms):
    publish, launch = lms
    publish(f"--exercise={course('graphs').path}")
    code = answers_to("graphs")["unhashable"].code
    exercise = launch(tab := new_tab(), {}).locator("#exercise-graphs")
    write_code(exercise, code)
    expect(press(exercise, "Run tests").locator(".total")).to_have_text("3 of 4 functions pass.")
    saved = leave(tab)
    assert float(saved["core"]["score"]["raw"]) == 50
    exercise = launch(new_tab(), {"suspend_data": saved["suspend_data"]}).locator(
        "#exercise-graphs"
    )
    expect(exercise.locator(".total")).to_have_text("Last run: 50% of the points.")
    assert code_of(exercise) == code


@pytest.mark.extended
def test_each_student_can_have_their_own_versions(new_tab, lms):
    publish, launch = lms
    publish("--widget=problem-distance", "--seed=own", "--no-solution")

    def seed_of(student):
        problem = launch(new_tab(), {"core": {"student_id": student}}).locator("#problem-distance")
        return settled(problem).evaluate("(problem) => problem.state.seed")

    assert seed_of("ada") == seed_of("ada") != seed_of("bo")
