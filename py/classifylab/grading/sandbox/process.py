"""One sandbox: a Deno process that answers requests, and is replaced when it cannot go on."""

import subprocess
import threading
from contextlib import suppress

from classifylab.errors import InputError
from classifylab.grading.judge import Job
from classifylab.grading.sandbox.launch import launch

SECONDS_TO_START = 120


class Sandbox:
    """One thread may call `run`. Any thread may call `close`."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._closed = False
        self._lock = threading.Lock()

    def run(self, job: Job) -> str | None:
        """The runner's reply, or None if it crashed or ran out of time."""
        process = self._process or self._start()
        request = job.request.encode()
        reply = _exchange(process, len(request).to_bytes(4, "big") + request, job.seconds)
        if reply is None or not reply[1]:
            self._discard()
        return reply[0].decode(errors="replace") if reply else None

    def close(self) -> None:
        with self._lock:
            self._closed = True
            if self._process:
                self._process.kill()

    def __enter__(self) -> Sandbox:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
        self._discard()

    def _start(self) -> subprocess.Popen[bytes]:
        with self._lock:
            if self._closed:
                raise RuntimeError("The sandbox is closed.")
            process = self._process = launch()
        assert process.stderr
        if _exchange(process, b"", SECONDS_TO_START) is None:
            process.kill()
            reason = process.stderr.read().decode(errors="replace").strip()
            self._discard()
            raise InputError(f"The sandbox could not start. {reason}")
        return process

    def _discard(self) -> None:
        with self._lock:
            process, self._process = self._process, None
        if process:
            # Leaving the block closes the pipes, one of which may hold an unsent request.
            with suppress(OSError), process:
                process.kill()
            process.wait()


def _exchange(
    process: subprocess.Popen[bytes], message: bytes, seconds: float
) -> tuple[bytes, bool] | None:
    """Send a message. Returns the reply, and whether the process is fit to take another."""
    assert process.stdin and process.stdout
    watchdog = threading.Timer(seconds, process.kill)
    watchdog.start()
    try:
        process.stdin.write(message)
        process.stdin.flush()
        header = process.stdout.read(5)
        size = int.from_bytes(header[:4], "big")
        reply = process.stdout.read(size)
    except OSError:
        return None
    finally:
        watchdog.cancel()
        watchdog.join()
    if len(header) < 5 or len(reply) < size:
        return None
    return reply, bool(header[4]) and process.poll() is None
