"""Spreads work over a few sandboxes."""

import os
from collections.abc import Callable, Generator, Iterable, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import ExitStack, closing
from itertools import islice
from queue import LifoQueue

from classifylab.grading.judge.marking import grade
from classifylab.grading.judge.suite import Suite
from classifylab.grading.protocol import Job
from classifylab.grading.report import Report, Verdict
from classifylab.grading.sandbox.process import Sandbox, SandboxLost

# More would pass 1 GB between them.
MAX_DEFAULT_JOBS = 4


class Pool:
    """A context manager. Each sandbox starts when it is first needed."""

    def __init__(self, libraries: Sequence[str] = (), jobs: int | None = None) -> None:
        self._jobs = jobs or min(os.process_cpu_count() or 1, MAX_DEFAULT_JOBS)
        self._idle: LifoQueue[Sandbox] = LifoQueue()
        self._stack = ExitStack()
        sandboxes = [self._stack.enter_context(Sandbox(libraries)) for _ in range(self._jobs)]
        self._threads = self._stack.enter_context(ThreadPoolExecutor(self._jobs))
        for sandbox in sandboxes:
            # First on the way out, so that no thread stays waiting.
            self._stack.enter_context(closing(sandbox))
            self._idle.put(sandbox)
        self._first = sandboxes[-1]

    def __enter__(self) -> Pool:
        with ExitStack() as if_it_fails:
            if_it_fails.push(self._stack)
            self._first.start()  # It starts while the cases are being made.
            if_it_fails.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    def run(self, job: Job) -> str | None:
        sandbox = self._idle.get()
        try:
            return sandbox.run(job)
        finally:
            self._idle.put(sandbox)

    def map[T, R](self, work: Callable[[T], R], items: Iterable[T]) -> Generator[tuple[int, R]]:
        """Each item's position and result, as it is finished. Few items are held at a time."""
        waiting = enumerate(items)
        running: dict[Future[R], int] = {}
        while True:
            for index, item in islice(waiting, 2 * self._jobs - len(running)):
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

        return self.map(report, sources)
