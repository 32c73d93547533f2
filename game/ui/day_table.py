"""A table of the day's best scores, for a panel or any other paper ground.

Its emblems go unnamed, since the initials of their names could be made to spell a word.
"""

from collections.abc import Sequence

from game.engine import language
from game.engine.day_scores import PLACES, DayScore
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.plates import Finish
from game.ui.portraits import ANIMALS
from game.ui.text import Style
from game.ui.theme import mix


def draw_emblem(canvas: Canvas, signature: str, box: Box) -> None:
    """A signature from outside the set, as in a file that has been edited, is a star."""
    if signature in ANIMALS:
        canvas.picture(f"portraits/{signature}", box)
    else:
        canvas.picture("icons/star", box.inset(box.w / 8), ink=canvas.theme.dark)


def draw_day_scores(
    canvas: Canvas, box: Box, scores: Sequence[DayScore], lit: int | None = None
) -> None:
    """Five rows that scale with the box, which wants at least 280 by 240. `lit` is a place."""
    theme = canvas.theme
    for place, row in enumerate(box.rows(PLACES, box.h / 50)):
        tall, taken = row.h, place < len(scores)
        fill = mix(theme.paper, theme.trim, 0.9 if place == lit else 0.3 if taken else 0.12)
        canvas.plate(row, Finish(fill, tall / 2, theme.dark if place == lit else fill, 3))
        figure = Style(max(26, tall * 0.56), theme.dark, theme.display)
        number = Box(row.x + tall * 0.15, row.y, tall * 0.75, tall)
        canvas.text(str(place + 1), number, figure._replace(size=max(24, tall * 0.42)))
        emblem = Box.around((number.right + tall / 2, row.centre[1]), tall * 0.9)
        if not taken:
            canvas.plate(emblem.inset(4), Finish(None, tall, mix(theme.paper, theme.dark, 0.25), 2))
            continue
        points, signature = scores[place].points, scores[place].signature
        draw_emblem(canvas, signature, emblem)
        rest = Box(emblem.right + tall / 5, row.y, row.right - emblem.right - tall * 0.6, tall)
        canvas.text(language.figure(points), rest, figure._replace(align="right"))
