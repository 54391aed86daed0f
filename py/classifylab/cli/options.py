"""Options that several commands take."""

from typing import Annotated

import typer

EXERCISE_HELP = "An exercise file of your own, or the name of a built-in one."

OneExercise = Annotated[str, typer.Option("--exercise", metavar="FILE", help=EXERCISE_HELP)]
Exercises = Annotated[
    list[str] | None,
    typer.Option("--exercise", metavar="FILE", help=f"{EXERCISE_HELP} Repeatable."),
]
PublishSolution = Annotated[
    bool, typer.Option("--publish-solution", help="Let students see your exercise's solution.")
]
Points = Annotated[
    list[str] | None,
    typer.Option(metavar="FUNCTION=N", help="Change what a function is worth. Repeatable."),
]
Seed = Annotated[
    int | None, typer.Option(help="Fixes the random cases, which are otherwise fresh each run.")
]
