"""Marks as a teacher reads them in a terminal. Students' text goes in as Text, never as markup."""

from statistics import mean, median
from typing import TextIO

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from classifylab.classroom.reports.feedback import adjustment_lines, feedback_body, seed_line
from classifylab.classroom.reports.feedback_zip import unreachable
from classifylab.classroom.results import Marks, Result
from classifylab.classroom.text import number, one_line
from classifylab.wording import counted

SYMBOLS = {"passed": ("✓", "green"), "failed": ("✗", "red"), "not_attempted": ("·", "dim")}
BAR_WIDTH = 20
MISTAKES_SHOWN = 5


def show_marks(marks: Marks, out: TextIO) -> None:
    """One student's feedback in full, or a class's table and summary."""
    console = Console(file=out)
    console.print(Text(seed_line(marks.seed), "dim"), soft_wrap=True)
    if len(marks.results) == 1:
        [result] = marks.results
        console.print(Text(one_line(result.title), "bold"))
        console.print(_coloured(feedback_body(result)), soft_wrap=True)
        if not result.is_settled and result.advice:
            console.print(Text(result.advice), soft_wrap=True)
    elif marks.results:
        console.print(_students(marks))
        if marks.graded:
            console.print(_summary(marks))
        if marks.with_verdicts:
            console.print(_pass_rates(marks))
        if marks.mistakes():
            console.print(_mistakes(marks))


def why_no_marks(marks: Marks) -> dict[str, str]:
    """All that the teacher is told of each student who has no mark, by id."""
    reasons = {result.id: _notes(result) for result in marks.results if not result.is_settled}
    for result in unreachable(marks):
        if result.id in reasons:
            reasons[result.id] += " Feedback cannot reach this student, so tell them yourself."
    return reasons


def _coloured(feedback: str) -> Text:
    text = Text(feedback)
    for status, (_, style) in SYMBOLS.items():
        text.highlight_regex(rf"(?m)^[\w-]+: {status.replace('_', ' ')} .*", style)
    return text


def _table(*titles: str) -> Table:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    for title in titles:
        is_number = title in ("Score", "Passed", "Students")
        table.add_column(title, justify="right" if is_number else "left", overflow="fold")
    return table


def _students(marks: Marks) -> Table:
    table = _table("Student", "Score", "Functions", "Notes")
    table.columns[1].no_wrap = table.columns[2].no_wrap = True
    reasons = why_no_marks(marks)
    for result in marks.results:
        title = Text(one_line(result.title))
        notes = Text(one_line(reasons.get(result.id) or _notes(result)))
        if result.graded:
            symbols = [SYMBOLS[verdict.status] for verdict in result.report.functions.values()]
            score = f"{number(result.score)}/{number(result.max_score)}"
            table.add_row(title, Text(score), Text.assemble(*symbols), notes)
        else:
            table.add_row(title, Text("–"), Text(result.status.replace("_", " "), "yellow"), notes)
    return table


def _notes(result: Result) -> str:
    functions = result.report.functions
    failed = [name for name, verdict in functions.items() if verdict.status == "failed"]
    statuses = {verdict.status for verdict in functions.values()}
    notes = [
        "Late." if result.late else "",
        "The published solution." if result.is_solution else "",
        f"Fails {', '.join(failed)}." if failed else "",
        "Nothing attempted." if result.has_verdicts and statuses == {"not_attempted"} else "",
        result.message_for_teacher,
        *adjustment_lines(result),
    ]
    return " ".join(filter(None, notes))


def _summary(marks: Marks) -> Text:
    scores = [result.score for result in marks.graded]
    return Text(
        f" Graded {len(scores):,} of {counted(len(marks.results), 'submission')}:"
        f" mean {number(mean(scores))}, median {number(median(scores))},"
        f" out of {number(marks.max_score)}.",
        "bold",
    )


def _pass_rates(marks: Marks) -> Table:
    table = _table("Function", "Passed", "")
    for name in marks.points:
        share = marks.tally(name)["passed"] / len(marks.with_verdicts)
        filled = round(share * BAR_WIDTH)
        bar = Text.assemble(("━" * filled, "green"), ("╌" * (BAR_WIDTH - filled), "dim"))
        table.add_row(name, f"{share:.0%}", bar)
    return table


def _mistakes(marks: Marks) -> Table:
    table = _table("Students", "Function", "Commonest mistakes")
    for (function, title), count in marks.mistakes()[:MISTAKES_SHOWN]:
        table.add_row(f"{count:,}", function, Text(title))
    return table
