from classifylab.models import cascade, least_sure, less_sure_than

PROBABILITIES = [[0.9, 0.1], [0.4, 0.6], [0.5, 0.5], [0.6, 0.4]]


def test_choosing_the_rows_to_pass_on():
    assert least_sure(PROBABILITIES, 0) == less_sure_than(PROBABILITIES, 0.5) == []
    assert least_sure(PROBABILITIES, 0.5) == [2, 1]
    assert less_sure_than(PROBABILITIES, 0.7) == [1, 2, 3]


def test_only_the_rows_passed_on_are_asked():
    costly = {1: "one", 2: "two"}
    assert cascade("abcd", [2, 1], costly.pop) == ["a", "one", "two", "d"]
    assert not costly
