"""`classify-lab package`: zips for students, and for other systems to take in."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from classifylab.cli.errors import plain_errors
from classifylab.cli.grade import read_points
from classifylab.cli.options import EXERCISE_HELP, OneExercise, Points, PublishSolution, Seed
from classifylab.errors import InputError
from classifylab.locations import DEFAULT_EXERCISE
lazy from classifylab.author.exercise import Exercise, load_exercise, widget_id
lazy from classifylab.classroom.gradescope.autograder import write_autograder
lazy from classifylab.publish.scorm import write_package
lazy from classifylab.publish.starter import write_starter

app = typer.Typer(
    name="package", help="Make a zip for students or another system.", no_args_is_help=True
)

Output = Annotated[Path, typer.Option("--output", "-o", help="The zip to write.")]


@app.command()
def gradescope(
    output: Output = Path("autograder.zip"),
    name: OneExercise = DEFAULT_EXERCISE,
    points: Points = None,
    seed: Seed = None,
) -> None:
    """Write an autograder zip for a Gradescope programming assignment."""
    with plain_errors():
        exercise = _load(name, output)
        weights = read_points(points, exercise)
        write_autograder(output, exercise, weights, seed)
    typer.echo(f"Wrote {output}. Set the autograder's points to {sum(weights.values()):g}.")
    cases = "a fresh seed" if seed is None else f"seed {seed}"
    typer.echo(f"Each submission is graded with {cases}, which the autograder's log records.")


@app.command()
def scorm(
    output: Output = Path("classify-lab-scorm.zip"),
    widget: Annotated[
        str | None, typer.Option(help="The page, widget or problem to show, if not the lesson.")
    ] = None,
    name: Annotated[
        str | None, typer.Option("--exercise", metavar="FILE", help=EXERCISE_HELP)
    ] = None,
    solution: Annotated[bool, typer.Option(help="Whether to offer the Solution tab.")] = True,
    seed: Annotated[
        Literal["own"] | None,
        typer.Option(help="Give each student their own versions of the problems."),
    ] = None,
    publish_solution: PublishSolution = False,
) -> None:
    """Write a SCORM 1.2 package that reports score and completion, and resumes."""
    with plain_errors():
        exercises = [_load(name, output)] if name else []
        widget = widget or next(map(widget_id, exercises), "lesson")
        options = ({} if solution else {"solution": "no"}) | ({"seed": seed} if seed else {})
        write_package(output, widget, options, exercises, publish_solution)
    typer.echo(f"Wrote {output}")


@app.command()
def starter(
    output: Output = Path("starter.zip"),
    name: OneExercise = DEFAULT_EXERCISE,
    publish_solution: PublishSolution = False,
) -> None:
    """Write the starter, as a Python file and as a notebook, with tests to run at home."""
    with plain_errors():
        write_starter(output, _load(name, output), publish_solution)
    typer.echo(f"Wrote {output}")


def _load(name: str, output: Path) -> Exercise:
    exercise = load_exercise(name)
    if output.exists() and output.samefile(exercise.path):
        raise InputError(f"{output} is the exercise, so it will not be overwritten.")
    return exercise
