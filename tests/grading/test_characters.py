import pytest

from classifylab.grading.characters import find_odd, repair


@pytest.mark.parametrize(
    ("typed", "repaired"),
    [
        ("x = “win”", 'x = "win"'),
        ("x = “it’s” + ‘it’s’", "x = \"it’s\" + 'it’s'"),
        ('x = "win”', 'x = "win"'),
        ("x = “a # b” − 1", 'x = "a # b" - 1'),
        ("“””It’s\nlong“””", '"""It’s\nlong"""'),
        ("\u00a0\u00a0if a ≤ b:\u200b", "  if a <= b:"),
        ("x = ‘", "x = '"),
    ],
)
def test_lookalikes_in_code_are_repaired(typed, repaired):
    assert repair(typed, find_odd(typed)) == repaired


@pytest.mark.parametrize(
    "source",
    [
        'x = "say “hi” − twice"',
        "x = 'it’s' # “quoted” × 2",
        '"""A "doc" with “curls”\nand − signs."""',
        "x = 'a\\'’' + \"\\\"“\"",
        "x = f'{a} “b”' + r'\\d’'",
    ],
)
def test_strings_and_comments_are_left_alone(source):
    compile(source, "valid", "exec")
    assert list(find_odd(source)) == []


def test_each_is_found_with_its_place_and_name():
    assert list(find_odd("a = 1\nb = a − 1")) == [(12, 2, "−", "minus sign", "-")]
