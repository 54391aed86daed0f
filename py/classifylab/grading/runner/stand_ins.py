"""Correct versions of a student's faulty functions, so that one mistake costs one mark."""

import copy
from collections import Counter, defaultdict
from collections.abc import Mapping, MutableMapping, Sequence
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction
from functools import cache, partial
from inspect import signature
from typing import Any

from classifylab.grading.protocol import Request
from classifylab.grading.runner.budget import STEPS_TO_START
from classifylab.grading.runner.faults import OutOfSteps
from classifylab.grading.runner.program import Function, Program
from classifylab.grading.values import decode_to_use


class StandIns:
    def __init__(self, request: Request, program: Program) -> None:
        self.request, self.program = request, program
        self._sample = cache(self._sample_of)

    def functions(self) -> dict[str, Function]:
        """Each stand-in, by the name that it takes over in the student's file."""
        # The solution comes without the function under test, so there it calls the student's.
        correct: dict[str, Any] = {
            name: partial(self._call_students, name) for name in self.request["calls"]
        }
        correct["__name__"] = self.request["module"]
        exec(self.request["helpers"], correct)
        return {
            own: self._stand_in(own, name, correct[name])
            for own, name in self.request["stand_ins"].items()
        }

    def convert(self, call: list[Any], made_by: Mapping[str, str]) -> None:
        """Turn the arguments that another function makes into the student's own kind of value."""
        for position, value in enumerate(call[0] if made_by else ()):
            call[0][position] = self.in_kind_of(made_by.get(str(position), ""), value)
        for pair in call[1]:
            pair[1] = self.in_kind_of(made_by.get(pair[0], ""), pair[1])

    def in_kind_of(self, name: str, value: Any) -> Any:
        """The value as the student's function of this name would hold it, if that is asked for."""
        if name not in self.request["samples"]:
            return value
        sample = self._sample(name)
        if isinstance(value, dict):
            return self._mapping_like(sample, value)
        if isinstance(value, float):
            return self._number_like(sample, value)
        for family in (list, tuple), (set, frozenset):
            if type(value) in family and type(sample) in family:
                return type(sample)(value)
        return value

    def _mapping_like(self, sample: Any, value: dict[Any, Any]) -> Any:
        if not isinstance(sample, Mapping) and self.program.imports("collections"):
            # With no result to go by, take the kind that forgives a missing key.
            item = next(iter(value.values()), 0)
            sample = Counter() if isinstance(item, int) else defaultdict(type(item))
        if not isinstance(sample, MutableMapping):
            return value
        mapping = copy.copy(sample)
        mapping.clear()
        for key, item in value.items():
            mapping[key] = item
        return mapping

    def _number_like(self, sample: Any, value: float) -> Any:
        for kind in Fraction, Decimal:
            unknown = not isinstance(sample, float | Fraction | Decimal)
            if isinstance(sample, kind) or (unknown and self.program.imports(kind.__module__)):
                with suppress(ValueError, OverflowError):  # No Fraction is infinite.
                    return _simplest(value) if kind is Fraction else Decimal(value)
        return value

    def _sample_of(self, name: str) -> Any:
        """What the student's own version returns. A failure is reported when that is tried."""
        program, guard = self.program, self.program.guard
        own = program.replaced.get(name) or program.globals.get(name)
        arguments, keywords = decode_to_use(self.request["samples"][name])
        with guard.aside(STEPS_TO_START), suppress(Exception, SystemExit, OutOfSteps):
            return guard.run(lambda: own(*arguments, **dict(keywords)))  # type: ignore[misc]
        return None

    def _call_students(self, name: str, /, *arguments: Any, **keywords: Any) -> Any:
        return self.program.globals[name](*arguments, **keywords)

    def _stand_in(self, own: str, name: str, correct: Function) -> Function:
        """It answers to the student's parameter names."""
        standard = list(signature(correct).parameters)
        definition = self.program.outline.definition(own)
        parameters = definition.parameters if definition else []
        if parameters == standard and name not in self.request["samples"]:
            return correct

        def stand_in(*arguments: Any, **keywords: Any) -> Any:
            if keywords or len(arguments) > len(standard):
                arguments, keywords = _translate(parameters, standard, arguments, keywords)
            return self.in_kind_of(name, correct(*arguments, **keywords))

        return stand_in


def _simplest(value: float) -> Fraction:
    """1/3, and not the ratio of 17-digit numbers that the float really is."""
    simple = Fraction(value).limit_denominator(10**7)
    return simple if float(simple) == value else Fraction(value)


def _translate(
    own: Sequence[str], standard: Sequence[str], arguments: Sequence[Any], keywords: dict[str, Any]
) -> tuple[tuple[Any, ...], dict[str, Any]]:
    """Rename a call's keywords, and drop the extras that only the student's version has."""
    renamed = dict(zip(own, standard, strict=False))
    extras = own[len(standard) :]
    if len(arguments) <= len(own):
        arguments = arguments[: len(standard)]
    return tuple(arguments), {
        key if key in standard else renamed.get(key, key): value
        for key, value in keywords.items()
        if key not in extras
    }
