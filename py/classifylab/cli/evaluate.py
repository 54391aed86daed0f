"""`classify-lab evaluate`: the workbench on the command line."""

import json
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any, Literal, cast

import typer

from classifylab.cli.errors import plain_errors
from classifylab.errors import InputError
lazy from classifylab.cli.evaluation_report import print_report
lazy from classifylab.saving import check_writable, save
lazy from classifylab.workbench.candidates import Key
lazy from classifylab.workbench.comparison import Comparison
lazy from classifylab.workbench.examples import examples_of
lazy from classifylab.workbench.notebook import notebook as write_notebook
lazy from classifylab.workbench.predictions import predict_file
lazy from classifylab.workbench.roles import Column, Role
lazy from classifylab.workbench.tables import LIMITS, Table, read_table
lazy from classifylab.workbench.wording import quoted

app = typer.Typer()


class Format(StrEnum):
    table = "table"
    json = "json"


class Model(StrEnum):
    knn = "knn"
    naive_bayes = "naive_bayes"
    logistic = "logistic"
    svm = "svm"


def _columns(flag: str, effect: str) -> Any:
    return typer.Option(flag, metavar="COLUMN", help=f"{effect} Repeat for more.")


def _path(purpose: str) -> Any:
    return typer.Option(metavar="FILE", help=purpose)


Names = list[str] | None


@app.command()
def evaluate(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A CSV file or .xlsx workbook.")],
    label: Annotated[str, typer.Option(metavar="COLUMN", help="The column to predict.")],
    inputs: Annotated[Names, _columns("--input", "Learn from this column, and no others.")] = None,
    ignore: Annotated[Names, _columns("--ignore", "Leave this column out.")] = None,
    number: Annotated[Names, _columns("--number", "Read this column as numbers.")] = None,
    category: Annotated[Names, _columns("--category", "Read this column as categories.")] = None,
    text: Annotated[Names, _columns("--text", "Read this column as free text.")] = None,
    header: Annotated[bool | None, typer.Option(help="Whether a row names the columns.")] = None,
    decimal: Annotated[
        Literal[".", ","] | None,
        typer.Option(metavar="MARK", help="The decimal mark, . or , if the file does not show it."),
    ] = None,
    k: Annotated[int, typer.Option(min=1, help="How many neighbours vote.")] = 5,
    logistic_c: Annotated[float, typer.Option(metavar="C", help="Logistic regression's C.")] = 1,
    svm_c: Annotated[float, typer.Option(metavar="C", help="The SVM's C.")] = 1,
    tune: Annotated[
        bool,
        typer.Option("--tune", help="Cross-validate other k and C, and fewer inputs."),
    ] = False,
    model: Annotated[
        Model | None,
        typer.Option(help="The model to show in detail and predict with. By default, the best."),
    ] = None,
    predict: Annotated[Path | None, _path("Predict the label of each row of this file.")] = None,
    predictions: Annotated[
        Path | None, _path("Where to save them. By default, NAME-predictions.csv beside it.")
    ] = None,
    notebook: Annotated[Path | None, _path("Save a notebook that repeats the comparison.")] = None,
    output: Annotated[Format, typer.Option("--format", help="How to print.")] = Format.table,
) -> None:
    """Compare k-NN, naive Bayes, logistic regression and an SVM on a table of your own."""
    with plain_errors():
        if predict and not predictions:
            predictions = predict.parent / f"{predict.stem}-predictions.csv"
        elif predictions and not predict:
            raise InputError("--predictions needs --predict, to name the file of new rows.")
        _check_destinations([predictions, notebook], sources=[file, predict])
        new_rows = _read(predict) if predict else b""
        table = read_table(_read(file), label, header, decimal)
        columns = {name: Column(table, name) for name in table.columns}
        named: dict[Role, Names] = {"number": number, "category": category, "text": text}
        roles = _roles(table, columns, inputs, named | {"ignored": ignore})
        examples = examples_of(list(columns.values()), table.find(label), roles)
        comparison = Comparison(examples, {"knn": k, "logistic": logistic_c, "svm": svm_c})

        report = _compare(comparison)
        chosen = cast("Key", model or report["best"] or next(iter(comparison.trained), "knn"))
        if tune:
            report["tuning"] = _tune(comparison, chosen)
        files = {}
        if predictions:
            predicted = predict_file(comparison, chosen, new_rows)
            files[predictions] = predicted.csv.encode()
            report["predictions"] = {"file": str(predictions), "notes": predicted.notes}
        if notebook:
            source = file.resolve().relative_to(notebook.resolve().parent, walk_up=True)
            files[notebook] = write_notebook(comparison, source.as_posix()).encode()
            report["notebook"] = str(notebook)
        save(files)
    if output is Format.json:
        typer.echo(json.dumps(report, indent=2))
    else:
        print_report(report, chosen)


def _read(file: Path) -> bytes:
    with file.open("rb") as stream:
        return stream.read(LIMITS["bytes"] + 1)


def _check_destinations(destinations: list[Path | None], sources: list[Path | None]) -> None:
    taken = [path.resolve() for path in sources if path]
    for path in filter(None, destinations):
        if path.resolve() in taken:
            raise InputError(f"{path} is already in use by this command. Save to another file.")
        check_writable(path)
        taken.append(path.resolve())


def _roles(
    table: Table, columns: dict[str, Column], inputs: Names, named: dict[Role, Names]
) -> dict[str, Role]:
    given: dict[str, Role] = {}
    for role, names in named.items():
        for name in map(table.find, names or ()):
            if given.setdefault(name, role) != role:
                raise InputError(f"Column {quoted(name)} can have only one role.")
    if not inputs:
        return given
    wanted = {name: columns[name].as_input.role for name in map(table.find, inputs)}
    others: dict[str, Role] = dict.fromkeys(columns, "ignored")
    return others | wanted | given


def _compare(comparison: Comparison) -> dict[str, Any]:
    models = {
        key: comparison.test(key) | {"cross_validation": comparison.validate(key)}
        for key in comparison.candidates
    }
    return comparison.summary() | {"models": models} | comparison.ranking()


def _tune(comparison: Comparison, chosen: Key) -> dict[str, Any]:
    curves = {
        key: [
            {"setting": setting.name, "value": value} | comparison.validate_with(key, value)
            for value in setting.options
        ]
        for key, candidate in comparison.candidates.items()
        if (setting := candidate.setting)
    }
    names = [column.name for column in comparison.examples.columns]
    without = {name: comparison.validate_without(chosen, name) for name in names}
    return {"curves": curves, "model": chosen, "without": without}
