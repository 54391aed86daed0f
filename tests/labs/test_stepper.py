import json
from functools import cache
from textwrap import dedent

import numpy as np
import pytest

from classifylab.grading.values import encode_call
from classifylab.labs import bridge
from classifylab.labs.shared import failing_call, prompt, tracing
from classifylab.labs.shared.previews import LONGEST, Previews
from exercises.built_in import CLASSIFY
from grading.helper import PLAIN, WITH_COUNTER, line_of, suite_of, with_body


@cache
def suite():
    return suite_of(CLASSIFY, 0).to_json()


def ask(name, **arguments):
    return json.loads(bridge.answer(name, json.dumps(arguments)))["value"]


def failures(source):
    """Each failure's verdict and replay, as the page gets them."""
    replies = []
    while "request" in (
        step := ask("exercise.grade", suite=suite(), source=source, replies=replies)
    ):
        replies.append(ask("exercise.run", request=step["request"]))
    return {
        name: (step["report"]["functions"][name], *each) for name, each in step["replays"].items()
    }


def replayed(name, source, edited=None):
    verdict, request, outcome = failures(source)[name]
    return verdict, failing_call.trace(request, outcome, edited or source)


def trace_of(source, call, libraries=()):
    return prompt.trace(prompt.File("mine", dedent(source).lstrip(), [], list(libraries)), [], call)


def story(trace):
    return [f"{step.caption} {step.value}".strip() for step in trace.steps]


def variables(trace, position):
    """For each frame at one step, each variable's value and change."""
    frames = [trace.frames[each] for each in trace.steps[position].frames]
    return {
        title: {name: (value, change) for name, value, change in held} for title, _, held in frames
    }


def test_a_trace_goes_into_helpers_and_marks_what_changes():
    source = """
        LIMIT = 9
        def add(items, item):
            items.append(min(item, LIMIT))
        def f(n):
            kept = []
            add(kept, n)
            print(kept)
            n += 1
            return n
    """
    trace = trace_of(source, "f(2)")
    assert story(trace) == [
        "`f` is called. Line 5 is next.",
        "Line 6 is next.",
        "`add` is called. Line 3 is next.",
        "`add` returns None",
        "Line 7 is next.",
        "Line 8 is next.",
        "Line 9 is next.",
        "`f` returns 3",
    ]
    assert variables(trace, 1) == {"f": {"n": ("2", ""), "kept": ("[]", "new")}}
    assert variables(trace, 3) == {
        "add": {"items": ("[2]", "was []"), "item": ("2", "")},
        "f": {"n": ("2", ""), "kept": ("[2]", "was []")},
        "Globals": {"LIMIT": ("9", "")},
    }
    assert variables(trace, 6)["f"]["n"] == ("3", "was 2")
    assert [step.depth for step in trace.steps] == [1, 1, 2, 2, 1, 1, 1, 1]
    assert [step.printed for step in trace.steps if step.printed] == [trace.steps[5].printed]
    assert (trace.steps[5].printed, trace.start, trace.notes) == ("[2]\n", 0, [])


def test_loops_within_a_line_show_each_turn():
    source = "def f():\n    return max([x for x in (1, 2)], key=lambda y: -y) + sum(z for z in [7])"
    trace = trace_of(source, "f()")
    assert story(trace)[1:] == [
        *["The loop on line 2 ends a turn."] * 2,
        "The lambda returns -1",
        "The lambda returns -2",
        "The generator gives 7",
        "`f` returns 8",
    ]
    assert variables(trace, 2)["f"]["x"] == ("2", "was 1")


def test_a_crash_late_in_a_long_run_opens_on_its_last_steps():
    trace = trace_of("def f():\n    for i in range(5000):\n        x = 1 / (4000 - i)", "f()")
    assert story(trace)[trace.start] == "Line 3 raises ZeroDivisionError"
    assert variables(trace, -2)["f"]["i"] == ("4000", "was 3999")
    assert len(trace.steps) == tracing.FIRST_STEPS + tracing.LAST_STEPS
    assert trace.steps[-1].number == 2 * 4001 + 1
    assert "ZeroDivisionError" in trace.ending


