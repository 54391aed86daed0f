"""In the browser, downloads a library or a data set at the moment that Python first needs it."""

import json
import sys
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from types import ModuleType


class PackFinder:
    """The last resort of `import`: installs the pack that holds the module, then looks again."""

    def __init__(self, install: Callable[[str], object]) -> None:
        self.install = install
        index = Path(__file__).parent.parent / "packs.json"
        self.pack_of: dict[str, str] = json.loads(index.read_bytes())

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name not in self.pack_of:
            return None
        self.install(self.pack_of[name])
        sys.path_importer_cache.clear()  # It remembers what each folder held.
        return PathFinder.find_spec(name, path)


def connect(install: Callable[[str], object]) -> None:
    """The worker calls this once, with its function for installing a pack by name."""
    sys.path_importer_cache.clear()  # A snapshot remembers another page's packs.
    sys.meta_path.append(PackFinder(install))


def require(pack: str) -> None:
    """Install a pack if the site has it. Outside a browser every file is there already."""
    for finder in sys.meta_path:
        if isinstance(finder, PackFinder):
            finder.install(pack)
