"""Records what the student's code does, a step at a time, for the page to draw."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from inspect import CO_GENERATOR
from sys import monitoring
from types import CodeType, FrameType, ModuleType
from typing import Any, NamedTuple

from classifylab.grading.runner.faults import FILENAME, OutOfSteps
from classifylab.grading.runner.program import Program
from classifylab.labs.shared.previews import Previews

TOOL = 1
EVENTS = monitoring.events
# A long run is recorded at its start and its end, and only counted between.
FIRST_STEPS, LAST_STEPS, MOST_STEPS = 2_000, 200, 500_000
MOST_FRAMES, MOST_VARIABLES = 5, 30
LONGEST_FORMER_VALUE = 40
FRAMES_TO_RECORD = 10

# A line's events would only repeat what these say when they give their value.
EVENTS_IN = {"<lambda>": EVENTS.PY_RETURN, "<genexpr>": EVENTS.PY_YIELD}
USUAL_EVENTS = EVENTS.LINE | EVENTS.JUMP | EVENTS.PY_RETURN | EVENTS.PY_YIELD
GENERATORS_SOURCE = ".0"  # A hidden variable.
TITLES = {"<lambda>": "The lambda", "<genexpr>": "The generator", "<module>": "The file"}

type Variable = tuple[str, str, str]
"""A name, its value, and how that has just changed: "", "new", "changed" or "was 3"."""


class Frame(NamedTuple):
    title: str
    line: int
    variables: tuple[Variable, ...]


@dataclass
class Step:
    number: int
    line: int
    caption: str
    value: str
    """What is returned or raised, which follows the caption."""
    frames: list[int]
    """Positions in the trace's frames: the running one, its callers, and any globals in use."""
    depth: int
    printed: str
    """Since the step before."""


@dataclass(frozen=True)
class Trace:
    steps: list[Step]
    frames: list[Frame]
    """Each is listed once, as most steps share all but one with the step before."""
    start: int
    """The position of the step to show first."""
    ending: str
    notes: list[str]


class Tracer:
    def __init__(self, last_step: int = MOST_STEPS) -> None:
        self.count = 0
        self.steps: list[Step] = []
        self._window = range(last_step - LAST_STEPS + 1, last_step + LAST_STEPS)
        self._frames: dict[Frame, int] = {}
        self._previews = Previews()
        self._values_in: dict[FrameType | None, dict[str, str]] = {}
        """What each frame held at the step before. The globals are under None."""
        self._texts: dict[int, str] = {}
        """By id, for one step: a list that several frames hold is spelt out once."""
        self._depths: dict[FrameType, int] = {}
        self._lines_in: dict[int, dict[int, int | None]] = {}
        self._error: BaseException | None = None

    @property
    def was_stopped(self) -> bool:
        return self.count >= MOST_STEPS

    @contextmanager
    def following(self, program: Program, *more: CodeType) -> Iterator[None]:
        """Record the file's own code, and any more that was compiled from it."""
        self._output = program.guard.output
        self._output.take()
        statements = [each.code for each in program.outline.statements]
        codes = list(_with_inner([*statements, *more]))
        callbacks: dict[int, Callable[..., object]] = {
            EVENTS.LINE: self._on_line,
            EVENTS.JUMP: self._on_jump,
            EVENTS.PY_RETURN: self._on_result,
            EVENTS.PY_YIELD: self._on_result,
            EVENTS.RAISE: self._on_raise,
        }
        monitoring.use_tool_id(TOOL, "stepper")
        try:
            for event, callback in callbacks.items():
                monitoring.register_callback(TOOL, event, callback)
            for code in codes:
                monitoring.set_local_events(TOOL, code, EVENTS_IN.get(code.co_name, USUAL_EVENTS))
            monitoring.set_events(TOOL, EVENTS.RAISE)
            yield
        finally:
            monitoring.free_tool_id(TOOL)
            self._values_in, self._depths, self._error = {}, {}, None

    def trace(self, ending: str, crashed: bool, notes: Iterable[str] = ()) -> Trace:
        notes = list(notes)
        if self.count > len(self.steps):
            notes.append("This run is long, so only its start and its end are shown.")
        if self.was_stopped:
            ending = f"It was still running after {MOST_STEPS:,} steps, and was stopped here."
        start = len(self.steps) - 1 if crashed else 0
        return Trace(self.steps, list(self._frames), start, ending, notes)

    def _counts(self) -> bool:
        """Count a step, and say whether to record it."""
        if self.count >= MOST_STEPS:
            raise OutOfSteps  # On every line, so that no handler can catch it for good.
        self.count += 1
        return self.count <= FIRST_STEPS or self.count in self._window

    def _on_line(self, code: CodeType, line: int) -> None:
        if self._counts():
            frame = sys._getframe(1)
            caption = f"Line {line} is next."
            if frame not in self._values_in and self._follows_on() and code.co_name not in TITLES:
                caption = f"{_subject(code)} is called. {caption}"
            self._record(frame, caption)

    def _on_jump(self, code: CodeType, origin: int, target: int) -> object:
        """A loop within one line, such as a comprehension, starts no new line as it turns."""
        if not (lines := self._lines_in.get(id(code))):
            lines = {at: line for start, end, line in code.co_lines() for at in range(start, end)}
            self._lines_in[id(code)] = lines
        if target > origin or lines[target] != lines[origin]:
            return monitoring.DISABLE
        if self._counts():
            self._record(sys._getframe(1), f"The loop on line {lines[origin]} ends a turn.")
        return None

    def _on_result(self, code: CodeType, _offset: int, value: object) -> None:
        if self._counts():
            frame = sys._getframe(1)
            if code.co_name == "<module>":
                self._record(frame, "The file has run to its end.")
            else:
                verb = "gives" if code.co_flags & CO_GENERATOR else "returns"
                self._record(frame, f"{_subject(code)} {verb}", self._previews.of(value))

    def _on_raise(self, code: CodeType, _offset: int, error: BaseException) -> None:
        """This is heard again in each frame that the error passes through."""
        if code.co_filename != FILENAME or error is self._error or isinstance(error, OutOfSteps):
            return
        self._error = error
        if self._counts():
            frame = sys._getframe(1)
            self._record(frame, f"Line {frame.f_lineno} raises", type(error).__name__)

    def _follows_on(self) -> bool:
        return self.count == (self.steps[-1].number if self.steps else 0) + 1

    def _record(self, frame: FrameType, caption: str, value: str = "") -> None:
        _use_stack(FRAMES_TO_RECORD)
        printed, depth = self._output.take(), self._depth(frame)
        if not self._follows_on():
            self._values_in.clear()  # There is no step before to compare with.
        self._texts.clear()
        stack = _own_frames(frame, min(depth, MOST_FRAMES))
        frames = [self._shown(each, _locals(each)) for each in stack]
        if depth > len(stack):
            frames.append(self._position_of(Frame(f"… and {depth - len(stack):,} more", 0, ())))
        if stack[-1].f_code.co_name != "<module>" and (used := _globals_used(stack)):
            frames.append(self._shown(None, used))
        self.steps.append(Step(self.count, frame.f_lineno, caption, value, frames, depth, printed))
        self._output.take()  # Whatever a `__repr__` printed just now is no part of the run.

    def _shown(self, owner: FrameType | None, variables: list[tuple[str, Any]]) -> int:
        """The position of a frame as it now stands, or for None of the globals."""
        texts, now = self._texts, {}
        for name, held in variables[:MOST_VARIABLES]:
            if not (text := texts.get(id(held))):
                text = texts[id(held)] = self._previews.of(held)
            now[name] = text
        before = self._values_in.get(owner, now)
        self._values_in[owner] = now
        marked = [
            (name, text, "" if before.get(name) == text else _change(before.get(name)))
            for name, text in now.items()
        ]
        title, line = (_title(owner.f_code), owner.f_lineno) if owner else ("Globals", 0)
        return self._position_of(Frame(title, line, tuple(marked)))

    def _position_of(self, frame: Frame) -> int:
        return self._frames.setdefault(frame, len(self._frames))

    def _depth(self, frame: FrameType) -> int:
        """How many of the student's calls are under way."""
        depth = 0
        outer: FrameType | None = frame
        while outer and outer not in self._depths:
            depth += outer.f_code.co_filename == FILENAME
            outer = outer.f_back
        depth += self._depths[outer] if outer else 0
        if not frame.f_code.co_flags & CO_GENERATOR:  # Anything may resume a generator.
            self._depths[frame] = depth
        return depth


