"""The checkout being built, and the tools that the build runs in it."""

import os
import subprocess
from pathlib import Path

from classifylab.grading.sandbox.launch import deno_program

ROOT = Path(__file__).parent.parent.parent
WEB = ROOT / "web"
CACHE = ROOT / ".cache"
NODE_MODULES = ROOT / "node_modules"


def deno(*arguments: str | Path) -> str:
    """Run Deno in the checkout and return what it printed."""
    command = [deno_program(), *arguments]
    quiet = os.environ | {"DENO_NO_UPDATE_CHECK": "1"}
    return subprocess.run(
        command, cwd=ROOT, env=quiet, check=True, stdout=subprocess.PIPE, encoding="utf-8"
    ).stdout


def run_in_pyodide(script: Path, *arguments: str) -> str:
    """Run one of the checkout's scripts on the browser's Python, from the checkout's root."""
    launcher = Path(__file__).with_name("run_in_pyodide.js")
    return deno("run", "-A", launcher, script.relative_to(ROOT).as_posix(), *arguments)
