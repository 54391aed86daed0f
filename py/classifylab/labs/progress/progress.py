"""A student's progress as a file, to keep or to carry to another device."""

import json
import re
from typing import Any

from classifylab.decoding import decode
from classifylab.errors import InputError

FORMAT = "classify-lab-progress"
VERSION = 1
MOST_BYTES = 4_000_000
MOST_ITEMS = 2_000
VERSIONS_ID = "exercise-versions"
DAMAGED = "This file is damaged, or is not Classify Lab progress. Nothing was changed."


def limit() -> int:
    return MOST_BYTES


def export(items: dict[str, Any]) -> str:
    return json.dumps({"format": FORMAT, "version": VERSION, "items": items}, indent=1)


def merge(data: bytes, stored: dict[str, Any]) -> dict[str, Any]:
    """The items to save, and any code that they displace. Importing never undoes a solved task."""
    items, displaced = {}, []
    for name, item in read(data).items():
        mine = stored.get(name)
        if mine and name == VERSIONS_ID:
            displaced += [version["code"] for version in mine["state"].get("versions", [])][::-1]
        elif mine and "code" in item["state"]:
            if not item["state"]["code"]:
                continue
            if mine["state"].get("code") not in (item["state"]["code"], "", None):
                displaced.append(mine["state"]["code"])
        elif mine and mine["score"] > item["score"]:
            continue
        items[name] = item
    return {"items": items, "displaced": displaced}


def read(data: bytes) -> dict[str, Any]:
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
    return (
        re.fullmatch(r"[a-z0-9@-]{1,60}", name) is not None
        and item["version"] == VERSION
        and type(item["score"]) in (int, float)
        and 0 <= item["score"] <= 1
        and all(is_plain(value) or name == VERSIONS_ID for value in item["state"].values())
        and isinstance(item["state"].get("code", ""), str)
        and all(map(is_version, item["state"].get("versions", [])))
    )


def is_plain(value: Any) -> bool:
    return value is None or isinstance(value, str | int)


def is_version(version: Any) -> bool:
    kinds = {key: type(value) for key, value in version.items()}
    return kinds == {"code": str, "at": int, "before": str} and 0 <= version["at"] < 10**14
