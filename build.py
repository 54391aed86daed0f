"""Set up `.venv`, then run a task there: build (the default), serve, test or bench."""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PYTHON_NEEDED = (ROOT / ".python-version").read_text(encoding="utf-8").strip()


def set_up() -> None:
    """Install the pinned dependencies and the project, unless they are already in place."""
    pins = [ROOT / "requirements.txt", ROOT / "pyproject.toml"]
    wanted = "\n".join(
        [str(ROOT), sys.version, *(path.read_text(encoding="utf-8") for path in pins)]
    )
    installed = VENV / "installed.txt"
    if PYTHON.exists() and installed.exists() and installed.read_text(encoding="utf-8") == wanted:
        return
    print("Installing the pinned dependencies into .venv (a minute or two, once)", flush=True)
    venv.create(VENV, clear=True, with_pip=True, symlinks=os.name != "nt")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, "--requirement", str(pins[0])], check=True)
    subprocess.run([*pip, "--no-deps", "--no-build-isolation", "--editable", str(ROOT)], check=True)
    installed.write_text(wanted, encoding="utf-8")


def main() -> int:
    if sys.version_info < tuple(map(int, PYTHON_NEEDED.split("."))):
        sys.exit(f"Building Classify Lab needs Python {PYTHON_NEEDED} or newer.")
    try:
        set_up()
        return subprocess.call([str(PYTHON), "-m", "tasks", *sys.argv[1:]], cwd=ROOT)
    except subprocess.CalledProcessError:
        sys.exit("The set-up failed; the reason is printed above.")
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())
