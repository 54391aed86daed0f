import pytest

from classifylab.errors import InputError
from classifylab.labs.progress.progress import MOST_BYTES, export, read


def item(score=0, **state):
    return {"version": 1, "savedAt": 1, "score": score, "state": state}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_export_comes_back_whole_however_it_was_saved(encoding):
    items = {"exercise": item(0.5, code="# “é” 猫\n"), "problem-cosine@7": item(1, seed=7)}
    for name, typing in [("exercise-sets", {"code": "x"}), ("inbox", {"texts": {"email": "x"}})]:
        items[name] = item(**typing)
        items[f"{name}-versions"] = item(versions=[typing | {"at": 1, "before": "a reset"}])
    data = export(items).replace("\n", "\r\n").encode(encoding)
    assert read(data) == items


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[]",
        "[" * 100_000,
        '{"format": "other", "version": 1, "items": {}}',
        export({"a": item(2)}),
        export({"a": item(float("nan"))}),
        export({"a": item(code=5)}),
        export({"a": item(draft=[[]])}),
        export({"a": item(texts={"email": 5})}),
        export({"a": item() | {"savedAt": "noon"}}),
        export({"__proto__": item()}),
        export({"exercise-versions": item(versions=[{"code": "x", "at": 10**20, "before": ""}])}),
    ],
    ids=range(12),
)
def test_a_damaged_file_is_refused(text):
    with pytest.raises(InputError, match="damaged"):
        read(text.encode())


def test_a_huge_file_is_refused_unread():
    with pytest.raises(InputError, match="limit"):
        read(bytes(MOST_BYTES + 1))
