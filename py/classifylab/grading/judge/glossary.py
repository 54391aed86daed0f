"""What Python's commonest error messages mean, for someone who has not met them before."""

import re

MEANINGS = {
    r"UnboundLocalError": "A name that is assigned anywhere in a function is a new variable in all "
    "of it, and has no value until that line has run.",
    r"for \^": "In Python `^` is not a power: that is `**`.",
    r"'NoneType'": "A value here is None. That comes from `sort()`, `append()`, a function that "
    "does not `return`, or `get()` with a missing key and no default.",
    r"KeyError": "The dict has no such key, so reading it or adding to it fails.",
    r"IndexError: \w+ (assignment )?index": "The position is past the end. A list of n items has "
    "positions 0 to n − 1.",
    r"indices must be integers": "What is in the square brackets is not a position. A `for` loop "
    "over a list gives its items, not their positions.",
    r"unhashable type: 'list'": "A whole list is being used as a key, where a single item belongs.",
    r"'list' object has no attribute '(split|lower|strip)'": "This value is already a list, "
    "not a piece of text.",
    r"'(int|float|list)' object is not callable": "Round brackets straight after a value try to "
    "call it. Is a `*` missing, or does a variable have a function's name?",
    r"'(int|float)' (object is not (iterable|subscriptable)|has no len)": "A single number is "
    "being used as a list.",
    r"for (-|/|\*\* or pow\(\)): 'list'": "Arithmetic does not apply to a whole list. "
    "Work on its items one at a time.",
    r"exceptions must derive": "`raise` is only for errors. Did you mean `return`?",
    r"expected a positive input": "Only a number above 0 has a logarithm.",
    r"expected a nonnegative input": "A number below 0 has no square root.",
}


def explained(message: str) -> str:
    """The message about an exception, followed by its meaning if that is known."""
    meanings = (meaning for pattern, meaning in MEANINGS.items() if re.search(pattern, message))
    return f"{message} {next(meanings, '')}".strip()
