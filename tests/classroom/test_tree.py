"""Damaged and outsized archives: each is refused by name, and costs one row."""

import os
import random
import stat
import zipfile

import pytest

from classifylab.classroom.submissions import sources, tree
from classifylab.errors import InputError
from classroom.builders import choices, code, found, write, zipped

A = code("a")


def nested(levels):
    data = zipped({"classify.py": A})
    for _ in range(levels - 1):
        data = zipped({"inner.zip": data})
    return data


def locked():
    data = bytearray(zipped({"classify.py": A}))
    data[data.rfind(b"PK\1\2") + 8] |= tree.ENCRYPTED
    return bytes(data)


def linked():
    info = zipfile.ZipInfo("classify.py")
    info.external_attr = stat.S_IFLNK << 16
    return zipped({info: "../bo/classify.py"})


BAD = {
    "bad.zip cannot be read": zipped({"classify.py": A})[:-30],
    "classify.py cannot be read": zipped({"classify.py": A}, 0).replace(b"# a", b"# b"),
    "classify.py is locked": locked(),
    "classify.py is a link": linked(),
    "classify.py is not packed with Deflate": zipped({"classify.py": A}, zipfile.ZIP_BZIP2),
    "classify.py is larger than the limit of 1 MB": zipped({"classify.py": A + " " * tree.MB}),
    "longer than the limit of 200,000": zipped({"classify.py": A + " " * 200_000}),
    "the path ../x.py leads outside": zipped({"classify.py": A, "../x.py": A}),
    "the path a/../../x.py leads outside": zipped({"a\\..\\..\\x.py": A}),
    "the path /x.py leads outside": zipped({"/x.py": A}),
    "the path C:/x.py leads outside": zipped({"C:\\x.py": A}),
    "inner.zip is past the limit of 4 zips": nested(5),
    "more than 40 folders deep": zipped({"d/" * 5000 + "classify.py": A}),
}


@pytest.mark.parametrize("cause", BAD)
def test_a_bad_archive_costs_one_row(tmp_path, cause):
    files = {"ada.zip": zipped({"classify.py": A}), "bad.zip": BAD[cause]}
    folder = write(tmp_path / "class", files)
    write(tmp_path, {"class.zip": zipped(files)})
    for paths in ([folder], [tmp_path / "class.zip"], list(folder.iterdir())):
        assert found(*paths) == {"ada": "a", "bad": "unreadable"}
        assert cause in choices(*paths)["bad"].message


def test_the_only_input_is_refused_outright(tmp_path):
    write(tmp_path, {"class.zip": zipped({"ada.py": A, "../bo.py": A})})
    with pytest.raises(InputError, match=r"class\.zip was refused: the path \.\./bo\.py"):
        found(tmp_path / "class.zip")


@pytest.mark.parametrize(
    ("module", "limit", "cause"),
    [
        (tree, "MAX_ZIP_ENTRIES", "big.zip is past the limit of 300 files"),
        (tree, "MAX_ZIP_LISTING_BYTES", "big.zip is past the limit"),
        (tree, "MAX_INNER_ZIP_BYTES", "big.zip is larger than the limit"),
        (sources, "MAX_STUDENT_FILES", "big.zip takes this submission past the limit of 300"),
        (sources, "MAX_STUDENT_BYTES", "big.zip takes this submission past the limit"),
    ],
)
def test_limits(tmp_path, monkeypatch, module, limit, cause):
    monkeypatch.setattr(module, limit, 300)
    big = zipped({f"{n}.py": "" for n in range(301)})
    write(tmp_path, {"class.zip": zipped({"ada.py": A, "big.zip": big})})
    rows = choices(tmp_path / "class.zip")
    assert rows["ada"].status == "graded"
    assert cause in rows["big"].message


def test_zips_may_nest_up_to_the_limit(tmp_path):
    assert found(write(tmp_path, {"ada.zip": nested(4)})) == {"ada": "a"}


def test_a_broken_extra_does_not_cost_classify_py_its_marks(tmp_path):
    write(tmp_path, {"ada/classify.py": A, "ada/data.zip": "?", "bo/x.py": A, "bo/final.zip": "?"})
    assert found(tmp_path) == {"ada": "a", "bo": "unreadable"}


def test_two_entries_for_the_same_bytes_are_read_without_a_warning(tmp_path):
    with zipfile.ZipFile(tmp_path / "ada.zip", "w") as archive:
        archive.writestr("classify.py", A)
        archive.filelist *= 2
    assert found(tmp_path) == {"ada": "a"}


def test_no_damage_escapes_as_an_exception(tmp_path):
    sound, dice = zipped({"lab/classify.py": A, "é.zip": nested(1)}), random.Random(0)
    files = {}
    for student in range(1000):
        data = bytearray(sound)
        for _ in range(3):
            data[dice.randrange(len(data))] = dice.randrange(256)
        files[f"{student}.zip"] = bytes(data)
    outcomes = found(write(tmp_path, files))
    assert len(outcomes) == 1000
    assert set(outcomes.values()) <= {"a", "unreadable", "missing"}


@pytest.mark.parametrize("stored", ["Zoë".encode(), "Zoe\u0308".encode(), "Zoë".encode("cp437")])
def test_names_without_the_utf8_flag(tmp_path, stored):
    placeholder = "q" * len(stored)
    data = zipped({f"{placeholder}.py": A}).replace(placeholder.encode(), stored)
    assert found(write(tmp_path, {"class.zip": data}) / "class.zip") == {"Zoë": "a"}


@pytest.mark.skipif(os.name != "posix", reason="needs links and pipes")
def test_links_and_pipes_are_opened_only_when_named_directly(tmp_path):
    folder = write(tmp_path, {"private/x.py": A, "class/ada/": "", "class/bo.py": A}) / "class"
    (folder / "ada/classify.py").symlink_to(tmp_path / "private/x.py")
    (folder / "loop").symlink_to(folder)
    (folder / "gone.zip").symlink_to(tmp_path / "nowhere")
    os.mkfifo(folder / "pipe.py")
    assert found(folder) == {"bo": "a"} | dict.fromkeys(
        ["ada", "loop", "gone", "pipe"], "unreadable"
    )
    assert found(folder / "ada/classify.py") == {"classify": "a"}
