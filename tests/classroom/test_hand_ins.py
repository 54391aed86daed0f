"""Notebooks, work that was not read, and students who must not be merged, for two exercises."""

import json
from types import SimpleNamespace

import pytest

from classifylab.classroom import grade
from classifylab.classroom.submissions import sources
from classifylab.classroom.submissions.attempts import work_in
from classifylab.classroom.submissions.choosing import choose
from classifylab.classroom.submissions.finding import find_submissions
from classifylab.classroom.submissions.tree import MB
from classroom.builders import choices, code, found, notebook, write, zipped
from exercises.built_in import CLASSIFY

SCORING = SimpleNamespace(
    name="my-scoring",
    names=("accuracy",),
    starter="def given(x):\n    return x\n\n\ndef accuracy(truth, guess):\n    return 0.0\n",
)
NO_MARK = "unreadable"
BOTH = {"ada": "a", "bo": "b"}

# In a name, @ is the exercise's. As a content, a small letter is an attempt with that tag, a
# capital is the same in a notebook, and - is the untouched starter.
LAYOUTS = {
    "loose": ({"ada.ipynb": "A", "bo.py": "b"}, BOTH),
    "wrong endings": (
        {"ada.py": "A", "bo.ipynb.json": "B", "cy.txt": "C", "di": "D", "ed.ipynb": "e"},
        BOTH | {"cy": "c", "di": "d", "ed": "e"},
    ),
    "beside the starter": (
        {
            "ada/@.py": "-",
            "ada/@.ipynb": "A",
            "ada/.ipynb_checkpoints/@-checkpoint.ipynb": "C",
            "bo/@.py": "-",
            "bo/work/Untitled3.json": "B",
            "cy/@.py": "-",
            "cy/answers.txt": "c",
        },
        BOTH | {"cy": "c"},
    ),
    "beside its export": (
        {"ada.py": "a", "ada.ipynb": "C", "bo/Lab 3.ipynb": "C", "bo/lab_3.py": "b"},
        BOTH,
    ),
    "one student's folder": ({"@.py": "-", "lab.ipynb": "A"}, {"class": "a"}),
    "the starter beside a class": (
        {"@.py": "-", "all/ada.py": "a", "all/bo.py": "b", "cy.py": "c", "di.py": "d"},
        {"all": NO_MARK, "cy": "c", "di": "d", "@": "starter"},
    ),
    "canvas": (
        {
            "ada_11_901_@.ipynb": "C",
            "ada_11_902_@-1.ipynb": "A",
            "bo_12_903_@.py": "-",
            "bo_12_904_Copy_of_lab.ipynb": "B",
            "cy_13_905_@.py": "-",
            "cy_13_link.html": "a link",
        },
        {"11": "a", "12": "b", "13": NO_MARK},
    ),
    "canvas, one student": ({"ada_11_901_@.py": "a", "ada_11_902_lab.ipynb": "B"}, {"11": "a"}),
    "moodle": (
        {"Ada_21_assignsubmission_file/x.ipynb": "A", "Bo_22_assignsubmission_file_@.ipynb": "B"},
        {"21": "a", "22": "b"},
    ),
    "github classroom": (
        {
            f"lab-{student}/{name}": content
            for student, work in {"ada": "A", "bo": "-"}.items()
            for name, content in {
                "@.py": "-",
                "@.ipynb": work,
                "README.md": "Read me.",
                "data/points.csv": "1,2",
                "tests/test_lab.py": "def test_it(): assert True",
                ".github/workflows/classroom.yml": "on: push",
            }.items()
        }
        | {"lab-bo/@.ipynb": notebook("")},
        {"lab-ada": "a", "lab-bo": "starter"},
    ),
    "a loose report": ({"ada.py": "-", "ada.docx": "PK", "bo.py": "b"}, BOTH | {"ada": NO_MARK}),
    "small sections": (
        {"mon/ada.py": "a", "mon/bo.py": "a", "tue/cy.ipynb": "C", "tue/di.py": "-"},
        {"mon": NO_MARK, "tue": NO_MARK},
    ),
    "small sections, one file not renamed": (
        {"mon/@.py": "a", "mon/bo.py": "b", "tue/cy.py": "c", "tue/di.py": "d"},
        {"mon": NO_MARK, "tue": NO_MARK},
    ),
    "a section among students": (
        {"ada/@.py": "a", "bo/@.py": "b", "more/x/cy/@.py": "c", "more/x/di/@.py": "-"},
        BOTH | {"more": NO_MARK},
    ),
    "a large section among students": (
        {f"{name}/@.py": "a" for name in ("ada", "bo", "more")}
        | {f"more/{name}.py": "b" for name in ("cy", "di", "ed")},
        {"ada": "a", "bo": "a", "more": NO_MARK},
    ),
    "drafts among students": (
        {"ada/@.py": "a", "ada/try.py": "c", "ada/Untitled.ipynb": "D", "bo/@.py": "b"},
        BOTH,
    ),
    "surnames for endings": ({"j.smith": "A", "j.jones": "A"}, {"j": NO_MARK}),
    "named like one Canvas user": (
        {"cs_101_20231_ada.py": "a", "cs_101_20232_bo.py": "-"},
        {"101": NO_MARK},
    ),
    "named like one Canvas user, in folders": (
        {"ada/cs_101_2026_@.py": "a", "bo/cs_101_2026_@.py": "a"},
        {"101": NO_MARK},
    ),
}


