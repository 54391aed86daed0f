"""One sandbox: a Deno process that answers requests, and is replaced when it cannot go on."""

import struct
import subprocess
import sys
import threading
from collections.abc import Sequence
from contextlib import ExitStack, closing, suppress
from enum import IntEnum
from typing import NamedTuple

from classifylab.errors import InputError
from classifylab.grading.protocol import Job
from classifylab.grading.sandbox.launch import launch
from classifylab.grading.sandbox.watchdog import Allowance, Watchdog

SECONDS_TO_START = 120
CRASHED = 70  # As in serve.js.
MOST_TRIES = 5
FRAME_HEAD = struct.Struct(">IB")
# A busy sandbox cannot notice that the command has gone. This can, when its input closes.
REAPER = "import os, sys; sys.stdin.read(); os.kill(int(sys.argv[1]), 9)"


class Kind(IntEnum):
    REQUEST = 0
    CALLS_TO_EXPECT = 1
    REPLY = 2
    LAST_REPLY = 3
    """The process cannot be put back as it was, and so ends."""
    PULSE = 4


class Frame(NamedTuple):
    kind: int
    body: bytes


class SandboxLost(InputError):
    """Something other than the code under test kept ending the sandbox."""


class Sandbox:
    """One thread at a time may call `run`. Any thread may call `close`."""

    def __init__(self, libraries: Sequence[str] = ()) -> None:
        self._libraries = libraries
        self._process: subprocess.Popen[bytes] | None = None
        self._watchdog: Watchdog
        self._is_up = False
        self._calls_to_expect = self._calls_sent = b""
        self._cleanup = ExitStack()
        self._closed = False
        self._lock = threading.Lock()

    def expect(self, calls: Sequence[str]) -> None:
        """Name the calls that most requests will make, so that they are unpacked only once."""
        self._calls_to_expect = "\n".join(calls).encode()

    def run(self, job: Job) -> str | None:
        """The runner's reply, or None if the code crashed it or used up its time.

        A run that ends in any other way says nothing about the code, so it is done again.
        """
        request = Frame(Kind.REQUEST, job.request.encode())
        for _ in range(MOST_TRIES):
            process = self.start()
            if not self._get_ready():
                self._give_up_if_broken(process)
                continue
            reply = self._exchange(request, job.seconds, job.silent_seconds)
            overran = self._watchdog.has_bitten
            if not reply:
                process.wait()
            if not reply or reply.kind == Kind.LAST_REPLY or overran:
                self._discard()
            if reply:
                return reply.body.decode(errors="replace")
            if overran or process.returncode == CRASHED:
                return None
        raise SandboxLost(f"The sandbox was ended from outside {MOST_TRIES} times in a row.")

    def start(self) -> subprocess.Popen[bytes]:
        """Begin to start, if need be, without waiting."""
        with self._lock:
            if self._closed:
                raise RuntimeError("The sandbox is closed.")
            if not self._process:
                self._process = self._own(launch(self._libraries))
                self._watchdog = self._cleanup.enter_context(closing(Watchdog(self._process)))
                self._is_up, self._calls_sent = False, b""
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

    def _get_ready(self) -> bool:
        self._is_up = self._is_up or bool(self._exchange(None, SECONDS_TO_START))
        if self._is_up and self._calls_sent != (calls := self._calls_to_expect):
            self._is_up = bool(self._exchange(Frame(Kind.CALLS_TO_EXPECT, calls), SECONDS_TO_START))
            self._calls_sent = calls
        return self._is_up

    def _exchange(
        self, frame: Frame | None, seconds: float, silent_seconds: float | None = None
    ) -> Frame | None:
        """Send the frame, if any, and wait for the reply. None if the process ends first."""
        assert self._process and self._process.stdin and self._process.stdout
        inward, outward = self._process.stdin, self._process.stdout
        allowance = Allowance(seconds, silent_seconds or seconds)
        with self._watchdog.allowing(allowance), suppress(OSError, struct.error):
            if frame:
                inward.write(FRAME_HEAD.pack(len(frame.body), frame.kind) + frame.body)
                inward.flush()
            while True:
                size, kind = FRAME_HEAD.unpack(outward.read(FRAME_HEAD.size))
                if kind != Kind.PULSE:
                    body = outward.read(size)
                    return Frame(kind, body) if len(body) == size else None
                allowance.hear_pulse()
        return None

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
