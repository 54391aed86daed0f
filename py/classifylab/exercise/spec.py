"""What the grader needs to know about an exercise."""

from collections.abc import Mapping
from dataclasses import dataclass
from pkgutil import get_data


@dataclass(frozen=True)
class Exercise:
    package: str
    hints: Mapping[str, tuple[str, ...]]

    @property
    def names(self) -> tuple[str, ...]:
        """The functions to write, in order."""
        return tuple(self.hints)

    @property
    def starter(self) -> str:
        return read_text(self.package, "starter.py.txt")

    @property
    def solution(self) -> str:
        return read_text(self.package, "solution.py")


def read_text(package: str, name: str) -> str:
    """A file that ships in a package, whether that is a folder or a zip."""
    return (get_data(package, name) or b"").decode()
