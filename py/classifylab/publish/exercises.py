"""An exercise as files of the site. Whether they hold its solution is decided here."""

import gzip
import hashlib
from dataclasses import dataclass
from functools import cached_property

from jinja2 import Environment, StrictUndefined
from markupsafe import Markup

from classifylab.author.blame import blaming
from classifylab.author.compiling import students_suite
from classifylab.author.exercise import Exercise, widget_id
from classifylab.grading.download.packing import standalone_tests
from classifylab.grading.notebooks import MAX_NOTEBOOK_BYTES
from classifylab.grading.sandbox.pool import Pool
from classifylab.locations import EXERCISE_PAGE
from classifylab.publish.markdown import render_markdown
from classifylab.publish.widgets import Widget


def page_of(exercise: Exercise) -> str:
    return f"embed/{widget_id(exercise)}.html"


def folder_of(exercise: Exercise) -> str:
    return f"assets/{widget_id(exercise)}"


def asset_address(exercise: Exercise, key: str, text: str) -> str:
    digest = hashlib.sha256(text.encode()).hexdigest()[:10]
    return f"{folder_of(exercise)}/{key}-{digest}.bin"


def packed(text: str) -> bytes:
    return gzip.compress(text.encode(), mtime=0)


@dataclass(frozen=True)
class Published:
    exercise: Exercise
    publish_solution: bool = False
    pool: Pool | None = None
    """One to share with other exercises that have the same libraries."""

    @cached_property
    def texts(self) -> dict[str, str]:
        """What the page fetches when it is first needed."""
        exercise = self.exercise
        with_solution = self.publish_solution or exercise.is_built_in
        suite = students_suite(exercise, with_solution, self.pool)
        texts = {"suite": suite, "tests": standalone_tests(exercise.name, suite)}
        return texts | {"solution": exercise.solution} if with_solution else texts

    def assets(self) -> dict[str, bytes]:
        """By their addresses from the site's root."""
        return {self._address(key): packed(text) for key, text in self.texts.items()}

    def widget(self) -> Widget:
        exercise = self.exercise
        view = {
            "module": exercise.name,
            "points": list(exercise.points.values()),
            "names": exercise.names,
            "hints": {task.name: task.hints for task in exercise.tasks},
            "starter": exercise.starter,
            "libraries": exercise.parts.libraries,
            "limit": MAX_NOTEBOOK_BYTES,
            "files": {key: self._address(key) for key in self.texts},
        }
        title = f"Write {exercise.name}.py"
        return Widget("exercise", widget_id(exercise), title, "scored", {"view": view})

    def page(self) -> bytes:
        """The exercise by itself, under its title and introduction."""
        exercise = self.exercise
        with blaming(exercise.path, 1, "(Reading the introduction.)"):
            introduction, _ = render_markdown(exercise.introduction, allow_html=False)
        templates = Environment(undefined=StrictUndefined, autoescape=True)
        template = templates.from_string(EXERCISE_PAGE.read_text(encoding="utf-8"))
        body = Markup(introduction) + self.widget().html(unfolded=True)
        return template.render(name=widget_id(exercise), title=exercise.title, body=body).encode()

    def _address(self, key: str) -> str:
        return asset_address(self.exercise, key, self.texts[key])
