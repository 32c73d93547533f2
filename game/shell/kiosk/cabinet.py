"""The panelling round the game: the museum's name, a placard, and the buttons that never leave."""

import random
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple

from pygame import Surface

from game.engine import language
from game.engine.errors import BadInput
from game.engine.language import tr
from game.shell.kiosk.config import KioskConfig
from game.shell.kiosk.exhibits import Exhibit, draw_box, draw_placard
from game.shell.kiosk.floor_plan import FloorPlan
from game.shell.kiosk.logo import load_logo
from game.ui import widgets
from game.ui.bar import Button
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.pictures import Pixels
from game.ui.plates import Finish
from game.ui.text import Style
from game.ui.theme import BOLD, CREAM, MUSTARD, NIGHT, SEVENTIES, TEXT, WHITE, mix

_PLANK, _LEAST_BRANDING = 96, 200
_BRASS = "#c8923a"
_SIGN = "#116a72"


class Extra(NamedTuple):
    """A lesser button. That of a language has the language's code for its id."""

    id: str
    label: str
    short_label: str
    action: Callable[[], object]


class Fittings(NamedTuple):
    """What the cabinet shows and does just now."""

    exhibit: Exhibit
    start_over: Callable[[], None]
    access: Callable[[], None]
    lower: Callable[[], None]
    extras: Sequence[Extra]


def draw_cabinet(canvas: Canvas, plan: FloorPlan, config: KioskConfig, fittings: Fittings) -> None:
    _draw_panelling(canvas, plan)
    if plan.branding.w >= _LEAST_BRANDING:
        _draw_branding(canvas, plan.branding, config)
    if plan.placard:
        _draw_exhibit(canvas, plan.placard, fittings.exhibit)
    start_over = Button("start over", tr("Start over"), fittings.start_over, "replay")
    start_over.draw(canvas, plan.start_over)
    count, room = len(fittings.extras), plan.extras
    if count:
        spots = room.rows(count, 8) if room.h > room.w else room.columns(count, 8)
        for extra, spot in zip(fittings.extras, spots, strict=True):
            _draw_extra(canvas, extra, spot)
    Button("access", tr("Access"), fittings.access, "access").draw(canvas, plan.access)
    if plan.lower:
        Button("lower", tr("Bring the game down"), fittings.lower, "down").draw(canvas, plan.lower)


def _draw_extra(canvas: Canvas, extra: Extra, spot: Box) -> None:
    look: widgets.Look = "primary" if extra.id == language.current() else "dark"
    widgets.button(canvas, extra.id, extra.label, spot, extra.action, look=look, bare=True)
    # The language in use is no next step, so the focus must not start on it.
    canvas.targets[-1] = canvas.targets[-1]._replace(primary=False)
    words = extra.label if spot.w > 130 else extra.short_label
    canvas.text(words, spot.inset(10, 8).moved(0, -2), Style(28, WHITE, canvas.theme.display))


def _draw_panelling(canvas: Canvas, plan: FloorPlan) -> None:
    """It is drawn after the game, and hides whatever spills over the game's edge."""
    (wide, tall), game = plan.whole.size, plan.game
    plain = f'<path d="M-9-9H{wide + 9}V{tall + 9}H-9Z" fill="{NIGHT}"/>'
    planks = plain if canvas.high_contrast else _planks(wide, tall)
    for margin in plan.margins:
        canvas.shapes(planks, margin.inset(-1 / canvas.scale))
    for trim in (
        Box(game.x - 6, game.y - 6, game.w + 12, 6),
        Box(game.x - 6, game.bottom, game.w + 12, 6),
        Box(game.x - 6, game.y, 6, game.h),
        Box(game.right, game.y, 6, game.h),
    ):
        canvas.plate(trim, Finish(_BRASS, 0))


