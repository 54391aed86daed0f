"""The values that go into a function and come out of it, as text that keeps their types.

The text is JSON. What JSON has no word for is an object with one key, such as `{"tuple": [1, 2]}`.
"""

import json
import math
import sys
from collections.abc import Mapping, Sequence, Set
from functools import cache
from numbers import Complex, Number, Real
from typing import Any

MAX_DEPTH = 150
WIDTH = 240
# Python refuses to spell out a much longer integer in decimal.
LONG = 10**1000
NEVER_LONG = {type(None), bool, float, str}
NUMBERS = {bool, int, float}


class NotAValue(TypeError):
    """Something that an exercise cannot pass or compare. The message says what it is."""


class Array(list[Any]):
    """A numpy array's items, for code that has no numpy."""


def encode(value: Any, *, exact: bool = False) -> str:
    """Any kind of sequence, set, mapping or number will do, unless `exact` asks for built-ins."""
    if (type(value) is int and abs(value) < LONG) or (
        type(value) is float and math.isfinite(value)
    ):
        return repr(value)  # The same text, much sooner.
    return _to_json(_tagged(value, MAX_DEPTH, exact))


def _tagged(value: Any, depth: int, exact: bool) -> Any:
    kind = type(value)
    if kind in NEVER_LONG:
        return value
    if kind is int:
        return value if abs(value) < LONG else {"int": hex(value)}
    if depth == 0:
        raise NotAValue(f"something nested more than {MAX_DEPTH} deep")
    if kind is list:
        return _items(value, depth, exact)
    if kind is tuple:
        return {"tuple": _items(value, depth, exact)}
    if kind is dict:
        return {"dict": [_items(value, depth, exact), _items(value.values(), depth, exact)]}
    if kind in (set, frozenset):
        return {kind.__name__: sorted(_items(value, depth, exact), key=repr)}
    numpy = sys.modules.get("numpy")
    if numpy and isinstance(value, numpy.ndarray | numpy.generic):
        items = _tagged(value.tolist(), depth - 1, exact)
        shape = value.shape if isinstance(value, numpy.ndarray) else None
        return {"numpy": [items, _name_of(value.dtype), shape]}
    if exact:
        raise NotAValue(f"a value of the type `{kind.__name__}`")
    return _tagged(_built_in(value), depth - 1, exact)


def _items(values: Any, depth: int, exact: bool) -> list[Any]:
    kinds = set(map(type, values))
    if kinds <= NEVER_LONG or (kinds <= NUMBERS and max(map(abs, values)) < LONG):
        return list(values)
    return [_tagged(item, depth - 1, exact) for item in values]


def _built_in(value: Any) -> Any:
    """The same thing in the nearest built-in type."""
    if isinstance(value, str):
        return "".join(value)
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, Set):
        return frozenset(value)
    if isinstance(value, Sequence) and not isinstance(value, bytes | bytearray):
        return list(value) if isinstance(value, list) else tuple(value)
    is_complex = isinstance(value, Complex) and not isinstance(value, Real)
    if is_complex or not isinstance(value, Number):
        raise NotAValue(f"a value of the type `{type(value).__name__}`")
    number: Any = value
    # A whole Fraction or Decimal may have more digits than a float can hold.
    is_whole = not isinstance(number, float) and number == number and number % 1 == 0
    return int(number) if is_whole else float(number)


def _untagged(tagged: dict[str, Any]) -> Any:
    [(tag, content)] = tagged.items()
    if tag == "dict":
        return dict(zip(*content, strict=True))
    if tag == "int":
        return int(content, 16)
    if tag == "numpy":
        return Array(content[0]) if content[2] else content[0]
    return {"tuple": tuple, "set": set, "frozenset": frozenset}[tag](content)


def _untagged_with_numpy(tagged: dict[str, Any]) -> Any:
    if "numpy" not in tagged:
        return _untagged(tagged)
    import numpy  # Plain exercises never pay for it.

    items, dtype, shape = tagged["numpy"]
    array = numpy.array(items, dtype)
    return array[()] if shape is None else array.reshape(shape)


_name_of = cache(str)  # numpy is slow to spell out a type.
_to_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
decode = json.JSONDecoder(object_hook=_untagged).decode
"""A value to compare or show."""
decode_to_use = json.JSONDecoder(object_hook=_untagged_with_numpy).decode
"""A value to hand to a function: arrays are numpy's own."""


def encode_call(arguments: Sequence[Any], keywords: Mapping[str, Any]) -> str:
    """It decodes to a list of the arguments, and a list of each keyword with its value."""
    return encode([list(arguments), [list(pair) for pair in keywords.items()]], exact=True)


def show(value: Any, width: int = WIDTH) -> str:
    """A decoded value as Python, with the middle left out if it is long."""
    text = _spelt(value)
    if len(text) <= width:
        return text
    head, tail = text[: width * 2 // 3], text[-width // 3 :]
    return f"{head.rpartition(', ')[0] or head}, …, {tail.partition(', ')[2] or tail}"


def show_call(name: str, call: str, width: int = WIDTH) -> str:
    arguments, keywords = decode(call)
    shown = [show(value, width) for value in arguments]
    shown += [f"{key}={show(value, width)}" for key, value in keywords]
    return f"{name}({', '.join(shown)})"


def _spelt(value: Any) -> str:
    """Like `repr`, but the same in every process, and for an integer of any length."""
    match value:
        case int() if abs(value) >= LONG:
            digits, ending = int(math.log10(abs(value))) + 1, abs(value) % 10**6
            return f"{'-' * (value < 0)}<about {digits:,} digits that end in {ending:06}>"
        case dict():
            pairs = (f"{_spelt(key)}: {_spelt(item)}" for key, item in value.items())
            return f"{{{', '.join(pairs)}}}"
        case set() | frozenset() if value:
            items = f"{{{', '.join(sorted(map(_spelt, value)))}}}"
            return items if isinstance(value, set) else f"frozenset({items})"
        case tuple():
            return f"({', '.join(map(_spelt, value))}{',' * (len(value) == 1)})"
        case list():
            items = f"[{', '.join(map(_spelt, value))}]"
            return f"np.array({items})" if isinstance(value, Array) else items
    return repr(value)
