"""A player's face, and the tiles that players are picked by."""

from collections.abc import Callable, Hashable

from game.engine.seats import Seat
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point
from game.ui.plates import Finish
from game.ui.portraits import Mood, portrait_of
from game.ui.text import Style
from game.ui.theme import BOLD, SEAT_INKS, TEXT, mix

_LINE = 38
_SUNK = 4


def grid(box: Box, columns: int, rows: int, gap: float = 14) -> list[Box]:
    return [cell for row in box.rows(rows, gap) for cell in row.columns(columns, gap)]


def draw_face(canvas: Canvas, picture: str, centre: Point, side: float, ring: str) -> None:
    """A portrait, or an icon in a portrait's place."""
    box = Box.around(centre, side)
    if picture.startswith("icons/"):
        canvas.plate(box, Finish(mix(canvas.theme.paper, canvas.theme.trim, 0.45), side, ring, 3))
        canvas.picture(picture, box.inset(side * 0.26), ink=canvas.theme.dark)
    else:
        canvas.disc(centre, side / 2, ring)
        canvas.picture(picture, box.inset(max(3, side / 36)))


def draw_seated(
    canvas: Canvas, seat: Seat, number: int, centre: Point, side: float, mood: Mood = "calm"
) -> None:
    """A face in its seat's ink, with the seat's emblem."""
    draw_face(canvas, portrait_of(seat, number, mood), centre, side, SEAT_INKS[number])
    corner = (centre[0] + side * 0.38, centre[1] + side * 0.36)
    widgets.emblem(canvas, number, corner, max(34, side * 0.27))


def draw_name(canvas: Canvas, name: str, box: Box, style: Style) -> None:
    canvas.text(widgets.brief(canvas, name, box.w), box, style._replace(font=BOLD))


def tile(
    canvas: Canvas,
    id: Hashable,
    name: str,
    picture: str,
    box: Box,
    action: Callable[[], object],
    *,
    chosen: bool = False,
    detail: str = "",
) -> None:
    """A button with a face above a name."""
    theme = canvas.theme
    look: widgets.Look = "chosen" if chosen else "plain"
    widgets.button(canvas, id, name, box, action, look=look, bare=True, first=chosen)
    room = box.inset(10, 12).moved(0, _SUNK if chosen or canvas.attention.held == id else 0)
    ink, lines = theme.paper if chosen else theme.dark, 2 if detail else 1
    side = min(room.w, room.h - lines * _LINE - 4)
    draw_face(canvas, picture, (room.centre[0], room.y + side / 2), side, ink)
    line = Box(room.x, room.bottom - lines * _LINE - 2, room.w, _LINE)
    draw_name(canvas, name, line, Style(30, ink))
    if detail:
        canvas.text(detail, line.moved(0, _LINE - 2), Style(24, ink, TEXT))
