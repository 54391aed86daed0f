"""Runs the student's code with a step budget, capped output and nothing to read."""

import io
import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import CodeType, FrameType
from typing import Any

from classifylab.grading.problems import OutOfSteps
from classifylab.grading.protocol import MAX_TEXT

STEPS_PER_TICK = 10_000  # The clock is in step_budget.js.
MONITOR_ID = 4


class Output(io.TextIOBase):
    """Keeps the start of what is printed."""

    text = ""

    def write(self, text: str) -> int:
        if len(self.text) <= MAX_TEXT:
            self.text += text[: MAX_TEXT + 1]
        return len(text)

    def take(self) -> str:
        text, self.text = self.text, ""
        return text if len(text) <= MAX_TEXT else f"{text[:MAX_TEXT]}\n… (the rest is left out)"


class Guard:
    def __init__(self) -> None:
        self.steps = 0
        self.output = Output()
        self._running = False
        self._stopping = False

    @contextmanager
    def installed(self) -> Iterator[None]:
        """Take over the interpreter's streams and clock, and put them back afterwards."""
        saved = sys.stdin, sys.stdout, sys.stderr, time.sleep
        recursion_limit = sys.getrecursionlimit()
        handler = signal.signal(signal.SIGVTALRM, self._tick)
        time.sleep = lambda seconds: None
        try:
            yield
        finally:
            sys.stdin, sys.stdout, sys.stderr, time.sleep = saved
            sys.setrecursionlimit(recursion_limit)
            signal.signal(signal.SIGVTALRM, handler)

    def run[T](self, action: Callable[..., T], *arguments: object) -> T:
        """Call the action, which raises OutOfSteps if it uses up `steps`."""
        sys.stdin, sys.stdout, sys.stderr = io.StringIO(), self.output, self.output
        self._running = True
        try:
            return action(*arguments)
        finally:
            self._running = False
            if self._stopping:
                self._stop_every_line(False)

    def print(self, *values: object, **options: Any) -> None:
        """Spends no steps on spelling out what would be thrown away."""
        target = options.get("file") or sys.stdout
        if target is not self.output or len(self.output.text) <= MAX_TEXT:
            print(*values, **options)

    def _tick(self, _signal: int, frame: FrameType | None) -> None:
        if self._running:
            self.steps -= STEPS_PER_TICK
            if self.steps < 0 and not self._stopping:
                self._stop_every_line(True)
            if self.steps < 0 and frame:
                _refuse(frame.f_code)  # Ends a built-in that polls, such as a huge power.

    def _stop_every_line(self, stopping: bool) -> None:
        """One exception could be caught. One on every line ends any loop."""
        self._stopping = stopping
        monitoring = sys.monitoring
        line, jump = monitoring.events.LINE, monitoring.events.JUMP
        if monitoring.get_tool(MONITOR_ID) is None:
            monitoring.use_tool_id(MONITOR_ID, "step budget")
            monitoring.register_callback(MONITOR_ID, line, _refuse)
            monitoring.register_callback(MONITOR_ID, jump, _refuse)  # For one-line loops.
        monitoring.set_events(MONITOR_ID, line | jump if stopping else 0)


def _refuse(code: CodeType, *_: int) -> None:
    if code.co_filename != _refuse.__code__.co_filename:
        raise OutOfSteps
