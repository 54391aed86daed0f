"""`classify-lab package`: zips for other systems to take in."""

from pathlib import Path
from typing import Annotated

import typer

from classifylab.cli.errors import plain_errors
from classifylab.cli.grade import Points, Seed, read_points
lazy from classifylab.classroom.gradescope.autograder import write_autograder
lazy from classifylab.exercise import CLASSIFY
lazy from classifylab.publish.scorm import write_package

app = typer.Typer(help="Make a zip for another system to take in.", no_args_is_help=True)


@app.command()
def gradescope(
    output: Annotated[Path, typer.Option("--output", "-o", help="The zip to write.")] = Path(
        "autograder.zip"
    ),
    points: Points = None,
    seed: Seed = None,
) -> None:
    """Write an autograder zip for a Gradescope programming assignment."""
    with plain_errors():
        exercise = CLASSIFY
        weights = read_points(points, exercise)
        write_autograder(output, exercise, weights, seed)
    typer.echo(f"Wrote {output}. Set the autograder's points to {sum(weights.values()):g}.")
    cases = "a fresh seed" if seed is None else f"seed {seed}"
    typer.echo(f"Each submission is graded with {cases}, which the autograder's log records.")


@app.command()
def scorm(
    output: Annotated[Path, typer.Option("--output", "-o", help="The zip to write.")] = Path(
        "classify-lab-scorm.zip"
    ),
    widget: Annotated[str, typer.Option(help="The page, widget or problem to show.")] = "lesson",
    solution: Annotated[bool, typer.Option(help="Whether to offer the Solution tab.")] = True,
) -> None:
    """Write a SCORM 1.2 package that reports score and completion, and resumes."""
    with plain_errors():
        write_package(output, widget, solution)
    typer.echo(f"Wrote {output}")
