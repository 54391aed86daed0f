"""An exercise, loaded from its file."""

import os
import re
import sys
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from types import ModuleType

from classifylab.author.blame import ExerciseError, blaming
from classifylab.author.decorators import Task, line_of
from classifylab.author.parts import Parts
from classifylab.decoding import decode
from classifylab.errors import InputError
from classifylab.grading.characters import plain_text
from classifylab.grading.protocol import MAX_SOURCE
from classifylab.locations import DEFAULT_EXERCISE, EXERCISES

# It becomes part of file names and addresses.
FIT_NAME = re.compile(r"(?a)[A-Za-z0-9][\w-]{0,39}")


@dataclass(frozen=True, eq=False)
class Exercise:
    path: Path
    module: ModuleType
    tasks: list[Task]
    parts: Parts

    @property
    def name(self) -> str:
        """Students hand in a file of this name, with `.py` or `.ipynb` after it."""
        return self.path.stem

    @property
    def is_built_in(self) -> bool:
        return self.path.parent == EXERCISES

    @property
    def title(self) -> str:
        return self.parts.docstring.partition("\n")[0].strip("#. ") or self.name

    @property
    def introduction(self) -> str:
        """In Markdown."""
        return self.parts.docstring.partition("\n")[2].strip()

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(task.name for task in self.tasks)

    @property
    def points(self) -> dict[str, float]:
        return {task.name: task.points for task in self.tasks}

    @cached_property
    def starter(self) -> str:
        return self.parts.starter()

    @cached_property
    def solution(self) -> str:
        return self.parts.solution()

    def error(self, task: Task, message: str, line: int = 0) -> ExerciseError:
        return ExerciseError(self.path, line or self.parts.definition(task.name).line, message)


def widget_id(exercise: Exercise) -> str:
    """It names the exercise in addresses, and in what a student's browser stores."""
    is_default = exercise.is_built_in and exercise.name == DEFAULT_EXERCISE
    return "exercise" if is_default else f"exercise-{exercise.name}"


def built_in_names() -> list[str]:
    return sorted(path.stem for path in EXERCISES.glob("[!_]*.py"))


def load_exercise(name_or_path: str | os.PathLike[str] = DEFAULT_EXERCISE) -> Exercise:
    """A built-in exercise by its name, or a teacher's from its file, which is run."""
    if name_or_path in built_in_names():
        return _built_in(str(name_or_path))
    path = Path(name_or_path)
    if not path.is_file():
        names = ", ".join(built_in_names())
        raise InputError(f"There is no file {path}. The built-in exercises are: {names}.")
    return _load(path.absolute())


def check_name(path: Path) -> None:
    if f"-{path.stem}".endswith("-versions"):
        raise InputError(f"The page keeps the name {path.stem} for its own use. Choose another.")
    if path.suffix != ".py" or not FIT_NAME.fullmatch(path.stem):
        raise InputError(
            f"An exercise cannot be called {path.name}, as students hand in a file of that name. "
            "Use up to 40 plain letters, digits, `_` and `-`, and end it with `.py`."
        )


@cache
def _built_in(name: str) -> Exercise:
    return _load(EXERCISES / f"{name}.py")


def _load(path: Path) -> Exercise:
    check_name(path)
    if path.stat().st_size > MAX_SOURCE:
        raise ExerciseError(path, 0, f"It is over the limit of {MAX_SOURCE // 1000} kB.")
    module = ModuleType(f"exercise {path.stem}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module  # Dataclasses look their module up.
    with blaming(path):
        text = plain_text(decode(path.read_bytes()))
        exec(compile(text, path, "exec", dont_inherit=True), vars(module))
        parts = Parts(path, text)
        exercise = Exercise(path, module, _tasks_in(module, parts), parts)
        _validate(exercise)
    return exercise


def _tasks_in(module: ModuleType, parts: Parts) -> list[Task]:
    """The starter is made from the text, so the text and the running file must agree on them."""
    found = {
        name: task
        for name, value in vars(module).items()
        if callable(value) and isinstance(task := getattr(value, "task", None), Task)
    }
    for name in parts.tasks:
        line = parts.definition(name).line
        if name not in found:
            message = f"The name `{name}` is used again further down, which hides this task."
            raise ExerciseError(parts.path, line, message)
        found[name].name = name  # Another decorator may have lost it.
    tasks = [found[name] for name in parts.tasks]
    for name in (name for name, task in found.items() if task not in tasks):
        line = parts.outline.binding[name][0].line
        raise ExerciseError(parts.path, line, f"Write `@task` itself above `def {name}`.")
    return tasks


def _validate(exercise: Exercise) -> None:
    if not exercise.tasks:
        raise ExerciseError(
            exercise.path,
            0,
            "No function is marked with `@task`. Is this a starter, or a student's file? "
            "`classify-lab new` writes an example.",
        )
    for task in exercise.tasks:
        if task.name.startswith("_"):
            raise exercise.error(task, "A task's name cannot begin with `_`, which means private.")
        if not task.case_makers:
            raise exercise.error(task, f"`{task.name}` has no cases. Add `@{task.name}.cases`.")
        for mistake in task.mistakes:
            if (line := line_of(mistake.program)) not in exercise.parts.function_on:
                raise exercise.error(task, "A mistake must be a `def` at the left edge.", line)
    if not any(exercise.points.values()):
        raise ExerciseError(exercise.path, 0, "At least one function must be worth some points.")
    _ = exercise.starter  # It may be impossible to make.
