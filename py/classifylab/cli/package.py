"""`classify-lab package`: zips for other systems to take in."""

from pathlib import Path
from typing import Annotated

import typer

from classifylab.cli.errors import plain_errors
from classifylab.cli.grade import Points, Seed, read_points

app = typer.Typer(help="Make a zip for another system to take in.", no_args_is_help=True)


@app.command()
def gradescope(
    output: Annotated[Path, typer.Option("--output", "-o", help="The zip to write.")] = Path(
        "autograder.zip"
    ),
    points: Points = None,
    seed: Seed = 0,
) -> None:
    """Write an autograder zip for a Gradescope programming assignment."""
    from classifylab.classroom.gradescope import write_autograder

    with plain_errors():
        weights = read_points(points)
        write_autograder(output, weights, seed)
    typer.echo(f"Wrote {output}. Set the autograder's points to {sum(weights.values()):g}.")
