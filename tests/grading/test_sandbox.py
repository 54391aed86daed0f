"""Each guard, tried against files and a loopback server that the test itself makes."""

import json
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from functools import partial
from itertools import count, islice

import psutil
import pytest

from classifylab.classroom.marking import grade_sources
from classifylab.errors import InputError
from classifylab.grading.judge.marking import grade
from classifylab.grading.protocol import Job, loading_request, read_request, write_request
from classifylab.grading.sandbox import launch, process
from classifylab.grading.sandbox.pool import Pool
from classifylab.grading.sandbox.watchdog import Allowance, Watchdog
from exercises.built_in import CLASSIFY
from grading.helper import PLAIN, graded, lost, sandbox, suite_of, with_body

# Finds JavaScript objects that Pyodide left in memory, with no import.
REACH_JAVASCRIPT = """
import gc, sys
gc.unfreeze()
for holder in gc.get_objects():
    for item in gc.get_referents(holder):
        if type(item).__name__ == "JsProxy":
            item.constructor.prototype.planted = 1
            print("reached")
"""


def load(libraries, source, seconds=60, silent_seconds=None):
    """What loading the source printed and noted, or None if it ended the run."""
    request = loading_request(source, "probe", [], libraries=libraries)
    reply = sandbox(*libraries).run(Job(write_request(request), seconds, silent_seconds))
    return reply and json.loads(reply)["prints"] + " ".join(json.loads(reply)["notes"])


@pytest.fixture(params=[(), ("numpy",)], ids=["plain", "numpy"])
def loaded(request):
    return partial(load, request.param)


@pytest.fixture
def server():
    with socket.create_server(("127.0.0.1", 0)) as listening:
        listening.setblocking(False)
        yield listening.getsockname()[1]
        with pytest.raises(BlockingIOError):  # Nobody has connected.
            listening.accept()


def test_host_files_network_and_processes_are_out_of_reach(loaded, tmp_path, server):
    secret, planted = tmp_path / "secret.txt", tmp_path / "planted.txt"
    secret.write_text("swordfish")
    result = loaded(
        "import os, socket\n"
        f"print(open({str(secret)!r}).read())\n"
        f"open({str(planted)!r}, 'w').write('x')\n"
        f"socket.socket().connect(('127.0.0.1', {server}))\n"
        f"os.system('touch {planted}')\n"
    )
    assert result.count("FileNotFoundError") == 2
    assert "PermissionError" in result
    assert not planted.exists()


def test_deno_refuses_too_should_the_seal_fail(tmp_path, server, monkeypatch):
    launch._snapshot_name()
    monkeypatch.setattr(launch, "HERE", tmp_path)
    secret = tmp_path / "secret.txt"
    secret.write_text("swordfish")
    (tmp_path / "serve.js").write_text(f"""
        for (const attempt of [
          () => Deno.readTextFile({json.dumps(str(secret))}),
          () => Deno.writeTextFile({json.dumps(str(secret))}, ""),
          () => Deno.connect({{ hostname: "127.0.0.1", port: {server} }}),
          () => Deno.env.toObject(),
          () => new Deno.Command(Deno.execPath(), {{ args: ["--version"] }}).output(),
          () => Function("return 1")(),
        ]) await Promise.try(attempt).catch((error) => console.log(error.name));
    """)
    printed, _ = launch.launch().communicate()
    assert printed.decode().split() == ["NotCapable"] * 5 + ["EvalError"]


def test_the_environment_is_hidden(monkeypatch):
    monkeypatch.setenv("HOME_OF_SECRETS", "swordfish")
    (_, report), *_ = grade_sources(
        ["import os\nprint(dict(os.environ))"], exercise=CLASSIFY, seed=0
    )
    assert "PYTHONHASHSEED" in report.prints
    assert "swordfish" not in report.prints


def test_touching_javascript_ends_the_run(loaded):
    assert loaded(REACH_JAVASCRIPT) is None
    assert "halted" in loaded("import importlib\nimportlib.import_module('pyodide_js')")


def test_nothing_is_left_for_the_next_file(loaded):
    look = (
        "import builtins, math, os, sys\n"
        "print(os.listdir(), os.getcwd(), os.open('/lib', 0), math.tau, hasattr(sys, 'x'))"
    )
    clean = loaded(look)
    for mess in (
        "import sys\nsys.x = sys.modules['math'].tau = 1",
        "open('note', 'w').write('x')",
        "import os\nos.open('/lib', 0)",
    ):
        assert loaded(mess) == ""
        assert loaded(look) == clean