def traced[T](run: Callable[[Tracer], T]) -> tuple[Tracer, T]:
    """`run` starts afresh each time. If it is long, a first run finds out where its end is."""
    tracer = Tracer()
    result = run(tracer)
    if tracer.count > FIRST_STEPS and not tracer.was_stopped:
        tracer = Tracer(last_step=tracer.count)
        result = run(tracer)
    return tracer, result


def _use_stack(frames: int) -> None:
    """Endless recursion must fail here, and not halfway through recording a step."""
    if frames:
        _use_stack(frames - 1)


def _with_inner(candidates: Iterable[object]) -> Iterator[CodeType]:
    for code in candidates:
        if isinstance(code, CodeType):
            yield code
            yield from _with_inner(code.co_consts)


def _own_frames(frame: FrameType | None, most: int) -> list[FrameType]:
    found: list[FrameType] = []
    while frame and len(found) < most:
        if frame.f_code.co_filename == FILENAME:
            found.append(frame)
        frame = frame.f_back
    return found


def _locals(frame: FrameType) -> list[tuple[str, Any]]:
    variables = [each for each in frame.f_locals.items() if each[0] != GENERATORS_SOURCE]
    return _data_among(variables) if frame.f_code.co_name == "<module>" else variables


def _globals_used(stack: list[FrameType]) -> list[tuple[str, Any]]:
    held = stack[0].f_globals
    used = {
        name: held[name] for each in stack[::-1] for name in each.f_code.co_names if name in held
    }
    return _data_among(used.items())


def _data_among(variables: Iterable[tuple[str, Any]]) -> list[tuple[str, Any]]:
    return [
        (name, value)
        for name, value in variables
        if not (callable(value) or isinstance(value, ModuleType) or name.startswith("__"))
    ]


def _change(before: str | None) -> str:
    if before is None:
        return "new"
    return f"was {before}" if len(before) <= LONGEST_FORMER_VALUE else "changed"


def _title(code: CodeType) -> str:
    return TITLES.get(code.co_name, code.co_name)


def _subject(code: CodeType) -> str:
    return TITLES.get(code.co_name, f"`{code.co_name}`")
