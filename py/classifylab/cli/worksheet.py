"""`classify-lab worksheet`: a quiz to print, and its key."""

from pathlib import Path
from typing import Annotated
lazy import secrets

import typer

from classifylab.cli.errors import plain_errors
from classifylab.errors import InputError
lazy from classifylab.practice.paper.printing import key_html, quiz_html
lazy from classifylab.practice.paper.quiz import MOST_SEED, make_quiz
lazy from classifylab.saving import is_stream, save

app = typer.Typer()


@app.command()
def worksheet(
    names: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[KIND or PAGE]...",
            help="Problems, such as distance, or pages, such as svm. The default is lesson.",
        ),
    ] = None,
    versions: Annotated[int, typer.Option(help="How many, each with its own numbers.")] = 1,
    seed: Annotated[
        int | None, typer.Option(help="Fixes the numbers, which are otherwise fresh each run.")
    ] = None,
    output: Annotated[Path, typer.Option("--output", "-o", help="The quiz.")] = Path("quiz.html"),
    key: Annotated[
        Path | None, typer.Option(help="The key, if not NAME-key.html beside the quiz.")
    ] = None,
) -> None:
    """Write a quiz to print, in many versions, and a key with answers and worked solutions."""
    seed = secrets.randbelow(MOST_SEED + 1) if seed is None else seed
    with plain_errors():
        key = key or _key_beside(output)
        _check_paths(output, key)
        quiz = make_quiz(names or ["lesson"], versions, seed)
        save({output: quiz_html(quiz).encode(), key: key_html(quiz).encode()})
    typer.echo(f"Wrote {output} and its key, {key}, with --seed {seed}.", err=is_stream(output))


def _key_beside(output: Path) -> Path:
    if is_stream(output):
        raise InputError("Say where the key goes, with --key.")
    return output.parent / f"{output.stem}-key.html"


def _check_paths(output: Path, key: Path) -> None:
    # Some disks ignore case, and there the key would take the quiz's place.
    if str(output.resolve()).casefold() == str(key.resolve()).casefold():
        raise InputError("The quiz and its key have the same path. Give each its own.")
    for path in (output, key):
        if path.suffix.lower() not in ("", ".html", ".htm"):
            raise InputError(f"End {path} in .html. For a PDF, print that file from a browser.")