def content_for(key, exercise):
    if len(key) > 1:
        return key
    if key == "-":
        return "# starter\n" + exercise.starter
    attempt = f"# {key.lower()}\n" + "".join(f"def {n}(*a): return 1\n" for n in exercise.names)
    return notebook(attempt) if key.isupper() else attempt


@pytest.mark.parametrize("exercise", [CLASSIFY, SCORING], ids=lambda exercise: exercise.name)
@pytest.mark.parametrize("layout", LAYOUTS)
def test_layouts(tmp_path, layout, exercise):
    keys, tags = LAYOUTS[layout]
    files = {name.replace("@", exercise.name): content_for(keys[name], exercise) for name in keys}
    expected = {id.replace("@", exercise.name): tag for id, tag in tags.items()}
    assert found(write(tmp_path / "class", files), exercise=exercise) == expected
    write(tmp_path, {"class.zip": zipped(files)})
    assert found(tmp_path / "class.zip", exercise=exercise) == expected


def test_the_advice_on_a_doubtful_folder_settles_it(tmp_path):
    files = {"mon/x/ada.py": code("a"), "mon/x/bo.py": code("a"), "tue/cy.py": code("c")}
    message = choices(write(tmp_path, files))["mon"].message
    assert message.startswith("mon/x may hold several students' work: ada.py, bo.py. If it does")
    assert found(tmp_path / "mon/x") == {"ada": "a", "bo": "a"}
    [one] = find_submissions([tmp_path / "mon/x"], CLASSIFY, one_student=True).submissions
    assert choose(one.items, CLASSIFY).status == "graded"


def test_a_notebook_and_its_export_given_one_by_one_are_one_student(tmp_path):
    write(tmp_path, {"ada.py": CLASSIFY.starter, "ada.ipynb": notebook(code("a"))})
    assert found(*tmp_path.iterdir()) == {"ada": "a"}


ELSEWHERE = {
    "work.pdf": (b"%PDF-1.7", "classify.py earns nothing, but the work may be in work.pdf"),
    "work.rar": (b"Rar!", "may be in work.rar"),
    "photos/1.jpg": (b"\xff\xd8", "may be in photos/1.jpg"),
    "link.txt": ("It is on my drive.", "may be in link.txt"),
    "README.md": (code("a"), "may be in README.md"),
    "test_classify.py": (code("a"), "may be in test_classify.py"),
    "mine.py": ("def euclid(a, b): return 0", "may be in mine.py"),
    "big.py": (code("a") + " " * MB, "big.py is larger than the limit of 1 MB"),
    "work.zip": (b"PK", "work.zip cannot be read"),
    "cut.ipynb": (notebook(code("a"))[:-40], "cut.ipynb: The notebook is damaged: it is cut short"),
    "page.ipynb": ("<!DOCTYPE html>", "page.ipynb is a web page"),
    "signed.py": ("# Ada\n" + notebook(code("a")), "signed.py is a damaged notebook"),
    "empty.ipynb": ("", "empty.ipynb is not a notebook"),
    "text.ipynb": (notebook("", ("markdown", code("a"))), "work in cell 2, which is not run"),
}


