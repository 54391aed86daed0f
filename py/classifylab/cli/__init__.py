"""The `classify-lab` command. Its imports are lazy, so that it starts quickly."""

import typer

from classifylab.cli import author, evaluate, grade, package, site, worksheet
from classifylab.cli.signals import stopping_like_ctrl_c

app = typer.Typer(
    help="Set and grade exercises, compare classifiers on a table, and publish the lessons.",
    no_args_is_help=True,
    add_completion=False,
)
for commands in (grade, author, worksheet, evaluate, site):
    app.add_typer(commands.app)
app.add_typer(package.app, name="package")


@app.callback()
def before_any_command(context: typer.Context) -> None:
    context.with_resource(stopping_like_ctrl_c())
