"""Correct versions of a student's faulty functions, so that one mistake costs one mark."""

import re
from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from typing import Any

from classifylab.grading.compare import like
from classifylab.grading.program import Function, Program
from classifylab.grading.protocol import Request

EXACT_NUMBERS = {"Fraction": "fractions", "Decimal": "decimal"}


class StandIns:
    def __init__(
        self, request: Request, program: Program, table: Callable[[], Mapping[Any, Any]]
    ) -> None:
        self.request, self.program, self.table = request, program, table
        self.called: set[str] = set()

    def functions(self) -> dict[str, Function]:
        """Each stand-in, by the name that it takes over in the student's file."""
        correct: dict[str, Any] = {}
        exec(self.request["helpers"], correct)
        found: dict[str, Function] = {}
        for name in self.request["replace"]:
            inner = self._does_the_work_of(name, correct[name]) if self.request["deeply"] else []
            for taken in [name, *inner]:
                found.setdefault(taken, self._stand_in(taken, correct[name]))
        return found

    def _does_the_work_of(self, name: str, correct: Function) -> list[str]:
        """The private functions that it uses and that take as many arguments, such as `squared`."""
        return [
            word
            for word in dict.fromkeys(re.findall(r"\w+", self._text(name)))
            if word not in self.request["names"]
            and re.match(rf"def\s+{word}\b", self._text(word))
            and len(self._parameters(word)) == correct.__code__.co_argcount
        ]

    def _stand_in(self, name: str, correct: Function) -> Function:
        """It answers to the student's parameter names, in their kinds of dict and number."""
        standard = correct.__code__.co_varnames[: correct.__code__.co_argcount]
        number = self._kind_of_number(name) if self.request["deeply"] else float

        def stand_in(*arguments: Any, **keywords: Any) -> Any:
            self.called.add(correct.__name__)
            if keywords or len(arguments) > len(standard):
                own = self._parameters(name)
                arguments, keywords = _translate(own, standard, arguments, keywords)
            result = correct(*arguments, **keywords)
            if isinstance(result, dict):
                return like(self.table(), result)
            return number(result) if isinstance(result, float) else result

        return stand_in

    def _kind_of_number(self, name: str) -> Any:
        """Read from the function's text or, failing that, from the whole file."""
        for text in self._text(name), self.request["source"]:
            for kind, module in EXACT_NUMBERS.items():
                if kind in text:
                    return getattr(import_module(module), kind)
        return float

    def _parameters(self, name: str) -> list[str]:
        header = self._text(name).partition("(")[2].partition(")")[0]
        return re.findall(r"(?:^|,)\s*(\w+)", re.sub(r"\[[^\]]*\]", "", header))

    def _text(self, name: str) -> str:
        """A function with a syntax error has nothing else to go by."""
        definition = self.program.definition(name)
        return definition.text if definition else ""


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
