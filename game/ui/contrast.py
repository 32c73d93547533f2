"""The high-contrast look: what becomes of inks, plates and pictures when it is on."""

from collections.abc import Sequence
from functools import cache, lru_cache

from pygame import Color

from game.engine.assets import ASSETS
from game.ui.pictures import Pixels
from game.ui.plates import Finish
from game.ui.stamps import Stamp
from game.ui.text import Style
from game.ui.theme import mix

PLAIN = "plain"
"""assets/plain/NAME.svg, where there is one, stands in for assets/NAME.svg."""

BLACK, WHITE, YELLOW = "#000000", "#ffffff", "#ffe600"

# WCAG's enhanced contrast is 7:1. Thin strokes are never wholly inked, so the aim is higher.
_AIM, _LEAST, _OUTLINED = 10.0, 7.0, 15.0
_DARK_ENOUGH, _LIGHT_ENOUGH = 0.075, 0.31
_SMALLEST_LETTERED = 24
_STEPS = 10


def luminance(ink: str) -> float:
    """As WCAG defines it."""
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in Color(ink).normalized[:3]
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def ratio(ink: str, other: str) -> float:
    dark, light = sorted((luminance(ink), luminance(other)))
    return (light + 0.05) / (dark + 0.05)


def _opposite(ink: str) -> str:
    return max((BLACK, WHITE), key=lambda pole: ratio(ink, pole))


def _towards(ink: str, pole: str) -> list[str]:
    return [mix(ink, pole, step / _STEPS) for step in range(_STEPS + 1)]


@cache
def plain_picture(name: str) -> str:
    plain = f"{PLAIN}/{name}"
    return plain if (ASSETS / f"{plain}.svg").exists() else name


@lru_cache(maxsize=512)
def bold_finish(finish: Finish, side: float) -> Finish:
    """No grain, a firmer edge, and no middling fill, on which no ink could be read."""
    fill, edge, width = finish.fill, finish.edge, finish.edge_width
    if fill and side >= _SMALLEST_LETTERED and luminance(fill) < _LIGHT_ENOUGH:
        fill = next(ink for ink in _towards(fill, BLACK) if luminance(ink) <= _DARK_ENOUGH)
    if fill and edge and side >= _SMALLEST_LETTERED:
        inks = _towards(edge, _opposite(fill))
        edge, width = (
            next((ink for ink in inks if ratio(ink, fill) >= 4.5), inks[-1]),
            max(width, 3),
        )
    return finish._replace(fill=fill, edge=edge, edge_width=width, grain=False)


@lru_cache(maxsize=1024)
def legible(style: Style, grounds: tuple[str | None, ...]) -> Style:
    """Words keep as much of their hue as their grounds allow.

    On a ground that is unknown, mixed or middling, they bring their own, as an outline.
    """
    known = [ground for ground in grounds if ground]
    if len(known) == len(grounds):
        for ink in _towards(style.ink, _opposite(known[0])):
            worst = min(ratio(ink, ground) for ground in known)
            if worst >= (_LEAST if ink in (BLACK, WHITE) else _AIM):
                return style._replace(ink=ink, outline=None)
    outline = _opposite(style.ink)
    ink = next(
        ink for ink in _towards(style.ink, _opposite(outline)) if ratio(ink, outline) >= _OUTLINED
    )
    return style._replace(ink=ink, outline=outline)


def ground_at(stamps: Sequence[Stamp], at: Pixels) -> str | None:
    """The colour that has been drawn at a pixel so far, or None if it can be seen through."""
    x, y = at
    red = green = blue = 0.0
    clear = 1.0
    for surface, left, top, opacity in reversed(stamps):
        if 0 <= x - left < surface.size[0] and 0 <= y - top < surface.size[1]:
            r, g, b, a = surface.get_at((x - left, y - top))
            share = clear * a * opacity / 255**2
            red, green, blue = red + r * share, green + g * share, blue + b * share
            clear -= share
            if clear < 0.02:
                return f"#{round(red):02x}{round(green):02x}{round(blue):02x}"
    return None
