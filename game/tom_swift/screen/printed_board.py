"""The part of the table that never moves: the scenery, with a match's own spaces laid over it."""

from functools import cached_property

from game.tom_swift import narration
from game.tom_swift.board import AREAS, START, Area, Board, Space
from game.tom_swift.screen import layout, loops
from game.tom_swift.screen.faces import THEME, art
from game.ui.canvas import Canvas
from game.ui.geometry import TABLE, Box, Point
from game.ui.pictures import Finish
from game.ui.targets import Target
from game.ui.text import Style
from game.ui.theme import CREAM, MUSTARD, NAVY, SPACE_AGE, SPACE_AGE_ITALIC, WALNUT, WHITE

SCENERY = (
    (art("middle"), layout.MIDDLE),
    *((art(f"world_{area}"), layout.WORLDS[area]) for area in AREAS),
)
_ROOMY_PITCH = 76
"""The least distance between spaces at which they are drawn full size."""


class PrintedBoard:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._tips = [
            Target(
                ("space", area, place),
                Box.around(self.spot(area, place), 60),
                tip=f"{space.name}\n{narration.explain_space(board, area, place)}",
                radius=30,
            )
            for area in AREAS
            for place, space in enumerate(board[area].spaces)
        ]

    def spot(self, area: Area, place: int) -> Point:
        return layout.on_loop(area, place / self._board[area].length)[0]

    def heading(self, area: Area, place: int) -> float:
        return layout.on_loop(area, place / self._board[area].length)[1]

    def draw(self, canvas: Canvas) -> None:
        canvas.layer(self._key, TABLE, self._paint, opaque=True)
        canvas.targets += self._tips

    @cached_property
    def _key(self) -> str:
        return " ".join(_tile(space) for area in AREAS for space in self._board[area].spaces)

    def _paint(self, canvas: Canvas) -> None:
        canvas.plate(
            Box(0, layout.BOARD.bottom, TABLE.w, 130).inset(-2), Finish(WALNUT, 0, grain=True)
        )
        canvas.shade(1, layout.BOARD.moved(0, -1), CREAM)
        for name, box in SCENERY:
            canvas.backdrop(name, box)
        for area in AREAS:
            self._paint_track(canvas, area)
            plate = layout.NAME_PLATES[area]
            canvas.plate(plate, Finish(CREAM, 24, NAVY, 3, shadow=5))
            canvas.text(area.upper(), plate.inset(16, 6), Style(30, NAVY, SPACE_AGE_ITALIC))
        _paint_middle(canvas)

    def _paint_track(self, canvas: Canvas, area: Area) -> None:
        spaces = self._board[area].spaces
        scale = min(1, loops.LOOPS[area].length / len(spaces) / _ROOMY_PITCH)
        for place in range(len(spaces)):
            at, heading = layout.on_loop(area, (place + 0.5) / len(spaces))
            canvas.picture(art("arrow"), Box.around(at, 22 * scale), turn=heading)
        for place, space in enumerate(spaces):
            canvas.picture(art(_tile(space)), Box.around(self.spot(area, place), 80 * scale))
        x, y = self.spot(area, START)
        ribbon = Box.around((x, y + 39), 92, 28)
        canvas.plate(ribbon, Finish(THEME.accent, 7, CREAM, 2))
        canvas.text("START", ribbon.inset(5, 2), Style(22, WHITE, SPACE_AGE))


def _tile(space: Space) -> str:
    return f"space_{space.kind}_{space.to}" if space.to else f"space_{space.kind}"


def _paint_middle(canvas: Canvas) -> None:
    left, _, width, _ = layout.MIDDLE.inset(12)
    for word, top, ink in (("TOM", 22, CREAM), ("SWIFT", 78, MUSTARD)):
        canvas.text(word, Box(left, top, width, 54), Style(56, ink, SPACE_AGE_ITALIC, outline=NAVY))
    for words, top in (
        ("Tom Swift Cards", 190),
        ("Score Cards", 358),
        ("Reserve", 530),
        ("Polar Ray Gun", 678),
    ):
        canvas.text(words, Box(left + 6, top, width - 12, 30), Style(22, NAVY, SPACE_AGE, "left"))
