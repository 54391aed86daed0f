"""Calls the student's functions and reports what they return."""

import json
import re
import reprlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from classifylab.grading.protocol import (
    CUT_SHORT,
    MAX_NOTES,
    NOT_LOADED,
    TOO_COSTLY_TO_REPEAT,
    Calls,
    Request,
    read_request,
)
from classifylab.grading.runner.arguments import Call, fingerprint, first_change, unpack
from classifylab.grading.runner.budget import STEPS_TO_OBSERVE, Budget
from classifylab.grading.runner.faults import Fault, OutOfSteps, describe
from classifylab.grading.runner.packed import pack_statements
from classifylab.grading.runner.program import Function, Program
from classifylab.grading.runner.stand_ins import StandIns
from classifylab.grading.runner.watching import watch
from classifylab.grading.values import NotAValue, encode

REPLACES_ITSELF = "It works only once, because it turns `{}` into a global variable."
# Encoding one of these runs none of the student's code, and so needs no guard.
SIMPLE = {int, float, bool, type(None)}
BUILT_IN = {str, list, tuple, dict, set, frozenset}
abridged = reprlib.Repr(maxlist=12, maxtuple=12, maxdict=8, maxset=12, maxother=200, fillvalue="…")


def run(request: str) -> str:
    """Answer one of the judge's requests."""
    return json.dumps(Run(read_request(request)).reply())


class Run:
    def __init__(self, request: Request) -> None:
        self.request = request
        self.program = Program(request)
        self.stand_ins = StandIns(request, self.program)
        self.packed = ""

    @contextmanager
    def loaded(self) -> Iterator[None]:
        with self.program.running():
            self.program.read()
            if self.request["outlined"]:
                self.packed = pack_statements(self.program.outline.statements)
            if not self.request["forbidden"]:
                self.program.load(self.stand_ins.functions())
            yield

    def reply(self) -> dict[str, Any]:
        program = self.program
        names = self.request["names"] if self.request["outlined"] else ()
        with self.loaded():
            prints = program.guard.output.take()
            handed = watch(program, self.request["watched"])
            outcomes = {name: self.call(name, each) for name, each in self.request["calls"].items()}
        notes = list(dict.fromkeys(program.notes))
        if len(notes) > MAX_NOTES:
            notes[MAX_NOTES:] = [f"There are {len(notes) - MAX_NOTES} more notes like these."]
        outline = program.outline
        return {
            "outcomes": {
                name: [each.get("value", each) if len(each) == 1 else each for each in found]
                for name, found in outcomes.items()
            },
            "notes": notes,
            "prints": prints,
            "loading_cost": program.loading_cost,
            "uses": {
                name: [each for each in outline.reach(name) if each in names] for name in names
            },
            "delegates": outline.delegates(names),
            "packed": self.packed,
            "handed": handed,
            "may_have_a_ceiling": [n for n in names if outline.may_have_a_ceiling(n, names)],
            "forbidden": {
                name: found
                for name, words in self.request["forbidden"].items()
                if (found := outline.first_use(name, words))
            },
        }

    def call(self, name: str, calls: Calls) -> list[dict[str, Any]]:
        """The outcome of each call, as the fields of an `Outcome`."""
        function = self.program.function(name)
        if isinstance(function, Fault):
            return [function._asdict()]
        guard, namespace = self.program.guard, self.program.globals
        budget = Budget(calls["costs"], self.request["brief"])
        outcomes: list[dict[str, Any]] = []
        earlier, has_raised, has_changed = None, False, False
        for text, cost in zip(calls["arguments"], calls["costs"], strict=True):
            given, before = unpack(text)
            if self.request["samples"]:
                self.stand_ins.convert(given, calls["made_by"])
            guard.steps = allowed = budget.for_call(len(text), cost)
            is_last = False
            try:
                result = guard.run(_call, function, given)
                steps, guard.steps = allowed - guard.steps, STEPS_TO_OBSERVE
                if type(result) in SIMPLE:
                    outcome = _observe(result, calls["longest"])
                else:
                    outcome = guard.run(_observe, result, calls["longest"])
                    if not outcomes and type(result) not in BUILT_IN:
                        outcome["is_exotic"] = True
                    if result is earlier and hasattr(result, "copy"):
                        last = outcomes[-1]
                        last["overwritten"] = outcome.get("value") != last.get("value")
                earlier = result
                is_changed = not calls["may_change_arguments"] and fingerprint(given) != before
                if is_changed and (change := guard.run(first_change, text, given, has_changed)):
                    outcome["changed"], has_changed = change, True
                if not callable(namespace.get(name)):
                    namespace[name] = function
                    outcome = Fault(NOT_LOADED, REPLACES_ITSELF.format(name))._asdict()
            except BaseException as error:
                if isinstance(error, OutOfSteps) and budget.is_cut_short:
                    guard.output.take()
                    return [*outcomes, {"error": CUT_SHORT}]
                steps = max(allowed - guard.steps, 0)
                outcome = describe(error, self.program.lost, suggest=not has_raised)._asdict()
                has_raised, is_last = True, outcome["error"] in TOO_COSTLY_TO_REPEAT
            if steps:
                budget.spent += steps
                outcome["steps"] = steps
            if prints := guard.output.take():
                outcome["prints"] = prints
            outcomes.append(outcome)
            if is_last:
                break
        return outcomes


def _call(function: Function, call: Call) -> Any:
    return function(*call[0], **dict(call[1])) if call[1] else function(*call[0])


def _observe(result: Any, longest: int) -> dict[str, Any]:
    outcome: dict[str, Any]
    try:
        value = encode(result)
        outcome = {"value": value} if len(value) <= longest else {"too_long": True}
    except NotAValue, ArithmeticError:
        outcome = {}
    if "value" not in outcome:
        outcome["shown"] = re.sub(r" at 0x\w+", "", abridged.repr(result))
    return outcome
