"""The site as a SCORM 1.2 package."""

from collections.abc import Mapping, Sequence
from pathlib import Path, PurePosixPath

from jinja2 import Environment, PackageLoader

from classifylab.author.exercise import Exercise
from classifylab.errors import InputError
from classifylab.publish.export import site_files
from classifylab.saving import save
from classifylab.zipping import zipped


def write_package(
    path: Path,
    widget: str,
    options: Mapping[str, str],
    exercises: Sequence[Exercise] = (),
    publish_solution: bool = False,
) -> None:
    """`options` are those of an embed's address."""
    files = site_files(exercises, publish_solution)
    known = [PurePosixPath(name).stem for name in files if name.startswith("embed/")]
    if widget not in known:
        raise InputError(f"Nothing is called “{widget}”. Choose from: {', '.join(known)}.")
    templates = Environment(loader=PackageLoader("classifylab.publish"), autoescape=True)
    written = {
        name: templates.get_template(name).render(widget=widget, options=options, files=list(files))
        for name in ("imsmanifest.xml", "scorm.html")
    }
    save({path: zipped({**written, **files})})
