"""`classify-lab serve` and `classify-lab export`."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated
lazy from tempfile import TemporaryDirectory

import typer

from classifylab.cli.errors import plain_errors
from classifylab.cli.options import Exercises, PublishSolution
lazy from classifylab.author.exercise import load_exercise
lazy from classifylab.publish.exercises import page_of
lazy from classifylab.publish.export import export_site
lazy from classifylab.publish.server import preview_server

app = typer.Typer()


@app.command()
def serve(
    port: Annotated[int, typer.Option(min=0, max=65535)] = 8000,
    names: Exercises = None,
    publish_solution: PublishSolution = False,
) -> None:
    """Preview the site on this machine."""
    with plain_errors(), TemporaryDirectory() as folder, suppress(KeyboardInterrupt):
        exercises = list(map(load_exercise, names or []))
        export_site(Path(folder), exercises, publish_solution)
        with preview_server(Path(folder), port) as server:
            address = f"http://127.0.0.1:{server.server_port}/"
            typer.echo(f"Classify Lab is at {address} (Ctrl-C stops it)")
            for exercise in exercises:
                typer.echo(f"{exercise.path.name} is at {address}{page_of(exercise)}")
            server.serve_forever()


@app.command()
def export(
    folder: Path, names: Exercises = None, publish_solution: PublishSolution = False
) -> None:
    """Write the static site into a folder, ready for any web server."""
    with plain_errors():
        exercises = list(map(load_exercise, names or []))
        export_site(folder, exercises, publish_solution)
    typer.echo(f"The site is in {folder}")
    for exercise in exercises:
        secrecy = "with" if publish_solution or exercise.is_built_in else "without"
        typer.echo(f"{exercise.path.name} is at {page_of(exercise)}, {secrecy} its solution")
