"""Keeping a user's text from being run by the spreadsheet that opens it."""

import re

# Where Excel splits at semicolons, a new cell begins after each, quoted or not.
FORMULA_START = re.compile(r'(^|;)(?=[\s"]*[-=+@])')


def without_formulas(cell: str) -> str:
    """An apostrophe stops a spreadsheet from running a cell as a formula."""
    return FORMULA_START.sub(r"\1'", cell)
