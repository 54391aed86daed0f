"""The preview server."""

import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any


class SiteHandler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    # Some systems' own tables call a script plain text, which browsers refuse to run.
    extensions_map = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}  # noqa: RUF012

    def end_headers(self) -> None:
        named_by_content = "/assets/" in getattr(self, "path", "")
        self.send_header(
            "Cache-Control", "max-age=31536000, immutable" if named_by_content else "no-cache"
        )
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        """Keep the terminal for the address."""


class SiteServer(ThreadingHTTPServer):
    # On Windows this would let us bind a port that another program is serving on.
    allow_reuse_address = sys.platform != "win32"


def preview_server(folder: Path, port: int) -> SiteServer:
    """A server on loopback, on the given port or, if that is taken or reserved, on a free one."""
    handler = partial(SiteHandler, directory=folder)
    try:
        return SiteServer(("127.0.0.1", port), handler)
    except OSError:
        return SiteServer(("127.0.0.1", 0), handler)
