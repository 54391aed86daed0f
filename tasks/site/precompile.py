"""`precompile.py SOURCE.zip TARGET.zip` runs on Pyodide, since bytecode suits one Python only."""

import marshal
import sys
from importlib.util import MAGIC_NUMBER
from zipfile import ZipFile, ZipInfo

# The header's flags say "never compare with the source", and its source hash stays empty.
UNCHECKED_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def precompile(source: str, target: str) -> None:
    """Copy a zip, with bytecode in place of each `.py` file."""
    with ZipFile(source) as sources, ZipFile(target, "w") as compiled:
        for name in sources.namelist():
            content = sources.read(name)
            if name.endswith(".py"):
                code = compile(content, name, "exec", dont_inherit=True)
                compiled.writestr(ZipInfo(name + "c"), UNCHECKED_HEADER + marshal.dumps(code))
            else:
                compiled.writestr(ZipInfo(name), content)


if __name__ == "__main__":
    precompile(*sys.argv[1:])
