"""Calls the student's functions and reports what they return. It decides nothing.

This module runs in the student's interpreter, so it must never import the exercise.
"""

import json
import marshal
import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any

from classifylab.grading.compare import like, show, to_json, unchanged
from classifylab.grading.problems import (
    NOT_LOADED,
    TOO_COSTLY_TO_REPEAT,
    OutOfSteps,
    Problem,
    describe,
)
from classifylab.grading.program import Function, Program
from classifylab.grading.protocol import MAX_NOTES, MAX_VALUE, Request
from classifylab.grading.stand_ins import StandIns

# A call's budget grows with its input, so an endless loop is caught early on a small one, and a
# slow but sound method has room for the long ones.
STEPS_PER_CALL = 200_000
STEPS_PER_CHARACTER = 10_000
STEPS_PER_FUNCTION = 3_000_000
REPLACES_ITSELF = "It works only once, because it turns `{}` into a global variable."


def run(request: str) -> str:
    """Answer one of the judge's requests."""
    return json.dumps(Run(json.loads(request)).reply())


class Run:
    def __init__(self, request: Request) -> None:
        self.request = request
        self.program = Program(request["source"], request["names"])
        self.stand_ins = StandIns(request, self.program, lambda: self.table)

    def reply(self) -> dict[str, Any]:
        with self.program.running():
            self.load()
            prints = self.program.guard.output.take()
            self.stand_ins.called.clear()
            outcomes = {
                name: self._try(name, calls) for name, calls in self.request["calls"].items()
            }
        notes = list(dict.fromkeys(self.program.notes))
        if len(notes) > MAX_NOTES:
            notes[MAX_NOTES:] = [f"There are {len(notes) - MAX_NOTES} more notes like these."]
        return {
            "outcomes": outcomes,
            "notes": notes,
            "prints": prints,
            "helpers_called": list(self.stand_ins.called),
        }

    def load(self) -> None:
        self.program.read()
        self.program.load(self.stand_ins.functions(), self.request["definitions_only"])

    def prepare(self, arguments: list[Any]) -> list[Any]:
        """A copy of one call's arguments, with any dict in the student's own kind."""
        copies = marshal.loads(marshal.dumps(arguments))  # Many times quicker than deepcopy.
        return [like(self.table, value) if isinstance(value, dict) else value for value in copies]

    @cached_property
    def table(self) -> Mapping[Any, Any]:
        """A dict of the kind that the student's table maker returns, or was meant to."""
        name, arguments = self.request["table_maker"], self.request["table_sample"]
        program, guard = self.program, self.program.guard
        maker = program.replaced.get(name) or program.globals.get(name)
        sample = None
        if maker and arguments:
            saved = guard.steps, guard.output.text
            guard.steps = STEPS_PER_CALL
            # A failure here is reported when the maker itself is tried.
            with suppress(Exception, SystemExit, OutOfSteps):
                sample = guard.run(maker, *json.loads(arguments))
            guard.steps, guard.output.text = saved
        if isinstance(sample, Mapping):
            return sample
        return self._intended_table(name)

    def _intended_table(self, maker: str) -> Mapping[Any, Any]:
        """Read from the function's text or, if that does not say, from the whole file."""
        source, definition = self.request["source"], self.program.definition(maker)
        text = definition.text if definition and not definition.is_stub else source
        if not re.search(r"Counter|dict\(|\{", text):  # The line that makes it is missing.
            text = source
        if "Counter" in text or "__missing__" in source:
            return Counter()
        return defaultdict(int) if "defaultdict" in text else {}

    def _try(self, name: str, calls: Sequence[str]) -> list[dict[str, Any]]:
        function = self.program.function(name)
        if isinstance(function, Problem):
            return [function._asdict()]
        guard = self.program.guard
        steps_left = STEPS_PER_FUNCTION
        outcomes: list[dict[str, Any]] = []
        earlier = None
        for call, originals in zip(calls, json.loads(f"[{','.join(calls)}]"), strict=True):
            arguments = self.prepare(originals)
            allowed = min(steps_left, STEPS_PER_CALL + STEPS_PER_CHARACTER * len(call))
            guard.steps = allowed
            try:
                result, outcome = guard.run(_observe, function, arguments, originals)
                if result is earlier and isinstance(result, list | dict):
                    outcomes[-1]["overwritten"] = outcome.get("value") != outcomes[-1].get("value")
                earlier = result
                if not callable(self.program.globals.get(name)):
                    self.program.globals[name] = function
                    outcome = Problem(NOT_LOADED, REPLACES_ITSELF.format(name))._asdict()
            except BaseException as error:
                outcome = describe(error, self.program.lost)._asdict()
            steps_left -= allowed - guard.steps
            if prints := guard.output.take():
                outcome["prints"] = prints
            outcomes.append(outcome)
            if outcome.get("error") in TOO_COSTLY_TO_REPEAT:
                break
        return outcomes


def _observe(
    function: Function, arguments: list[Any], originals: list[Any]
) -> tuple[Any, dict[str, Any]]:
    result = function(*arguments)
    value = to_json(result)
    outcome: dict[str, Any] = {}
    if value is not None and len(value) <= MAX_VALUE:
        outcome["value"] = value
    if not outcome or (isinstance(result, list) and result and isinstance(result[0], tuple)):
        outcome["shown"] = re.sub(r" at 0x\w+", "", show(result))
    if arguments != originals:
        for before, after in zip(originals, arguments, strict=True):
            if not unchanged(before, after):
                outcome["changed"] = f"{show(before)} into {show(after)}"
    return result, outcome
