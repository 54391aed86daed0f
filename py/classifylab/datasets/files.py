"""The one way to a built data file. In the browser, the first read of a file fetches it."""

from classifylab import packs
from classifylab.locations import DATA


def read(name: str) -> bytes:
    """The bytes of a data file. Raises FileNotFoundError if the build did not make it."""
    packs.require(f"data-{name}")
    return (DATA / name).read_bytes()
