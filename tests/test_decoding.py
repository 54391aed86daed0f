import pytest

from classifylab.decoding import decode
from classifylab.errors import InputError


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("cell", ["−{}", "{} €", "£{}", "{}°", "{} µg", "café {}"])
@pytest.mark.parametrize("rows", [3, 30])
def test_short_files_full_of_signs_come_back_whole(encoding, cell, rows):
    text = "kind,amount\n" + "".join(f"x,{cell.format(7 * row)}\n" for row in range(rows))
    data = text.encode(encoding, errors="replace")
    assert decode(data) == data.decode(encoding)


def test_bytes_that_no_encoding_allows_are_refused():
    with pytest.raises(InputError, match="not a text file"):
        decode(b"\x81\x8d\x90")
