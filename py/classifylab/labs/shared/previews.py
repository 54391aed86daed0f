"""A running program's values as short text. However large a value is, this stays quick."""

import re
import sys
from collections import deque
from itertools import islice
from typing import Any

LONGEST = 600
FIRST_ITEMS = 6
FIRST_CHARACTERS = 60
MOST_BITS = 1_000
ALWAYS_SHORT = {float, bool, type(None)}
TEXTS = (str, bytes, bytearray)
COLLECTIONS = (list, tuple, dict, set, frozenset, deque)
SIZED = (*COLLECTIONS, *TEXTS)


class Previews:
    def __init__(self) -> None:
        self._long: set[int] = set()
        """The ids of values that were too long to show whole, so are slow to spell out."""

    def of(self, value: Any) -> str:
        if _is_short(value):
            return repr(value)
        try:
            # Looking inside costs more than `repr`, so it waits until something has been long.
            size = _deep_size if self._long else _size
            if id(value) not in self._long and size(value) <= LONGEST:
                if len(text := _in_full(value)) <= LONGEST:
                    return text
                self._long.add(id(value))
            return _beginning(value, depth=2)
        except Exception:  # A `__repr__` may need what `__init__` has yet to set.
            return f"<{type(value).__name__}>"


def _is_short(value: Any) -> bool:
    return type(value) in ALWAYS_SHORT or (type(value) is int and value.bit_length() <= MOST_BITS)


def _is_array(value: Any) -> bool:
    return "numpy" in sys.modules and type(value) is sys.modules["numpy"].ndarray


def _size(value: Any) -> int:
    """Its text has at least this many characters."""
    if isinstance(value, SIZED):
        return len(value)
    if isinstance(value, int):
        return value.bit_length() // 4
    return int(value.size) if _is_array(value) else 0


def _deep_size(value: Any) -> int:
    """The same with all that it holds, counted no further than matters."""
    total, waiting = 0, [value]
    while waiting and (total := total + _size(item := waiting.pop())) <= LONGEST:
        if isinstance(item, COLLECTIONS):
            inner = item.values() if isinstance(item, dict) else item
            waiting += [each for each in inner if not _is_short(each)]
    return total


def _in_full(value: Any) -> str:
    kind: Any = type(value)
    if _is_array(value):  # numpy's own `repr` is slow, and rounds.
        return f"array({value.tolist()}) of shape {value.shape}"
    if kind.__repr__ is object.__repr__ and hasattr(value, "__dict__"):
        fields = ", ".join(f"{name}={item!r}" for name, item in vars(value).items())
        text = f"{kind.__name__}({fields})"
    else:
        text = repr(value)
    return re.sub(r" at 0x\w+>", ">", text) if " at 0x" in text else text


def _beginning(value: Any, depth: int) -> str:
    if _is_short(value):
        return repr(value)
    if isinstance(value, COLLECTIONS) and value:
        return _first_items(value, depth)
    if isinstance(value, int):
        return f"<an integer of {value.bit_length():,} bits>"
    if isinstance(value, TEXTS) and len(value) > FIRST_CHARACTERS:
        return f"{value[:FIRST_CHARACTERS]!r}… ({len(value):,} characters)"
    if _is_array(value):
        first = ", ".join(map(repr, value.flat[:FIRST_ITEMS].tolist()))
        return f"array([{first}, …]) of shape {value.shape}"
    text = _in_full(value)
    return text if len(text) <= FIRST_CHARACTERS else f"{text[:FIRST_CHARACTERS]}…"


def _first_items(value: Any, depth: int) -> str:
    items = [_beginning(item, depth - 1) for item in islice(value, FIRST_ITEMS if depth else 0)]
    if isinstance(value, dict):
        pairs = zip(items, value.values(), strict=False)
        items = [f"{key}: {_beginning(item, depth - 1)}" for key, item in pairs]
    if len(items) < len(value):
        items.append(f"… {len(value) - len(items):,} more" if items else "…")
    brackets = (
        "()" if isinstance(value, tuple) else "{}" if isinstance(value, (set, dict)) else "[]"
    )
    return brackets[0] + ", ".join(items) + brackets[1]