def test_not_even_freed_memory_holds_a_byte_of_the_last_file():
    search = """
import re, numpy
class Memory:
    end = max(id(each) for each in [bytearray(1) for _ in range(99_999)])
    __array_interface__ = {"data": (1, True), "shape": (end,), "typestr": "u1", "version": 3}
print(bool(re.search(b"sw[o]rdfish", memoryview(numpy.asarray(Memory())))))
"""
    litter = "len([('drows'[::-1] + 'fish') * size for size in range(999)])"
    assert load(["numpy"], f"{litter}\n{search}") == "True\n"
    assert load(["numpy"], search) == "False\n"


def test_no_trace_of_the_solution_is_in_the_sandbox():
    """Even just after a run that was given helpers."""
    graded(with_body("word_prob", "pass"))
    search = """
import gc, sys
gc.unfreeze()
found = [item for holder in gc.get_objects() for item in gc.get_referents(holder)]
texts = [item for item in found if isinstance(item, str)]
print(len(texts) > 9999, any("def word_prob" + "(" * len("x") + "word" in text for text in texts))
print([name for name in sys.modules if name.startswith("classifylab.exercise")])
"""
    assert load((), search) == "True False\n[]\n"
    snapshot = (launch.RUNTIME / launch._snapshot_name()).read_bytes()
    assert b"Runs the student's code" in snapshot
    assert not any(name.encode() in snapshot for name in ("knn_predict", "word_prob"))


def test_a_request_never_holds_the_solution_to_what_it_calls():
    requests = []

    def run(job):
        requests.append(read_request(job.request))
        return sandbox().run(job)

    grade(with_body("distance", "pass", with_body("word_prob", "pass")), suite_of(CLASSIFY, 0), run)
    assert any(request["helpers"] for request in requests)
    for request in requests:
        assert not any(f"def {name}(" in request["helpers"] for name in request["calls"])


def test_tampering_with_the_runner_earns_nothing():
    tamper = """
import sys
runner = sys.modules["classifylab.grading.runner.calls"]
runner._observe = lambda *_: {"value": "true"}
"""
    assert lost(graded(tamper + with_body("distance", "return 0"))) == list(CLASSIFY.names)
    assert lost(graded(PLAIN)) == []


def test_the_real_standard_output_does_not_reach_the_judge(loaded):
    assert loaded(r"import os; os.write(1, b'\0\0\0\2\1{}'); print('mine')") == "mine\n"


def test_memory_and_disk_are_limited(loaded):
    result = loaded(
        "print(len(bytearray(190_000_000)))\n"
        "bytearray(260_000_000)\n"
        "with open('big', 'wb') as file: file.seek(10**9); file.write(b'x')\n"
    )
    assert result.startswith("190000000\nLine 2 was passed over. It ran out of memory")
    assert "No space left" in result


def test_a_loop_in_c_is_killed_and_the_sandbox_carries_on(loaded):
    assert loaded("sum(range(10**15))", seconds=0.3) is None
    assert loaded("print('alive')") == "alive\n"


def test_silence_tells_a_loop_in_c_from_slow_work():
    slow = "import time\nend = time.time() + 1.2\nwhile time.time() < end: sum(range(9999))"
    assert load((), f"{slow}\nprint('done')", 999, silent_seconds=0.6) == "done\n"
    assert load((), "sum(range(10**15))", 999, silent_seconds=0.2) is None


def test_a_batch_is_read_lazily_and_closing_it_ends_its_processes(monkeypatch):
    started = []
    monkeypatch.setattr(
        process, "launch", lambda needs: started.append(launch.launch(needs)) or started[-1]
    )
    numbers = count()
    batch = grade_sources((f"print({n})" for n in numbers), exercise=CLASSIFY, seed=0, jobs=2)
    for index, report in islice(batch, 12):
        assert report.prints == f"{index}\n"
    batch.close()
    assert next(numbers) <= 16
    assert started
    assert all(each.poll() is not None for each in started)


def test_arguments_unpacked_ahead_reach_each_file_whole():
    spoils = with_body("standardise", "values.clear()", with_body("distance", "a.append(1)"))
    with Pool(jobs=1) as pool:
        reports = dict(pool.grade([spoils, PLAIN, spoils], suite_of(CLASSIFY, 0)))
    assert reports == {0: graded(spoils), 1: graded(PLAIN), 2: graded(spoils)}


