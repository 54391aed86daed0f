"""What `classify-lab evaluate` prints for a person."""

import sys
from collections.abc import Iterator
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Column, Table

from classifylab.workbench.roles import NOT_CHOSEN
from classifylab.workbench.wording import listed, quoted

WIDEST_MATRIX = 10  # classes
BAR = 20  # characters for 100%


def print_report(report: dict[str, Any], chosen: str) -> None:
    """Of the models, the `chosen` one is shown class by class."""
    # A user's cells are plain text, never markup or emoji codes.
    console = Console(markup=False, emoji=False, highlight=False)
    for part in _parts(report, report["models"][chosen]):
        console.print(_shown(part) if isinstance(part, str) else part)


def _parts(report: dict[str, Any], chosen: dict[str, Any]) -> Iterator[str | Table]:
    classes, rows = len(report["classes"]), report["rows"]
    yield f"Predicting {quoted(report['label'])} ({classes} classes) in {rows:,} rows, from:"
    for role in ("number", "category", "text"):
        if names := [quoted(name) for name, of in report["roles"].items() if of["role"] == role]:
            yield f"  {role}: {listed(names, most=30)}"
    yield from report["notes"]
    if set(report["left_out"]["columns"].values()) - {NOT_CHOSEN}:
        yield "To choose the columns yourself, use --input, --number, --category or --text."
    yield f"\n{report['method']}"
    yield _scores(report)
    for model in report["models"].values():
        problems = (
            model.get("skipped"),
            model.get("warning"),
            model["cross_validation"].get("skipped"),
        )
        yield from (f"{model['name']}: {problem}" for problem in dict.fromkeys(problems) if problem)
    yield report["verdict"]
    if "confusion" in chosen:
        yield f"\n{chosen['name']} on the held-out rows. Use --model to see another."
        yield _by_class(report["classes"], chosen)
    if "tuning" in report:
        yield from _tuning(report["tuning"], report["models"])
    if "predictions" in report:
        yield from report["predictions"]["notes"]
        yield f"Saved the predictions in {report['predictions']['file']}."
    if "notebook" in report:
        yield f"Saved the notebook in {report['notebook']}."


def _scores(report: dict[str, Any]) -> Table:
    baseline = report["baseline"] | {"name": f"Always {quoted(report['baseline']['label'])}"}
    rows = [
        [
            model["name"],
            "" if "skipped" in model else f"{model['correct']:,} of {report['test_rows']:,}",
            "skipped" if "skipped" in model else _percent(model["accuracy"]),
            _validated(model["cross_validation"]),
        ]
        for model in [*report["models"].values(), baseline]
    ]
    return _table(["Model", "Right", "Accuracy", "Cross-validation"], rows)


def _by_class(classes: list[str], model: dict[str, Any]) -> Table:
    """The confusion matrix, if it fits, with each class's precision and recall."""
    names = list(map(quoted, classes))
    called = [f"Called {name}" for name in names] if len(names) <= WIDEST_MATRIX else []
    figures = zip(names, model["confusion"], model["precision"], model["recall"], strict=True)
    rows = [
        [name, *(f"{n:,}" for n in counts[: len(called)]), _percent(precision), _percent(recall)]
        for name, counts, precision, recall in figures
    ]
    return _table(["Really", *called, "Precision", "Recall"], rows)


def _tuning(tuning: dict[str, Any], models: dict[str, Any]) -> Iterator[str | Table]:
    for key, points in tuning["curves"].items():
        yield f"{models[key]['name']} with other settings:"
        yield _curve(points[0]["setting"], [(f"{point['value']:g}", point) for point in points])
    model = models[tuning["model"]]
    yield f"{model['name']} with one input fewer:"
    without = [(quoted(name), score) for name, score in tuning["without"].items()]
    yield _curve("Without", [("nothing", model["cross_validation"]), *without])


def _curve(title: str, points: list[tuple[str, dict[str, Any]]]) -> Table:
    rows = [
        [name, _validated(score), ("#" * round(BAR * (score["mean"] or 0))).ljust(BAR, ".")]
        for name, score in points
    ]
    return _table([title, "Cross-validation", ""], rows)


def _table(titles: list[str], rows: list[list[str]]) -> Table:
    figures = (Column(_shown(title), justify="right", overflow="fold") for title in titles[1:])
    table = Table(Column(titles[0], overflow="fold"), *figures, box=box.SIMPLE_HEAD)
    for row in rows:
        table.add_row(*map(_shown, row))
    return table


def _validated(score: dict[str, Any]) -> str:
    return "skipped" if "skipped" in score else f"{score['mean']:.1%} ± {score['spread']:.1%}"


def _percent(share: float | None) -> str:
    return "-" if share is None else f"{share:.1%}"


def _shown(text: str) -> str:
    """Without the letters that this terminal cannot encode."""
    return text.encode(sys.stdout.encoding, "replace").decode(sys.stdout.encoding)
