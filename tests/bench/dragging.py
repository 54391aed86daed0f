"""From a pointer event to the picture that Python's answer gives, in every demo."""

import math
import time
from statistics import quantiles

from bench.report import Row
from bench.web import new_profile, server
from browser.driving import centre, press, settled

FRAME, LONG_TASK, MOVES = 1000 / 60, 50, 80
SLIDER = "input[type=range]"
DRAGS = {
    "index": {"knn-demo": ".handle.new", "bayes-rule": SLIDER, "inbox": SLIDER},
    "neighbours": {
        "distances": ".handle",
        "choose-k": SLIDER,
        "knn-average": ".handle",
        "meaning": ".handle",
        "curse": SLIDER,
        "search-race": ".handle",
    },
    "bayes": dict.fromkeys(
        ["bayes-settings", "word-order", "calibration", "common-words", "spam-filter"], SLIDER
    ),
    "svm": {
        "your-line": ".handle",
        "widest-street": ".handle >> nth=8",
        "two-lines": SLIDER,
        "lift": SLIDER,
        "dot-product": ".handle",
        "kernel": ".handle >> nth=59",
    },
    "sentiment": {"cascade": SLIDER},
}
# Each change waits until a view of that state, or of a later one, is in the page and laid out.
WATCH = """(widget) => {
    const { set, answered } = Object.getPrototypeOf(widget);
    const changes = [];
    Object.assign(window, { delays: [], longTasks: [] });
    window.watcher ??= new PerformanceObserver((tasks) =>
        longTasks.push(...tasks.getEntries().map((task) => task.duration)));
    watcher.observe({ type: "longtask" });
    widget.set = (values) => {
        const at = performance.now(), done = set.call(widget, values);
        changes.push({ at, state: widget.state });
        return done;
    };
    widget.answered = () => {
        answered.call(widget);
        const shown = changes.splice(0, 1 + changes.findIndex((c) => c.state === widget.viewed));
        widget.requestUpdate();
        widget.updateComplete.then(() => {
            widget.getBoundingClientRect();
            delays.push(...shown.map(({ at }) => performance.now() - at));
        });
    };
}"""


def drag_about(widget, selector):
    """The 95th percentile of the delays, and the longest task, in milliseconds."""
    page, grip = widget.page, widget.locator(selector).first
    grip.scroll_into_view_if_needed()
    settled(widget).evaluate(WATCH)
    (x, y), reach = centre(grip), grip.bounding_box()["width"] / 2 if selector == SLIDER else 60
    page.mouse.move(x, y)
    page.mouse.down()
    for move in range(MOVES):
        due, angle = time.perf_counter() + FRAME / 1000, 4 * math.pi * move / MOVES
        page.mouse.move(x + reach * math.sin(angle), y + 30 * math.sin(2 * angle))
        time.sleep(max(due - time.perf_counter(), 0))
    page.mouse.up()
    settled(widget)
    delays, long_tasks = page.evaluate("[delays, longTasks]")
    return quantiles(delays, n=20, method="inclusive")[-1], max(long_tasks, default=0)


def rows():
    usual, slowed = {}, {}
    with server() as (origin, _), new_profile() as page:
        devtools = page.context.new_cdp_session(page)
        for file, drags in DRAGS.items():
            page.goto(f"{origin}/site/{file}.html")
            for name, selector in drags.items():
                widget = page.locator(f"#{name}")
                widget.scroll_into_view_if_needed()
                page.locator(f"#{name}[data-live]").wait_for()
                page.wait_for_function("!document.querySelector('[data-busy]')")
                for results, slowdown in [(usual, 1), (slowed, 4)]:
                    devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
                    results[name] = drag_about(press(widget, "Reset"), selector)
                devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    for name, (delay, _) in usual.items():
        longest = max(usual[name][1], slowed[name][1])
        tasks = f"a task of {longest:.0f} ms" if longest else "no long task"
        yield Row(
            f"Dragging in `{name}`",
            f"{delay:.1f} ms",
            f"CPU slowed 4×: {slowed[name][0]:.0f} ms",
            tasks,
            "16.7 ms, no long task",
            max(delay, slowed[name][0]) <= FRAME and longest <= LONG_TASK,
        )
