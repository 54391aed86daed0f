"""Calls the student's functions and reports what they return."""

import json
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
            outcomes = {name: self._try(name, each) for name, each in self.request["calls"].items()}
        notes = list(dict.fromkeys(program.notes))
        if len(notes) > MAX_NOTES:
            notes[MAX_NOTES:] = [f"There are {len(notes) - MAX_NOTES} more notes like these."]
        outline = program.outline
        return {
            "outcomes": outcomes,
            "notes": notes,
            "prints": prints,
            "loading_cost": program.loading_cost,
            "uses": {
                name: [each for each in outline.reach(name) if each in names] for name in names
            },
            "delegates": outline.delegates(names),
            "handed": handed,
            "compare_identity": list(filter(outline.compares_identity, names)),
            "forbidden": {
                name: found
                for name, words in self.request["forbidden"].items()
                if (found := outline.first_use(name, words))
            },
        }

    def _try(self, name: str, calls: Calls) -> list[dict[str, Any]]:
        function = self.program.function(name)
        if isinstance(function, Fault):
            return [function._asdict()]
        guard, budget = self.program.guard, Budget(calls["costs"])
        outcomes: list[dict[str, Any]] = []
        earlier = None
        texts = calls["arguments"]
        givens, originals = (decode_to_use(f"[{','.join(texts)}]") for _ in range(2))
        for text, cost, given, original in zip(
            texts, calls["costs"], givens, originals, strict=True
        ):
            self.stand_ins.convert(given, calls["made_by"])
            guard.steps = allowed = budget.for_call(len(text), cost)
            try:
                result = guard.run(_call, function, given)
                steps, guard.steps = allowed - guard.steps, STEPS_TO_OBSERVE
                outcome = guard.run(_observe, result, given, original, calls)
                if result is earlier and _can_change(result):
                    outcomes[-1]["overwritten"] = outcome.get("value") != outcomes[-1].get("value")
                earlier = result
                if not callable(self.program.globals.get(name)):
                    self.program.globals[name] = function
                    outcome = Fault(NOT_LOADED, REPLACES_ITSELF.format(name))._asdict()
            except BaseException as error:
                steps = max(allowed - guard.steps, 0)
                outcome = describe(error, self.program.lost)._asdict()
            if steps:
                budget.spent += steps
                outcome["steps"] = steps
            if prints := guard.output.take():
                outcome["prints"] = prints
            outcomes.append(outcome)
            if outcome.get("error") in TOO_COSTLY_TO_REPEAT:
                break
        return outcomes


def _call(function: Function, call: list[Any]) -> Any:
    return function(*call[0], **dict(call[1]))


def _can_change(value: Any) -> bool:
    return hasattr(value, "copy")


def _observe(result: Any, given: list[Any], original: list[Any], calls: Calls) -> dict[str, Any]:
    outcome: dict[str, Any]
    try:
        value = encode(result)
        outcome = {"value": value} if len(value) <= calls["longest"] else {"too_long": True}
    except NotAValue, ArithmeticError:
        outcome = {}
    if "value" not in outcome:
        outcome["shown"] = re.sub(r" at 0x\w+", "", brief.repr(result))
    if not calls["may_change_arguments"] and not _plainly_equal(given, original):
        pairs = zip(_arguments(original), _arguments(given), strict=True)
        if change := next(filter(None, (_change(*pair) for pair in pairs)), ""):
            outcome["changed"] = change
    return outcome


def _arguments(call: list[Any]) -> list[Any]:
    return [*call[0], *(value for _, value in call[1])]


def _plainly_equal(given: Any, original: Any) -> bool:
    try:
        return bool(given == original)
    except ValueError:  # Arrays compare item by item.
        return False


def _change(before: Any, after: Any) -> str:
    if hasattr(before, "tobytes") and before.shape == after.shape:
        if before.tobytes() == after.tobytes():
            return ""
    elif getattr(after, "default_factory", None):  # Merely reading a defaultdict adds to it.
        after = {key: item for key, item in after.items() if item or key in before}
    was = decode(encode(before))
    try:
        now = decode(encode(after))
    except NotAValue as found:
        return f"{show(was)}, by putting in it {found}"
    return "" if was == now else f"{show(was)} into {show(now)}"
