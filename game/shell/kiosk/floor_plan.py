"""Where everything goes on a kiosk's screen, whatever its shape. Lengths are in cabinet units."""

from typing import NamedTuple

from game.engine.settings import SMALLEST_WINDOW
from game.ui.geometry import SCREEN, Box, Size

CORNER = 110
"""The staff's corners, which no button enters."""
REACH = 0.6
"""The share of a wide screen's height that low reach keeps to."""

_SMALLEST_UNIT = 0.55
"""Pixels. It keeps the cabinet's buttons large enough for a finger on a small screen."""
_NARROWEST_TALL, _NARROWEST_WIDE = 900, 1240
"""What the buttons need."""
_SHAPE = SCREEN.w / SCREEN.h
_STRIP, _ROOMY_STRIP, _COLUMN = 84, 112, 250
_LEAST_HEADER, _HEADER = 120, 330


class FloorPlan(NamedTuple):
    unit: float
    """Pixels to the unit."""
    whole: Box
    game: Box
    start_over: Box
    access: Box
    extras: Box
    """For the lesser buttons. It is a column if it is taller than it is wide."""
    branding: Box
    placard: Box | None = None
    lower: Box | None = None
    """For a button that brings a high game down, where it can be reached."""

    @property
    def margins(self) -> tuple[Box, ...]:
        """All that lies above, below and beside the game."""
        whole, game = self.whole, self.game
        sides = (
            Box(0, 0, whole.w, game.y),
            Box(0, game.bottom, whole.w, whole.h - game.bottom),
            Box(0, game.y, game.x, game.h),
            Box(game.right, game.y, whole.w - game.right, game.h),
        )
        return tuple(side for side in sides if min(side.size) * self.unit >= 0.5)


def floor_plan(window: Size, position: int, low_reach: bool, extras: int) -> FloorPlan:
    """`position` is the game's height on a tall screen, per cent. `extras` counts buttons."""
    w, h = window
    unit = max(_SMALLEST_UNIT, w / SCREEN.h if h > w else min(w / SCREEN.w, h / SCREEN.h))
    unit = min(unit, w / (_NARROWEST_TALL if h > w else _NARROWEST_WIDE))
    whole = Box(0, 0, w / unit, h / unit)
    if h > w:
        return _tall(unit, whole, 0 if low_reach else position / 100, extras)
    return _low(unit, whole, extras) if low_reach else _wide(unit, whole, extras)


def _wide(unit: float, whole: Box, extras: int) -> FloorPlan:
    tall = min(whole.h - _STRIP, whole.w / _SHAPE)
    spare = whole.h - tall
    headed = spare >= _ROOMY_STRIP + _LEAST_HEADER
    strip = _ROOMY_STRIP if headed else spare
    game = Box((whole.w - tall * _SHAPE) / 2, spare - strip, tall * _SHAPE, tall)
    row = Box.around((whole.w / 2, game.bottom + strip / 2 + 3), whole.w - 2 * CORNER, 72)
    start_over, access = row._replace(w=270), Box(row.right - 270, row.y, 270, row.h)
    wide = extras * (min(160, (row.w - 570) / max(1, extras)) if headed else 86)
    lesser = Box(access.x - 14 - wide, row.y, wide, row.h)
    between = Box(start_over.right, row.y, lesser.x - start_over.right, row.h).inset(20, 0)
    branding = whole._replace(h=game.y).inset(CORNER, 14) if headed else between
    return FloorPlan(unit, whole, game, start_over, access, lesser, branding)


def _low(unit: float, whole: Box, extras: int) -> FloorPlan:
    wanted = max(whole.h * REACH, SMALLEST_WINDOW[1] / unit)
    tall = min(wanted, whole.h, (whole.w - 2 * _COLUMN) / _SHAPE)
    game = Box((whole.w - tall * _SHAPE) / 2, whole.h - tall, tall * _SHAPE, tall)
    wide = min(290, game.x - 28)
    start_over = Box((game.x - wide) / 2, whole.h - CORNER - 90, wide, 84)
    access = start_over.moved(game.right, 0)
    lesser = Box(access.x, access.y - 10 - 78 * extras, wide, 78 * extras)
    above = whole._replace(h=game.y).inset(40, 24)
    if above.h < 320:
        return FloorPlan(unit, whole, game, start_over, access, lesser, above)
    branding = above._replace(w=above.w * 0.32)
    placard = Box(branding.right + 30, above.y, above.w * 0.68 - 30, above.h)
    return FloorPlan(unit, whole, game, start_over, access, lesser, branding, placard)


def _tall(unit: float, whole: Box, height: float, extras: int) -> FloorPlan:
    tall, strip = whole.w / _SHAPE, _ROOMY_STRIP + (86 if extras else 0)
    spare = whole.h - tall - strip
    game = Box(0, spare * (1 - height), whole.w, tall)
    row = Box(CORNER, game.bottom + 20, whole.w - 2 * CORNER, 78)
    start_over, access = row.columns(2, 24)
    lesser = Box(row.x, row.bottom + 12, row.w, 72)
    above = whole._replace(h=game.y)
    below = Box(0, game.bottom + strip, whole.w, spare * height)
    lower = None
    if below.h >= 2 * _ROOMY_STRIP:
        lower = Box.around((whole.w / 2, whole.h - 62), min(row.w, 520), 78)
        below = below._replace(h=below.h - _ROOMY_STRIP)
    smaller, larger = sorted((above, below), key=lambda part: part.h)
    if smaller.h >= _HEADER * 0.7:
        branding, placard = (above, below) if below.h >= 1.2 * _HEADER else (smaller, larger)
    else:
        branding = larger._replace(h=min(_HEADER, larger.h))
        placard = Box(0, branding.bottom, whole.w, larger.h - branding.h)
    room = placard.inset(36, 22) if placard.h >= _HEADER else None
    return FloorPlan(
        unit, whole, game, start_over, access, lesser, branding.inset(60, 24), room, lower
    )
