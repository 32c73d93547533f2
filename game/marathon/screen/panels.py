"""The players' panels along the foot of the poster, each with its crowd of runners."""

from game.marathon import narration
from game.marathon.race import Race
from game.marathon.screen import art
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point
from game.ui.pictures import Finish
from game.ui.text import Style
from game.ui.theme import BOLD, CREAM, MUSTARD, NAVY, SEAT_INKS, SEVENTIES, WHITE, mix

TOKEN = art.picture("token")
TOKEN_SIZE = (53, 50)


def panel_box(seat: int, seats: int) -> Box:
    row = Box.around((960, 933), min(1904, 640 * seats), 94)
    return row.columns(seats, 8)[seat]


def token_spot(race: Race, seat: int, token: int) -> Point:
    """Where one of a player's tokens runs in their panel. A big crowd closes ranks."""
    box = panel_box(seat, len(race.tokens))
    first, last = box.x + 278, box.right - 36
    gap = min(52, (last - first) / max(1, race.tokens[seat] - 1))
    return first + gap * token, box.bottom - 27


def draw_panel(canvas: Canvas, race: Race, seat: int, name: str, *, active: bool) -> None:
    box = panel_box(seat, len(race.tokens))
    runner, tokens, escorted = race.runners[seat], race.tokens[seat], race.escort == seat

    def paint(inner: Canvas) -> None:
        whole = box._replace(x=0, y=0)
        fill, ink = (CREAM, NAVY) if active else (mix(NAVY, CREAM, 0.13), WHITE)
        inner.plate(whole, Finish(fill, 16, MUSTARD if active else None, 4))
        face = Box(8, 6, 82, 82)
        inner.plate(face, Finish(SEAT_INKS[seat], 41))
        if runner is None:
            widgets.emblem(inner, seat, face.centre, 82)
        else:
            inner.picture(art.runner(runner, "face"), face.inset(3))
            widgets.emblem(inner, seat, (84, 72), 36)
        inner.text(name, Box(102, 4, whole.w - 156, 50), Style(28, ink, BOLD, "left"))
        if escorted:
            inner.picture(art.picture("spaces/escort"), Box(whole.w - 50, 3, 44, 44))
        count = Box(108, 56, 146 if tokens else 300, 30)
        inner.text(
            narration.crowd(tokens), count, Style(24, ink if active else MUSTARD, SEVENTIES, "left")
        )
        for token in reversed(range(tokens)):
            x, y = token_spot(race, seat, token)
            inner.picture(TOKEN, Box.around((x - box.x, y - box.y), *TOKEN_SIZE))

    canvas.layer(("panel", seat, name, runner, tokens, escorted, active), box, paint)
