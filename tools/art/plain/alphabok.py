"""The cloth without its weave, and the panels in a deeper green."""

from game.alphabok.screen import layout
from game.ui.contrast import PLAIN
from game.ui.geometry import Box
from tools.art.alphabok.picking import RUNG
from tools.art.alphabok.table import picker_title
from tools.art.alphabok.tiles import WOODS
from tools.art.plain.kit import FELT, INK, PAPER, framed, publish
from tools.art.svg import rect, save


def build() -> None:
    middle, side = layout.MIDDLE, layout.PICKER_SIDE
    sheet = Box(0, 0, *middle.size).inset(6, 11)
    panel = rect(*sheet, FELT, rx=26) + framed(sheet.inset(7), "none", width=3, radius=20)
    tray = framed(layout.TRAY.inset(-8).moved(-middle.x, 0), INK, radius=14)
    publish("alphabok/art/linen", layout.SWATCH, PAPER)
    publish("alphabok/art/middle", middle.size, PAPER, panel, tray)
    publish("alphabok/art/side", middle.size, PAPER, panel)
    rung = framed(Box(0, 0, *RUNG).inset(2), "#7d170c", INK, 3, 8)
    save(f"{PLAIN}/alphabok/art/picking/rung_next", *RUNG, rung)
    crest = WOODS + picker_title()
    publish("alphabok/art/picker", side.size, FELT, framed(side.inset(14), "none"), crest)
