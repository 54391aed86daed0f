"""Why a file that loaded has no function of a certain name."""

import re
from collections.abc import Sequence
from difflib import get_close_matches

from classifylab.grading.protocol import NOT_LOADED, NOT_WRITTEN
from classifylab.grading.runner.faults import Fault
from classifylab.grading.runner.statements import Statement


def why_missing(name: str, statements: Sequence[Statement], names: Sequence[str]) -> Fault:
    absent = Fault(NOT_WRITTEN, f"There is no function called `{name}`.")
    return _indented(name, statements) or _misspelt(name, statements, names) or absent


def _indented(name: str, statements: Sequence[Statement]) -> Fault | None:
    for statement in statements:
        found = re.search(rf"(?m)^[^\S\n]+def\s+{name}\b", statement.text)
        if found and statement.kind != "Expr":  # Not in a quotation.
            line = statement.line + statement.text.count("\n", 0, found.start())
            message = f"`def {name}` on line {line} is indented. It must start at the left edge."
            return Fault(NOT_LOADED, message, line)
    return None


def _misspelt(name: str, statements: Sequence[Statement], names: Sequence[str]) -> Fault | None:
    spare = {
        statement.binds[0].lower(): statement
        for statement in statements
        if statement.kind == "FunctionDef" and statement.binds[0] not in names
    }
    longer = [key for key in spare if name in key]
    for key in get_close_matches(name, spare, n=1, cutoff=0.75) or longer:
        found, line = spare[key].binds[0], spare[key].line
        message = f"There is no `{name}`, but there is `{found}`. Did you mean `{name}`?"
        return Fault(NOT_LOADED, message, line)
    return None
