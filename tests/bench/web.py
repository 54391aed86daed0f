"""A browser, and a server that compresses, allows caching and can be slow, as real ones do."""

import gzip
import mimetypes
import threading
import time
from contextlib import contextmanager
from functools import cache
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.sync_api import sync_playwright

from browser.servers import Quiet, serving
from classifylab.locations import SITE
from tasks.chromium import find_chromium
from tasks.site.runtime import PYODIDE, WHEELS_FOLDER

STOCK_PAGE = """<!doctype html><link rel="icon" href="data:,"><script type="module">
import { loadPyodide } from "./pyodide/pyodide.mjs";
const wheel = new URLSearchParams(location.search).get("wheel");
const python = await loadPyodide({ packages: wheel ? [location.origin + wheel] : [] });
python.runPython(wheel ? "import numpy; numpy.ones(3).sum()" : "1 + 1");
performance.mark("stock-ready");
</script>"""
FOLDERS = {"site": SITE, "pyodide": PYODIDE, "wheels": WHEELS_FOLDER}
CHUNK = 16_384


class Sent(NamedTuple):
    path: str
    size: int
    asked_at: float


def stored(path):
    _, folder, name = [*path.split("/", 2), ""][:3]
    return STOCK_PAGE.encode() if folder == "stock.html" else (FOLDERS[folder] / name).read_bytes()


@cache
def content(path):
    """The bytes to send, and whether the server gzipped them."""
    if path.endswith((".bin", ".zip", ".whl", ".woff")):
        return stored(path), False
    return gzip.compress(stored(path), 6), True


class Line:
    """One connection to the internet, shared by every request."""

    def __init__(self):
        self.bits_a_second, self.sent = None, []
        self._turn = threading.Lock()

    def wait_for(self, size):
        if self.bits_a_second:
            with self._turn:
                time.sleep(8 * size / self.bits_a_second)


@contextmanager
def server():
    line = Line()

    class Handler(Quiet):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def do_GET(self):
            path = self.path.partition("?")[0]
            body, gzipped = content(path)
            line.sent.append(Sent(path, len(body), time.time()))
            kind = "text/javascript" if path.endswith("js") else mimetypes.guess_type(path)[0]
            headers = {"Content_Encoding": "gzip"} if gzipped else {}
            self.reply(
                200,
                b"",
                Content_Type=kind or "application/octet-stream",
                Content_Length=len(body),
                Cache_Control="max-age=600",
                **headers,
            )
            step = CHUNK if line.bits_a_second else len(body)
            for start in range(0, len(body), step):
                line.wait_for(len(body[start : start + step]))
                self.wfile.write(body[start : start + step])

    with serving(Handler) as origin:
        yield origin, line


@contextmanager
def new_profile():
    """A page in a profile on disk, which caches compiled code as a student's would."""
    with sync_playwright() as playwright, TemporaryDirectory() as folder:
        context = playwright.chromium.launch_persistent_context(
            folder, executable_path=find_chromium(), viewport={"width": 1200, "height": 900}
        )
        context.set_default_timeout(300_000)
        page = context.pages[0]
        page.wait_for_timeout(1500)  # For the browser to finish starting.
        yield page
        context.close()
