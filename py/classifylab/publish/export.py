"""The built site, with a teacher's exercises, copied to where its owner wants it."""

import json
import re
from collections import Counter
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from classifylab.author.exercise import Exercise, widget_id
from classifylab.errors import InputError
from classifylab.grading.sandbox.pool import Pool
from classifylab.locations import EXERCISE_PAGE, SITE
from classifylab.publish.exercises import Published, folder_of, page_of
from classifylab.publish.widgets import script_data
from classifylab.saving import save

OWNERS_SETTINGS = "settings.json"
# Lists a teacher's exercises, for the next export into the same folder.
INDEX = "exercises.json"
# Where the progress page and the embed builder list what the site holds.
CATALOGUE = b'"pages":['


def site_files(
    exercises: Sequence[Exercise], publish_solution: bool, earlier: Sequence[Any] = ()
) -> dict[str, bytes]:
    """Every file by its address. `earlier` is the index of a site that this one is to join."""
    if not EXERCISE_PAGE.exists():
        raise InputError("The site is not built yet. Run `python3 build.py` in the checkout.")
    sources = (path for path in SITE.rglob("*.*") if path != EXERCISE_PAGE)
    files = {path.relative_to(SITE).as_posix(): path.read_bytes() for path in sources}
    index = {entry["file"]: entry for entry in earlier}
    with ExitStack() as stack:
        needs = {exercise: tuple(exercise.parts.libraries) for exercise in _own(exercises)}
        pools = {each: stack.enter_context(Pool(each, jobs=1)) for each in set(needs.values())}
        for exercise, libraries in needs.items():
            if (page := page_of(exercise)) in files:
                name = exercise.name
                raise InputError(f"The site has a built-in called {name}. Rename your file.")
            published = Published(exercise, publish_solution, pools[libraries])
            files |= published.assets() | {page: published.page()}
            title = published.widget().title
            widget = {"id": widget_id(exercise), "title": title, "kind": "scored"}
            index[page] = {"name": "", "label": exercise.title, "file": page, "widgets": [widget]}
    if index:
        files[INDEX] = json.dumps(list(index.values()), indent=1).encode()
        listed = CATALOGUE + "".join(f"{script_data(each)}," for each in index.values()).encode()
        for name in filter(re.compile(r"\w+\.html").fullmatch, files):
            files[name] = files[name].replace(CATALOGUE, listed)
    # Assets come first, so that no page is ever served without them.
    return dict(
        sorted(files.items(), key=lambda item: (not item[0].startswith("assets/"), item[0]))
    )


def export_site(
    folder: Path, exercises: Sequence[Exercise] = (), publish_solution: bool = False
) -> None:
    """An earlier export's settings and exercises stay, and so do assets that open pages use."""
    for exercise in _own(exercises):
        if not publish_solution and exercise.path.resolve().is_relative_to(folder.resolve()):
            raise InputError(f"{exercise.path.name} is inside {folder}, and would be published.")
    is_earlier_export = (folder / "embed.js").exists() and (folder / "embed/lesson.html").exists()
    earlier = _read_index(folder / INDEX) if is_earlier_export else []
    files = {
        folder / name: data
        for name, data in site_files(exercises, publish_solution, earlier).items()
    }
    clashes = [path for path in files if path.parent == folder and path.is_file()]
    if clashes and not is_earlier_export:
        raise InputError(f"{min(clashes)} would be overwritten. Export into a folder of its own.")
    if (folder / OWNERS_SETTINGS).exists():
        del files[folder / OWNERS_SETTINGS]
    save(files)
    for exercise in _own(exercises):  # Its earlier files may hold the solution.
        for path in set((folder / folder_of(exercise)).iterdir()) - files.keys():
            path.unlink()


def _own(exercises: Sequence[Exercise]) -> list[Exercise]:
    """Those that the built site lacks, each once."""
    own = list({each.path.resolve(): each for each in exercises if not each.is_built_in}.values())
    for name, count in Counter(each.name.casefold() for each in own).items():
        if count > 1:
            raise InputError(f"Two exercises are called {name}.py. Rename one.")
    return own


def _read_index(path: Path) -> list[Any]:
    try:
        return [entry for entry in json.loads(path.read_bytes()) if entry["file"]]
    except FileNotFoundError:
        return []
    except ValueError, TypeError, KeyError:
        raise InputError(
            f"{path} is damaged. Delete it, and export every exercise again."
        ) from None
