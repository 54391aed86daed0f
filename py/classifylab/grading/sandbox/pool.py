"""Spreads a batch over a few sandboxes."""

import os
from collections.abc import Generator, Iterable
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import ExitStack
from itertools import islice
from queue import LifoQueue

from classifylab.exercise import Exercise
from classifylab.grading.judge import grade
from classifylab.grading.report import Report
from classifylab.grading.sandbox.process import Sandbox

# More would pass 1 GB between them.
MAX_DEFAULT_JOBS = 4


def grade_sources(
    sources: Iterable[str], *, exercise: Exercise, seed: int = 0, jobs: int | None = None
) -> Generator[tuple[int, Report]]:
    """Each source's position and report, as it is finished. Few sources are held at a time."""
    jobs = jobs or min(os.process_cpu_count() or 1, MAX_DEFAULT_JOBS)
    idle: LifoQueue[Sandbox] = LifoQueue()

    def grade_one(index: int, source: str) -> tuple[int, Report]:
        sandbox = idle.get()
        try:
            return index, grade(source, exercise, seed, sandbox.run)
        finally:
            idle.put(sandbox)

    with ExitStack() as stack:
        sandboxes = [stack.enter_context(Sandbox()) for _ in range(jobs)]
        threads = stack.enter_context(ThreadPoolExecutor(jobs))
        for sandbox in sandboxes:
            stack.callback(sandbox.close)  # First on the way out, so that no thread stays waiting.
            idle.put(sandbox)
        waiting = enumerate(sources)
        running: set[Future[tuple[int, Report]]] = set()
        while True:
            room = 2 * jobs - len(running)
            running |= {threads.submit(grade_one, *each) for each in islice(waiting, room)}
            if not running:
                return
            finished, running = wait(running, return_when=FIRST_COMPLETED)
            yield from (future.result() for future in finished)
