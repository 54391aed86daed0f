"""How values cross to the runner and back, and when two of them agree."""

import math
from collections import Counter, deque, namedtuple
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as some

from classifylab.grading.judge.compare import Tolerance, matches
from classifylab.grading.values import NotAValue, decode, decode_to_use, encode, show

USUAL = Tolerance(1e-9, 1e-12)
SINGLE = (
    some.none() | some.booleans() | some.integers() | some.floats(allow_nan=False) | some.text()
)
KEYS = some.recursive(
    SINGLE, lambda key: some.tuples(key, key) | some.frozensets(key), max_leaves=4
)
VALUES = some.recursive(
    KEYS | some.sets(KEYS, max_size=3),
    lambda value: some.lists(value) | some.tuples(value) | some.dictionaries(KEYS, value),
    max_leaves=6,
)


def agree(expected, got, tolerance=USUAL):
    return matches(decode(encode(expected)), decode(encode(got)), tolerance)


@settings(derandomize=True, database=None, deadline=None, max_examples=60)
@given(VALUES)
def test_a_value_comes_back_as_it_went(value):
    back = decode(encode(value, exact=True))
    assert back == value
    assert show(back, 10**6) == show(value, 10**6)  # So 1, 1.0 and True stay apart.
    assert eval(show(value, 10**6), {"inf": math.inf}) == value
    assert matches(value, back, Tolerance(0, 0))
    assert not matches(value, [back], USUAL)


def test_awkward_values_come_back_too():
    for value in [-(10**5000), [10**5000, 0.5], {"tuple": [1]}, "\ud800"]:
        assert decode(encode(value)) == value


@pytest.mark.parametrize(
    "value",
    [np.eye(2, dtype="f4"), np.zeros((0, 3)), np.array(["a", "bc"]), np.array(3), np.uint8(7)],
    ids=repr,
)
def test_numpys_values_keep_their_type_and_shape(value):
    back = decode_to_use(encode(value, exact=True))
    assert (type(back), repr(back)) == (type(value), repr(value))


@pytest.mark.parametrize("value", [b"a", 1j, len, iter([]), np.array([1j])], ids=type)
def test_anything_else_is_no_value(value):
    with pytest.raises(NotAValue):
        encode([value])


def test_long_values_are_shown_briefly():
    assert show(list(range(1000)), 30) == "[0, 1, 2, 3, 4, 5, …, 999]"
    assert show(-(10**5000) - 7) == "-<about 5,001 digits that end in 000007>"


@pytest.mark.parametrize(
    ("expected", "got"),
    [
        ({"a": [0.3]}, {"a": (0.1 + 0.2,)}),
        ({(0.3, 1): 2}, {(0.1 + 0.2, 1): 2}),
        ({0.3, 1.0}, frozenset({1, 0.1 + 0.2})),
        (0.0, -1e-17),
        ([math.nan, math.inf], [Decimal("nan"), np.inf]),
        ([2, 0.5, 10**30], [2.0, Fraction(1, 2), Fraction(10**30)]),
        ([[1, 2], [0, 1]], deque([namedtuple("Pair", "a b")(1, 2), range(2)])),
        ({"a": 2}, Counter("aa")),
        ({"a"}, {"a": 1}.keys()),
        (np.eye(2), [[1, 0], [0, 1]]),
        (True, np.True_),
    ],
    ids=str,
)
def test_the_same_values_agree_in_any_kind(expected, got):
    assert agree(expected, got)


@pytest.mark.parametrize(
    ("expected", "got"),
    [
        (1.0, 1 + 1e-8),
        (0.0, 1e-11),
        (10**30 + 1, 1e30),
        (1.0, 10**400),
        (math.inf, 1e308),
        (math.inf, -math.inf),
        (math.nan, 0),
        (0.0, math.nan),
        (0, None),
        ({1: 2}, {"1": 2}),
        ({1: 2}, {1: 2, 3: 4}),
        ({1}, [1]),
        (["a"], "a"),
        ([1, 2], [2, 1]),
        (np.ones(2), np.ones((2, 1))),
        ({0.3, 0.1 + 0.2}, {0.3, 5}),
    ],
    ids=lambda value: str(value)[:20],
)
def test_other_values_do_not(expected, got):
    assert not agree(expected, got)


def test_a_teachers_tolerance_is_for_floats_alone():
    loose = Tolerance(0.01, 0.01)
    assert agree([1000.0], [1009], loose)
    assert not agree([1000], [1001], loose)
    assert not agree([2], [2.0], loose._replace(strict_ints=True))
