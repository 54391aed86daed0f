"""Calls the student's functions and reports what they return."""

import json
import marshal
import re
import reprlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from classifylab.grading.protocol import MAX_NOTES, NOT_LOADED, TOO_COSTLY_TO_REPEAT, Calls, Request
from classifylab.grading.runner.budget import STEPS_TO_OBSERVE, Budget
from classifylab.grading.runner.faults import Fault, describe
from classifylab.grading.runner.program import Function, Program
from classifylab.grading.runner.stand_ins import StandIns
from classifylab.grading.runner.watching import watch
from classifylab.grading.values import NotAValue, decode, decode_to_use, encode, show

REPLACES_ITSELF = "It works only once, because it turns `{}` into a global variable."
brief = reprlib.Repr(maxlist=12, maxtuple=12, maxdict=8, maxset=12, maxother=200, fillvalue="…")


def run(request: str) -> str:
    """Answer one of the judge's requests."""
    return json.dumps(Run(json.loads(request)).reply())


class Run:
    def __init__(self, request: Request) -> None:
        self.request = request
        self.program = Program(request)
        self.stand_ins = StandIns(request, self.program)

    @contextmanager
    def loaded(self) -> Iterator[None]:
        with self.program.running():
            self.program.read()
            if not self.request["forbidden"]:
                self.program.load(self.stand_ins.functions())
            yield

    def reply(self) -> dict[str, Any]:
        program, names = self.program, self.request["names"]
        with self.loaded():
            prints = program.guard.output.take()
            handed = watch(program, self.request["watched"])
            outcomes = {name: self.call(name, each) for name, each in self.request["calls"].items()}
        notes = list(dict.fromkeys(program.notes))
        if len(notes) > MAX_NOTES:
            notes[MAX_NOTES:] = [f"There are {len(notes) - MAX_NOTES} more notes like these."]
        outline = program.outline
        return {
            "outcomes": {name: list(map(_bare_if_plain, each)) for name, each in outcomes.items()},
            "notes": notes,
            "prints": prints,
            "loading_cost": program.loading_cost,
            "uses": {
                name: [each for each in outline.reach(name) if each in names] for name in names
            },
            "delegates": outline.delegates(names),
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
        guard, budget = self.program.guard, Budget(calls["costs"])
        outcomes: list[dict[str, Any]] = []
        earlier, has_raised = None, False
        texts = calls["arguments"]
        givens = decode_to_use(f"[{','.join(texts)}]")
        for text, cost, given in zip(texts, calls["costs"], givens, strict=True):
            before = _fingerprint(given)
            self.stand_ins.convert(given, calls["made_by"])
            guard.steps = allowed = budget.for_call(len(text), cost)
            try:
                result = guard.run(_call, function, given)
                steps, guard.steps = allowed - guard.steps, STEPS_TO_OBSERVE
                outcome = guard.run(_observe, result, calls["longest"])
                if not calls["may_change_arguments"] and _fingerprint(given) != before:
                    outcome |= guard.run(_changes, decode_to_use(text), given)
                if result is earlier and _can_change(result):
                    outcomes[-1]["overwritten"] = outcome.get("value") != outcomes[-1].get("value")
                earlier = result
                if not callable(self.program.globals.get(name)):
                    self.program.globals[name] = function
                    outcome = Fault(NOT_LOADED, REPLACES_ITSELF.format(name))._asdict()
            except BaseException as error:
                steps = max(allowed - guard.steps, 0)
                outcome = describe(error, self.program.lost, suggest=not has_raised)._asdict()
                has_raised = True
            if steps:
                budget.spent += steps
                outcome["steps"] = steps
            if prints := guard.output.take():
                outcome["prints"] = prints
            outcomes.append(outcome)
            if outcome.get("error") in TOO_COSTLY_TO_REPEAT:
                break
        return outcomes


def _bare_if_plain(outcome: dict[str, Any]) -> object:
    return outcome["value"] if outcome.keys() == {"value"} else outcome


def _call(function: Function, call: list[Any]) -> Any:
    return function(*call[0], **dict(call[1]))


def _can_change(value: Any) -> bool:
    return hasattr(value, "copy")


def _observe(result: Any, longest: int) -> dict[str, Any]:
    outcome: dict[str, Any]
    try:
        value = encode(result)
        outcome = {"value": value} if len(value) <= longest else {"too_long": True}
    except NotAValue, ArithmeticError:
        outcome = {}
    if "value" not in outcome:
        outcome["shown"] = re.sub(r" at 0x\w+", "", brief.repr(result))
    return outcome


def _fingerprint(call: list[Any]) -> object:
    """Equal before and after if nothing changed, and far quicker to make than a copy."""
    try:
        return marshal.dumps(call, 2)  # Later versions also record which objects are shared.
    except ValueError:
        return object()


def _changes(before: list[Any], after: list[Any]) -> dict[str, str]:
    pairs = zip(_arguments(before), _arguments(after), strict=True)
    change = next(filter(None, (_change(*pair) for pair in pairs)), "")
    return {"changed": change} if change else {}


def _arguments(call: list[Any]) -> list[Any]:
    return [*call[0], *(value for _, value in call[1])]


def _change(before: Any, after: Any) -> str:
    if getattr(after, "default_factory", None):  # Merely reading a defaultdict adds to it.
        after = {key: item for key, item in after.items() if item or key in before}
    was = decode(encode(before))
    try:
        now = decode(encode(after))
    except NotAValue as found:
        return f"{show(was)}, by putting in it {found}"
    return "" if was == now else f"{show(was)} into {show(now)}"
