"""The spread that a rulebook opens with: how to play on the left, and a key on the right."""

from game.engine.language import tr
from game.engine.listing import Listing, Primer
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.plates import Finish
from game.ui.text import Style
from game.ui.theme import BOLD, TEXT, WHITE, mix

_HEADING = 70


def draw_primer(canvas: Canvas, listing: Listing, primer: Primer, left: Box, right: Box) -> None:
    theme = canvas.theme
    heading = Style(46, theme.dark, theme.display)
    canvas.text(tr("How to play"), left._replace(h=_HEADING), heading)
    intro = Box(left.x, left.y + _HEADING, left.w, 92)
    canvas.text(tr(primer.intro), intro, Style(26, theme.dark, BOLD))
    steps = Box(left.x, intro.bottom + 14, left.w, left.bottom - intro.bottom - 14)
    for number, row in enumerate(steps.rows(len(primer.steps), 14)):
        step, picture = primer.steps[number], row._replace(w=row.h * 4 / 3).inset(4, 3)
        canvas.plate(picture.inset(-4), Finish(theme.dark, 4, shadow=6))
        canvas.backdrop(listing.picture(step.picture), picture)
        badge = Box.around((picture.right + 38, row.centre[1]), 46)
        canvas.plate(badge, Finish(theme.accent, 23, WHITE, 3, shadow=4))
        canvas.text(str(number + 1), badge.inset(4), Style(28, WHITE, theme.display))
        words = Box(badge.right + 14, row.y, row.right - badge.right - 14, row.h)
        _draw_entry(canvas, tr(step.title), tr(step.text), words, 30)

    canvas.text(tr("Key to the board"), right._replace(h=_HEADING), heading)
    key = Box(right.x, right.y + _HEADING + 10, right.w, right.h - _HEADING - 10)
    columns = 2 if len(primer.key) > 6 else 1
    rows = key.rows(max(4, -(-len(primer.key) // columns)), 2)
    cells = (cell for row in rows for cell in row.columns(columns, 10))
    for entry, cell in zip(primer.key, cells, strict=False):
        well = Box.around((cell.x + 40, cell.centre[1]), 80)
        canvas.plate(well, Finish(mix(theme.paper, theme.trim, 0.3), 20, theme.dark, 2))
        canvas.picture(listing.picture(entry.picture), well.inset(7))
        words = Box(well.right + 12, cell.y, cell.right - well.right - 12, cell.h)
        _draw_entry(canvas, tr(entry.title), tr(entry.text), words, 25)


def _draw_entry(canvas: Canvas, title: str, text: str, room: Box, size: float) -> None:
    """A title over its text, centred together on the room's height."""
    theme = canvas.theme
    title_height = size + 8 if canvas.fits_one_line(title, room.w, theme.display) else 53
    body = Style(size * 0.85, theme.dark, TEXT, "left", "top")
    tall = min(room.h - title_height, canvas.measure(text, room.w, body)[1] + 2)
    top = Box(room.x, room.centre[1] - (title_height + tall) / 2, room.w, title_height)
    canvas.text(title, top, Style(size, theme.dark, theme.display, "left"))
    canvas.text(text, Box(room.x, top.bottom, room.w, tall), body)
