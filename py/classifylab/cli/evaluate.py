"""`classify-lab evaluate`: the workbench on the command line."""

import json
import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer
lazy from rich import box
lazy from rich.console import Console
lazy from rich.table import Column, Table

from classifylab.cli.errors import plain_errors
lazy from classifylab.workbench import Comparison
lazy from classifylab.workbench.tables import LIMITS, examples_of, read_table
lazy from classifylab.workbench.tables.examples import NOT_CHOSEN
lazy from classifylab.workbench.tables.wording import listed, quoted

app = typer.Typer()


class Format(StrEnum):
    table = "table"
    json = "json"


@app.command()
def evaluate(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A CSV file of numbers or text.")],
    label: Annotated[str, typer.Option(metavar="COLUMN", help="The column to predict.")],
    inputs: Annotated[
        list[str] | None,
        typer.Option("--input", metavar="COLUMN", help="Learn from this column. Repeat for more."),
    ] = None,
    ignore: Annotated[
        list[str] | None,
        typer.Option(metavar="COLUMN", help="Leave this column out. Repeat for more."),
    ] = None,
    decimal: Annotated[
        str | None,
        typer.Option(metavar="MARK", help="The decimal mark, . or , if the file does not show it."),
    ] = None,
    output: Annotated[Format, typer.Option("--format", help="How to print.")] = Format.table,
) -> None:
    """Compare k-NN, naive Bayes, logistic regression and an SVM. Rows 5, 10, ... are the test."""
    with plain_errors():
        with file.open("rb") as stream:
            table = read_table(stream.read(LIMITS["bytes"] + 1), label)
        comparison = Comparison(examples_of(table, label, inputs or (), ignore or (), decimal))
    scores = {key: comparison.run(key) for key in comparison.candidates}
    report = comparison.summary() | {"models": scores}
    if output is Format.json:
        typer.echo(json.dumps(report, indent=2))
    else:
        _print_table(report)


def _print_table(report: dict[str, Any]) -> None:
    baseline = report["baseline"] | {"name": f"Always {quoted(report['baseline']['label'])}"}
    figures = (Column(title, justify="right") for title in ("Right", "Accuracy"))
    table = Table("Model", *figures, box=box.SIMPLE_HEAD)
    notes = list(report["notes"])
    for model in [*report["models"].values(), baseline]:
        if "skipped" in model:
            table.add_row(model["name"], "", "skipped")
            notes.append(f"{model['name']}: {model['skipped']}")
        else:
            right = f"{model['correct']:,} of {report['test_rows']:,}"
            style = "dim" if model is baseline else None
            table.add_row(_shown(model["name"]), right, f"{model['accuracy']:.1%}", style=style)

    # A user's cells are plain text, never markup or emoji codes.
    console = Console(markup=False, emoji=False, highlight=False)
    inputs = listed([quoted(name) for name in report["inputs"]])
    console.print(
        _shown(
            f"Predicting {quoted(report['label'])} ({len(report['classes'])} classes) "
            f"from the {report['kind']} in {inputs}.\n"
            f"Of {report['rows']:,} rows, every fifth is held out for the test."
        )
    )
    console.print(table)
    if set(report["left_out"]["columns"].values()) - {NOT_CHOSEN}:
        notes.append("To choose the columns yourself, use --input or --ignore.")
    for note in notes:
        console.print(_shown(note))


def _shown(text: str) -> str:
    """Without the letters that this terminal cannot encode."""
    return text.encode(sys.stdout.encoding, "replace").decode(sys.stdout.encoding)
