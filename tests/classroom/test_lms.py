import pytest

from classifylab.classroom.submissions.lms import read_labels
from exercises.built_in import CLASSIFY


def label(name):
    return read_labels([name], CLASSIFY)[name]


@pytest.mark.parametrize(
    ("file", "name", "id", "late", "original"),
    [
        ("lovelaceada_123_4567_classify.py", "lovelaceada", "123", False, "classify.py"),
        ("van_der_berg_LATE_123_4567_a_b.py", "van_der_berg", "123", True, "a_b.py"),
        ("李明_123_4567_classify-2.py", "李明", "123", False, "classify-2.py"),
        ("student7_123_4567_2026_1_x.py", "student7", "123", False, "2026_1_x.py"),
        ("team_2_123_4567_classify.py", "team_2", "123", False, "classify.py"),
        ("team_204_LATE_123_4567_classify.py", "team_204", "123", True, "classify.py"),
        ("ada_7_12_3_classify.py", "ada", "7", False, "3_classify.py"),
        ("ada_123_4567_LATE_1_2_x.py", "ada", "123", False, "LATE_1_2_x.py"),
        ("20261_123_4567_classify.py", "20261", "123", False, "classify.py"),
        ("van_late_123_4567_classify.py", "van_late", "123", False, "classify.py"),
        ("ada_LATE_123_link.html", "ada", "123", True, "link.html"),
        ("anon_aB3dE_4567_classify.py", "", "aB3dE", False, "classify.py"),
        ("LATE_anon_01234_4567_classify.py", "", "01234", True, "classify.py"),
        ("Ada O'Neil_55_assignsubmission_file_a_1_2.py", "Ada O'Neil", "55", False, "a_1_2.py"),
    ],
)
def test_labels(file, name, id, late, original):
    read = label(file)
    assert (read.name, read.id, read.late, read.original) == (name, id, late, original)


@pytest.mark.parametrize(
    ("file", "feedback"),
    [
        ("ada_LATE_123_4567_classify.py", "ada_123_4567_feedback.txt"),
        ("team_2_123_4567_classify.py", "team2_123_4567_feedback.txt"),
        ("20261_123_4567_classify.py", "student_123_4567_feedback.txt"),
        ("anon_aB3dE_4567_classify.py", "anon_aB3dE_4567_feedback.txt"),
        ("ada_123_text.html", None),
        ("Ada L_55_assignsubmission_file", "Ada L_55_assignsubmission_file_feedback.txt"),
        ("A_L_55_assignsubmission_onlinetext_", "A L_55_assignsubmission_file_feedback.txt"),
    ],
)
def test_feedback_names_put_the_ids_where_the_lms_looks(file, feedback):
    assert label(file).feedback_name() == feedback