@lru_cache(maxsize=2)
def _planks(wide: float, tall: float) -> str:
    chance, shapes = random.Random(1966), []
    for x in range(-_PLANK // 2, round(wide) + _PLANK, _PLANK):
        lit = (1 - abs(x / wide - 0.5) * 1.4) * chance.uniform(0.7, 1)
        ink = mix("#22120a", "#5c3417", min(1, max(0, lit)))
        shapes.append(f'<path d="M{x} -9h{_PLANK + 3}V{tall + 9}H{x}Z" fill="{ink}"/>')
        for across in (20, 47, 76):
            sway = chance.randint(-26, 26)
            grain = f"M{x + across} 0c{sway} {tall / 3} {-sway} {tall * 2 / 3} 0 {tall}"
            dark = mix(ink, NIGHT, 0.28)
            shapes.append(f'<path d="{grain}" fill="none" stroke="{dark}" stroke-width="2"/>')
        shapes.append(f'<path d="M{x} -9h4V{tall + 9}h-4Z" fill="{mix(ink, NIGHT, 0.65)}"/>')
    return "".join(shapes)


def _draw_branding(canvas: Canvas, room: Box, config: KioskConfig) -> None:
    """The logo stands over the words where there is height for it, and else beside them."""
    if room.h >= 200:
        room = Box.around(room.centre, room.w, min(room.h, 460 if config.logo else 270))
        canvas.plate(room, Finish(_SIGN, 30, MUSTARD, 5, shadow=16, grain=True))
        canvas.plate(room.inset(14), Finish(None, 19, mix(_SIGN, CREAM, 0.6), 2))
        room = room.inset(38, 30)
    title, credit = config.title or "Rumpus Room", config.credit
    heading = Style(
        min(96, room.h * (0.44 if credit else 0.6)), CREAM, BOLD if config.title else SEVENTIES
    )
    small = Style(min(30, room.h * 0.2), mix(CREAM, MUSTARD, 0.3), TEXT)
    if config.logo:
        if room.h > 340:
            card = Box.around(
                (room.centre[0], room.y + room.h * 0.21), min(room.w, 420), room.h * 0.42
            )
            room = Box(room.x, card.bottom + 12, room.w, room.bottom - card.bottom - 12)
        else:
            side = min(room.h * 1.6, room.w / 4)
            lines = ((title, heading), (credit, small))
            words = min(room.w - side - 20, max(canvas.measure(a, 9999, b)[0] for a, b in lines))
            card = Box.around(
                (room.centre[0] - (20 + words) / 2, room.centre[1]), side, min(side, room.h)
            )
            room = Box(card.right + 20, room.y, words, room.h)
        # Logos are made for white paper.
        canvas.plate(card, Finish(WHITE, 12, _BRASS, 2))
        canvas.loaded(config.logo, partial(_logo, config.logo), card.inset(min(14, card.h / 9)))
    if credit:
        tall = min(room.h * 0.5, canvas.measure(credit, room.w, small)[1] + 4)
        tall = 28 if room.h < 100 else tall
        credit = widgets.shortened(canvas, credit, _length(room.w, tall))
        canvas.text(credit, Box(room.x, room.bottom - tall, room.w, tall), small)
        room = room._replace(h=room.h - tall)
    canvas.text(widgets.shortened(canvas, title, _length(room.w, room.h)), room, heading)


def _logo(path: Path, size: Pixels) -> Surface:
    """One that has gone since the config was read is no reason to stop the show."""
    try:
        return load_logo(path, size)
    except BadInput:
        return Surface((0, 0))


def _length(wide: float, tall: float) -> float:
    """Of the smallest text that a room can hold, allowing for ragged ends."""
    lines = max(1, tall // 28)
    return wide * (0.96 + 0.8 * (lines - 1))


def _draw_exhibit(canvas: Canvas, room: Box, exhibit: Exhibit) -> None:
    if room.h > 800:
        draw_box(
            canvas, exhibit, Box.around((room.centre[0], room.y + room.h * 0.2), 640, room.h * 0.38)
        )
        room = Box(room.x, room.y + room.h * 0.44, room.w, room.h * 0.56)
    card = Box(room.x, room.y + 28, room.w, room.h - 28)
    draw_placard(canvas, exhibit, Box.around(card.centre, card.w, min(card.h, 620)), 34)
