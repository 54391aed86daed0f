import sys

import pytest

from classifylab.labs.shared import prompt
from classifylab.labs.shared.prompt import File, Place

SOURCE = """\
def half(x):
    print("halving", x)
    return x / 2
def quarter(x):
    return half(half(x))
def broken(x)
    return x
"""
SCRIPT = """\
def half(x):
    return x / 2
if __name__ == "__main__":
    result = half(5)
    print("got", result)
"""


def enter(text, earlier=(), source=SOURCE):
    return prompt.enter(File("mine", source, ["half", "broken"], []), list(earlier), text)


@pytest.mark.parametrize(
    "text", ["half(3)", "  half(3) ", ">>> half(3)", "x = 3; half(x)", "half(len(“abc”))"]
)
def test_an_entry_gives_its_prints_and_its_value(text):
    answer = enter(text)
    assert (answer.printed, answer.value, answer.error) == ("halving 3\n", "1.5", "")


def test_an_error_leads_to_the_students_own_lines():
    answer = enter("quarter('a')")
    assert answer.places == [
        Place(5, "quarter", "return half(half(x))"),
        Place(3, "half", "return x / 2"),
    ]
    assert "TypeError" in answer.error
    assert "line 6" in enter("broken(1)").error


def test_variables_outlast_an_edit_and_a_stepping():
    earlier = ["from random import random", "xs = [random()]", "xs.append(half(8))"]
    before = enter("xs", earlier)
    assert (before.printed, before.value[-6:]) == ("", ", 4.0]")
    prompt.trace(File("mine", SOURCE, ["half", "broken"], []), [*earlier, "xs"], "xs.clear()")
    assert enter("xs", [*earlier, "xs"]).value == before.value
    after = enter("xs", earlier, SOURCE.replace("/ 2", "/ 4"))
    assert after.value == before.value.replace("4.0]", "2.0]")
    assert "NameError" in enter("xs").error


def test_earlier_entries_are_not_run_again_while_nothing_changes():
    enter("import time; then = time.perf_counter_ns()", source=SCRIPT)
    earlier = ["import time; then = time.perf_counter_ns()"]
    assert enter("then", earlier, SCRIPT).value == enter("then", [*earlier, "then"], SCRIPT).value


def test_a_runaway_is_stopped_and_never_entered_again(monkeypatch):
    monkeypatch.setattr(prompt, "STEPS_PER_ENTRY", 1000)
    main = sys.modules["__main__"]
    answer = enter("%run", source="while True: pass")
    assert sys.modules["__main__"] is main
    assert ("too long" in answer.error, answer.can_repeat) == (True, False)


def test_the_file_runs_as_a_script():
    assert "NameError" in enter("result", source=SCRIPT).error
    assert enter("%run mine.py", source=SCRIPT).printed == "got 2.5\n"
    assert enter("result", ["%run mine.py"], SCRIPT).value == "2.5"
    assert enter("%run mine.py").places == [Place(6, "<module>", "def broken(x)")]
    trace = prompt.trace(File("mine", SCRIPT, [], []), [], "%run")
    assert [step.line for step in trace.steps] == [1, 3, 4, 2, 2, 5, 5]
