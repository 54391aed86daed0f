import pytest

from classifylab.errors import InputError
from classifylab.labs.shared.question import view


@pytest.mark.parametrize("name", ["warm-up", "exit-ticket"])
def test_one_option_is_right_and_each_has_its_own_reason(name):
    assert view(name)["feedback"] is None
    options = view(name)["options"]
    feedback = {option: view(name, i)["feedback"] for i, option in enumerate(options)}
    assert sorted(f["status"] for f in feedback.values()) == ["correct", "wrong", "wrong", "wrong"]
    assert len({f["message"] for f in feedback.values()}) == len(options)
    assert feedback[max(options, key=len)]["status"] == "wrong"


@pytest.mark.parametrize(("name", "choice"), [("quiz", None), ("warm-up", -1), ("warm-up", 4)])
def test_an_unknown_question_or_option_is_refused(name, choice):
    with pytest.raises(InputError, match="Choose"):
        view(name, choice)
