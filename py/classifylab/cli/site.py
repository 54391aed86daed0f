"""`classify-lab serve` and `classify-lab export`."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from classifylab.cli.errors import plain_errors
lazy from classifylab.publish.export import built_site, export_site
lazy from classifylab.publish.server import preview_server

app = typer.Typer()


@app.command()
def serve(port: Annotated[int, typer.Option(min=0, max=65535)] = 8000) -> None:
    """Preview the site on this machine."""
    with plain_errors(), preview_server(built_site(), port) as server, suppress(KeyboardInterrupt):
        typer.echo(f"Classify Lab is at http://127.0.0.1:{server.server_port}/ (Ctrl-C stops it)")
        server.serve_forever()


@app.command()
def export(folder: Path) -> None:
    """Write the static site into a folder, ready for any web server."""
    with plain_errors():
        export_site(folder)
    typer.echo(f"The site is in {folder}")
