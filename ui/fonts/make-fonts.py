#!/usr/bin/env python3
"""Builds Math24Sans-{Regular,Bold}.ttf: Nunito's Latin letters joined with Noto Sans CJK's hanzi.

The renderer has no fallback between imported fonts, so one family has to hold both scripts.
Run it when a test reports a missing glyph:

    pip install fonttools brotli
    ui/fonts/make-fonts.py FOLDER...

The folders are searched for Nunito's static SemiBold and ExtraBold (Google Fonts, or the npm package
@expo-google-fonts/nunito) and NotoSansCJK-{Regular,Bold}.ttc (Debian's fonts-noto-cjk).
"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
FAMILY = "Math24 Sans"
GRID = 4  # Hanzi drawn on this grid, in thousandths of an em, look the same and pack smaller.
SIMPLIFIED_CHINESE, TRADITIONAL_CHINESE = 2, 3  # Their places in Noto's collection.
LATIN = {*range(0x20, 0x7F), *range(0xA0, 0x180), *range(0x1CD, 0x1DD), *range(0x2010, 0x2027), 0x2212}
SIGNS = {*range(0x3000, 0x3012), *range(0xFF01, 0xFF5F), *map(ord, "♠♥♦♣♤♡♢♧←→↑↓★☆✓≈≠≤≥")}


def gb2312(rows: range) -> set[int]:
    """The hanzi in these rows of GB 2312, whose rows 16 to 55 are the common ones."""
    pairs = (bytes([0xA0 + row, 0xA0 + cell]) for row in rows for cell in range(1, 95))
    return {ord(text) for pair in pairs if len(text := pair.decode("gb2312", "ignore")) == 1}


def big5_common() -> set[int]:
    """The 5,401 common hanzi of Big5."""
    pairs = (code.to_bytes(2, "big") for code in range(0xA440, 0xC67F))
    return {ord(text) for pair in pairs if (text := pair.decode("big5", "ignore")) > "\u4dff"}


def characters_in(*patterns: str) -> set[int]:
    return {ord(c) for pattern in patterns for path in ROOT.glob(pattern) for c in path.read_text("utf-8")}


def find(pattern: str) -> Path:
    for folder in [*sys.argv[1:], "/usr/share/fonts"]:
        for path in sorted(Path(folder).rglob(pattern)):
            return path
    sys.exit(f"no {pattern} found\n\n{__doc__}")


def add_glyphs(font: TTFont, donor: TTFont, wanted: set[int]) -> None:
    outlines, names = donor.getGlyphSet(), donor.getBestCmap()
    order, glyphs = list(font.getGlyphOrder()), font["glyf"]
    for code in sorted(wanted & names.keys() - font.getBestCmap().keys()):
        if not 0x20 <= code <= 0xFFFF:
            continue
        name, pen = f"cjk{code:04X}", TTGlyphPen(None)
        outlines[names[code]].draw(Cu2QuPen(pen, max_err=2, reverse_direction=True))
        glyph = glyphs.glyphs[name] = pen.glyph(round=lambda value: GRID * round(value / GRID))
        glyph.recalcBounds(glyphs)
        font["hmtx"][name] = (outlines[names[code]].width, glyph.xMin)
        order.append(name)
        for table in font["cmap"].tables:
            table.cmap[code] = name
    font.setGlyphOrder(order)


def build(style: str, weight: int, nunito_style: str, wanted: set[int]) -> None:
    font = TTFont(find(f"Nunito*{nunito_style}.ttf"), recalcTimestamp=False)
    noto = TTFont(find(f"NotoSansCJK-{style}.ttc"), fontNumber=SIMPLIFIED_CHINESE)
    credit = f"{font['name'].getDebugName(0)}; {noto['name'].getDebugName(0)}"
    # Kerning would hide the dot of a path such as ~/.local under its slash.
    options = subset.Options(layout_features=[], hinting=False, notdef_outline=True)
    options.drop_tables += ["STAT"]
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=LATIN)
    cutter.subset(font)
    used = characters_in("ui/**/*.slint", "data/lang/*/[!.]*.ftl", "src/**/*.rs")
    # A character that both scripts have is there once, in its mainland shape.
    traditional = TTFont(find(f"NotoSansCJK-{style}.ttc"), fontNumber=TRADITIONAL_CHINESE)
    add_glyphs(font, traditional, big5_common() - gb2312(range(16, 88)))
    add_glyphs(font, noto, wanted | big5_common() | LATIN | SIGNS | used)
    # With Nunito's narrow space, a hand reads as one number.
    for space in {font.getBestCmap()[ord(" ")], font.getBestCmap()[0xA0]}:
        font["hmtx"][space] = (310, 0)

    font["name"].names = []
    postscript = f"{FAMILY.replace(' ', '')}-{style}"
    licence = "SIL Open Font License, Version 1.1"
    for key, text in {0: credit, 1: FAMILY, 2: style, 4: f"{FAMILY} {style}", 6: postscript, 13: licence}.items():
        font["name"].setName(text, key, platformID=3, platEncID=1, langID=0x409)
    font["OS/2"].usWeightClass = weight
    font.save(HERE / f"{postscript}.ttf")


def cut_for_page(style: str) -> None:
    """The game's page gets Latin-1 and the signs, and takes all else from the system."""
    font = TTFont(HERE / f"Math24Sans-{style}.ttf", recalcTimestamp=False)
    cutter = subset.Subsetter(subset.Options(name_IDs=["*"]))
    # Chinese has its own shapes for the dash, the quotation marks and the ellipsis.
    cutter.populate(unicodes=LATIN - set(range(0x100, 0x2000)) - {0x2014, 0x201C, 0x201D, 0x2026})
    cutter.subset(font)
    font.flavor = "woff2"
    font.save(ROOT / f"ui/web/play/Math24Sans-{style}.woff2")


if __name__ == "__main__":
    # Names are set in the regular weight, and often use rarer hanzi.
    names = characters_in("data/lang/*/name-characters.txt")
    build("Regular", 400, "SemiBold", gb2312(range(16, 88)) | names)
    build("Bold", 700, "ExtraBold", gb2312(range(16, 56)))
    cut_for_page("Regular")
    cut_for_page("Bold")