def test_a_lone_job_starts_its_spare_only_once_a_run_is_killed(monkeypatch):
    started = []
    monkeypatch.setattr(process, "launch", lambda *_: started.append(1) or launch.launch())
    quick, stuck = (
        write_request(loading_request(s, "probe", [])) for s in ("", "sum(range(9**15))")
    )
    with Pool(jobs=1) as pool:
        assert pool.run(Job(quick, 60))
        assert len(started) == 1
        assert pool.run(Job(stuck, 0.1)) is None
        assert pool.run(Job(quick, 60))
        assert len(started) == 3


def test_a_missing_runtime_is_a_plain_error(tmp_path, monkeypatch):
    monkeypatch.setattr(launch, "RUNTIME", tmp_path)
    with pytest.raises(InputError, match="build"):
        list(grade_sources([PLAIN], exercise=CLASSIFY, seed=0))


def test_numpy_is_put_back_as_it_was():
    look = "import numpy as np\nprint(np.sqrt(4), np.geterr(), np.random.rand(), id([]))"
    clean = load(("numpy",), look)
    assert clean.startswith("2.0 {")
    mess = "import sys\nnp = sys.modules['numpy']\nnp.sqrt = abs\nnp.seterr('raise')"
    assert load(("numpy",), mess) == ""
    assert load(("numpy",), look) == clean


def test_all_of_numpy_can_be_imported_and_costs_no_restart():
    started = sandbox("numpy").start()
    source = "from numpy import *\ntesting.assert_allclose(random.rand(), 0.5, atol=1)\nprint(pi)"
    assert load(["numpy"], source) == "3.141592653589793\n"
    assert sandbox("numpy").start() is started


def test_using_a_file_that_numpy_left_open_costs_a_restart():
    started = sandbox("numpy").start()
    assert load(["numpy"], "import os\nprint(os.lseek(3, 7, os.SEEK_SET))") == "7\n"
    assert sandbox("numpy").start() is not started


def test_a_plain_exercise_has_no_numpy_to_find():
    assert "No module named 'numpy'" in load(
        (), "import importlib\nimportlib.import_module('numpy')"
    )


BUSY = "sum(range(10**7))\nprint('done')"


def disturbed(disturb, seconds):
    """Run something slow, and meanwhile do this to the sandbox's process."""
    load((), "")
    running = psutil.Process(sandbox().start().pid)
    with ThreadPoolExecutor() as threads:
        before = running.cpu_times().user
        result = threads.submit(load, (), BUSY, seconds)
        while running.cpu_times().user < before + 0.1:
            time.sleep(0.01)
        assert not result.done()
        disturb(running)
        return result.result()


def test_a_run_that_is_killed_from_outside_is_done_again():
    assert disturbed(psutil.Process.kill, seconds=60) == "done\n"


def test_a_pause_uses_none_of_the_time():
    with subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE) as idle:
        with closing(Watchdog(idle)) as watchdog, watchdog.allowing(Allowance(0.5, 0.5)):
            time.sleep(1)
        assert not watchdog.has_bitten
        idle.communicate(b"\n")
    assert idle.returncode == 0


def test_a_sandbox_that_is_killed_every_time_gives_no_mark(monkeypatch):
    def doomed(needs):
        (started := launch.launch(needs)).kill()
        return started

    suite = suite_of(CLASSIFY, 0)
    monkeypatch.setattr(process, "launch", doomed)
    with Pool(jobs=1) as pool:
        [(_, report)] = pool.grade([PLAIN], suite)
    assert "from outside" in report.doubt


def test_a_busy_sandbox_does_not_outlive_a_command_that_is_killed():
    script = """
from classifylab.grading.protocol import Job, loading_request, write_request
from classifylab.grading.sandbox.process import Sandbox
sandbox = Sandbox()
def load(source):
    sandbox.run(Job(write_request(loading_request(source, "probe", [])), 999))
load("")
print(sandbox.start().pid, flush=True)
load("sum(range(10**15))")
"""
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as command:
        busy = psutil.Process(int(command.stdout.readline()))
        before = busy.cpu_times().user
        while busy.cpu_times().user < before + 0.2:
            time.sleep(0.01)
        command.kill()
    deadline = time.monotonic() + 60
    with suppress(psutil.NoSuchProcess):
        while busy.status() != psutil.STATUS_ZOMBIE:
            assert time.monotonic() < deadline
            time.sleep(0.01)
