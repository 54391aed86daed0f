"""The sandbox's Python side. snapshot.js copies this in beside the runner."""

import gc
import json
import sys
from importlib import import_module

from classifylab.grading.protocol import Request
from classifylab.grading.runner import run

# Memory is reset for each run, so a module left out here is imported afresh by each file.
PRELOADED = """array bisect cmath csv dataclasses decimal doctest fractions heapq itertools logging
    math operator pprint random statistics string typing unittest"""
# These would reach for JavaScript, and the seal would end the whole run for it.
UNAVAILABLE = ("js", "pyodide_js", "ctypes")
REHEARSAL = Request(
    source="import math\ndef f(x):\n    return x\nf(\nf()",
    names=("f",),
    calls={"f": ("[[1.5]]", '[{"a": 1}]', "[]") * 10},
    replace=(),
    helpers="",
    deeply=False,
    table_maker="f",
    table_sample=None,
    definitions_only=False,
)


def settle() -> None:
    """Do now, before the snapshot, whatever each run would otherwise do for itself."""
    for name in PRELOADED.split():
        import_module(name)
    run(json.dumps(REHEARSAL))
    gc.collect()


def lock() -> None:
    """The last step before the seal, once Pyodide has started from the snapshot."""
    sys.modules.update(dict.fromkeys(UNAVAILABLE))  # type: ignore[arg-type]
    gc.freeze()


def answer(request: bytes) -> bytes:
    return run(request.decode()).encode()
