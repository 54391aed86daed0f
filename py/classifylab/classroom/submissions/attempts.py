"""Which functions a source has, and which of them a student wrote.

This reads the text rather than parsing it, since work with a syntax error in it is still work.
"""

import re
from collections.abc import Iterator
from functools import cache

from classifylab.author.exercise import Exercise
from classifylab.grading.characters import plain_text

COMMENT_OR_DOCSTRING = re.compile(r"""#.*|[rR]?("{3}|'{3})(?s:.*?)\1""")
FUNCTION = re.compile(
    r"""^ (?P<indent> [^\S\n]*+ ) def [^\S\n]++ (?P<name> \w++ ) [^\S\n]*+
    (?: \( (?: [^()]++ | \( [^()]*+ \) )*+ \) )? [^:\n]*+ :?   # The rest of the header.
    (?= (?P<body> .*+ (?:
        \n (?P=indent) (?: [^\S\n] | return\b ) .*+  # Indented further, or it should have been.
      | \n [^\S\n]*+ $
    )*+ ) )""",
    re.MULTILINE | re.VERBOSE,
)
# Such as `distance = math.dist`, but not `distance = distance(a, b)` or `= classify.distance`.
ALIAS = re.compile(r"^(\w++) *+= *+(?:lambda\b|(?![\w.]*\.\1\b)[^\W\d][\w.]*+ *+$)", re.MULTILINE)
PLACEHOLDER = re.compile(r"pass|\.\.\.|return( None)?|raise NotImplementedError\b.*")


def defined_in(source: str, exercise: Exercise) -> frozenset[str]:
    """Those of the exercise's functions that it has at all, if only as the starter's stubs."""
    return frozenset(name for name, _ in _functions(source) if name in exercise.names)


def written_in(source: str, exercise: Exercise) -> frozenset[str]:
    """The functions, of any name, that hold more than a placeholder or what the starter gives."""
    given = _given(exercise.starter)
    return frozenset(
        name for name, body in _functions(source) if body and (name, body) not in given
    )


def work_in(source: str, exercise: Exercise) -> frozenset[str]:
    """Those of the exercise's functions that it attempts."""
    return written_in(source, exercise).intersection(exercise.names)


@cache
def _given(starter: str) -> frozenset[tuple[str, tuple[str, ...]]]:
    return frozenset(_functions(starter))


def _functions(source: str) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Each function's name, with the lines of its body that do something."""
    code = COMMENT_OR_DOCSTRING.sub("", plain_text(source))
    for function in FUNCTION.finditer(code):
        lines = map(str.strip, function["body"].split("\n"))
        yield function["name"], tuple(x for x in lines if x and not PLACEHOLDER.fullmatch(x))
    for alias in ALIAS.finditer(code):
        yield alias[1], (alias[0].strip(),)
