"""`classify-lab grade`: submissions in, marks out."""

import io
import re
import sys
from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from classifylab.cli.errors import plain_errors
from classifylab.cli.options import OneExercise, Points, Seed
from classifylab.errors import InputError
from classifylab.locations import DEFAULT_EXERCISE
lazy from classifylab.author.exercise import Exercise, load_exercise
lazy from classifylab.classroom.class_list import ClassList
lazy from classifylab.classroom.decisions.applying import Rulings
lazy from classifylab.classroom.decisions.reading import Decisions, read_decisions
lazy from classifylab.classroom.gradebooks.sheets import read_sheet
lazy from classifylab.classroom.marking import Interrupted, grade_batch
lazy from classifylab.classroom.outputs import Gradebook, Outputs
lazy from classifylab.classroom.practice import problem_names
lazy from classifylab.classroom.progress_bar import progress_bar
lazy from classifylab.classroom.results import full_points
lazy from classifylab.classroom.spreadsheets import read_number
lazy from classifylab.classroom.submissions.finding import find_submissions
lazy from classifylab.classroom.text import one_line

app = typer.Typer()

BELOW_THRESHOLD, INTERRUPTED = 1, 130


class Format(StrEnum):
    table = "table"
    json = "json"
    csv = "csv"
    junit = "junit"
    gradescope = "gradescope"


FORMAT_BY_SUFFIX = {
    "": Format.table,
    ".txt": Format.table,
    ".json": Format.json,
    ".csv": Format.csv,
    ".xml": Format.junit,
}


def read_points(
    settings: list[str] | None,
    exercise: Exercise,
    problems: Sequence[str] = (),
    with_code: bool = True,
) -> dict[str, float]:
    """What everything is worth, from settings such as "nearest=2" or "nearest=2,distance=0.5"."""
    chosen = {}
    for setting in settings or []:
        for pair in re.split(r",(?!\d)", setting):
            name, _, text = pair.partition("=")
            if (value := read_number(text)) is None:
                raise InputError(f'--points takes FUNCTION=N, such as nearest=2, not "{pair}".')
            chosen[name.strip()] = value
    return full_points(chosen, exercise, problems, with_code)


@app.command()
def grade(
    paths: Annotated[
        list[Path], typer.Argument(metavar="PATH...", help="Files, folders and zips, in any mix.")
    ],
    exercise_name: OneExercise = DEFAULT_EXERCISE,
    format: Annotated[
        Format | None,
        typer.Option(case_sensitive=False, help="A table, unless --output's ending says another."),
    ] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="Write the marks to this file.")
    ] = None,
    feedback: Annotated[
        Path | None, typer.Option(help="Write a zip of each student's feedback, for the LMS.")
    ] = None,
    report: Annotated[Path | None, typer.Option(help="Write an HTML class report.")] = None,
    gradebook: Annotated[
        Path | None,
        typer.Option(help="Your Canvas gradebook export or Moodle worksheet, to fill in a copy."),
    ] = None,
    filled: Annotated[
        Path | None, typer.Option(help="Where that copy goes, if not NAME-filled.csv beside it.")
    ] = None,
    column: Annotated[
        str | None, typer.Option(help="The gradebook column to fill, by part of its title.")
    ] = None,
    replace_marks: Annotated[
        bool, typer.Option("--replace-marks", help="Overwrite marks already in the gradebook.")
    ] = False,
    decisions: Annotated[
        Path | None,
        typer.Option(help="Your CSV file of marks by hand, part credit, penalties and comments."),
    ] = None,
    practice: Annotated[
        list[str] | None,
        typer.Option(metavar="KIND|PAGE", help="Mark these problems in progress files too."),
    ] = None,
    no_code: Annotated[
        bool, typer.Option("--no-code", help="Mark the practice problems alone.")
    ] = False,
    points: Points = None,
    seed: Seed = None,
    jobs: Annotated[
        int | None, typer.Option("--jobs", "-j", min=1, help="Submissions to grade at once.")
    ] = None,
    one_student: Annotated[
        bool, typer.Option("--one-student", help="All the files are one student's.")
    ] = False,
    fail_under: Annotated[
        float | None,
        typer.Option(min=0, max=100, metavar="PERCENT", help="Exit with 1 if anyone scores less."),
    ] = None,
) -> None:
    """Grade students' code, from a single file to a whole Canvas or Moodle download."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # Windows would redirect in a local code page.
    with plain_errors():
        format = format or _format_for(output)
        exercise = load_exercise(exercise_name)
        if no_code and not practice:
            raise InputError("--no-code needs --practice, or there is nothing to mark.")
        problems = problem_names(
            kind.strip() for each in practice or [] for kind in each.split(",")
        )
        weights = read_points(points, exercise, problems, with_code=not no_code)
        decided, book = read_decisions(decisions) if decisions else Decisions(), None
        if gradebook:
            copy = filled or gradebook.with_name(f"{gradebook.stem}-filled.csv")
            book = Gradebook(read_sheet(gradebook, column), copy)
        elif filled or column or replace_marks:
            raise InputError("--filled, --column and --replace-marks need --gradebook.")
        outputs = Outputs(format.value, output, feedback, report, book)
        batch = find_submissions(paths, exercise, one_student=one_student)
        outputs.check(batch, [*paths, exercise.path, *filter(None, [gradebook, decisions])])
        students = ClassList(
            batch.submissions, decided, book.sheet if book else None, replace_marks
        )
        rulings = Rulings(decided, students, weights)
        try:
            with progress_bar(len(batch.submissions)) as advance:
                marks = grade_batch(batch, exercise, rulings, seed, jobs, advance)
        except Interrupted as interruption:
            marks = interruption.marks
        for notice in outputs.write(marks):
            typer.echo(one_line(notice), err=True)
    if marks.unfinished:
        raise typer.Exit(INTERRUPTED)
    if fail_under is not None and not all(result.reaches(fail_under) for result in marks.results):
        typer.echo(f"Not every submission reaches {fail_under:g}%.", err=True)
        raise typer.Exit(BELOW_THRESHOLD)


def _format_for(output: Path | None) -> Format:
    if format := FORMAT_BY_SUFFIX.get(output.suffix.lower() if output else ""):
        return format
    raise InputError(
        f"Marks cannot be written as {output}. End the name in .csv (for a spreadsheet), .json, "
        ".xml or .txt, or give --format. For a web page, use --report."
    )
