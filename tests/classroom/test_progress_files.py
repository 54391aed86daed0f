import pytest

from classifylab import classroom
from classifylab.author.exercise import load_exercise
from classifylab.classroom import marking
from classifylab.labs.progress.progress import export
from classifylab.practice.catalogue import generate
from classroom.builders import (
    choices,
    code,
    found,
    in_shared_sandbox,
    progress,
    saved,
    solved,
    write,
    zipped,
)
from exercises.built_in import CLASSIFY
from grading.helper import FIXTURES

FILE = "classify-lab-progress.json"


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"ada.json": progress(code("a")), "bo.txt": progress(code("b"))}, {"ada": "a", "bo": "b"}),
        ({f"ada/{FILE}": progress(code("a")), "bo/x.py": code("b")}, {"ada": "a", "bo": "b"}),
        ({FILE: progress(code("old")), "classify.py": code("new")}, {"class": "new"}),
        ({FILE: progress(code("new")), "classify.py": CLASSIFY.starter}, {"class": "new"}),
        (
            {f"ada/{FILE}": progress(code("old")), "ada/hw.py": code("a"), "bo/x.py": code("b")},
            {"ada": "a", "bo": "b"},
        ),
        (
            {
                f"ada_11_901_{FILE}": progress(code("old")),
                "ada_11_905_classify-lab-progress-1.json": progress(code("new")),
                "bo_12_902_work.zip": zipped({FILE: progress(code("b")).encode("utf-16")}),
            },
            {"11": "new", "12": "b"},
        ),
        (
            {"ada.json": progress(), "bo.json": progress(code("b"))[:-9], "data.json": "{}"},
            {"ada": "missing", "bo": "unreadable"},
        ),
    ],
)
def test_the_code_in_a_progress_file_is_a_hand_in(tmp_path, files, expected):
    assert found(write(tmp_path / "class", files)) == expected


def test_format_one_and_another_exercise(tmp_path):
    [choice] = choices(FIXTURES / "progress-1.json").values()
    assert choice.source == "# current\n"
    text = (
        "from classifylab.author import case, task\n@task\ndef top(xs): return max(xs)\n"
        "@top.cases\ndef _(random): yield case([1])\n"
    )
    own = saved(code="# top\ndef top(xs): return 1")
    write(tmp_path, {"tiny.py": text, "ada.json": progress(code("a"), **{"exercise-tiny": own})})
    exercise = load_exercise(tmp_path / "tiny.py")
    assert found(tmp_path / "ada.json", exercise=exercise) == {"ada": "top"}


def test_each_answer_is_checked_again(tmp_path, monkeypatch):
    monkeypatch.setattr(marking, "grade_sources", in_shared_sandbox)
    right = generate("distance", 3).answer.shown
    problems = {
        "right": solved("distance"),
        "embedded": {"problem-distance@3": saved(seed=3, answer=right)},
        "forged": {"problem-distance": saved(1, seed=3, answer="0")},
        "peeked": {"problem-distance": saved(seed=3, answer=right, **{"revealed-3": True})},
        "idle": {},
    }
    files = {f"{name}/{FILE}": export(items) for name, items in problems.items()}
    files |= {
        f"two/{FILE}": progress(),
        "two/classify-lab-progress (1).json": export(solved("distance")),
        f"broken/{FILE}": "{",
        "broken/classify.py": CLASSIFY.solution,
        "coder/classify.py": CLASSIFY.solution,
        f"old/{FILE}": (FIXTURES / "progress-1.json").read_text(),
    }
    marks = classroom.grade(
        write(tmp_path, files), practice=["distance"], points={"problem-distance": 2}
    )
    assert {r.id: r.score if r.graded else r.status for r in marks.results} == {
        "right": 2,
        "embedded": 2,
        "two": 2,
        "old": 2,
        "forged": 0,
        "peeked": 0,
        "idle": 0,
        "coder": 8,
        "broken": "unreadable",
    }
    assert marks.max_score == 10
