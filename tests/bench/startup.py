"""From navigation to Python's first answer, beside a bare page on stock Pyodide."""

from statistics import median

from bench.report import Row, faster
from bench.web import new_profile, server, stored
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


def bytes_until(origin, line, path, mark):
    """The size of each file that the page asked for before the mark."""
    with new_profile() as page:
        line.sent.clear()
        page.goto(origin + path, wait_until="commit")
        seconds = page.evaluate(MARK_TIME, mark)
        moment = page.evaluate("performance.timeOrigin") / 1000 + seconds
    return {each.path: each.size for each in line.sent if each.asked_at < moment}


def rows():
    lesson, stock = ("/site/index.html", "python-ready"), ("/stock.html", "stock-ready")
    wheel = next(WHEELS_FOLDER.glob("numpy-*")).name
    lab = ("/site/neighbours.html", "distances-answered")
    stock_numpy = (f"/stock.html?wheel=/wheels/{wheel}", "stock-ready")
    ready, result = "`python-ready`", "A lab's first numpy result"
    with server() as (origin, line):
        race(origin, lab, stock_numpy, 1, rounds=1)  # The server compresses each file once.
        ours, theirs = (bytes_until(origin, line, *side) for side in (lesson, stock))
        yield downloading("Bytes until `python-ready`", ours.values(), theirs.values())
        plain = ([len(stored(path)) for path in sent] for sent in (ours, theirs))
        yield downloading("The same from a host that compresses nothing", *plain)
        yield reading(origin, ours)

        for what, pair in [(ready, (lesson, stock)), (result, (lab, stock_numpy))]:
            first, repeat = race(origin, *pair, 2)
            yield faster(f"{what}, first visit", first[0], "stock", first[1], 2.2)
            yield faster(f"{what}, repeat visit", repeat[0], "stock", repeat[1], 2.5)
        line.bits_a_second = 10e6
        for what, pair, target in [
            (ready, (lesson, stock), 1.6),
            (result, (lab, stock_numpy), 1.8),
        ]:
            ((ours, theirs),) = race(origin, *pair, 1, rounds=2)
            yield faster(f"{what} at 10 Mbit/s", ours, "stock", theirs, target)


def downloading(what, our_sizes, their_sizes):
    ours, theirs = sum(our_sizes) / 1e6, sum(their_sizes) / 1e6
    beside, share = f"stock: {theirs:.2f} MB", f"{ours / theirs:.0%}"
    return Row(what, f"{ours:.2f} MB", beside, share, "4.4 MB", ours <= 4.4)


def reading(origin, sent):
    later = (".bin", "/worker-")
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
