"""From navigation to Python's first answer, beside a bare page on stock Pyodide."""

from statistics import median

from bench.report import Row, faster
from bench.web import new_profile, server
from tasks.site.runtime import WHEELS_FOLDER

ROUNDS = 5
MARK_TIME = """(name) => new Promise((resolve) => new PerformanceObserver((marks) => {
    marks.getEntriesByName(name).forEach((mark) => resolve(mark.startTime / 1000));
}).observe({ type: "mark", buffered: true }))"""
LAYOUT_SHIFT = """() => { const watcher = new PerformanceObserver(() => {});
    watcher.observe({ type: "layout-shift", buffered: true });
    return watcher.takeRecords().reduce((sum, shift) => sum + shift.value, 0) }"""


def visits(address, mark, count):
    """Seconds to the mark, on each of several visits in one profile."""
    with new_profile() as page:
        times = []
        for _ in range(count):
            page.goto(address, wait_until="commit")
            times.append(page.evaluate(MARK_TIME, mark))
            page.wait_for_timeout(2000 * (len(times) < count))  # A reader stays a moment.
            page.goto("about:blank")
        return times


def race(origin, ours, theirs, count, rounds=ROUNDS):
    """For each visit, the median seconds of each side. The sides take turns."""
    times = [
        [visits(origin + path, mark, count) for path, mark in (ours, theirs)] for _ in range(rounds)
    ]
    return [
        [median(each[side][visit] for each in times) for side in (0, 1)] for visit in range(count)
    ]


def rows():
    lesson, stock = ("/site/index.html", "python-ready"), ("/stock.html", "stock-ready")
    wheel = next(WHEELS_FOLDER.glob("numpy-*")).name
    lab = ("/site/neighbours.html", "distances-answered")
    stock_numpy = (f"/stock.html?wheel=/wheels/{wheel}", "stock-ready")
    with server() as (origin, line):
        race(origin, lab, stock_numpy, 1, rounds=1)  # The server compresses each file once.
        sizes = []
        for path, mark in (lesson, stock):
            line.sent.clear()
            visits(origin + path, mark, 1)
            sizes.append(dict(line.sent))
        ours, theirs = (sum(sent.values()) / 1e6 for sent in sizes)
        yield Row(
            "Bytes until `python-ready`",
            f"{ours:.2f} MB",
            f"stock: {theirs:.2f} MB",
            f"{ours / theirs:.0%}",
            "less",
            ours < theirs,
        )
        yield reading(origin, sizes[0])
        for what, pair in [
            ("`python-ready`", (lesson, stock)),
            ("A lab's first numpy result", (lab, stock_numpy)),
        ]:
            for visit, (ours, theirs) in zip(
                ("first", "repeat"), race(origin, *pair, 2), strict=True
            ):
                yield faster(f"{what}, {visit} visit", ours, "stock", theirs, 2.5)
        line.bits_a_second = 10e6
        ((ours, theirs),) = race(origin, lesson, stock, 1, rounds=2)
        yield faster("`python-ready` at 10 Mbit/s", ours, "stock", theirs, 1)


def reading(origin, sent):
    later = (".bin", "/worker-", "/loader-")
    size = (
        sum(size for path, size in sent.items() if not any(part in path for part in later)) / 1000
    )
    with new_profile() as page:
        page.goto(f"{origin}/site/index.html#k-nearest-neighbours")
        page.locator("#knn-demo .region").first.wait_for()
        shift = page.evaluate(LAYOUT_SHIFT)
    return Row(
        "Bytes until the lesson is drawn",
        f"{size:.0f} kB",
        "",
        f"layout shift {shift:.3f}",
        "under 150 kB, no shift",
        size < 150 and shift < 0.001,
    )
