"""Notes what a function hands to its helpers, and can put something else in its place."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from classifylab.grading.protocol import MAX_HANDED
from classifylab.grading.runner.program import Function, Program
from classifylab.grading.values import NotAValue, decode_to_use, encode

LONGEST_CALL = 5_000


def watch(program: Program, watched: Mapping[str, Mapping[str, str]]) -> dict[str, list[str]]:
    """Returns the lists into which each helper's arguments will go."""
    handed: dict[str, list[str]] = {name: [] for name in watched}
    depth = 0

    def watching(name: str, helper: Function) -> Function:
        def call(*arguments: Any, **keywords: Any) -> Any:
            nonlocal depth
            # What one helper hands to another is not this function's doing.
            if depth == 0 and not keywords and len(handed[name]) < MAX_HANDED:
                with suppress(NotAValue):
                    if len(text := encode(list(arguments))) <= LONGEST_CALL:
                        handed[name].append(text)
                    if text in watched[name]:
                        arguments = decode_to_use(watched[name][text])
            depth += 1
            try:
                return helper(*arguments, **keywords)
            finally:
                depth -= 1

        return call

    for name in watched:
        if callable(helper := program.globals.get(name)):
            program.globals[name] = watching(name, helper)
    return handed
