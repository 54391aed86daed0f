"""What the name of a file says about it."""

import re

from classifylab.author.exercise import Exercise
from classifylab.classroom.submissions.tree import File, Item

COPY_MARK = r"(?: ?\(\d+\)|-\d+)"  # What a browser or Canvas adds to a name that is taken.
# Editors and browsers add an ending of their own to the one that is there.
SOURCE_ENDING = r"(?:\.pyw?|\.ipynb)(?:\.py|\.ipynb|\.txt|\.json)?"
FILE_ENDING = re.compile(rf"(?<=.)({SOURCE_ENDING}|\.tar\.gz|\.[^.]+)$", re.IGNORECASE)
FOLDER_ENDING = re.compile(r"(?<=.)(\.py|\.ipynb)?\.zip$", re.IGNORECASE)
SPARE_NAMES = "starter|template|helpers?|utils?|old|draft|backup|copy|scratch"
# What comes with a project, and is hardly where anyone would put an answer.
SUPPORTING = re.compile(
    r"(readme|licen[cs]e|requirements|makefile|conftest)\b.*|test_.*\.py", re.IGNORECASE
)
DATA_OR_SETTINGS = (".csv", ".tsv", ".toml", ".cfg", ".ini", ".yml", ".yaml", ".lock")


def stem(item: Item) -> str:
    return (FILE_ENDING if isinstance(item, File) else FOLDER_ENDING).sub("", item.name)


def owner_name(item: Item) -> str:
    """The stem as Colab spells it in an export, so that "Lab 3.ipynb" matches lab_3.py."""
    may_be_surname = isinstance(item, File) and not (may_be_source(item.name) or is_text(item.name))
    return re.sub(r"\W", "_", (item.name if may_be_surname else stem(item)).lower())


def may_be_source(name: str) -> bool:
    """Whether it ends as a Python file or a notebook does."""
    return bool(re.search(rf"{SOURCE_ENDING}$", name, re.IGNORECASE))


def is_text(name: str) -> bool:
    return name.lower().endswith(".txt")


def is_expected(name: str, exercise: Exercise) -> bool:
    """Whether it is the name that students are asked to use, such as classify.ipynb."""
    return _is_called(name, re.escape(exercise.name))


def is_expected_or_copy(name: str, exercise: Exercise) -> bool:
    return _is_called(name, rf"{re.escape(exercise.name)}{COPY_MARK}*")


def is_published_tests(name: str, exercise: Exercise) -> bool:
    return _is_called(name, rf"test_{re.escape(exercise.name)}{COPY_MARK}*")


def is_spare(name: str, exercise: Exercise) -> bool:
    """Whether it says what the file is for, as old.py does, rather than whose it is."""
    return _is_called(name, rf"({re.escape(exercise.name)}[ _-]*)?({SPARE_NAMES})")


def _is_called(name: str, pattern: str) -> bool:
    return bool(re.fullmatch(rf"{pattern}({SOURCE_ENDING}|\.txt)*", name, re.IGNORECASE))
