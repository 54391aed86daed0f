"""A call's arguments: unpacked for the student's function, and looked at again afterwards."""

import marshal
from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from classifylab.grading.values import NotAValue, decode, decode_to_use, encode, show

type Call = list[Any]
"""The arguments, and each keyword with its value."""

_unpacked: defaultdict[str, list[tuple[Call, object]]] = defaultdict(list)
_kept: list[Call] = []  # So that no run spends time on freeing them.


def unpack_ahead(texts: Iterable[str]) -> None:
    """For a runner whose memory is put back before each run, which so unpacks these only once."""
    _unpacked.clear()
    _kept.clear()
    for text in texts:
        _kept.append(call := decode_to_use(text))
        _unpacked[text].append((call, fingerprint(call)))


def unpack(text: str) -> tuple[Call, object]:
    """A copy that nothing else has had, and its fingerprint."""
    if ready := _unpacked.get(text):
        return ready.pop()
    call = decode_to_use(text)
    return call, fingerprint(call)


def fingerprint(call: Call) -> object:
    """Equal before and after if nothing changed, and far quicker to make than a copy."""
    try:
        return marshal.dumps(call, 2)  # Later versions also record which objects are shared.
    except ValueError:
        return object()


def first_change(text: str, after: Call, briefly: bool) -> str:
    """What became of the first argument that is no longer as the text has it, or nothing."""
    for was, argument in zip(_values(decode(text)), _values(after), strict=True):
        try:
            now = decode(encode(_as_written(argument, was)))
        except NotAValue as found:
            return f"{show(was)}, by putting in it {found}"
        if was != now:
            return "again" if briefly else f"{show(was)} into {show(now)}"
    return ""


def _values(call: Call) -> list[Any]:
    return [*call[0], *(value for _, value in call[1])]


def _as_written(argument: Any, before: Any) -> Any:
    """Merely reading a defaultdict adds to it."""
    if getattr(argument, "default_factory", None):
        return {key: item for key, item in argument.items() if item or key in before}
    return argument
