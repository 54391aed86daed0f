"""The sandbox's Python side. snapshot.js copies this in beside the runner."""

import gc
import json
import sys
from importlib import import_module

from classifylab.grading.protocol import Calls, loading_request, write_request
from classifylab.grading.runner import run
from classifylab.grading.runner.arguments import unpack_ahead
from classifylab.grading.values import encode_call

# Memory is reset for each run, so a module left out here is imported afresh by each file.
PRELOADED = """array bisect cmath csv dataclasses decimal doctest fractions heapq itertools logging
    math operator pprint random statistics string typing unittest"""
# These would reach for JavaScript, and the seal would end the whole run for it.
UNAVAILABLE = ("js", "pyodide_js", "ctypes")
# A usual run makes fewer, and its memory is reset anyway.
ALLOCATIONS_BETWEEN_COLLECTIONS = 50_000


def settle() -> None:
    """Do now, before the snapshot, whatever each run would otherwise do for itself."""
    for name in PRELOADED.split():
        import_module(name)
    _rehearse([1.5], {"a": (1,)})


def load_library(name: str) -> None:
    """With all of its public parts, as compiled ones cannot be loaded once the seal is on."""
    __import__(name, fromlist=["*"])
    _rehearse(import_module(name).zeros(2))


def _rehearse(*values: object) -> None:
    calls = [encode_call([value], {}) for value in values] * 10
    request = loading_request("import math\ndef f(x):\n    return x\nf(\nf()", "rehearsal", ["f"])
    request["calls"]["f"] = Calls(
        arguments=calls, costs=[0] * len(calls), longest=99, may_change_arguments=False, made_by={}
    )
    packed = json.loads(run(write_request(request | {"outlined": True})))["packed"]
    run(write_request(request | {"packed": packed}))
    gc.collect()


def lock() -> None:
    """The last step before the seal, once Pyodide has started from the snapshot."""
    sys.modules.update(dict.fromkeys(UNAVAILABLE))  # type: ignore[arg-type]
    gc.freeze()
    gc.set_threshold(ALLOCATIONS_BETWEEN_COLLECTIONS)


def expect(calls: bytes) -> bytes:
    """Unpack the arguments that most requests will hold, one call to a line."""
    unpack_ahead(calls.decode().splitlines())
    gc.freeze()
    return b""


def answer(request: bytes) -> bytes:
    return run(request.decode()).encode()
