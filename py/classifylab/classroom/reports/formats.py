"""The formats that marks can be written in."""

import csv
import json
from collections.abc import Callable
from typing import Any, TextIO
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from classifylab.classroom.reports.feedback import (
    SEED_OPENING,
    adjustment_lines,
    explanation,
    remarks,
    why_ungraded,
)
from classifylab.classroom.results import Marks, Result
from classifylab.classroom.text import number, one_line, printable
from classifylab.spreadsheets import without_formulas
lazy from classifylab.classroom.reports.terminal import show_marks

UNFINISHED = "Grading was interrupted before this submission."
NOT_A_MARK = "This 0 is not a mark: Gradescope needs a number, and nothing was graded."
COLUMNS_BEFORE = ("id", "name", "status", "late", "score", "max_score")
COLUMNS_AFTER = (
    "is_solution",
    "message",
    "path",
    "seed",
    "full_name",
    "mark",
    "out_of",
    "adjustments",
)
JSON_OPENING = '{"submissions": ['
JUNIT_OPENING = '<?xml version="1.0" encoding="UTF-8"?>\n<testsuites name="classify-lab">\n'
# How each format begins, by which an earlier run's file is told from a student's.
OPENINGS = (SEED_OPENING, JSON_OPENING, ",".join(COLUMNS_BEFORE), JUNIT_OPENING, '{\n  "score": ')


def write_table(marks: Marks, out: TextIO) -> None:
    show_marks(marks, out)


def write_json(marks: Marks, out: TextIO) -> None:
    """A student at a time, so that a large class is never in memory twice."""
    out.write(JSON_OPENING)
    for position, result in enumerate(marks.results):
        out.write(("," if position else "") + "\n" + json.dumps(_submission_json(result)))
    rest = {
        "exercise": marks.exercise.name,
        "seed": marks.seed,
        "unused_decisions": marks.unused_decisions,
        "unfinished": marks.unfinished,
        "ignored": marks.ignored,
    }
    out.write(f"\n], {json.dumps(rest).removeprefix('{')}\n")


def _submission_json(result: Result) -> dict[str, Any]:
    return {
        "id": result.id,
        "name": result.name,
        "path": result.path,
        "status": result.status,
        "message": result.message_for_teacher,
        "late": result.late,
        "score": result.score,
        "max_score": result.max_score,
        "full_name": result.full_name,
        "mark": result.mark,
        "out_of": result.out_of,
        "adjustments": [each._asdict() for each in result.adjustments],
        "is_solution": result.is_solution,
        "notes": result.report.notes,
        "functions": {
            name: {**vars(verdict), "score": result.earned(name), "max_score": result.points[name]}
            for name, verdict in result.report.functions.items()
        },
    }


def write_csv(marks: Marks, out: TextIO) -> None:
    columns = [*COLUMNS_BEFORE, *map(_column_of, marks.points), *COLUMNS_AFTER]
    rows = [_csv_row(result) for result in marks.results]
    for id in marks.unfinished:
        rows.append({"id": _text_cell(id), "status": "unfinished", "message": UNFINISHED})
    writer = csv.DictWriter(out, columns, lineterminator="\n")
    writer.writeheader()
    writer.writerows({**row, "seed": marks.seed} for row in rows)


def _column_of(function: str) -> str:
    """An exercise may well have a function called `score`."""
    return f"{function}()" if function in COLUMNS_BEFORE + COLUMNS_AFTER else function


def _csv_row(result: Result) -> dict[str, str]:
    row = {
        "id": result.id,
        "name": result.name,
        "status": result.status,
        "late": "yes" if result.late else "no",
        "max_score": number(result.max_score),
        "is_solution": "yes" if result.is_solution else "no",
        "message": " ".join([result.message_for_teacher, *result.report.notes]).strip(),
        "full_name": result.full_name,
        "out_of": number(result.out_of),
        "adjustments": " | ".join(adjustment_lines(result)),
        "path": result.path,
    }
    if result.graded:
        row |= {"score": number(result.score), "mark": number(result.mark)}
    if result.has_verdicts:
        row |= {_column_of(name): number(result.earned(name)) for name in result.points}
    return {column: _text_cell(value) for column, value in row.items()}


def _text_cell(text: str) -> str:
    return without_formulas(one_line(text))


def write_junit(marks: Marks, out: TextIO) -> None:
    out.write(JUNIT_OPENING)
    for result in marks.results:
        _write_suite(_junit_suite(result), out)
    for id in marks.unfinished:
        suite = _empty_suite(id, {"status": "unfinished", "seed": str(marks.seed)})
        case = SubElement(suite, "testcase", name="grading", classname=one_line(id))
        SubElement(case, "error", message=UNFINISHED)
        _write_suite(suite, out)
    out.write("</testsuites>\n")


def _empty_suite(id: str, facts: dict[str, str]) -> Element:
    suite = Element("testsuite", name=one_line(id))
    properties = SubElement(suite, "properties")
    for name in ("status", "late", "score", "max_score", "seed"):
        SubElement(properties, "property", name=name, value=facts.get(name, ""))
    return suite


def _junit_suite(result: Result) -> Element:
    suite = _empty_suite(result.id, _csv_row(result) | {"seed": str(result.seed)})
    for name, verdict in result.report.functions.items():
        case = SubElement(suite, "testcase", name=name, classname=one_line(result.id))
        if verdict.status != "passed":
            kind = "failure" if result.has_verdicts else "error"
            fault = SubElement(case, kind, message=one_line(verdict.message), type=verdict.status)
            fault.text = explanation(result, name)
    if text := "\n".join([remarks(result), *adjustment_lines(result)]).strip():
        SubElement(suite, "system-out").text = printable(text)
    return suite


def _write_suite(suite: Element, out: TextIO) -> None:
    for total, tag in {"tests": "testcase", "failures": "failure", "errors": "error"}.items():
        suite.set(total, str(len(suite.findall(f".//{tag}"))))
    indent(suite, level=1)
    out.write(f"  {tostring(suite, encoding='unicode')}\n")


def write_gradescope(marks: Marks, out: TextIO) -> None:
    """The results.json of a single student."""
    result = next(iter(marks.results), None)
    if result and result.graded:
        score, tests = result.score, _gradescope_tests(result)
        output = remarks(result) + ("\nHanded in late." if result.late else "")
    else:
        score, tests = 0, []
        output = f"{NOT_A_MARK}\n{why_ungraded(result) if result else UNFINISHED}"
    overall = result.adjustments_to("") if result else []
    output = "\n".join([output, *map(str, overall)])
    results = {
        "score": score,
        "output": printable(output).strip(),
        "output_format": "text",
        # Not in the text: a student who knew a fixed seed could resubmit a table of its answers.
        "extra_data": {"seed": marks.seed, "status": result.status if result else "unfinished"},
        "tests": tests,
    }
    out.write(json.dumps(results, indent=2) + "\n")


def _gradescope_tests(result: Result) -> list[dict[str, Any]]:
    return [
        {
            "name": name,
            "number": str(position),
            "score": result.earned(name),
            "max_score": result.points[name],
            "status": "passed" if verdict.status == "passed" else "failed",
            "output": explanation(result, name),
            "output_format": "text",
            "visibility": "visible",
        }
        for position, (name, verdict) in enumerate(result.verdicts_that_count.items(), 1)
    ]


WRITERS: dict[str, Callable[[Marks, TextIO], None]] = {
    "table": write_table,
    "json": write_json,
    "csv": write_csv,
    "junit": write_junit,
    "gradescope": write_gradescope,
}
