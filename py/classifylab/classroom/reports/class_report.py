"""The picture of a class, as one HTML file that needs nothing else."""

from collections import Counter
from pathlib import Path
from statistics import mean, median

lazy from jinja2 import Environment, PackageLoader, StrictUndefined

from classifylab.classroom.reports.feedback import feedback_body
from classifylab.classroom.results import Marks
from classifylab.classroom.text import counted, number, one_line
from classifylab.saving import save

REPORT_OPENING = '<!DOCTYPE html>\n<html lang="en-GB" id="class-report">'
MOST_WHOLE_SCORES = 12
BANDS = 10
MISTAKES_SHOWN = 8


def write_report(marks: Marks, path: str | Path) -> None:
    save({Path(path): report_page(marks)})


def report_page(marks: Marks) -> bytes:
    environment = Environment(
        loader=PackageLoader("classifylab.classroom.reports"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(
        number=number, counted=counted, text=one_line, feedback=feedback_body
    )
    environment.globals.update(mean=mean, median=median)
    page = environment.get_template("class_report.html").render(
        marks=marks,
        graded=marks.graded,
        distribution=distribution(marks),
        mistakes=marks.mistakes()[:MISTAKES_SHOWN],
    )
    return page.encode()


def distribution(marks: Marks) -> list[tuple[str, int]]:
    """Students at each whole score or, when there are too many scores, in each tenth."""
    top = marks.max_score
    if top <= MOST_WHOLE_SCORES and all(value == int(value) for value in marks.points.values()):
        counts = Counter(int(result.score) for result in marks.graded)
        return [(str(score), counts[score]) for score in range(int(top) + 1)]
    counts = Counter(int(round(BANDS * result.score / top, 6)) for result in marks.graded)
    return [(f"{100 * band // BANDS}%", counts[band]) for band in range(BANDS + 1)]
