"""The value of a short calculation, read as it would be on paper. It is never executed.

Each function that takes `tokens` reads one level of the grammar, from the loosest to the tightest.
Python's own grammar will not do, since on paper 1/16 ÷ 1/36 divides one fraction by another.
"""

import math
import re
from collections import deque
from collections.abc import Callable
from itertools import accumulate

from classifylab.errors import InputError

MAX_NESTING = 10

type Tokens = deque[str]

_FUNCTIONS: dict[str, Callable[[float], float]] = {
    "sqrt": math.sqrt,
    "ln": math.log,
    "exp": math.exp,
    "abs": abs,
}
_SPELLINGS = {"√": "sqrt", "**": "^", "x": "*", ":": "÷", "to": "÷"}
_NUMBER = r"(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?(?: ?%)?"
_END = "the end"
_AMBIGUITIES = {
    r"log": "“log” can mean base 10 or base e. Type ln for the natural logarithm.",
    r"\d \d+ ?/": "A space before a fraction is unclear. For one and a half, type 1 + 1/2.",
    r"\d \.?\d": "There is a space between two numbers. Type just one number.",
    r"(\^|\*\*) ?1 ?[/÷]": "If the power is a fraction, put it in brackets, as in 8^(1/3).",
    r"(ln|exp) ?-?[\d.]+ ?([/÷^]|\*\*)": (
        "It is unclear how much the function applies to. Add brackets, as in ln(1/2)."
    ),
}
_NOT_A_CALCULATION = "That does not read as a number. Try a form like 0.25, 1/4 or √2."


def evaluate(text: str) -> float:
    """The finite value of lower-case text such as "2√3 + ln(0.5)", or an `InputError`."""
    _check(text)
    try:
        return _sum(_tokens(text), until=_END)
    except ZeroDivisionError:
        raise InputError("That divides by zero, so it has no value.") from None
    except OverflowError:
        raise InputError("That number is too large to work with.") from None
    except InputError:
        raise
    except ValueError:
        raise InputError("That has no value: check what is in each root, power or ln.") from None


def _check(text: str) -> None:
    for pattern, message in _AMBIGUITIES.items():
        if re.search(pattern, text):
            raise InputError(message)
    depths = [0, *accumulate((char == "(") - (char == ")") for char in text)]
    if max(depths) > MAX_NESTING:
        raise InputError(f"Brackets can go at most {MAX_NESTING} deep.")
    if min(depths) < 0 or depths[-1]:
        raise InputError("The brackets do not pair up.")


def _tokens(text: str) -> Tokens:
    if not re.search("[÷:]|to", text):
        text = text.replace(" / ", "÷")  # Most keyboards have no ÷, so people type 1/16 / 1/36.
    if re.search(rf"(?>{_NUMBER}) ?\.?\d", text):
        raise InputError("There is no sign between two numbers. Type just one number.")
    found = re.findall(rf"{_NUMBER}|[a-z]+|\*\*|\S", text.replace("math.", ""))
    return deque([*(_SPELLINGS.get(token, token) for token in found), _END])


def _take(tokens: Tokens, *wanted: str) -> str | None:
    return tokens.popleft() if tokens[0] in wanted else None


def _sum(tokens: Tokens, until: str) -> float:
    value = _product(tokens)
    while sign := _take(tokens, "+", "-"):
        value += _product(tokens) * (1 if sign == "+" else -1)
    if not _take(tokens, until):
        raise InputError(_NOT_A_CALCULATION)
    return _finite(value)


def _product(tokens: Tokens) -> float:
    value = _division(tokens)
    while _take(tokens, "*") or _starts_a_factor(tokens[0]):  # 2√3 is 2 × √3.
        value *= _division(tokens)
    return value


def _division(tokens: Tokens) -> float:
    return _divided(tokens, "÷", _fraction)


def _fraction(tokens: Tokens) -> float:
    return _divided(tokens, "/", _power)


def _divided(tokens: Tokens, sign: str, read_part: Callable[[Tokens], float]) -> float:
    value, divisors = read_part(tokens), []
    while _take(tokens, sign):
        divisors.append(read_part(tokens))
    if len(divisors) > 2:
        raise InputError("It is unclear what divides what. Add brackets, as in (1/2) / (3/4).")
    if divisors and _starts_a_factor(tokens[0]):
        raise InputError(
            "It is unclear how much is under the fraction line. Add brackets, as in 1/(2√3)."
        )
    return value / _finite(math.prod(divisors))


def _power(tokens: Tokens) -> float:
    if sign := _take(tokens, "+", "-"):
        return _power(tokens) * (1 if sign == "+" else -1)
    base = _atom(tokens)
    return math.pow(base, _power(tokens)) if _take(tokens, "^") else base


def _atom(tokens: Tokens) -> float:
    token = tokens.popleft()
    if token == "(":
        return _sum(tokens, until=")")
    if token in _FUNCTIONS:
        return _FUNCTIONS[token](-_atom(tokens) if _take(tokens, "-") else _atom(tokens))
    if token == "e":
        return math.e
    if re.fullmatch(_NUMBER, token):
        return _finite(float(token.rstrip("% ")) / (100 if "%" in token else 1))
    raise InputError(_NOT_A_CALCULATION)


def _starts_a_factor(token: str) -> bool:
    return token in ("(", "e", *_FUNCTIONS) or bool(re.fullmatch(_NUMBER, token))


def _finite(value: float) -> float:
    if not math.isfinite(value):
        raise OverflowError
    return value
