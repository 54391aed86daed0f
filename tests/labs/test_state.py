"""Any state that a link can carry gives a view or a refusal, never a crash."""

from dataclasses import fields, is_dataclass
from pathlib import Path
from typing import Annotated, Literal, get_args, get_origin

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from classifylab import labs
from classifylab.errors import InputError
from classifylab.labs.bridge import lab_module
from classifylab.labs.state import OneOf, limits
from labs.views import view

MODULES = {
    file.stem: lab_module(file.stem) for file in Path(labs.__file__).parent.glob("*/[a-z]*.py")
}
STATES = {name: m.State for name, m in MODULES.items() if is_dataclass(getattr(m, "State", None))}
AWKWARD_TEXT = st.lists(
    st.sampled_from(["late", "Love", "not", "very", "good", "!", "\n", "é", "猫", "'", "<b>", "a"])
).map(" ".join)
JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=3), st.lists, max_leaves=4
)


def valid(kind, rule=None):
    origin, parts = get_origin(kind), get_args(kind)
    if isinstance(rule, OneOf):
        return st.sampled_from(rule.options)
    if origin is Annotated:
        return valid(*parts)
    if origin is Literal:
        return st.sampled_from(parts)
    if origin is tuple and parts[-1] is ...:
        return st.lists(valid(parts[0]), min_size=rule.min, max_size=6)
    if origin is tuple:
        return st.tuples(*map(valid, parts))
    if kind is float:
        return st.sampled_from([rule.min, rule.max]) | st.floats(rule.min, rule.max).map(
            lambda x: round(x, 2)
        )
    if kind is int:
        return st.integers(rule.min, rule.max) if rule else st.integers()
    return AWKWARD_TEXT if kind is str else st.booleans()


def is_drawn(lab, state):
    try:
        return bool(view(lab, **state))
    except InputError:
        return False


@pytest.mark.parametrize("lab", sorted(STATES.keys() - {"search_race"}))
def test_valid_states_mostly_give_a_view_and_junk_never_crashes(lab):
    choices = {field.name: valid(field.type) for field in fields(STATES[lab])}
    drawn = []

    @settings(max_examples=40, deadline=None, derandomize=True, database=None)
    @given(
        state=st.fixed_dictionaries({}, optional=choices),
        junk=st.dictionaries(st.sampled_from(sorted(choices)), JUNK, max_size=1),
    )
    def try_state(state, junk):
        drawn.append(is_drawn(lab, state))
        is_drawn(lab, state | junk)

    try_state()
    # Some settings are refused together, such as an empty folder or points of one class.
    assert sum(drawn) > len(drawn) / 3


@pytest.mark.parametrize(
    ("state", "rule"),
    [
        ({"k": 41}, "from 1 to 39"),
        ({"k": 3.0}, "a whole number"),
        ({"k": True}, "a whole number"),
        ({"unit": "days"}, "one of: hours, minutes"),
        ({"standardise": "yes"}, "true or false"),
        ({"query": [1]}, "lists of 2"),
        ({"query": [float("nan"), 5]}, "a number"),
        ({"query": [10**400, 5]}, "a number"),
        ({"students": []}, "from 1 to 40 items"),
        ({"colour": "red"}, "no setting called “colour”"),
    ],
)
def test_a_refusal_names_the_rule(state, rule):
    with pytest.raises(InputError, match=rule):
        view("knn_demo", **state)


def test_controls_get_their_ranges_from_the_state():
    assert limits(STATES["knn_demo"])["k"] == {"min": 1, "max": 39}
    assert limits(STATES["knn_demo"])["unit"] == {"options": ("hours", "minutes")}
