"""The lesson, the grader and the stepper in Firefox and WebKit, through their own WebDrivers."""

import shutil
from itertools import product

import pytest
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait
from typer.testing import CliRunner

from author.courses import answers_to, course
from browser.driving import right_answer, solution_with
from browser.servers import SUB_PATH, PoorHost, serving
from classifylab.cli import app
from exercises.built_in import CLASSIFY
from grading.helper import edited

pytestmark = [
    pytest.mark.extended,
    # Selenium's WebKit driver uses a call that Selenium has deprecated.
    pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning"),
]
CENTRE_ON = """const [element, done] = arguments;
    element.scrollIntoView({ block: "center" });
    const measure = () => done(element.getBoundingClientRect());
    requestAnimationFrame(() => requestAnimationFrame(measure));"""


def program(*names):
    path = next(filter(None, map(shutil.which, names)), None)
    assert path, f"{names[0]} is not on PATH. docs/development.md says how to install it."
    return path


def service(kind, name):
    driver = kind(program(name))
    # Neither driver has `/shutdown`, and Selenium leaves the refusal open, which Python warns of.
    driver.send_remote_shutdown_command = lambda: None
    return driver


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    return webdriver.Firefox(options, service(webdriver.FirefoxService, "geckodriver"))


def webkit():
    driver = service(webdriver.WebKitGTKService, "WebKitWebDriver")
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), driver)


class Window:
    def __init__(self, driver):
        self.driver = driver

    def find(self, selector, by=By.CSS_SELECTOR):
        element = WebDriverWait(self.driver, 90).until(lambda d: d.find_element(by, selector))
        return element, self.driver.execute_async_script(CENTRE_ON, element)

    def point_at(self, selector, by=By.CSS_SELECTOR):
        """By position, because WebKit's driver misjudges where an element is in a scrolled page."""
        _, box = self.find(selector, by)
        actions = ActionChains(self.driver)
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        actions.w3c_actions.pointer_action.move_to_location(x, y)
        actions.w3c_actions.key_action.pause()
        return actions

    def expect(self, selector, text):
        read = (
            "return document.querySelector(arguments[0])?.textContent.replace(/\\s+/g, ' ') ?? ''"
        )
        WebDriverWait(self.driver, 90).until(
            lambda d: text in d.execute_script(read, selector), text
        )

    def press(self, label):
        self.point_at(f"//button[normalize-space()='{label}']", By.XPATH).click().perform()

    def run_tests(self, code):
        exercise, _ = self.find("lab-exercise")
        self.find("lab-exercise .cm-content")
        self.driver.execute_script("arguments[0].replace(arguments[1], 'a test')", exercise, code)
        self.point_at("lab-exercise .primary").click().perform()


@pytest.fixture(params=[firefox, webkit])
def window(request):
    with request.param() as driver:
        driver.set_window_size(1200, 900)
        yield Window(driver)


def test_the_lesson_and_the_drag(window, site):
    window.driver.get(site)
    window.point_at("#question-warm-up .option:nth-of-type(3) input").click().perform()
    window.find("#question-warm-up .feedback.correct")
    drag = window.point_at("#knn-demo .handle.new").click_and_hold()
    drag.move_by_offset(-100, 60).move_by_offset(-120, 60).release().perform()
    window.expect("#knn-demo .verdict", "0 passed and 3 failed")
    window.find("#knn-demo .region")
    window.point_at("#inbox input[type=text]").click().send_keys(" refund back").perform()
    window.expect("#inbox .verdict", "Filed under refund")
    window.point_at("#problem-distance input").click().send_keys(
        right_answer("distance"), Keys.ENTER
    ).perform()
    window.find("#problem-distance .feedback.correct")
    window.driver.refresh()
    window.find("#problem-distance .tick.done")


@pytest.mark.parametrize(
    ("window", "body"),
    [
        *product([firefox, webkit], ["while True: pass", "return distance(a, b)"]),
        # WebKit gives this verdict too, but its ended workers spin on and starve a small machine.
        (firefox, "return sum(range(10**13))"),
    ],
    indirect=["window"],
)
def test_the_grader(window, site, body):
    window.driver.get(site)
    window.run_tests(solution_with(distance=body))
    window.expect("#exercise .total", "7 of 8")
    window.run_tests(CLASSIFY.solution)
    window.expect("#exercise .total", "All 8")


def test_a_step_of_a_demo(window, site):
    window.driver.get(f"{site}embed/knn-demo.html")
    window.press("Fail")
    window.find("lab-steps [data-phase=act]")
    slider, _ = window.find("[data-asked-for] input[type=range]")
    slider.send_keys(Keys.HOME)
    window.find("lab-steps [data-phase=explain]")
    window.expect("lab-steps .outcome", "As you predicted")
    window.expect("#knn-demo .verdict", "The nearest student failed.")


def test_a_lab_on_numpy(window, site):
    window.driver.get(f"{site}svm.html")
    window.point_at("#kernel .chip:last-child").click().perform()
    window.expect("#kernel .readouts", "100%")


def test_the_stepper_and_the_prompt(window, site):
    window.driver.get(f"{site}embed/exercise.html")
    window.run_tests(edited("spam_total = sum(", "spam_total = print('<b>') + sum("))
    window.press("Step through this call")
    window.expect(".stepper .caption", "raises TypeError")
    window.expect(".stepper .output", "<b>")
    window.expect(".cm-content .marked-line", "spam_total =")
    ActionChains(window.driver).send_keys(Keys.ARROW_LEFT).perform()
    window.expect(".stepper .changed", "ham_counts")
    ActionChains(window.driver).send_keys(Keys.ESCAPE).perform()
    window.press("Send to the prompt")
    window.find(".python-prompt textarea:focus")
    ActionChains(window.driver).send_keys(Keys.ENTER).perform()
    window.expect(".entry", "TypeError")


def test_a_teachers_own_exercise_on_numpy(window, tmp_path):
    exercise, answers = course("gradients"), answers_to("gradients")
    functions = len(exercise.names)
    export = ["export", str(tmp_path), f"--exercise={exercise.path}"]
    assert CliRunner().invoke(app, export).exit_code == 0
    with serving(PoorHost, directory=tmp_path) as origin:
        window.driver.get(f"{origin}{SUB_PATH}embed/exercise-gradients.html")
        window.run_tests(answers["a_step_short"].code)
        window.expect(".total", f"{functions - 1} of {functions}")
        window.driver.refresh()  # This start is from what the browser kept.
        window.run_tests(answers["vectorised"].code)
        window.expect(".total", f"All {functions}")
