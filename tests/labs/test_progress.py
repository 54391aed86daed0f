import pytest

from classifylab.errors import InputError
from classifylab.labs.progress.progress import MOST_BYTES, export, merge


def item(score=0, **state):
    return {"version": 1, "savedAt": 1, "score": score, "state": state}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_export_comes_back_whole_however_it_was_saved(encoding):
    items = {"exercise": item(0.5, code="# “é” 猫\n"), "problem-cosine@7": item(1, seed=7)}
    data = export(items).replace("\n", "\r\n").encode(encoding)
    assert merge(data, {}) == {"items": items, "displaced": []}


def test_importing_never_undoes_a_solved_task_or_loses_code():
    file = {
        "a": item(0),
        "b": item(1),
        "exercise": item(code="theirs"),
        "scratchpad-svm": item(code=""),
    }
    stored = {
        "a": item(1),
        "b": item(0),
        "exercise": item(1, code="mine"),
        "scratchpad-svm": item(code="x"),
    }
    merged = merge(export(file).encode(), stored)
    assert (list(merged["items"]), merged["displaced"]) == (["b", "exercise"], ["mine"])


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
        export({"__proto__": item()}),
        export({"exercise-versions": item(versions=[{"code": "x", "at": 10**20, "before": ""}])}),
    ],
    ids=range(10),
)
def test_a_damaged_file_is_refused(text):
    with pytest.raises(InputError, match="damaged"):
        merge(text.encode(), {})


def test_a_huge_file_is_refused_unread():
    with pytest.raises(InputError, match="limit"):
        merge(bytes(MOST_BYTES + 1), {})
