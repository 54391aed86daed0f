"""The tasks of `python3 build.py`."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import typer

from classifylab.cli.site import serve
from classifylab.publish.export import export_site
from tasks.chromium import find_or_install_chromium
from tasks.record import record_answers
from tasks.record_vectors import record_vectors
from tasks.site.build import build_site
from tasks.site.project import ROOT

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.command()(serve)
app.command()(record_answers)
app.command()(record_vectors)
PASS_OPTIONS_ON = {"allow_extra_args": True, "ignore_unknown_options": True}
STATIC_CHECKS = [
    "ruff check .",
    "ruff format --check .",
    "mypy",
    "lint-imports --no-logo",
    "deno task format --check",
    "deno lint",
    "deno check web py",
]


@app.callback(invoke_without_command=True)
def build_first() -> None:
    """Build the site into dist/, then run the command, if there is one."""
    build_site()
    shutil.rmtree(ROOT / "dist", ignore_errors=True)
    export_site(ROOT / "dist")
    print("The site is in dist/", flush=True)


@app.command()
def build() -> None:
    """Only build."""


@app.command(context_settings=PASS_OPTIONS_ON)
def test(context: typer.Context) -> None:
    """Run every check. Further arguments go to pytest."""
    find_or_install_chromium()
    commands = [check.split() for check in STATIC_CHECKS]
    commands.append(["pytest", "--numprocesses=2", "--dist=worksteal", *context.args])
    failed = [" ".join(command) for command in commands if run_tool(*command) != 0]
    if failed:
        sys.exit(f"Failed: {'; '.join(failed)}")


@app.command(context_settings=PASS_OPTIONS_ON)
def bench(context: typer.Context) -> None:
    """Time every interface beside its peers. Further arguments name the parts to run."""
    find_or_install_chromium()
    os.environ["PYTHONPATH"] = str(ROOT / "tests")
    sys.exit(run_tool("python", "-m", "bench", *context.args))


def run_tool(name: str, *arguments: str) -> int:
    """Run one of the virtual environment's programs."""
    print("$", name, *arguments, flush=True)
    return subprocess.call([Path(sys.executable).with_name(name), *arguments], cwd=ROOT)


app(prog_name="python3 build.py")
