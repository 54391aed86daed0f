"""The page's tests beside check50, and the browser's Python beside native Python."""

import json
import subprocess
import sys
from pathlib import Path
from statistics import median

from bench.dragging import FRAME
from bench.grading import check50_on_one_file
from bench.report import Row, duration, faster
from bench.web import new_profile, server
from browser.driving import press, solution_with, write_code
from exercises.built_in import CLASSIFY

JOBS = Path(__file__).with_name("timed_jobs.py")
TIME_A_RUN = """async (exercise) => {
    const start = performance.now();
    await exercise.run();
    return (performance.now() - start) / 1000;
}"""


def rows():
    with server() as (origin, _), new_profile() as page:
        page.goto(f"{origin}/site/index.html")
        exercise, seconds = page.locator("#exercise"), {}
        for passing, code in [
            (8, CLASSIFY.solution),
            (7, solution_with(distance="while True: pass")),
        ]:
            write_code(exercise, code)
            press(exercise, "Run tests")
            seconds[passing] = median(exercise.evaluate(TIME_A_RUN) for _ in range(9))
            assert exercise.evaluate("(exercise) => exercise.passed") == passing
        page.goto(f"{origin}/site/embed/scratchpad-svm.html")
        write_code(page.locator(".widget"), JOBS.read_text(encoding="utf-8"))
        page.get_by_role("button", name="Run").click()
        in_browser = json.loads(page.locator(".printed").inner_text())
    native = json.loads(subprocess.check_output([sys.executable, JOBS]))

    yield faster("Run tests in the page", seconds[8], "check50", check50_on_one_file(), 2)
    yield Row("Reporting an endless loop", duration(seconds[7]), "", "", "1 s", seconds[7] < 1)
    refit = in_browser.pop("refit")
    yield Row(
        "Slowest SVM refit, 60 points", duration(refit), "", "", "16.7 ms", 1000 * refit < FRAME
    )
    for name, ours in in_browser.items():
        ratio = ours / native[name]
        yield Row(
            f"{name}, in the browser",
            duration(ours),
            f"native: {duration(native[name])}",
            f"{ratio:.1f}× slower",
            "within 3×",
            ratio <= 3,
        )
