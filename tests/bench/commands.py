"""Times the command as a teacher runs it."""

import compileall
import json
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil

from classifylab.locations import PACKAGE

COMMAND = Path(sys.executable).with_name("classify-lab")
# As installing does, and has done for the peers.
compileall.compile_dir(PACKAGE, quiet=1)


class Graded(NamedTuple):
    seconds: float
    megabytes: float
    """The peak, of the command and its sandboxes together."""
    scores: list


def seconds_for(*arguments):
    start = time.perf_counter()
    subprocess.run([COMMAND, *arguments], check=True, capture_output=True)
    return time.perf_counter() - start


def grade(*arguments):
    with tempfile.TemporaryFile() as output, ThreadPoolExecutor() as thread:
        start, peak = time.perf_counter(), 0
        command = [COMMAND, "grade", "--format=json", *arguments]
        process = psutil.Popen(command, stdout=output, stderr=subprocess.DEVNULL)
        ending = thread.submit(process.wait)
        while wait([ending], timeout=0.2).not_done:
            with suppress(psutil.Error):
                peak = max(peak, sum(p.memory_info().rss for p in [process, *process.children()]))
        seconds = time.perf_counter() - start
        output.seek(0)
        rows = json.load(output)["submissions"]
    assert {row["status"] for row in rows} == {"graded"}
    return Graded(seconds, peak / 2**20, [row["score"] for row in rows])
