"""The sandbox's Python side. serve.js copies this in beside the runner."""

import gc
import sys

from classifylab.grading.runner import run

# These would reach for JavaScript, and the seal would end the whole run for it.
UNAVAILABLE = ("js", "pyodide_js", "ctypes")


def settle() -> None:
    """Called once, before the memory that every run starts from is saved."""
    sys.modules.update(dict.fromkeys(UNAVAILABLE))  # type: ignore[arg-type]
    gc.collect()
    gc.freeze()


def answer(request: bytes) -> bytes:
    return run(request.decode()).encode()
