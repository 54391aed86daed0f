"""The `classify-lab` command. Its imports are lazy, so that it starts quickly."""

import typer

from classifylab.cli import evaluate, grade, package, site

app = typer.Typer(
    help="Grade classify.py files, compare classifiers on a table, and publish the lessons.",
    no_args_is_help=True,
    add_completion=False,
)
for commands in (grade, evaluate, site):
    app.add_typer(commands.app)
app.add_typer(package.app, name="package")
