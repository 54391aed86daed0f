"""A file's later runs do no more than they must, and give what a full run would."""

import json
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from author.courses import answers_to, course
from classifylab.author.compiling import compile_suite
from classifylab.grading.judge.marking import grade
from classifylab.grading.protocol import Job, loading_request, read_request, write_request
from classifylab.grading.values import encode_call
from exercises.built_in import CLASSIFY
from grading.helper import PLAIN, WITH_COUNTER, edited, lost, sandbox, suite_of, with_body

WRONG_DISTANCE = with_body("distance", "return 1")
AWKWARD = {
    "a syntax error": edited("def distance(a, b):", "def distance(a, b)"),
    "a stub again": f"{WRONG_DISTANCE}\ndef nearest(points, query, k):\n    pass\n",
    "a lost import": edited("import math", "", WRONG_DISTANCE),
    "other names": edited("distance(points[i], query)", "distance(q=query, p=points[i])").replace(
        "def distance(a, b):", "def distance(p, q):"
    ),
    "a library": with_body("distance", "import numpy\nreturn numpy.hypot(*a)"),
}


def recorded(source, change=lambda request: request, exercise=CLASSIFY):
    """The report, and the requests that led to it."""
    requests = []

    def run(job):
        requests.append(change(read_request(job.request)))
        return sandbox().run(job._replace(request=write_request(requests[-1])))

    return grade(source, suite_of(exercise, 0), run), requests


def test_a_request_arrives_whole():
    texts = [encode_call([text], {}) for text in ('two\nlines "quoted"', "\u2028\r", "")]
    request = loading_request("x = 1\ny = '\u2028'\n", "probe", ["f", "g", "h"], [], [])
    for name, arguments in {"f": texts[:2], "g": [], "h": texts[2:]}.items():
        request["calls"][name] = {"arguments": arguments, "costs": [0] * len(arguments)}
    assert read_request(write_request(request)) == request


@pytest.mark.parametrize("source", AWKWARD.values(), ids=AWKWARD)
def test_later_runs_need_no_parsing_and_end_the_same(source):
    def without_source(request):
        return request | {"source": ""} if request["packed"] else request

    report, requests = recorded(source, without_source)
    assert lost(report) == ["distance"]
    assert sum(not request["source"] for request in requests) >= 2
    assert report == recorded(source, lambda request: request | {"packed": ""})[0]


def test_a_file_too_deep_to_pack_is_parsed_each_time():
    report, requests = recorded(f"{WRONG_DISTANCE}\ndeep = {'lambda: ' * 1100}0\n")
    assert lost(report) == ["distance"]
    assert len(requests) > 2 and not any(request["packed"] for request in requests)


@pytest.mark.parametrize(
    ("result", "searches", "failing"),
    [
        ("merge(items[:1], merge_sort(items[1:])) if items else []", 0, []),
        ("merge(items[:1], merge_sort(items[1:])) if items else []  # sorted", 1, []),
        ("sorted(items)", 1, ["merge_sort"]),
        ("ｓｏｒｔｅｄ(items)", 1, ["merge_sort"]),
        ("sor\u200bted(items)", 1, ["merge_sort"]),
    ],
)
def test_the_source_itself_is_searched_if_it_may_hold_a_forbidden_name(result, searches, failing):
    right = answers_to("sorting")["loops"].code.partition("def merge_sort")[0]
    right = right.replace("sorted", "merged")
    source = f"{right}def merge_sort(items):\n    return {result}\n"
    report, requests = recorded(source, exercise=course("sorting"))
    assert [request["packed"] for request in requests if request["forbidden"]] == [""] * searches
    assert [name for name in lost(report) if "merge" in name] == failing


def test_only_the_helpers_that_stand_in_are_sent():
    _, requests = recorded(WRONG_DISTANCE)
    sent = {request["helpers"] for request in requests} - {""}
    assert [[name for name in CLASSIFY.names if f"def {name}(" in each] for each in sent] == [
        ["distance"]
    ]


@pytest.mark.parametrize(("source", "is_tried"), [(PLAIN, False), (WITH_COUNTER, True)])
def test_another_kind_of_value_is_tried_only_if_the_file_has_one(source, is_tried):
    report, requests = recorded(with_body("word_prob", "return 0.5", source))
    assert lost(report) == ["word_prob"]
    assert any(request["samples"] for request in requests) == is_tried


def test_known_mistakes_are_worked_out_once_however_many_ask():
    jobs, turn = [], threading.Lock()

    def run(job):
        time.sleep(0.001)  # So that the other thread gets to ask.
        with turn:
            jobs.append(job)
            return sandbox().run(job)

    suite = compile_suite(CLASSIFY, 0, run)
    jobs.clear()
    with ThreadPoolExecutor(2) as threads:
        one, other = threads.map(suite.mistakes_of, ["count_words"] * 2)
    assert len(jobs) == len(one) == len(other) > 0


@pytest.mark.parametrize(("turn", "steps"), [("pass", 1), ("repr(None)", 3)])
def test_steps_are_counted_whether_or_not_built_ins_poll(turn, steps):
    """`repr` is a call and a poll."""
    request = loading_request(f"for _ in range(200_000): {turn}", "probe", [])
    reply = json.loads(sandbox().run(Job(write_request(request), 60)))
    assert reply["loading_cost"] == pytest.approx(200_000 * steps, abs=10_000)


def test_a_changed_argument_is_spelt_out_even_if_its_result_is_reused():
    reusing = edited(
        "    result = []\n    for pair", "    result = kept\n    kept.clear()\n    for pair"
    )
    report, _ = recorded(
        "kept = []\n" + edited("pairs.sort()", "pairs.sort(); query.clear()", reusing)
    )
    assert "] into []" in report.functions["nearest"].message
