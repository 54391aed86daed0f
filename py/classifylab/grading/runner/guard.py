"""Runs the student's code with a step budget, capped output and nothing to read."""

import io
import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from sys import monitoring
from types import CodeType, FrameType
from typing import Any

from classifylab.grading.protocol import MAX_TEXT
from classifylab.grading.runner.faults import FILENAME, OutOfSteps

STEPS_PER_TICK = 10_000  # The clock is in step_budget.js.
RECURSION_LIMIT = 3_000
MOST_SPEAKERS = 4
COUNTER_TOOL, STOPPER_TOOL = 3, 4
EVENTS = monitoring.events


class Output(io.TextIOBase):
    """Keeps the start of what each function prints, so that a talkative one hides no other."""

    def __init__(self) -> None:
        self._pieces: list[str] = []
        self._room: dict[str, int] = {}

    def has_room(self, speaker: str) -> bool:
        return self._room.get(speaker, 0) >= 0 and len(self._room) <= MOST_SPEAKERS

    def write(self, text: str) -> int:
        self.keep(text, _speaker())
        return len(text)

    def keep(self, text: str, speaker: str) -> None:
        if self.has_room(speaker):
            room = self._room.get(speaker, MAX_TEXT)
            self._pieces.append(text[:room])
            self._room[speaker] = room - len(text)
            if len(text) > room:
                self._pieces.append(f"\n… (the rest{speaker and f' from {speaker}'} is left out)\n")

    def take(self) -> str:
        if not self._pieces:
            return ""
        text, self._pieces, self._room = "".join(self._pieces), [], {}
        return text


def _speaker() -> str:
    """The student's function that is running, or nothing at the top level."""
    frame: FrameType | None = sys._getframe(2)
    while frame and frame.f_code.co_filename != FILENAME:
        frame = frame.f_back
    name = frame.f_code.co_qualname.partition(".")[0] if frame else ""
    return "" if name.startswith("<") else name


class Guard:
    def __init__(self) -> None:
        self.steps = 0
        self.output = Output()
        self._nothing = io.StringIO()
        self._running = False
        self._stopping = False

    @contextmanager
    def installed(self) -> Iterator[None]:
        """Take over the interpreter's streams and clock, and put them back afterwards."""
        saved = sys.stdin, sys.stdout, sys.stderr, time.sleep
        recursion_limit = sys.getrecursionlimit()
        sys.setrecursionlimit(RECURSION_LIMIT)
        time.sleep = lambda seconds: None
        try:
            with self._hearing_ticks() if sys.platform == "emscripten" else self._counting():
                yield
        finally:
            sys.stdin, sys.stdout, sys.stderr, time.sleep = saved
            sys.setrecursionlimit(recursion_limit)

    def run[T](self, action: Callable[..., T], *arguments: object) -> T:
        """Call the action, which raises OutOfSteps if it uses up `steps`."""
        if self._nothing.closed:
            self._nothing = io.StringIO()
        sys.stdin, sys.stdout, sys.stderr = self._nothing, self.output, self.output
        self._running = True
        try:
            return action(*arguments)
        finally:
            self._running = False
            if self._stopping:
                self._stop_every_line(False)

    @contextmanager
    def aside(self, steps: int) -> Iterator[None]:
        """For a `run` that is no part of the call under way: its steps and prints do not count."""
        saved = self.steps, self.output, self._running, sys.stdout, sys.stderr
        self.steps, self.output = steps, Output()
        try:
            yield
        finally:
            self.steps, self.output, self._running, sys.stdout, sys.stderr = saved

    def print(self, *values: object, file: Any = None, **options: Any) -> None:
        """Spends no steps on spelling out what would be thrown away."""
        if (file or sys.stdout) is not self.output:
            print(*values, file=file, **options)
        elif self.output.has_room(speaker := _speaker()):
            print(*values, file=(line := io.StringIO()), **options)  # Kept whole, which is quicker.
            self.output.keep(line.getvalue(), speaker)

    @contextmanager
    def _hearing_ticks(self) -> Iterator[None]:
        """Pyodide counts steps at next to no cost."""

        def tick(_signal: int, frame: FrameType | None) -> None:
            if self._running and frame:
                self.steps -= STEPS_PER_TICK
                if self.steps < 0:
                    self._stop(frame.f_code)

        handler = signal.signal(signal.SIGVTALRM, tick)
        try:
            yield
        finally:
            signal.signal(signal.SIGVTALRM, handler)

    @contextmanager
    def _counting(self) -> Iterator[None]:
        """Any other Python reports each call and each turn of a loop."""

        def step(code: CodeType, *_: int) -> None:
            if self._running:
                self.steps -= 1
                if self.steps < 0:
                    self._stop(code)

        _monitor(COUNTER_TOOL, step, EVENTS.PY_START, EVENTS.JUMP)
        try:
            yield
        finally:
            monitoring.free_tool_id(COUNTER_TOOL)

    def _stop(self, code: CodeType) -> None:
        if not self._stopping:
            self._stop_every_line(True)
        _refuse(code)  # Ends a built-in that polls, such as a huge power.

    def _stop_every_line(self, stopping: bool) -> None:
        """One exception could be caught. One on every line, and every jump, ends any loop."""
        self._stopping = stopping
        if stopping:
            _monitor(STOPPER_TOOL, _refuse, EVENTS.LINE, EVENTS.JUMP)
        else:
            monitoring.free_tool_id(STOPPER_TOOL)


def _monitor(tool: int, callback: Callable[..., None], *events: int) -> None:
    monitoring.use_tool_id(tool, "step budget")
    for event in events:
        monitoring.register_callback(tool, event, callback)
    monitoring.set_events(tool, sum(events))


def _refuse(code: CodeType, *_: int) -> None:
    if code.co_filename != _refuse.__code__.co_filename:
        raise OutOfSteps
