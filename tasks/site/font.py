"""A maths font cut down to the site's formulas. Browsers need one to stretch a root sign."""

import html
import io
import re
import string
from unicodedata import normalize

from fontTools import subset
from fontTools.ttLib import TTFont

from tasks.site.project import NODE_MODULES

FONT_PACKAGE = "@fontsource/stix-two-math"
STIX = NODE_MODULES / FONT_PACKAGE / "files/stix-two-math-latin-400-normal.woff"
# A browser swaps a variable's letter for its twin among Unicode's mathematical italics.
ITALICS = "ℎ" + "".join(map(chr, [*range(0x1D434, 0x1D468), *range(0x1D6FC, 0x1D715)]))


def maths_font(pages: str) -> bytes:
    formulas = "".join(re.findall(r"<math.*?</math>", pages))
    used = html.unescape(re.sub(r"<[^>]*>", "", formulas)) + "√" + string.digits
    variables = re.findall(r"<mi>(.)</mi>", html.unescape(formulas))
    cutter = subset.Subsetter(subset.Options(layout_features=[], hinting=False, name_IDs=["*"]))
    cutter.populate(text=used + "".join(c for c in ITALICS if normalize("NFKC", c) in variables))
    font, content = TTFont(STIX, recalcTimestamp=False), io.BytesIO()
    cutter.subset(font)
    font.save(content)
    return content.getvalue()
