"""What each student is told, as plain text, and the zip that an LMS takes back."""

import re
from pathlib import Path
from textwrap import indent
from zipfile import ZIP_DEFLATED, ZipFile

from classifylab.classroom.results import Marks, Result
from classifylab.classroom.text import number, printable
from classifylab.grading.report import Verdict

UNSAFE_IN_FILE_NAME = re.compile(r'[\x00-\x1f\x7f/\\:*?"<>|]|^[.~]')


def feedback_text(result: Result) -> str:
    if not result.graded:
        return printable(f"Not graded. {result.message}\n")
    score = f"Score: {number(result.score)} out of {number(result.max_score)}"
    paragraphs = [score + (" (handed in late)" if result.late else ""), remarks(result)]
    for name, verdict in result.report.functions.items():
        points = f"{number(result.earned(name))}/{number(result.points[name])}"
        heading = f"{name}: {verdict.status.replace('_', ' ')} ({points})"
        paragraphs.append(f"{heading}\n{indent(explanation(verdict), '    ')}".rstrip())
    return printable("\n\n".join(filter(None, paragraphs)) + "\n")


def remarks(result: Result) -> str:
    """All that is said about a submission as a whole."""
    return "\n".join(filter(None, [result.message, *result.report.notes]))


def explanation(verdict: Verdict) -> str:
    details = {
        "Line": verdict.line,
        "Call": verdict.call,
        "Expected": verdict.expected,
        "Got": verdict.got,
        "Printed": verdict.prints.rstrip() if verdict.status == "failed" else "",
    }
    lines = [
        f"{label + ':':<10}" + str(value).replace("\n", "\n" + " " * 10)
        for label, value in details.items()
        if value
    ]
    return printable("\n".join([verdict.message, *lines]).strip())


def write_feedback(marks: Marks, path: Path) -> list[str]:
    """Write the zip. Return the students whom their LMS gives no way to send a file to."""
    unreachable, taken = [], set()
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        for position, result in enumerate(marks.results, 1):
            name = _file_name(result)
            if name is None:
                unreachable.append(result.title)
                continue
            if name.casefold() in taken:
                name = f"{name.removesuffix('.txt')} ({position}).txt"
            taken.add(name.casefold())
            archive.writestr(name, feedback_text(result))
    return unreachable


def _file_name(result: Result) -> str | None:
    name = result.label.feedback_name() if result.label else f"{result.id}.txt"
    return name and UNSAFE_IN_FILE_NAME.sub("-", name)
