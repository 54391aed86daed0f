import math
import random

import pytest

from classifylab.errors import InputError
from classifylab.practice.reading import read_number, read_whole_numbers

SPELLINGS = {
    0.214: ["0.214", "0,214", ".214", ",214", "21.4%", "21,4 %", "2.14E-1", " 0. 214 ", "0.214."],
    3 / 14: ["3/14", "3 / 14", "3÷14", "3:14", "3 to 14", "３／１４", "P(win | spam) = 3/14"],
    -2.3: ["−2.3", "-2,3", "– 2.3", "(−2.3)", "\u200e-2.3\u00a0", "－２．３"],
    math.sqrt(2): ["sqrt(2)", "√2", "√(2)", "SQRT 2", "math.sqrt(2)", "2^0.5", "2/√2", "√(1²+1²)"],
    2 * math.sqrt(3): ["2√3", "2(√3)", "2 sqrt(3)", "2*√3", "√3 × 2", "√12."],
    0.001: ["1e-3", "10^-3", "10⁻³", "1 × 10^−3", "0.1%", "1/1e3"],
    math.log(0.5): ["ln(0.5)", "LN 0,5", "ln(1/2)", "-ln2", "ln(½)"],
    math.exp(-2): ["exp(-2)", "e^-2", "e^(−2)", "1/e²"],
    12: ["3 × 4", "3x4", "3·4", "3(4)", "(3)(4)", "2^3 + 4", "2**3+4", "012", "+12", "12."],
    5: ["x = 5", "X=5", "５", "5 hours", "£5", "5.00 pounds", "d = √25 = 5", "Answer: 5"],
    1.41: ["≈ 1.41", "~1.41", "1.41…", "√2 ≈ 1.41", "about 1.41"],
    1.5: ["1½", "1 ½", "1 + 1/2"],
    -25: ["−5²", "-5^2"],
    2.25: [
        *(f"1/16{sign}1/36" for sign in (" ÷ ", "÷", " / ", " : ", " to ")),
        *["1 / 16 ÷ 1 / 36", "(0+1)/(5+11) ÷ (0+1)/(25+11)", "(1 ÷ 16)/(1 ÷ 36)", "9 ÷ 2/4 ÷ 8"],
        *["9/2/2", "3 ÷ 4 × 3", "2.25x", "2.25×", "×2.25", "2.25 times as likely", "2.25 (9/4)"],
        *["1.5(1.5)", "(3/2) (3/2)", "4.5(0.5)", "4.5 × (0.5)", "0.75 (1 + 2)"],
    ],
    math.sqrt(17): ["√17 (4.12)", "√17(4,12)", "sqrt(17) (≈ 4.123)", "4.12 h (sqrt(17))", "√17 h"],
    4.12: ["4.12 h", "4.12hrs", "4.12 (2 d.p.)", "4.12 h to 2dp", "£4.12 a week", "412 per cent"],
    -1.09: ["-1.09 SD", "−1.09σ", "z = -1.09 standard deviations", "-1.09 s.d."],
}


@pytest.mark.parametrize(
    ("text", "value"), [(text, value) for value, texts in SPELLINGS.items() for text in texts]
)
def test_numbers_are_read_as_people_type_them(text, value):
    assert read_number(text).value == pytest.approx(value)


@pytest.mark.parametrize(
    ("text", "places"),
    [("4", 0), ("0,20", 2), ("21.4%", 3), ("1e-3", 3), ("−2.3", 1), ("1/5", None), ("√2", None)],
)
def test_the_places_typed_are_noted(text, places):
    assert read_number(text).places == places


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1 1/2", "space before a fraction"),
        ("2 3", "space between two numbers"),
        ("2, 3", "list"),
        ("1,234.5", "thousands"),
        ("1/2√3", "under the fraction line"),
        ("20/√14√30", "under the fraction line"),
        ("1/16/1/36", "what divides what"),
        ("√17 (4.5)", "whether the bracket multiplies"),
        ("5%3", "no sign between two numbers"),
        ("1.09 SD below the mean", "does not read as a number"),
        ("5 thousand", "does not read as a number"),
        ("ln 1/2", "how much the function applies to"),
        ("0.1^1/4", "power is a fraction"),
        ("log(2)", "base 10 or base e"),
        ("(1 + 2", "brackets"),
        ("1/0", "divides by zero"),
        ("9^9^9", "too large"),
        ("1e999", "too large"),
        ("1e308 * 10", "too large"),
        ("exp(1000)", "too large"),
        ("sqrt(-1)", "no value"),
        ("(-8)^0.5", "no value"),
        ("ln(0)", "no value"),
        ("1" * 201, "too long"),
        ("(" * 11 + "1" + ")" * 11, "10 deep"),
        *(
            (text, "does not read as a number")
            for text in ["nan", "-inf", "five", "x =", "()", "sqrt", "2 +", "7 // 2", "print(1)"]
        ),
    ],
)
def test_what_cannot_be_read_gets_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read_number(text)


@pytest.mark.parametrize(
    "text",
    [
        "2, 0, 1",
        "[2 0 1]",
        "2;0;1",
        "2,0,1",
        "(2, 0, 1).",
        "2, 0 AND 1",
        "2 → 0 → 1",
        "2-0-1",
        "２，０，１",
        "nearest = [2, 0, 1,]",
        "2.0\t0.0\t1.0",
    ],
)
def test_lists_are_read_as_people_type_them(text):
    assert read_whole_numbers(text, 3) == [2, 0, 1]


@pytest.mark.parametrize(
    ("text", "cause"),
    [("201", "Type 3"), ("2 0 1 4", "has 4"), ("2, 0.5, 1", "whole"), ("b, a, c", "just the")],
)
def test_a_list_that_does_not_fit_gets_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read_whole_numbers(text, 3)


def test_any_text_gives_a_finite_number_or_a_message():
    pieces = [*"0129.,-+*/^()√%e²½ x=:;÷h_'\\\0٣", "ln", "sqrt", "exp", "**", "1e308", "-" * 150]
    rng = random.Random(0)
    read = refused = 0
    for _ in range(5000):
        try:
            assert math.isfinite(read_number("".join(rng.choices(pieces, k=rng.randint(1, 7))))[0])
            read += 1
        except InputError:
            refused += 1
    assert min(read, refused) > 100
