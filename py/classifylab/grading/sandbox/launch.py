"""The Deno commands behind a sandbox, and the snapshot of Python that each starts from."""

import os
import shutil
import subprocess
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from zlib import crc32

from deno import find_deno_bin  # type: ignore[import-untyped]

from classifylab.errors import InputError
from classifylab.locations import PACKAGE, RUNTIME

HERE = Path(__file__).parent
# All of Classify Lab that is in the sandbox: no solution, expected answers or known mistakes.
INSIDE = (
    HERE / "inside.py",
    *(HERE.parent / name for name in ("characters.py", "protocol.py", "values.py")),
    *sorted((HERE.parent / "runner").glob("*.py")),
)

MEMORY_MB = 256
V8_FLAGS = (
    "--disallow-code-generation-from-strings",
    f"--wasm-max-mem-pages={MEMORY_MB * 16}",
    "--stack-size=3800",  # In kB. Recursion through `lru_cache` or `sum` takes over 1 kB a call.
    "--max-old-space-size=96",
    "--max-semi-space-size=1",
    "--no-wasm-inlining",  # It doubles the time spent compiling, and gains nothing here.
)
# Where Deno keeps compiled code, and what Windows needs to start any program.
PASSED_ON = ("DENO_DIR", "HOME", "XDG_CACHE_HOME", "LOCALAPPDATA", "SYSTEMROOT")


def prepare(runtime: Path) -> None:
    """A step of the build: make the snapshot, unless the one in the folder is up to date."""
    snapshot = runtime / _snapshot_name()
    if snapshot.exists():
        return
    partial = runtime / "snapshot.partial"
    deno = _deno("--allow-read", "--allow-write")
    root = PACKAGE.parent
    modules = [path.relative_to(root).as_posix() for path in INSIDE]
    arguments = map(str, [HERE / "snapshot.js", runtime, partial, root, *modules])
    subprocess.run([*deno, *arguments], env=_environment(), check=True)
    for stale in runtime.glob("snapshot*.bin"):
        stale.unlink()
    partial.replace(snapshot)


def launch(libraries: Sequence[str] = ()) -> subprocess.Popen[bytes]:
    snapshot = RUNTIME / _snapshot_name()
    if not snapshot.exists():
        raise InputError("The grader's Python is missing or out of date. Run `python3 build.py`.")
    # serve.js gives up even this permission before it reads a request.
    deno = _deno("--allow-read=.", f"--v8-flags={','.join(V8_FLAGS)}")
    pipe = subprocess.PIPE
    return subprocess.Popen(
        [*deno, HERE / "serve.js", snapshot.name, *libraries],
        cwd=RUNTIME,
        stdin=pipe,
        stdout=pipe,
        stderr=pipe,
        env=_environment(),
    )


@cache
def _snapshot_name() -> str:
    """Named after what went into it, so that a stale one is never used."""
    sources = (*INSIDE, *(HERE / name for name in ("boot.js", "seal.js", "snapshot.js")))
    return f"snapshot-{crc32(b''.join(path.read_bytes() for path in sources)):08x}.bin"


def deno_program() -> str:
    try:
        return str(find_deno_bin())
    except FileNotFoundError:
        # While pip builds a wheel, the package's program is only on PATH.
        return shutil.which("deno") or "deno"


def _deno(*options: str) -> list[str]:
    offline = ["--no-config", "--no-lock", "--no-remote", "--no-npm", "--no-prompt", "--quiet"]
    return [deno_program(), "run", *offline, *options]


def _environment() -> dict[str, str]:
    kept = {name: os.environ[name] for name in PASSED_ON if name in os.environ}
    return kept | {"DENO_NO_UPDATE_CHECK": "1", "NO_COLOR": "1"}
