"""`classify-lab new` and `classify-lab check`: writing an exercise."""

from pathlib import Path
from typing import Annotated

import typer

from classifylab.cli.errors import plain_errors
lazy from classifylab.author.checking import check_exercise
lazy from classifylab.author.exercise import load_exercise
lazy from classifylab.author.new import write_new
lazy from classifylab.classroom.text import printable

app = typer.Typer()


@app.command()
def new(
    file: Annotated[Path, typer.Argument(metavar="NAME.py", help="What students will hand in.")],
    built_in: Annotated[
        str | None, typer.Option("--from", metavar="BUILT-IN", help="Copy this exercise instead.")
    ] = None,
) -> None:
    """Write a short working exercise, for you to change."""
    with plain_errors():
        write_new(file, built_in)
    typer.echo(f"Wrote {file}. When you have changed it, run: classify-lab check {file}")


@app.command()
def check(
    file: Annotated[str, typer.Argument(help="An exercise file, or the name of a built-in one.")],
) -> None:
    """Say whether an exercise can be set, and how its cases could be stronger."""
    with plain_errors():
        for line in check_exercise(load_exercise(file)):
            typer.echo(printable(line))
