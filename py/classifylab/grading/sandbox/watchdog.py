"""Kills a sandbox whose run has used up its time."""

import subprocess
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

import psutil

SECONDS_BETWEEN_LOOKS = 0.05
MOST_IDLE_SECONDS = 120


@dataclass
class Allowance:
    """It counts only the time for which the process is running, so load and pauses are free."""

    seconds: float
    silent_seconds: float
    used: float = 0
    last_pulse: float = 0
    idle: float = 0

    @property
    def is_spent(self) -> bool:
        return self.used >= min(self.seconds, self.last_pulse + self.silent_seconds)

    def hear_pulse(self) -> None:
        self.last_pulse = self.used

    def count(self, seconds: float) -> None:
        # Deno compiles on other threads, whose time is not the student's.
        self.used += min(seconds, SECONDS_BETWEEN_LOOKS)
        self.idle = 0 if seconds else self.idle + SECONDS_BETWEEN_LOOKS


class Watchdog:
    """One thread for the life of a process, as starting one would take a good part of a run."""

    def __init__(self, process: subprocess.Popen[bytes]) -> None:
        self.has_bitten = False
        """Whether it killed the process for using up an allowance."""
        self._process = process
        self._allowance: Allowance | None = None
        self._lock = threading.Lock()
        self._closed = threading.Event()
        threading.Thread(target=self._watch, daemon=True).start()

    @contextmanager
    def allowing(self, allowance: Allowance) -> Iterator[None]:
        self._allowance = allowance
        try:
            yield
        finally:
            with self._lock:  # So that no run is killed for the time of the one before.
                self._allowance = None

    def close(self) -> None:
        self._closed.set()

    def _watch(self) -> None:
        with suppress(psutil.Error):
            watched = psutil.Process(self._process.pid)
            seen, last = None, 0.0
            while not self._closed.wait(SECONDS_BETWEEN_LOOKS):
                before, last = last, sum(watched.cpu_times()[:2])
                with self._lock:
                    if seen and seen is self._allowance:
                        seen.count(last - before)
                        self.has_bitten = seen.is_spent
                        if self.has_bitten or seen.idle >= MOST_IDLE_SECONDS:
                            self._process.kill()
                            return
                    seen = self._allowance
