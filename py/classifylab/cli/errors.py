"""How every command refuses bad input."""

from collections.abc import Iterator
from contextlib import contextmanager

import typer

from classifylab.errors import InputError


@contextmanager
def plain_errors() -> Iterator[None]:
    """Turn a refusal or a file error into one line on standard error and exit status 2."""
    try:
        yield
    except BrokenPipeError:
        raise  # Output piped into `head` is no error, and Typer ends quietly on it.
    except (InputError, OSError) as error:
        message = "".join(c if c.isprintable() or c == "\n" else "?" for c in _wording(error))
        typer.echo(f"Error: {message}", err=True)
        raise typer.Exit(2) from None


def _wording(error: Exception) -> str:
    if isinstance(error, OSError) and error.filename:
        return f"{error.filename}: {error.strerror}."
    return str(error)
