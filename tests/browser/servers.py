"""Loopback servers for the browser tests."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

SUB_PATH = "/courses/ml/"


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *args):
        pass

    def reply(self, status, body, **headers):
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name.replace("_", "-"), value)
        self.end_headers()
        self.wfile.write(body if isinstance(body, bytes) else body.encode())


class PoorHost(Quiet):
    """Serves below any one folder of /courses, and refuses `.mjs` and `.wasm` as IIS does."""

    def do_GET(self):
        _, courses, _, path = [*self.path.split("/", 3), "", ""][:4]
        if courses != "courses" or path.endswith((".mjs", ".wasm")):
            return self.send_error(404)
        self.path = "/" + path
        return super().do_GET()


class Server(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, request, client_address):
        """Closing a page drops its connections."""


@contextmanager
def serving(handler, **settings):
    with Server(("127.0.0.1", 0), partial(handler, **settings)) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
