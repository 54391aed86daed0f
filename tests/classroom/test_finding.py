import pytest

from classifylab.classroom.submissions.finding import find_submissions
from classifylab.errors import InputError
from classroom.builders import choices, code, found, notebook, write, zipped
from exercises.built_in import CLASSIFY

A, B, C = code("a"), code("b"), code("c")
BOTH = {"ada": "a", "bo": "b"}
HELPER = "def distance(a, b): return 0\n"

LAYOUTS = {
    "flat": ({"ada.py": A, "bo.PY": B, "test_classify.py": C, "README.md": "", "._x.py": C}, BOTH),
    "flat, any names": (
        {"classify.py": A, "v1.2.py": B, "test_taker.py": C, "blank.py": "# blank\n"},
        {"classify": "a", "v1.2": "b", "test_taker": "c", "blank": "blank"},
    ),
    "flat, dated like Canvas": (
        {"ada_2026_10_15.py": A, "bo_2026_10_16.py": B},
        {"ada_2026_10_15": "a", "bo_2026_10_16": "b"},
    ),
    "flat, numbered like Canvas": (
        {f"mutant_{n}_1_x.py": A for n in (1, 2, 3)},
        {f"mutant_{n}_1_x": "a" for n in (1, 2, 3)},
    ),
    "flat, named for the course": (
        {"cs_101_20231_classify.py": A, "cs_101_20232_classify.py": B},
        {"cs_101_20231_classify": "a", "cs_101_20232_classify": "b"},
    ),
    "flat, saved as text": ({"ada.py": A, "bo.txt": B, "notes.txt": "Due on Friday."}, BOTH),
    "flat, with a notebook": (
        {"ada.py.txt": A, "ada.pdf": "", "bo.ipynb": notebook(B), "cy.ipynb": "{}", "di.rar": ""},
        BOTH | {"cy": "unreadable", "di": "missing"},
    ),
    "folders with clutter": (
        {
            "ada/classify.py": A,
            "ada/test_classify.py": C,
            "ada/helpers.py": HELPER,
            "ada/__pycache__/classify.cpython-312.pyc": b"\0",
            "bo/hw/src/Classify.PY": B,
            "bo/tools/pyvenv.cfg": "",
            "bo/tools/lib/classify.py": C,
            "bo/.ipynb_checkpoints/classify.py": C,
            "__MACOSX/ada/._classify.py": b"\0",
            ".DS_Store": b"\0",
        },
        BOTH,
    ),
    "renamed": (
        {
            "ada/classify.py.txt": A,
            "bo/classify (1).py": B,
            "bo/solution.py": C,
            "cy/homework.py": C,
            "cy/helpers.py": HELPER,
            "di/answers.txt": A,
        },
        BOTH | {"cy": "c", "di": "a"},
    ),
    "renamed like Canvas": ({"ada/lab_3_2_classify.py": A, "bo/lab_3_2_classify.py": B}, BOTH),
    "nothing gradable": (
        {"ada/": "", "bo/work.pdf": "", "cy/test_classify.py": C, "di/classify.py": b"%PDF-1.7"},
        {"ada": "missing", "bo": "missing", "cy": "missing", "di": "unreadable"},
    ),
    "zips": ({"ada.zip": zipped({"classify.py": A}), "bo.ZIP": zipped({"x/y.py": B})}, BOTH),
    "wrapped": ({"lab/all/ada/classify.py": A, "lab/all/bo/classify.py": B, "a.txt": ""}, BOTH),
    "wrapped flat zip": ({"inner.zip": zipped({"ada.py": A, "bo.py": B})}, BOTH),
    "wrapped, one empty": (
        {"lab/ada/classify.py": A, "lab/bo/": ""},
        {"ada": "a", "bo": "missing"},
    ),
    "a class of one": ({"ada/src/classify.py": A}, {"ada": "a"}),
    "a class of one, with a draft": ({"ada/classify.py": A, "ada/old.py": B}, {"ada": "a"}),
    "sections": (
        {f"mon/{n}.py": A for n in "123"} | {"tue.zip": zipped({f"{n}/x.py": B for n in "456"})},
        dict.fromkeys("123", "a") | dict.fromkeys("456", "b"),
    ),
    "a small section": (
        {f"mon/{n}/classify.py": A for n in "12345"} | {f"tue/{n}/classify.py": B for n in "67"},
        dict.fromkeys("12345", "a") | dict.fromkeys("67", "b"),
    ),
    "sections of two": (
        {f"{path}/classify.py": A for path in ("mon/1", "mon/2", "tue/3", "tue/4")},
        dict.fromkeys("1234", "a"),
    ),
    "sections and late work": (
        {f"{day}/{day}{n}.py": A for day in "mt" for n in "123"} | {"late/bo.py": B},
        {f"{day}{n}": "a" for day in "mt" for n in "123"} | {"bo": "b"},
    ),
    "everyone keeps two drafts": (
        {f"{name}/v{n}/classify.py": code(n) for name in BOTH for n in "12"},
        dict.fromkeys(BOTH, "unreadable"),
    ),
    "a section beside a student": (
        {f"mon/{n}.py": C for n in "123456"} | {"ada/classify.py": A},
        dict.fromkeys("123456", "c") | {"ada": "a"},
    ),
    "one student keeps many drafts": (
        {f"cy/v{n}.py": code(n) for n in "1234"} | {"ada/classify.py": A, "bo/hw.py": B},
        BOTH | {"cy": "unreadable"},
    ),
    "a folder of late work": (
        {"ada/classify.py": A, "Late/bo/classify.py": B, "Late/cy.py": C},
        BOTH | {"cy": "c"},
    ),
    "a student called Late": (
        {"ada/classify.py": A, "Late/classify.py": B},
        {"ada": "a", "Late": "b"},
    ),
    "signed starter beside the work": (
        {"ada/classify.py": "# Ada\n" + CLASSIFY.starter, "ada/work.py": A, "bo/classify.py": B},
        BOTH,
    ),
    "canvas, uploaded again": (
        {
            "ada_11_901_classify.py": C,
            "ada_11_902_classify (1).py": A,
            "bo_12_903_classify.py": B,
            "bo_12_904_classify-1.py": CLASSIFY.starter,
        },
        {"11": "a", "12": "b"},
    ),
    "starter beside the work": (
        {"ada/classify.py": CLASSIFY.starter, "ada/classify (1).py": A, "bo/classify.py": B},
        BOTH,
    ),
    "ambiguous": (
        {
            "ada/v1.py": A,
            "ada/v2.py": B,
            "bo/x/classify.py": A,
            "bo/y/classify.py": B,
            "cy/one.py": C,
            "cy/copy.py": C.replace("\n", "\r\n"),
            "di/knn.py": HELPER,
            "di/bayes.py": "def count_words(e): return {}\ndef word_prob(*a): ...\n",
        },
        {"ada": "unreadable", "bo": "unreadable", "cy": "c\r", "di": "unreadable"},
    ),
    "canvas": (
        {
            "lovelaceada_11_901_classify.py": A,
            "lovelaceada_11_902_test_classify.py": C,
            "lovelaceada_11_903_notes.pdf": "",
            "bo_LATE_12_904_hw.zip": zipped({"hw/classify.py": B}),
            "cy_13_905_classify.py": A,
            "cy_13_999_classify-1.py": C,
            "di_14_text.html": "",
            "ed_15_906_part-1.py": A,
            "ed_15_907_part-2.py": B,
        },
        {"11": "a", "12": "b", "13": "c", "14": "missing", "15": "unreadable"},
    ),
    "two downloads": (
        {
            "mon.zip": zipped({"ada_11_901_classify.py": A}),
            "tue/all.zip": zipped({"bo_12_902_classify.py": B}),
            "cy/classify.py": C,
        },
        {"11": "a", "12": "b", "cy": "c"},
    ),
    "moodle": (
        {
            "Ada Lovelace_21_assignsubmission_file/src/classify.py": A,
            "Ada Lovelace_21_assignsubmission_onlinetext/onlinetext.html": "",
            "Bo Ø_22_assignsubmission_file_/hw.zip": zipped({"classify.py": B}),
            "Cy_23_assignsubmission_onlinetext_/onlinetext.html": "",
        },
        {"21": "a", "22": "b", "23": "missing"},
    ),
    "moodle, flat": (
        {
            "Ada_21_assignsubmission_file_classify.py": A,
            "Ada_21_assignsubmission_file_old.py": C,
            "Bo_22_assignsubmission_file_lab_1_2_final.py": B,
        },
        {"21": "a", "22": "b"},
    ),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_layout_reads_the_same_as_a_folder_and_as_a_zip(tmp_path, layout):
    files, expected = LAYOUTS[layout]
    assert found(write(tmp_path / "class", files)) == expected
    assert found(write(tmp_path, {"class.zip": zipped(files)}) / "class.zip") == expected


def test_one_students_folder_takes_its_name(tmp_path):
    write(tmp_path, {"ada/classify.py": A, "ada/plot.py": "", "ada/data/x.csv": ""})
    assert found(tmp_path / "ada") == {"ada": "a"}


def test_inputs_mix_and_repeat(tmp_path):
    write(tmp_path, {"ada.py": A, "more/bo.py": B, "x.zip": zipped({"cy.py": C}), "di/": ""})
    paths = [tmp_path / name for name in ("ada.py", "more", "more/bo.py", "x.zip", "di", "ada.py")]
    assert found(*paths) == BOTH | {"cy": "c", "di": "missing"}


def test_a_zip_for_each_student_given_one_by_one(tmp_path):
    files = {f"{name}.zip": zipped({"classify.py": A}) for name in ("a", "b", "c")}
    write(tmp_path, files | {"d.zip": zipped({"hw/classify.py": B}), "e.zip": zipped({"hw.py": C})})
    assert found(*tmp_path.iterdir()) == dict.fromkeys("abc", "a") | {"d": "b", "e": "c"}


def test_students_with_one_name_are_told_apart(tmp_path):
    write(tmp_path, {"mon/ada.py": A, "tue/ada.py": B, "x/classify.py": A, "y/classify.py": B})
    assert found(tmp_path / "mon", tmp_path / "tue") == {"mon/ada.py": "a", "tue/ada.py": "b"}
    assert found(*tmp_path.glob("*/classify.py")) == {"x": "a", "y": "b"}


def test_a_student_in_two_downloads_has_one_row(tmp_path):
    first, second = {"ada_1_5_classify.py": A}, {"ada_LATE_1_9_classify-1.py": B}
    write(tmp_path, {"first.zip": zipped(first), "second.zip": zipped(second)})
    [submission] = find_submissions(tmp_path.iterdir(), CLASSIFY).submissions
    assert (submission.label.late, submission.label.upload) == (True, 9)
    assert submission.remark == "A later upload replaces classify.py."
    assert found(*tmp_path.iterdir()) == {"1": "b"}


def test_what_is_passed_over_is_said(tmp_path):
    files = {"ada/classify.py": A, "ada/old/classify.py": B, "bo/old.py": A, "bo/y.py": B}
    write(tmp_path, files | {"cy/work.pdf": "", "di.pdf": ""})
    assert {id: choice.message for id, choice in choices(tmp_path).items()} == {
        "ada": "Graded classify.py, not old/classify.py.",
        "bo": "Cannot tell which file to grade: old.py, y.py."
        " Grade the right one by itself, or remove the rest.",
        "cy": "No Python file or notebook to grade, only work.pdf.",
    }
    assert find_submissions([tmp_path], CLASSIFY).ignored == [(tmp_path / "di.pdf").as_posix()]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_encodings(tmp_path, encoding):
    assert found(write(tmp_path, {"ada.py": code("café").encode(encoding)})) == {"ada": "café"}


def test_nothing_to_grade_is_refused(tmp_path):
    with pytest.raises(InputError, match="Found no submissions"):
        find_submissions([tmp_path], CLASSIFY)
    with pytest.raises(InputError, match="no file or folder called"):
        find_submissions([tmp_path / "typo"], CLASSIFY)
