"""The picker's measurements and pictures."""

from game.alphabok.screen.art import art
from game.alphabok.screen.choices import Status
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point

TABS = Box(680, 36, 1208, 78)
PAGE = Box(680, 134, 1208, 914)
DAY = (116, 112)
RUNG = (150, 56)
RAILS = (176, 668)
MARKS: dict[Status, str] = {
    "begun": "picking/begun",
    "won": "marks/word",
    "unaided": "picking/star",
}


def draw_mark(canvas: Canvas, status: Status, centre: Point, side: float = 44) -> None:
    if status in MARKS:
        canvas.picture(art(MARKS[status]), Box.around(centre, side))
