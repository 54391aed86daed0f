import json

import pytest

from classifylab import datasets
from classifylab.author.exercise import built_in_names, load_exercise
from classifylab.errors import InputError
from classifylab.labs.shared import real_result
from exercises.built_in import LAB_EXERCISES, STYLES
from tasks.site import experiments
from tasks.site.exercises import EXPERIMENTS

BAYES = LAB_EXERCISES["bayes"]


def built(name):
    view, plan = json.loads((EXPERIMENTS / name).read_bytes())
    return dict(view["rows"]), plan


def figures(name, source):
    by_library, plan = built(name)
    return dict(zip(by_library, real_result.run(plan, source), strict=True))


@pytest.mark.parametrize("name", built_in_names())
def test_the_solution_gets_the_librarys_figures(name):
    by_library, _ = built(name)
    ours = figures(name, load_exercise(name).solution)
    if name == "svm":  # Gradient descent only comes near the best street.
        near = float(ours.pop("Total trespass"))
        assert near == pytest.approx(float(by_library.pop("Total trespass")), rel=0.01)
    if name == "sentiment":  # TextBlob has more rules.
        assert (ours.pop("Lexicon"), by_library.pop("Lexicon")) == ("461 of 600", "466 of 600")
    assert ours == by_library


@pytest.mark.extended
@pytest.mark.parametrize("name", STYLES)
def test_other_styles_get_the_same_figures(name):
    right = figures(name, LAB_EXERCISES[name].solution)
    assert [figures(name, file.read_text()) for file in STYLES[name]] == [right, right]


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("return scores", "does not give what a right answer does for “Ham binned”"),
        ("return 1 / 0", r"stopped on line \d+. It raised ZeroDivisionError"),
        ("exit()", r"stopped on line \d+. It calls `exit\(\)`"),
        ("print(scores)", "returned something that the next step cannot use"),
        ("raise NotImplementedError", "Your `probabilities`"),
        ("while True: pass", "ran for too long"),
    ],
)
def test_trouble_gives_a_message_and_no_figure(body, message, monkeypatch):
    monkeypatch.setattr(real_result, "STEPS", 500_000)
    source = BAYES.solution.partition("def probabilities")[0]
    with pytest.raises(InputError, match=message):
        figures("bayes", f"{source}def probabilities(scores):\n    {body}\n")


def test_without_the_sonnets_the_penguins_remain(monkeypatch):
    def missing():
        raise FileNotFoundError

    monkeypatch.setattr(datasets, "sonnets", missing)
    view, plan = experiments.written_down("classify")
    assert real_result.run(plan, load_exercise("classify").solution) == ["51 of 68", "67 of 68"]
    assert "sonnet" not in json.dumps(view).lower()
