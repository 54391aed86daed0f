"""The picture of a class, as one HTML file that needs nothing else."""

from base64 import b64encode
from collections import Counter
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path
from statistics import mean, median
from typing import Any

lazy from jinja2 import Environment, PackageLoader, StrictUndefined

from classifylab.classroom.copies.search import Pair, possible_copies
from classifylab.classroom.copies.shapes import sketch
from classifylab.classroom.reports.failures import failure_groups
from classifylab.classroom.reports.feedback import adjustment_lines, feedback_body
from classifylab.classroom.results import Marks, Result
from classifylab.classroom.text import number, one_line, printable
from classifylab.grading.characters import plain_text
from classifylab.saving import save
from classifylab.wording import counted

REPORT_OPENING = '<!DOCTYPE html>\n<html lang="en-GB" id="class-report">'
SCRIPT = Path(__file__).with_name("templates") / "class_report.js"
MOST_WHOLE_SCORES = 12
BANDS = 10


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
        number=number, counted=counted, text=one_line, adjustments=adjustment_lines
    )
    environment.globals.update(mean=mean, median=median)
    pairs, groups = possible_copies(marks.results, marks.exercise), failure_groups(marks)
    filters = _filters(marks, pairs)
    selections = [*filters.values(), *(group.students for group in groups)]
    position = {result.id: at for at, result in enumerate(marks.results)}
    script = SCRIPT.read_text(encoding="utf-8")
    page = environment.get_template("class_report.html").render(
        marks=marks,
        graded=marks.graded,
        distribution=distribution(marks),
        filters=filters,
        groups=list(enumerate(groups, len(filters))),
        pairs=pairs,
        position=position,
        data={
            "students": list(map(_student, marks.results)),
            "selections": [[position[result.id] for result in each] for each in selections],
            "pairs": [_pair(pair, position) for pair in pairs],
        },
        script=script,
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
    )
    return page.encode()


def distribution(marks: Marks) -> list[tuple[str, int]]:
    """Students at each whole score or, when there are other scores or too many, in each tenth."""
    top, scores = marks.max_score, [result.score for result in marks.graded]
    if top <= MOST_WHOLE_SCORES and all(value == int(value) for value in [top, *scores]):
        counts = Counter(map(int, scores))
        return [(str(score), counts[score]) for score in range(int(top) + 1)]
    counts = Counter(int(round(BANDS * score / top, 6)) for score in scores)
    return [(f"{100 * band // BANDS}%", counts[band]) for band in range(BANDS + 1)]


def _filters(marks: Marks, pairs: Sequence[Pair]) -> dict[str, list[Result]]:
    paired = {student.id for pair in pairs for student in pair.students}
    everyone = marks.results
    filters = {
        "Everyone": everyone,
        "No mark": [r for r in everyone if not r.is_settled],
        "Under half marks": [r for r in marks.graded if not r.reaches(50)],
        "Full marks": [r for r in marks.graded if r.reaches(100)],
        "Late": [r for r in everyone if r.late],
        "Adjusted": [r for r in everyone if r.adjustments],
        "Possible copy": [r for r in everyone if r.id in paired or r.is_solution],
    }
    for name in marks.points:
        verdicts = ((r, r.report.functions[name]) for r in marks.with_verdicts)
        filters[f"Has not passed {name}"] = [r for r, v in verdicts if v.status != "passed"]
    return {label: results for label, results in filters.items() if results}


def _student(result: Result) -> dict[str, Any]:
    return {
        "title": one_line(result.title),
        "path": one_line(result.path),
        "feedback": feedback_body(result),
        "code": "\n".join(map(printable, plain_text(result.source.rstrip()).split("\n"))),
        "faults": _faults(result),
    }


def _faults(result: Result) -> list[dict[str, Any]]:
    """A wrong answer has no one line to blame, so then its whole function is marked."""
    failed = {n: v for n, v in result.report.functions.items() if v.status == "failed"}
    blocks = sketch(result.source).blocks if failed else {}
    faults = []
    for name, verdict in failed.items():
        if lines := [verdict.line] if verdict.line else name in blocks and list(blocks[name].span):
            words = one_line(f"{name}: {verdict.mistake or verdict.message} {verdict.clue}")
            faults.append({"lines": lines, "words": words.strip()})
    return faults


def _pair(pair: Pair, position: dict[str, int]) -> dict[str, Any]:
    return {
        "students": [position[student.id] for student in pair.students],
        "evidence": [one_line(each.words) for each in pair.evidence],
        "lines": [
            sorted({line for each in pair.evidence for line in each.lines[side]}) for side in (0, 1)
        ],
    }
