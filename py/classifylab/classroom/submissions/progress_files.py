"""The file that the site's "Export" button saves, as a hand-in."""

import re
from typing import Any

from classifylab.author.exercise import Exercise, widget_id
from classifylab.errors import InputError
from classifylab.labs.progress import progress

OPENING = re.compile(rf'[\ufeff\s]*+{{\s*+"format"\s*:\s*"{progress.FORMAT}"')

type SavedItems = dict[str, Any]


def opens_as_progress(start: str) -> bool:
    return bool(OPENING.match(start))


def saved_items(name: str, data: bytes) -> SavedItems:
    try:
        return progress.read(data)
    except InputError as error:
        raise InputError(f"{name}: {str(error).removesuffix(' Nothing was changed.')}") from error


def saved_code(items: SavedItems, exercise: Exercise) -> str:
    """What stood in the exercise's editor. The page saves nothing until something is typed."""
    code: str = items.get(widget_id(exercise), {"state": {}})["state"].get("code", "")
    return code.encode(errors="replace").decode()  # JSON can spell half of an emoji.
