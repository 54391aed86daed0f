"""Checks plain data against type annotations, since a widget's state may come from any link.

A widget declares its state once, as a dataclass. That gives its defaults, the ranges of its
controls, and the limits that keep a link from asking for an hour's work.
"""

import sys
from dataclasses import MISSING, dataclass, fields, is_dataclass
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from classifylab.errors import InputError

PLAIN_KINDS = {bool: "true or false", int: "a whole number", float: "a number", str: "text"}


@dataclass(frozen=True)
class Between:
    """Bounds on a number, or on the length of a text or a sequence."""

    min: float
    max: float

    def check(self, value: Any, name: str) -> None:
        if isinstance(value, int | float):
            size, rule = value, "be from {:,} to {:,}"
        else:
            unit = "characters" if isinstance(value, str) else "items"
            size, rule = len(value), "have from {:,} to {:,} " + unit
        if not self.min <= size <= self.max:
            raise InputError(f"“{name}” must {rule.format(self.min, self.max)}.")


@dataclass(frozen=True)
class OneOf:
    """Like `Literal`, which cannot hold fractions."""

    options: tuple[Any, ...]

    def check(self, value: Any, name: str) -> None:
        if value not in self.options:
            raise InputError(f"“{name}” must be one of: {', '.join(map(str, self.options))}.")


def checked(value: Any, kind: Any, name: str) -> Any:
    """The value as the annotation `kind` describes it, or an error that names the broken rule."""
    if type(kind) is type and kind in PLAIN_KINDS:
        return checked_plain(value, kind, name)
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Annotated:
        value = checked(value, parts[0], name)
        parts[1].check(value, name)
        return value
    if origin in (Union, UnionType):
        (present,) = set(parts) - {NoneType}
        return None if value is None else checked(value, present, name)
    if origin is Literal:
        OneOf(parts).check(value, name)
        return parts[parts.index(value)]
    if origin in (list, tuple):
        return origin(checked_items(value, origin, parts, name))
    if isinstance(kind, type) and is_dataclass(kind):
        return kind(**checked_fields(value, kind, name))
    return value


def checked_plain(value: Any, kind: type, name: str) -> Any:
    is_number = type(value) in (int, float) and abs(value) <= sys.float_info.max
    if not (is_number if kind is float else type(value) is kind):
        raise InputError(f"“{name}” must be {PLAIN_KINDS[kind]}.")
    return value


def checked_items(value: Any, origin: type, parts: tuple[Any, ...], name: str) -> list[Any]:
    if not isinstance(value, list | tuple):
        raise InputError(f"“{name}” must be a list.")
    kinds = parts[:1] * len(value) if origin is list or parts[-1] is ... else parts
    if len(kinds) != len(value):
        raise InputError(f"“{name}” needs lists of {len(kinds)} values.")
    return [checked(item, kind, name) for item, kind in zip(value, kinds, strict=True)]


def checked_fields(value: Any, kind: type, name: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise InputError(f"“{name}” must be a set of named settings.")
    known = {field.name: field for field in fields(kind)}
    if unknown := sorted(value.keys() - known.keys()):
        raise InputError(f"There is no setting called “{unknown[0][:40]}”.")
    for key, field in known.items():
        if key not in value and field.default is field.default_factory is MISSING:
            raise InputError(f"“{name}” lacks “{key}”.")
    return {key: checked(item, known[key].type, key) for key, item in value.items()}


def limits(state: type) -> dict[str, dict[str, Any]]:
    """For each bounded field of a state, what its control may offer."""
    found: dict[str, dict[str, Any]] = {}
    for field in fields(state):
        origin, parts = get_origin(field.type), get_args(field.type)
        if origin is Annotated:
            found[field.name] = vars(parts[1])
        elif origin is Literal:
            found[field.name] = {"options": parts}
    return found