@pytest.mark.parametrize("name", ELSEWHERE)
def test_the_starter_gets_no_mark_beside_work_that_was_not_read(tmp_path, name):
    content, cause = ELSEWHERE[name]
    [choice] = choices(write(tmp_path, {"classify.py": CLASSIFY.starter, name: content})).values()
    assert choice.status == NO_MARK
    assert cause in choice.message


@pytest.mark.parametrize(
    ("name", "content", "outcome"),
    [
        ("classify.ipynb", notebook(code("a")), "a"),
        ("classify.ipynb", notebook(code("a"))[:-40], NO_MARK),
        ("classify (1).py", code("a"), NO_MARK),
        ("final.ipynb", notebook(code("a")), NO_MARK),
        ("scratch.py", "distance = 5\nnearest = nearest([], [], 1)", "begun"),
    ],
    ids=range(5),
)
def test_a_begun_file_is_never_graded_in_place_of_a_fuller_one(tmp_path, name, content, outcome):
    begun = "# begun\n" + CLASSIFY.starter.replace("raise NotImplementedError", "return 1", 1)
    write(tmp_path, {"ada/classify.py": begun, f"ada/{name}": content})
    assert found(tmp_path) == {"ada": outcome}


def test_a_0_is_a_mark_only_when_everything_was_read(tmp_path):
    wrong, right = "def distance(a, b): return -1", notebook("!ls", CLASSIFY.solution)
    files = {"ada/classify.py": wrong, "bo/classify.py": wrong, "cy/classify.ipynb": right}
    results = grade(write(tmp_path, files | {"bo/x.pdf": "", "cy/x.pdf": ""}), jobs=1).results
    assert [(r.status, r.score) for r in results] == [("graded", 0), (NO_MARK, 0), ("graded", 8)]
    assert "may be in x.pdf" in results[1].message


def test_outputs_count_only_towards_the_limit_on_a_notebook(tmp_path, monkeypatch):
    monkeypatch.setattr(sources, "MAX_NOTEBOOK_BYTES", 3 * MB)
    large, huge = (notebook(code("a"), output="A" * size * MB) for size in (2, 3))
    data = json.dumps({"points": "A" * 2 * MB})
    write(tmp_path, {"ada.ipynb": large, "bo.py": large, "cy.ipynb": huge, "data.json": data})
    assert found(tmp_path) == {"ada": "a", "bo": "a", "cy": NO_MARK}
    assert choices(tmp_path)["cy"].message == "cy.ipynb is larger than the limit of 3 MB."


@pytest.mark.parametrize(
    ("source", "is_work"),
    [
        (SCORING.starter + "\nprint(accuracy([], []))", False),
        ('def accuracy(t, g):\r\n  """Doc.\r\nreturn 1"""\r\n  # return 1\r\n  pass\r\n', False),
        ("def accuracy(\n    t,\n    g=(),\n) -> float: ...", False),
        ("# def accuracy(t, g): return 1\naccuracy = 0.5", False),
        ("import scoring\naccuracy = scoring.accuracy", False),
        ("def accuracy(t, g):\n# Mine\n\tprint(1)\n\traise NotImplementedError", True),
        ("def accuracy(t, g)\n\u00a0\u00a0return 1", True),
        ("def accuracy(t, g:\n  return 1", True),
        ("def accuracy(t, g):\nreturn 1", True),
        ("class Scorer:\n    def accuracy(self): return 1", True),
        ("accuracy = lambda t, g: 1", True),
        ("accuracy = metrics.accuracy_score  # Borrowed", True),
    ],
)
def test_what_counts_as_work(source, is_work):
    assert bool(work_in(source, SCORING)) == is_work
