"""Reading a number, or a list of them, as people really type it."""

import math
import re
import unicodedata
from typing import NamedTuple

from classifylab.errors import InputError
from classifylab.practice.arithmetic import evaluate
from classifylab.practice.figures import EPSILON

MAX_LENGTH = 200

_SIGNS = str.maketrans("−–—‐×·⋅∗⁄∕[]{}≈~≃", "----****//()()===")
_LABEL = r"^(.*=|[a-z ]+:|about|approx(imately|\.)?|roughly) ?"
# Only words that cannot change the value. "Thousand" and "below the mean" would.
_UNITS = (
    r"£|pounds?|gbp|km|h|hrs?|hours?|mins?|minutes?|units?|blocks?|nats?"
    r"|σ|s\.?d\.?s?|std|(standard )?deviations?|(per|a|/) ?(week|month)"
)
_PRECISION = r"(,? (to )?| ?\((to )?)\d ?(d\.?p\.?|s\.?f\.?|decimal places?)\)?$"
_REMARKS = rf"£ ?(?=[\d(])|(?<=[\d)])( ?({_UNITS})(?![a-z]))+|{_PRECISION}"
_TIMES = r"^[x*] ?(?=\d)|(?<=[\d)])[ -]?([x*]|times|fold)( as likely)?$"
_BRACKET_AT_END = r"(?P<before>.*[\d)%])(?P<space> ?)\((?P<inside>([^()]|\([^()]*\))+)\)"
_LITERAL = r"[-+]? ?\d*\.?(?P<decimals>\d*)(e(?P<exponent>[-+]?\d+))? ?(?P<percent>%?)"


class Typed(NamedTuple):
    value: float
    # The decimal places shown. None for a calculation, which has not been rounded.
    places: int | None
    # Like 1,250, whose comma has been taken as a decimal point.
    may_be_thousands: bool

    def is_rounding_of(self, value: float) -> bool:
        """Whether this is that value, to however many places were typed."""
        if self.places is None or self.value == 0:
            return False
        return abs(value - self.value) <= 10.0**-self.places / 2 + EPSILON


def read_number(text: str) -> Typed:
    """The value of a number or a short calculation. Of "d = √2 ≈ 1.41", the last part counts."""
    text = re.sub(_REMARKS, "", re.sub(r"per ?cent", "%", _tidy(text)))
    return _said_twice(text) or _read(text)


def _said_twice(text: str) -> Typed | None:
    """The more exact form of a number like "√17 (4.12)", whose bracket does not multiply."""
    if not (parts := re.fullmatch(_BRACKET_AT_END, text)):
        return None
    try:
        before, inside = _read(parts["before"]), _read(parts["inside"])
    except InputError:
        return None
    rough, exact = sorted(
        [before, inside], key=lambda typed: math.inf if typed.places is None else typed.places
    )
    agree = rough.is_rounding_of(exact.value)
    # With fewer places, two factors can agree by chance, as in 2(√3).
    if agree and (rough.places or 0) >= 2 and parts["before"] != parts["inside"]:
        return exact
    if parts["space"] and (agree or inside.places is not None):
        raise InputError(
            "It is unclear whether the bracket multiplies. Type one number, or put × before it."
        )
    return None


def _read(text: str) -> Typed:
    text = re.sub(_TIMES, "", re.sub(_LABEL, "", text))
    text = re.sub(r"(?<=\d) ?\. ?(?=\d)", ".", text)
    if re.search(r"\d[.,]\d+[.,]\d", text):
        raise InputError("Type one number, with one decimal mark and no thousands separators.")
    may_be_thousands = bool(re.fullmatch(r"-?[1-9]\d{0,2},\d{3}", text))
    text = re.sub(r",(?=\d)", ".", text)
    if re.search(r"[,;]", text):
        raise InputError("That looks like a list. Type one number, with no space after a comma.")
    return Typed(evaluate(text), _places(text), may_be_thousands)


def read_whole_numbers(text: str, count: int) -> list[int]:
    """Exactly `count` whole numbers, parted by commas, spaces, semicolons or arrows."""
    values = [read_number(item).value for item in (_items(text) if count > 1 else [text])]
    if len(values) != count:
        raise InputError(f"Type {count} numbers with commas between them. That has {len(values)}.")
    if not all(value.is_integer() for value in values):
        raise InputError("Only whole numbers fit this question.")
    return [int(value) for value in values]


def _items(text: str) -> list[str]:
    text = re.sub(r"^[^=:\d]*[=:]", "", _tidy(text))
    items = re.sub(r"[(),;→、]|->|(?<=\d)-(?=\d)|\b(and|then)\b", " ", text).split()
    if not all(re.fullmatch(r"-?\d+(\.\d+)?", item) for item in items):
        raise InputError("Type just the numbers, with commas between them.")
    return items


def _tidy(text: str) -> str:
    """Lower case, with plain digits and signs, single spaces and no closing full stop."""
    if len(text) > MAX_LENGTH:
        raise InputError(f"That is too long. Keep it within {MAX_LENGTH} characters.")
    # Normalising alone would turn 5² into 52, and 1½ into 11/2.
    text = re.sub(r"[⁻⁺]?[⁰¹²³⁴-⁹]+", r"^(\g<0>)", text)
    text = re.sub(r"(?:(\d+) ?)?([¼-¾⅐-⅞])", lambda m: f"({m[1] or 0}+{m[2]})", text)
    text = unicodedata.normalize("NFKC", text).lower().translate(_SIGNS)
    visible = "".join(char for char in text if unicodedata.category(char) != "Cf")
    return re.sub(r" ?[.。]+$", "", " ".join(visible.split()))


def _places(text: str) -> int | None:
    literal = re.fullmatch(_LITERAL, text)
    if not literal:
        return None
    places = len(literal["decimals"]) - int(literal["exponent"] or 0)
    return max(0, places + 2 * len(literal["percent"]))
