"""The page's tests beside check50, and the browser's Python beside native Python."""

import json
import subprocess
import sys
import timeit
from pathlib import Path
from statistics import median

import numpy as np
import pandas as pd

from bench.dragging import FRAME
from bench.grading import check50_on_one_file
from bench.report import Row, duration, faster
from bench.web import new_profile, server
from browser.driving import press, solution_with, write_code
from classifylab.labs.workbench import workbench
from exercises.built_in import CLASSIFY

JOBS = Path(__file__).with_name("timed_jobs.py")
TIME_A_RUN = """async (exercise) => {
    const start = performance.now();
    await exercise.run();
    return (performance.now() - start) / 1000;
}"""
TIME_A_TRACE = """async (exercise) => {
    const start = performance.now();
    exercise.querySelector(".function [data-control=step] button").click();
    while (!exercise.querySelector(".stepper")) await new Promise(requestAnimationFrame);
    const seconds = (performance.now() - start) / 1000;
    exercise.stepper.close();
    return seconds;
}"""
TIME_FIRST_RESULT = """(bench) => new Promise((resolve) => bench.addEventListener("change", () => {
    const start = performance.now();
    new MutationObserver(() => {
        if (Object.keys(bench.found.results).length) resolve((performance.now() - start) / 1000);
    }).observe(bench, { subtree: true, childList: true });
}, { capture: true, once: true }))"""
TIME_NEIGHBOURS = """async (bench) => {
    const start = performance.now();
    const { correct } = await bench.ask("test", { model: "knn" });
    return [(performance.now() - start) / 1000, correct];
}"""
CHOOSING_A_FILE = 2000  # milliseconds in the file dialog
THOUSAND_STEPS = """pairs = []
    while len(pairs) < 167:
        pairs.append((measure(points[0], query), 0))
def measure(a, b):
    total = (a[0] - b[0]) ** 2
    root = total ** 0.5
    return root"""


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
        write_code(exercise, solution_with(nearest=THOUSAND_STEPS))
        press(exercise, "Run tests")
        tracing = median(exercise.evaluate(TIME_A_TRACE) for _ in range(9))
        page.goto(f"{origin}/site/embed/scratchpad-svm.html")
        write_code(page.locator(".widget"), JOBS.read_text(encoding="utf-8"))
        page.get_by_role("button", name="Run").click()
        in_browser = json.loads(page.locator(".printed", has_text="}").inner_text(timeout=300_000))
    native = json.loads(subprocess.check_output([sys.executable, JOBS]))

    yield faster("Run tests in the page", seconds[8], "check50", check50_on_one_file(), 2)
    yield Row("Reporting an endless loop", duration(seconds[7]), "", "", "1 s", seconds[7] < 1)
    yield Row("Opening a trace of 1,000 steps", duration(tracing), "", "", "200 ms", tracing < 0.2)
    refit = in_browser.pop("refit")
    yield Row(
        "Slowest SVM refit, 60 points", duration(refit), "", "", "16.7 ms", 1000 * refit < FRAME
    )
    for name, ours in in_browser.items():
        yield beside_native(name, ours, native[name], 3)
    yield from large_table()


def beside_native(what, ours, native, most):
    ratio = ours / native
    return Row(
        f"{what}, in the browser",
        duration(ours),
        f"native: {duration(native)}",
        f"{ratio:.1f}× slower",
        f"within {most}×",
        ratio <= most,
    )


def large_table():
    """Overlapping classes in 30 independent columns, where no search can skip a row."""
    labels = np.arange(50_000) % 3
    table = pd.DataFrame(np.random.default_rng(0).normal(size=(50_000, 30)) + labels[:, None] / 2)
    data = table.add_prefix("x").round(4).assign(label=labels).to_csv(index=False).encode()
    with server() as (origin, _), new_profile() as page:
        bench, waits = page.locator("#compare"), []
        for _ in range(3):
            page.goto(f"{origin}/site/workbench.html")
            with page.expect_file_chooser() as dialog:
                bench.get_by_text("Choose a file").click()
            timer = bench.evaluate_handle(f"(bench) => [({TIME_FIRST_RESULT})(bench)]")
            page.wait_for_timeout(CHOOSING_A_FILE)
            dialog.value.set_files({"name": "large.csv", "mimeType": "text/csv", "buffer": data})
            waits.append(timer.evaluate("([seconds]) => seconds"))
        bench.get_by_text("Look closer at").wait_for()
        ours, correct = min(bench.evaluate(TIME_NEIGHBOURS) for _ in range(3))
    workbench.open_file(data)
    workbench.choose("label")
    assert workbench.test("knn")["correct"] == correct
    native = min(timeit.repeat(lambda: workbench.test("knn"), number=1, repeat=3))

    what, wait = "Workbench, 50,000 rows × 30 columns", median(waits)
    yield Row(f"{what}: the first result", duration(wait), "", "", "3 s", wait < 3)
    yield beside_native(f"{what}: k-NN", ours, native, 4)
