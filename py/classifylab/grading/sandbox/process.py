"""One sandbox: a Deno process that answers requests, and is replaced when it cannot go on."""

import subprocess
import sys
import threading
from collections.abc import Sequence
from contextlib import ExitStack, suppress

import psutil

from classifylab.errors import InputError
from classifylab.grading.protocol import Job
from classifylab.grading.sandbox.launch import launch

SECONDS_TO_START = 120
CRASHED = 70  # As in serve.js.
MOST_TRIES = 5
SECONDS_BETWEEN_LOOKS = 0.1
MOST_IDLE_LOOKS = 1200
# A busy sandbox cannot notice that the command has gone. This can, when its input closes.
REAPER = "import os, sys; sys.stdin.read(); os.kill(int(sys.argv[1]), 9)"


class SandboxLost(InputError):
    """Something other than the code under test kept ending the sandbox."""


class Sandbox:
    """One thread at a time may call `run`. Any thread may call `close`."""

    def __init__(self, libraries: Sequence[str] = ()) -> None:
        self._libraries = libraries
        self._process: subprocess.Popen[bytes] | None = None
        self._ready = False
        self._cleanup = ExitStack()
        self._closed = False
        self._lock = threading.Lock()

    def run(self, job: Job) -> str | None:
        """The runner's reply, or None if the code crashed it or used up its time.

        A run that ends in any other way says nothing about the code, so it is done again.
        """
        request = job.request.encode()
        for _ in range(MOST_TRIES):
            process = self.start()
            self._ready = self._ready or bool(_exchange(process, b"", SECONDS_TO_START)[0])
            if not self._ready:
                self._give_up_if_broken(process)
                continue
            frame, overran = _exchange(process, len(request).to_bytes(4) + request, job.seconds)
            if frame and frame[0] and not overran:
                return frame[1:].decode(errors="replace")
            if not frame:
                process.wait()
            self._discard()
            if frame:
                return frame[1:].decode(errors="replace")
            if overran or process.returncode == CRASHED:
                return None
        raise SandboxLost(f"The sandbox was ended from outside {MOST_TRIES} times in a row.")

    def start(self) -> subprocess.Popen[bytes]:
        """Begin to start, if need be, without waiting."""
        with self._lock:
            if self._closed:
                raise RuntimeError("The sandbox is closed.")
            if not self._process:
                self._process, self._ready = self._own(launch(self._libraries)), False
                reaper = [sys.executable, "-I", "-S", "-c", REAPER, str(self._process.pid)]
                pipes = {"stdin": subprocess.PIPE, "stderr": subprocess.DEVNULL}
                self._own(subprocess.Popen(reaper, start_new_session=True, **pipes))  # type: ignore[call-overload]
            return self._process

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

    def _own(self, process: subprocess.Popen[bytes]) -> subprocess.Popen[bytes]:
        self._cleanup.callback(process.wait)
        self._cleanup.enter_context(suppress(OSError))  # A pipe may hold an unsent request.
        self._cleanup.enter_context(process)
        self._cleanup.callback(process.kill)
        return process

    def _give_up_if_broken(self, process: subprocess.Popen[bytes]) -> None:
        assert process.stderr
        process.kill()
        reason = process.stderr.read().decode(errors="replace").strip()
        self._discard()
        if reason:
            raise InputError(f"The sandbox could not start. {reason}")

    def _discard(self) -> None:
        with self._lock:
            self._process = None
            self._cleanup.close()


def _exchange(
    process: subprocess.Popen[bytes], message: bytes, seconds: float
) -> tuple[bytes, bool]:
    """Send a message. Returns the frame that answers it, if any, and whether time ran out.

    A frame's first byte says whether the process is fit to take another request.
    """
    assert process.stdin and process.stdout
    done, overran = threading.Event(), threading.Event()
    watchdog = threading.Thread(target=_watch, args=(process, seconds, done, overran))
    watchdog.start()
    frame = b""
    try:
        with suppress(OSError):
            process.stdin.write(message)
            process.stdin.flush()
            size = int.from_bytes(process.stdout.read(4)) + 1
            frame = process.stdout.read(size)
            frame = frame if len(frame) == size else b""
    finally:
        done.set()
        watchdog.join()
    return frame, overran.is_set()


def _watch(
    process: subprocess.Popen[bytes],
    seconds: float,
    done: threading.Event,
    overran: threading.Event,
) -> None:
    """Count only the time for which the process is running, so that load and pauses are free."""
    if done.wait(SECONDS_BETWEEN_LOOKS):
        return
    with suppress(psutil.Error):
        watched = psutil.Process(process.pid)
        used, idle_looks, last = 0.0, 0, sum(watched.cpu_times()[:2])
        while used < seconds and idle_looks < MOST_IDLE_LOOKS:
            if done.wait(SECONDS_BETWEEN_LOOKS):
                return
            before, last = last, sum(watched.cpu_times()[:2])
            # Deno compiles on other threads, whose time is not the student's.
            used += min(last - before, SECONDS_BETWEEN_LOOKS)
            idle_looks = 0 if last > before else idle_looks + 1
        if used >= seconds:
            overran.set()
        process.kill()
