"""The value of a short calculation. It is parsed and walked, never executed."""

import ast
import math
import operator
import re
from collections.abc import Callable
from itertools import accumulate

from classifylab.errors import InputError

MAX_NESTING = 10

_FUNCTIONS: dict[str, Callable[[float], float]] = {
    "sqrt": math.sqrt,
    "ln": math.log,
    "exp": math.exp,
    "abs": abs,
}
_OPERATORS: dict[type[ast.operator], Callable[[float, float], float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: math.pow,
}
_SPELLINGS = {"√": "sqrt", "^": "**", "x": "*", ":": "/", "to": "/"}
_NUMBER = r"(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?"
_AMBIGUITIES = {
    r"log": "“log” can mean base 10 or base e. Type ln for the natural logarithm.",
    r"\d \d+ ?/": "A space before a fraction is unclear. For one and a half, type 1 + 1/2.",
    r"\d \.?\d": "There is a space between two numbers. Type just one number.",
    r"/ ?[\d.]+ ?(\(|√|sqrt|ln|exp|e(?![-+]?\d))": (
        "It is unclear how much is under the fraction line. Add brackets, as in 1/(2√3)."
    ),
    r"(\^|\*\*) ?1 ?/": "If the power is a fraction, put it in brackets, as in 8^(1/3).",
    r"(ln|exp) ?-?[\d.]+ ?(/|\^|\*\*)": (
        "It is unclear how much the function applies to. Add brackets, as in ln(1/2)."
    ),
}
_NOT_A_CALCULATION = "That does not read as a number. Try a form like 0.25, 1/4 or √2."


def evaluate(text: str) -> float:
    """The finite value of lower-case text such as "2√3 + ln(0.5)", or an `InputError`."""
    _check(text)
    try:
        return _value(ast.parse(_as_python(text), mode="eval").body)
    except SyntaxError:
        raise InputError(_NOT_A_CALCULATION) from None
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


def _as_python(text: str) -> str:
    tokens = re.findall(rf"{_NUMBER}(?: ?%)?|[a-z]+|\*\*|\S", text.replace("math.", ""))
    source = " ".join(map(_token_as_python, tokens))
    source = re.sub(r"([a-z]{2,}) ((?:- )?\d\S*)", r"\1 ( \2 )", source)  # √2 is √(2)
    return re.sub(r"(?<=[\d)]) (?=[a-z(])|(?<=\)) (?=\d)", " * ", source)  # 2√3 is 2 × √3


def _token_as_python(token: str) -> str:
    if re.fullmatch(rf"{_NUMBER} ?%?", token):
        return repr(_finite(float(token.rstrip("% ")) / (100 if "%" in token else 1)))
    if token == "e":
        return f"( {math.e!r} )"
    token = _SPELLINGS.get(token, token)
    if token not in (*_FUNCTIONS, *"+-*/()", "**"):
        raise InputError(_NOT_A_CALCULATION)
    return token


def _value(node: ast.expr) -> float:
    match node:
        case ast.Constant(float(number)):
            return number
        case ast.UnaryOp(sign, operand):
            return -_value(operand) if isinstance(sign, ast.USub) else _value(operand)
        case ast.BinOp(left, sign, right) if type(sign) in _OPERATORS:
            return _finite(_OPERATORS[type(sign)](_value(left), _value(right)))
        case ast.Call(ast.Name(name), [argument], []):
            return _FUNCTIONS[name](_value(argument))
    raise InputError(_NOT_A_CALCULATION)


def _finite(value: float) -> float:
    if not math.isfinite(value):
        raise OverflowError
    return value
