"""The SCORM package, with scorm-again standing in for the LMS."""

import random
import shutil
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect
from typer.testing import CliRunner

from author.courses import answers_to, course
from browser.driving import answer, code_of, press, right_answer, write_code
from browser.servers import Quiet, serving
from classifylab.cli import app
from tasks.site.project import NODE_MODULES

PLAYER = """<!doctype html><link rel="icon" href="data:,"><script src="scorm12.js"></script>
<script>function launch(cmi) {
    window.API = new Scorm12API({ logLevel: "NONE" });
    API.loadFromJSON({ cmi });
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

    lesson = launch(school, {"suspend_data": cmi["suspend_data"], "core": {"student_id": "17"}})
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


def test_finishing_everything_completes_the_activity(tab, lms):
    publish, launch = lms
    publish("--widget", "problem-distance")
    answer(launch(tab, {}).locator("#problem-distance"), right_answer("distance"))
    tab.page.wait_for_function("API.cmi.core.lesson_status == 'completed'")
    assert leave(tab)["core"]["score"]["raw"] == "100"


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
