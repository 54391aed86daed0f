"""Tells when code failed for using something that Python 3.15 has and the grader's 3.14 lacks."""

import re
from collections.abc import Iterable

# Each addition, and how Python 3.14 complains of it.
ADDITIONS = (
    ("`*` or `**` in a comprehension", r"unpacking cannot be used in (?:dict )?comprehension"),
    ("`^` between Counters", r"for \^=?: 'Counter' and 'Counter'"),
    ("`{}`", r"name '(frozendict|sentinel|ImportCycleError)' is not defined"),
    ("`{}`", r"`(profiling)` is not available"),
    (
        "`math.{}`",
        r"(?:'math' has no attribute '|import name '|named 'math\.)"
        r"(integer|fmax|fmin|isnormal|issubnormal|signbit)'",
    ),
    (
        "`{}`",
        r"(?:no attribute|import name) '(take_bytes|prefixmatch|TypeForm|NoExtraItems"
        r"|disjoint_base|iter_graphemes|isxidstart|isxidcontinue)'",
    ),
)


def doubt(messages: Iterable[str]) -> str:
    """Why the verdicts behind these messages cannot be a mark, or nothing."""
    for message in messages:
        for addition, complaint in ADDITIONS:
            if found := re.search(complaint, message):
                named = addition.format(*found.groups())
                return (
                    f"This file uses {named}, which is new in Python 3.15. The tests run on "
                    "Python 3.14, so they cannot tell whether it is right."
                )
    return ""
