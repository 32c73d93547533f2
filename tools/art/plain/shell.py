"""The den, the card table and game night's stage."""

from game.ui.geometry import SCREEN, Box
from tools.art.lettering import RIGHTEOUS, outline
from tools.art.plain.kit import FELT, INK, MIDNIGHT, PAPER, WOOD, framed, publish
from tools.art.shelf.den import SHELF_TOP, WALL_FOOT
from tools.art.shelf.evening import FLOOR
from tools.art.svg import MUSTARD, path, rect, sparkle


def sign(w: float, top: float, h: float) -> str:
    return framed(Box(960 - w / 2, top, w, h), INK, width=6)


def den() -> list[str]:
    return [
        rect(0, WALL_FOOT, SCREEN.w, SCREEN.h, INK),
        rect(0, WALL_FOOT, SCREEN.w, 3, MUSTARD),
        rect(130, SHELF_TOP, 1660, 16, MUSTARD, rx=4),
        sign(780, 36, 152),
        path(outline("Rumpus Room", RIGHTEOUS, 98, 960, 142, spacing=1), PAPER),
        *(sparkle(x, 112, 34, MUSTARD) for x in (510, 1410)),
    ]


def build() -> None:
    boards = rect(0, FLOOR, SCREEN.w, SCREEN.h, WOOD) + rect(0, FLOOR, SCREEN.w, 4, MUSTARD)
    publish("shell/den", SCREEN.size, WOOD, *den())
    publish("shell/table", SCREEN.size, FELT, framed(SCREEN.inset(14), "none", radius=60))
    publish("shell/stage", SCREEN.size, FELT, boards, sign(880, 18, 128))
    scoreboard = framed(Box(190, 138, 1540, 808), MIDNIGHT, width=6)
    publish("shell/scoreboard", SCREEN.size, FELT, scoreboard, sign(680, 30, 136))
