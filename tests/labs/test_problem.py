import json
import re

import pytest

from classifylab.errors import InputError
from classifylab.labs.shared.problem import view
from classifylab.practice.catalogue import KINDS, generate


@pytest.mark.parametrize("kind", KINDS)
def test_a_view_is_plain_data_in_plain_text(kind):
    shown = view(kind)
    assert json.loads(json.dumps(shown)) == shown
    assert shown.pop("feedback") is shown.pop("proof") is None
    if table := shown.pop("table"):
        assert {len(row) for row in table["rows"]} == {len(table["head"])}
    assert list(shown) == ["title", "statement", "question", "format", "hints", "solution"]
    assert all(shown.values())
    assert not re.search(r"[<>*`]|\d{9}| -\d", str([shown, table]))


@pytest.mark.parametrize("seed", [0, -1, 2**53 + 1, 10**400])
def test_any_seed_gives_the_same_problem_each_time(seed):
    assert view("distance", seed) == view("distance", seed) != view("distance", seed + 1)


def test_feedback_has_three_statuses():
    answer = generate("distance", 3).answer
    typed = [answer.shown, "999", "no idea"]
    statuses = [view("distance", 3, text)["feedback"]["status"] for text in typed]
    assert statuses == ["correct", "wrong", "unreadable"]


def test_a_forgotten_square_root_is_named():
    a, b = ([float(cell) for cell in row[1:]] for row in view("distance")["table"]["rows"])
    squared = sum((x - y) ** 2 for x, y in zip(a, b, strict=True))
    assert "square root" in view("distance", 0, str(squared))["feedback"]["message"]


def test_a_blank_answer_gets_no_feedback():
    assert view("distance", 0, " \t")["feedback"] is None


def test_an_unknown_kind_is_refused_with_the_choices():
    with pytest.raises(InputError, match=r"“distanse”.*distance"):
        view("distanse")
