"""Spreads work over a few sandboxes."""

import os
from collections import deque
from collections.abc import Callable, Generator, Iterable, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import ExitStack, closing
from itertools import accumulate, islice
from threading import Semaphore

from classifylab.grading.judge.marking import grade
from classifylab.grading.judge.suite import Suite
from classifylab.grading.protocol import Job
from classifylab.grading.report import Report, Verdict
from classifylab.grading.sandbox.process import Sandbox, SandboxLost

# More would pass 1 GB between them.
MAX_DEFAULT_JOBS = 4
# Unpacked, they take tens of times as many bytes, out of the memory that a student may use.
MOST_CHARACTERS_AHEAD = 300_000


def default_jobs() -> int:
    return min(os.process_cpu_count() or 1, MAX_DEFAULT_JOBS)


class Pool:
    """A context manager, whose sandboxes start while the cases are being made."""

    def __init__(self, libraries: Sequence[str] = (), jobs: int | None = None) -> None:
        self._jobs = jobs or default_jobs()
        self._turns = Semaphore(self._jobs)
        self._stack = ExitStack()
        count = max(self._jobs, 2)  # A lone job has a spare, which starts once a run is killed.
        self._sandboxes = [self._stack.enter_context(Sandbox(libraries)) for _ in range(count)]
        self._idle = deque(reversed(self._sandboxes))
        # More threads than turns, so that a sandbox has work while its last reply is judged.
        self._most_at_once = 2 * self._jobs
        self._threads = self._stack.enter_context(ThreadPoolExecutor(self._most_at_once))
        for sandbox in self._sandboxes:
            # First on the way out, so that no thread stays waiting.
            self._stack.enter_context(closing(sandbox))

    def __enter__(self) -> Pool:
        with ExitStack() as if_it_fails:
            if_it_fails.push(self._stack)
            for sandbox in self._sandboxes[: self._jobs]:
                sandbox.start()
            if_it_fails.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    def run(self, job: Job) -> str | None:
        with self._turns:
            sandbox = self._idle.pop()
            try:
                reply = sandbox.run(job)
            finally:
                self._idle.append(sandbox)
        if reply is None:  # A file that is killed once is likely to be killed again.
            self._idle.rotate()
            for each in self._sandboxes:
                each.start()
        return reply

    def map[T, R](self, work: Callable[[T], R], items: Iterable[T]) -> Generator[tuple[int, R]]:
        """Each item's position and result, as it is finished. Few items are held at a time."""
        waiting = enumerate(items)
        running: dict[Future[R], int] = {}
        while True:
            for index, item in islice(waiting, self._most_at_once - len(running)):
                running[self._threads.submit(work, item)] = index
            if not running:
                return
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                yield running.pop(future), future.result()

    def grade(self, sources: Iterable[str], suite: Suite) -> Generator[tuple[int, Report]]:
        def report(source: str) -> Report:
            try:
                return grade(source, suite, self.run)
            except SandboxLost as error:
                verdicts = dict.fromkeys(suite.tasks, Verdict("not_attempted", str(error)))
                return Report(verdicts, doubt=f"{error} Grade this one again.")

        calls = [case.call for task in suite.tasks.values() for case in task.cases]
        fitting = sum(size <= MOST_CHARACTERS_AHEAD for size in accumulate(map(len, calls)))
        for sandbox in self._sandboxes:
            sandbox.expect(calls[:fitting])
        return self.map(report, sources)
