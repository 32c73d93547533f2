"""Titles, numerals and single letters as outlines: the game's renderer drops SVG text.

Any other word is translated, so the screen that shows the picture must write it.
"""

from functools import cache

from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont

from game.engine.files import ASSETS
from tools.art.svg import number

JOST = "Jost_700Bold"
JOST_ITALIC = "Jost_800ExtraBold_Italic"
RIGHTEOUS = "Righteous_400Regular"
FIRA = "FiraSans_600SemiBold"

IN_EVERY_LANGUAGE = {
    *("TOM", "SWIFT", "BOSTON", "MARATHON", "RA", "Y GUN", "DUEL", "Rumpus Room"),
    "Many hands make light work",
}
"""Our own title, the parts of the games' titles, and the English phrase in AlphaBok's rulebook."""


@cache
def _font(face: str) -> TTFont:
    return TTFont(ASSETS / "fonts" / f"{face}.ttf")


def width(text: str, face: str, size: float, spacing: float = 0) -> float:
    font = _font(face)
    names = font.getBestCmap()
    advance = sum(font["hmtx"][names[ord(letter)]][0] for letter in text)
    return advance * size / font["head"].unitsPerEm + spacing * (len(text) - 1)


def outline(
    text: str, face: str, size: float, x: float = 0, y: float = 0, spacing: float = 0
) -> str:
    """Path data for `text`, unkerned, centred on x with its baseline at y."""
    if not (len(text) == 1 or text.isdigit() or text in IN_EVERY_LANGUAGE):
        raise ValueError(f"{text!r} could not be translated: draw it as text, not in the art")
    font = _font(face)
    glyphs, names = font.getGlyphSet(), font.getBestCmap()
    scale = size / font["head"].unitsPerEm
    pen = SVGPathPen(glyphs, ntos=number)
    x -= width(text, face, size, spacing) / 2
    for letter in text:
        glyph = glyphs[names[ord(letter)]]
        glyph.draw(TransformPen(pen, (scale, 0, 0, -scale, x, y)))
        x += glyph.width * scale + spacing
    return pen.getCommands()
