"""The `classify-lab` command. Its imports are lazy, so that it starts quickly."""

import typer

from classifylab.cli import author, evaluate, grade, package, site, worksheet
from classifylab.cli.signals import stopping_like_ctrl_c

app = typer.Typer(
    help="Set and grade exercises, compare classifiers on a table, and publish the lessons.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,  # Importing Rich would double the wait for help.
)
for commands in (grade, author, worksheet, evaluate, site, package):
    for command in commands.app.registered_commands:
        command.short_help = command.callback.__doc__  # Or the list of commands cuts it short.
    app.add_typer(commands.app)


@app.callback()
def before_any_command(context: typer.Context) -> None:
    context.with_resource(stopping_like_ctrl_c())
