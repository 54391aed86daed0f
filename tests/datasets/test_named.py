import numpy as np
import pytest

from classifylab import datasets
from classifylab.datasets import files


@pytest.fixture
def sonnets():
    try:
        return datasets.sonnets()
    except FileNotFoundError:
        pytest.skip("built without the sonnets")


@pytest.mark.parametrize(
    ("name", "counts", "held_out"),
    [
        ("penguins", {"Adelie": 151, "Chinstrap": 68, "Gentoo": 123}, 68),
        ("wine", {"cultivar 1": 59, "cultivar 2": 71, "cultivar 3": 48}, 35),
        ("reviews", {"negative": 1500, "positive": 1500}, 600),
    ],
)
def test_sizes_and_credit(name, counts, held_out):
    data = getattr(datasets, name)()
    assert {label: np.sum(data.labels == label) for label in data.classes} == counts
    assert (len(data.test.inputs), len(data.train.inputs)) == (held_out, len(data) - held_out)
    assert data.credit == datasets.CREDITS[name]


def test_every_fifth_row_is_held_out_even_after_choosing_rows():
    reviews = datasets.reviews()
    assert reviews.test.inputs == reviews.inputs[4::5]
    positive = reviews.where(reviews.labels == "positive")
    assert positive.test.inputs == reviews.test.where(reviews.test.labels == "positive").inputs
    assert reviews.where([]).inputs == []


def test_a_measurement_by_name():
    penguins = datasets.penguins()
    assert penguins.column("body_mass_g")[:2].tolist() == [3750, 3800]
    with pytest.raises(KeyError, match="bill_length_mm"):
        penguins.column("beak")


def test_changing_a_data_set_leaves_the_next_copy_alone():
    datasets.wine().inputs[:] = 0
    assert datasets.wine().inputs[0, 0] == 14.23


def test_sonnets_are_held_out_by_each_authors_own_numbers(sonnets):
    assert (len(sonnets.train), len(sonnets.test)) == (160, 38)
    browning = sonnets.test.where(sonnets.test.labels == "Browning")
    assert browning.numbers.tolist() == [5, 10, 15, 20, 25, 30, 35, 40]
    assert browning.inputs[0].startswith("I lift my heavy heart up solemnly")


def test_sonnets_are_whole(sonnets):
    lengths = [poem.count("\n") + 1 for poem in sonnets.inputs]
    odd = {
        number: lines for number, lines in zip(sonnets.numbers, lengths, strict=True) if lines != 14
    }
    assert odd == {99: 15, 126: 12}


def test_a_file_that_was_not_built():
    with pytest.raises(FileNotFoundError):
        files.read("limericks.json")


def test_subjects_are_distinct_and_decoded():
    subjects = datasets.subjects()
    assert len(set(subjects.inputs)) == len(subjects) > 4200
    assert subjects.classes == ["ham", "spam"]
    assert not [line for line in subjects.inputs if "=?" in line or "\ufffd" in line]


def test_lexicon():
    assert datasets.lexicon()["great"][:2] == pytest.approx([0.8, 0.75])


@pytest.mark.parametrize(
    "text",
    [
        "FREE ADULT DVDs",
        "what the f**k",
        "Increase your Breast size",
        "Account of ann@example.org",
        "see www.example.org",
        "call 555-0100",
        "未承諾広告",
    ],
)
def test_unfit_to_show(text):
    assert not datasets.fit_to_show(text)


@pytest.mark.parametrize(
    "text", ["Save £5 on classic tickets", "Re: analysis of the shell", "free"]
)
def test_fit_to_show(text):
    assert datasets.fit_to_show(text)


def test_the_recording_answers_each_held_out_review():
    recording, test = datasets.recorded_answers(), datasets.reviews().test
    assert recording.model == "google/flan-t5-base"
    assert list(recording.answers) == test.numbers.tolist()
    assert np.sum(test.labels == list(recording.answers.values())) == 586
