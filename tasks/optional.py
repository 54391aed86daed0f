"""Libraries that only a recording needs, and that the build does not install."""

from importlib import import_module
from types import ModuleType

from classifylab.errors import InputError


def import_all(*packages: str) -> list[ModuleType]:
    try:
        return [import_module(package.replace("-", "_")) for package in packages]
    except ImportError as error:
        raise InputError(
            f"Recording needs {' and '.join(packages)} ({error}). "
            f"To install: .venv/bin/pip install {' '.join(packages)}"
        ) from None