@pytest.mark.parametrize(
    "body",
    [
        "while True: pass",
        "while True:\n        try:\n            while True: x = 1\n        except: pass",
    ],
)
def test_an_endless_loop_is_stopped_and_shows_its_last_steps(body):
    trace = trace_of(f"def f():\n    {body}", "f()")
    assert trace.steps[trace.start].number == tracing.MOST_STEPS
    assert "still running" in trace.ending


def test_endless_recursion_shows_the_innermost_calls():
    trace = trace_of("def f(x):\n    return f(x)", "f([1])")
    assert variables(trace, -1)["f"] == {"x": ("[1]", "")}
    assert len(trace.steps[-1].frames) == tracing.MOST_FRAMES + 1
    assert "too deep" in trace.ending


def test_showing_a_value_leaves_no_mark_on_the_run():
    source = """
        class Loud:
            def __repr__(self):
                print("noise")
                return self.missing
        def f(loud, numbers):
            return list(numbers)
    """
    trace = trace_of(source, "f(Loud(), iter([1, 2]))")
    assert variables(trace, 0)["f"] == {
        "loud": ("<Loud>", ""),
        "numbers": ("<list_iterator object>", ""),
    }
    assert (trace.steps[-1].value, trace.steps[-1].printed) == ("[1, 2]", "")


def test_an_array_shows_its_shape():
    trace = trace_of(
        "import numpy as np\ndef f(x):\n    return x.T", "f(np.ones((1, 2)))", ["numpy"]
    )
    assert trace.steps[-1].value == "array([[1.0], [1.0]]) of shape (2, 1)"


@pytest.mark.parametrize(
    "value",
    [
        10**5000,
        "x" * 10**5,
        [[0.5] * 300] * 300,
        dict.fromkeys(range(10**4), "y" * 999),
        {*range(999)},
    ],
    ids=lambda value: type(value).__name__,
)
def test_a_large_value_is_shown_briefly(value):
    assert 10 < len(Previews().of(value)) <= LONGEST


def test_a_value_that_doubles_at_each_step_never_has_to_be_spelt_out():
    source = "def f(x):\n    for _ in range(100):\n        x = [x, x]"
    assert story(trace_of(source, "f(0)"))[-1] == "`f` returns None"


def test_the_replay_has_the_stand_ins_and_the_kinds_of_value_that_the_tests_used():
    nearly = "return (min(counts[word], 3) + 1) / (total + vocab_size)"
    source = with_body("distance", "return 0", with_body("word_prob", nearly, WITH_COUNTER))
    source = with_body("nearest", "return [distance(points[0], query)]", source)
    found = failures(source)
    verdict, request, outcome = found["nearest"]
    trace = failing_call.trace(request, outcome, source)
    assert trace.steps[-1].value == verdict["got"] == "[9.0]"
    assert [note[:31] for note in trace.notes] == ["A correct `distance` stands in "]
    assert failing_call.as_python(request) == verdict["call"]
    trace = failing_call.trace(*found["word_prob"][1:], source)
    assert variables(trace, 0)["word_prob"]["counts"][0].startswith("Counter(")


def test_the_calls_before_are_made_again_if_they_matter():
    body = """
        for word in sum(emails, []):
            seen[word] = seen.get(word, 0) + 1
        return dict(seen)
    """
    verdict, trace = replayed("count_words", with_body("count_words", body) + "seen = {}\n")
    assert trace.steps[-1].value == verdict["got"]
    assert variables(trace, 0)["Globals"]["seen"][0] != "{}"
    assert trace.notes == [failing_call.AFTER_OTHERS]


def test_the_same_call_can_be_stepped_through_after_an_edit():
    edited = "\n\n" + PLAIN
    verdict, trace = replayed("distance", with_body("distance", "return 0"), edited)
    assert trace.steps[-1].value == verdict["expected"]
    assert trace.steps[-1].line == line_of("return math.sqrt(total)", edited)
    assert trace.notes == [failing_call.NOT_AS_TESTED]


def test_a_call_sent_to_the_prompt_is_whole_and_brings_its_imports():
    call = encode_call([np.array([1.5, np.inf]), list(range(500))], {"k": (1,)})
    text = failing_call.as_python({"calls": {"f": {"arguments": [call]}}})
    source = "def f(a, b, k):\n    return float(a.max()), sum(b), k"
    answer = prompt.enter(prompt.File("mine", source, [], ["numpy"]), [], text)
    assert answer.value == "(inf, 124750, (1,))"
