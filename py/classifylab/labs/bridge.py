"""The one door from JavaScript to Python: a function's name and JSON in, JSON out."""

import json
from collections.abc import Sequence
from dataclasses import is_dataclass
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any, get_type_hints

from classifylab import packs
from classifylab.errors import InputError
from classifylab.labs.state import checked


def answer(name: str, arguments: str, buffers: Sequence[Any] = ()) -> str:
    """The reply to a call: `{"value": …}`, or `{"refusal": …}` with a message for the user.

    Bytes travel beside the JSON, which holds `{"$bytes": position}` in their place.
    """

    def restore_bytes(item: dict[str, Any]) -> Any:
        return buffers[item["$bytes"]].to_bytes() if buffers and "$bytes" in item else item

    try:
        return to_json({"value": call(name, **json.loads(arguments, object_hook=restore_bytes))})
    except InputError as error:
        return to_json({"refusal": str(error)})


def call(name: str, /, **arguments: Any) -> Any:
    """Call a function of `labs`, such as "inbox.view", checking arguments by its annotations."""
    module, _, function_name = name.rpartition(".")
    function = getattr(lab_module(module), function_name)
    kinds = get_type_hints(function, include_extras=True)
    return function(**{key: checked(value, kinds[key], key) for key, value in arguments.items()})


@cache
def lab_module(name: str) -> ModuleType:
    """A widget's Python, from whichever page's folder holds it."""
    folder, pattern = Path(__file__).parent, f"*/{name}.py*"
    if not any(folder.glob(pattern)):
        packs.require("labs")
    [file] = folder.glob(pattern)
    return import_module(f"classifylab.labs.{file.parent.name}.{name}")


def to_json(value: Any) -> str:
    """Dataclasses become objects, and numpy's values lists and numbers."""
    return json.dumps(
        value,
        default=lambda item: vars(item) if is_dataclass(item) else item.tolist(),
        allow_nan=False,
        separators=(",", ":"),
    )
