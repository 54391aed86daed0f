"""A student's progress as a file, to keep or to carry to another device."""

import json
import re
from typing import Any

from classifylab.decoding import decode
from classifylab.errors import InputError

FORMAT = "classify-lab-progress"
VERSION = 1
MOST_BYTES = 40_000_000  # More than the export of a browser's whole storage, in any script.
MOST_ITEMS = 2_000
DAMAGED = "This file is damaged, or is not Classify Lab progress. Nothing was changed."


def limit() -> int:
    return MOST_BYTES


def export(items: dict[str, Any]) -> str:
    return json.dumps({"format": FORMAT, "version": VERSION, "items": items}, indent=1)


def read(data: bytes) -> dict[str, Any]:
    """The items of an exported file, by id. One that is unsound refuses the whole file."""
    if len(data) > MOST_BYTES:
        raise InputError(f"The file is over the limit of {MOST_BYTES // 1_000_000} MB.")
    try:
        file = json.loads(decode(data), parse_constant=int)  # int refuses NaN and Infinity.
        is_newer = file["format"] == FORMAT and file["version"] > VERSION
        is_sound = (
            (file["format"], file["version"]) == (FORMAT, VERSION)
            and len(file["items"]) <= MOST_ITEMS
            and all(map(is_item, file["items"].items()))
        )
    except ValueError, LookupError, TypeError, AttributeError, RecursionError:
        raise InputError(DAMAGED) from None
    if is_newer:
        raise InputError("This file is from a newer Classify Lab. Nothing was changed.")
    if not is_sound:
        raise InputError(DAMAGED)
    return dict(file["items"])


def is_item(entry: tuple[str, Any]) -> bool:
    name, item = entry
    state = dict(item["state"].items())
    versions = state.pop("versions", [])
    return (
        re.fullmatch(r"[^\W_][\w@.-]*", name) is not None
        and item["version"] == VERSION
        and is_time(item["savedAt"])
        and type(item["score"]) in (int, float)
        and 0 <= item["score"] <= 1
        and all(map(is_state, [state, *versions]))
        and all(is_time(version["at"]) for version in versions)
    )


def is_state(state: Any) -> bool:
    """Code and a demo's texts are strings. Everything else is a single value."""
    typing = [state.get("code", ""), *state.get("texts", {}).values()]
    rest = [value for key, value in state.items() if key != "texts"]
    return all(isinstance(text, str) for text in typing) and not any(
        isinstance(value, list | dict) for value in rest
    )


def is_time(milliseconds: Any) -> bool:
    return type(milliseconds) is int and 0 <= milliseconds < 10**14
