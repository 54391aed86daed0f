"""Makes a test's failing call again, step by step. Call this in the student's interpreter only."""

import re
import sys
from functools import partial

from classifylab.grading.judge.glossary import explained
from classifylab.grading.protocol import Calls, Outcome, Request
from classifylab.grading.runner.budget import STEPS_PER_FUNCTION, TIMES_THE_SOLUTION
from classifylab.grading.runner.calls import Run
from classifylab.grading.values import show_call
from classifylab.labs.shared.tracing import Trace, Tracer, traced

# Recording is paid for as if the solution had been this slow, so it costs the student nothing.
COST_OF_RECORDING = STEPS_PER_FUNCTION // TIMES_THE_SOLUTION
IMPORTS = {r'\{"numpy":': "import numpy as np", r"\b(NaN|Infinity)\b": "from math import inf, nan"}

AFTER_OTHERS = (
    "By itself this call ends differently, so the tests' earlier calls were made first. "
    "Look at what they left behind."
)
NOT_AS_TESTED = "This time the call does not end as it did in the tests."


def trace(request: Request, outcome: Outcome, source: str) -> Trace:
    """`request` and `outcome` are a `Replay`. The student may have edited the source since."""
    request, tested = request | {"source": source}, Outcome(*outcome)
    name, calls = list(request["calls"].items())[-1]
    notes = [
        f"A correct `{own}` stands in for yours, as in the tests, and is not stepped into."
        for own in request["stand_ins"]
    ]
    alone = request | {"calls": {name: _some(calls, slice(-1, None))}}
    tracer, seen = traced(partial(_run, alone))
    if not (_end_alike(seen, tested) or tracer.was_stopped):
        later_tracer, later = traced(partial(_run, request))
        if not _end_alike(later, seen):
            tracer, seen = later_tracer, later
            notes.append(AFTER_OTHERS)
        if not _end_alike(seen, tested):
            notes.append(NOT_AS_TESTED)
    return tracer.trace(explained(seen.message), bool(seen.error), notes)


def as_python(request: Request) -> str:
    """The whole call, to type at the prompt."""
    name, calls = list(request["calls"].items())[-1]
    call = calls["arguments"][-1]
    imports = [line for pattern, line in IMPORTS.items() if re.search(pattern, call)]
    return "; ".join([*imports, show_call(name, call, sys.maxsize)])


def _run(request: Request, tracer: Tracer) -> Outcome:
    """Make all of the request's calls, and record the last."""
    *others, (name, calls) = request["calls"].items()
    run = Run(request)
    with run.loaded():
        for maker in request["samples"]:  # Now, or sampling it would be recorded too.
            run.stand_ins.in_kind_of(maker, None)
        for each in [*others, (name, _some(calls, slice(-1)))]:
            run.call(*each)
        last = _some(calls, slice(-1, None)) | {"costs": [COST_OF_RECORDING]}
        with tracer.following(run.program):
            [outcome] = run.call(name, last)
    return Outcome(**outcome)


def _some(calls: Calls, part: slice) -> Calls:
    return calls | {"arguments": calls["arguments"][part], "costs": calls["costs"][part]}


def _end_alike(a: Outcome, b: Outcome) -> bool:
    return (a.value, a.shown, a.changed, a.error) == (b.value, b.shown, b.changed, b.error)
