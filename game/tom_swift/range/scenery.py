"""Drawing the table from above: its worlds, the gun, the marble and what explains them."""

import math
from collections.abc import Iterator, Sequence

from game.tom_swift.gun import HOLES, Hole, Outcome, Table
from game.tom_swift.gun.table import MARBLE_RADIUS
from game.tom_swift.range import layout
from game.tom_swift.range.controls import Setting
from game.tom_swift.range.layout import FIELD, ORIGIN, PULL_PER_DEGREE, SCALE, ahead, on_screen
from game.tom_swift.range.wording import verdict
from game.ui.animation import ease_out, overshoot
from game.ui.canvas import Canvas
from game.ui.geometry import TABLE, Box, Point, Size
from game.ui.pictures import Finish
from game.ui.text import Style
from game.ui.theme import BOLD, CREAM, MUSTARD, NAVY, SPACE_AGE, SPACE_AGE_ITALIC, WHITE

ART = "tom_swift/range"
BACKDROP = f"{ART}/backdrop", TABLE
DEEP_RED = "#b5301b"

_WORLD = 280
_BURST = 340
_HOLE_AND_RIM = 2.56


def preload(canvas: Canvas) -> None:
    canvas.preload(*BACKDROP, backdrop=True)
    for hole in HOLES:
        for side in (_WORLD, layout.GUIDE_WORLD):
            canvas.preload(f"{ART}/world_{hole}", Box(0, 0, side, side))
    canvas.preload(f"{ART}/halo", Box(0, 0, _WORLD, _WORLD))
    canvas.preload(f"{ART}/burst", Box(0, 0, _BURST, _BURST))
    canvas.preload(f"{ART}/gun", Box(0, 0, *layout.GUN_SIZE))
    canvas.preload(f"{ART}/gun_side", Box(0, 0, *layout.SIDE_GUN_SIZE))


def tray(canvas: Canvas, table: Table, lit: Hole | None, burst: tuple[Hole, float] | None) -> None:
    """All that is printed on the tin. `burst` is a hole that was hit, and how long ago (0 to 1)."""
    canvas.backdrop(*BACKDROP)
    if burst:
        size = 0.4 + 0.6 * round(ease_out(burst[1]) * 12) / 12
        box = Box.around(on_screen(table.holes[burst[0]].centre), _BURST)
        canvas.picture(f"{ART}/burst", box, stretch=(size, size))
    for name, hole in table.holes.items():
        centre = on_screen(hole.centre)
        if name == lit:
            canvas.picture(f"{ART}/halo", Box.around(centre, _WORLD))
        canvas.picture(f"{ART}/world_{name}", Box.around(centre, _WORLD))
    fittings(canvas, table)


def fittings(canvas: Canvas, table: Table) -> None:
    """The pegs, the holes and the labels."""
    for tilt, spot in _ring_labels():
        pill = Box.around(spot, 100, 32)
        canvas.plate(pill, Finish(NAVY, 16, MUSTARD, 1.5))
        canvas.text(f"tilt {tilt}°", pill.inset(6, 1), Style(22, MUSTARD, SPACE_AGE))
    for peg in table.pegs:
        canvas.picture(f"{ART}/peg", Box.around(on_screen(peg.centre), 120 * peg.radius / 0.7))
    for name, hole in table.holes.items():
        centre = on_screen(hole.centre)
        canvas.picture(f"{ART}/hole", Box.around(centre, hole.radius * SCALE * _HOLE_AND_RIM))
        ribbon = Box.around((centre[0], centre[1] + 70), 140, 46)
        canvas.picture(f"{ART}/ribbon", ribbon)
        style = Style(27 if name == "finish" else 36, NAVY, SPACE_AGE_ITALIC)
        canvas.text(name.upper(), Box(ribbon.x + 19, ribbon.y + 2, 102, 37), style)


def _ring_labels() -> Iterator[tuple[int, Point]]:
    for tilt, radius in layout.ring_radii().items():
        rise = min(radius * 0.9, FIELD.h / 2 - 28)
        yield tilt, (ORIGIN[0] + math.sqrt(radius**2 - rise**2), ORIGIN[1] - rise)


def trail(canvas: Canvas, dots: Sequence[Point], alpha: float, end: Point | None = None) -> None:
    for dot in dots:
        canvas.plate(Box.around(dot, 9), Finish(WHITE, 9, NAVY, 1.5), alpha=alpha)
    if end:
        canvas.plate(Box.around(end, 30), Finish(None, 15, WHITE, 2.5), alpha=alpha)


def pivoted(
    canvas: Canvas,
    name: str,
    size: Size,
    margin: float,
    pivot: Point,
    turn: float,
    alpha: float = 1,
) -> None:
    """A picture turned about a point on its middle line, `margin` from its right edge."""
    turn = round(turn * 2) / 2
    box = Box.around(ahead(pivot, turn, margin - size[0] / 2), *size)
    canvas.picture(f"{ART}/{name}", box, turn=turn, alpha=alpha)


def gun(canvas: Canvas, setting: Setting) -> None:
    pivoted(canvas, "gun", layout.GUN_SIZE, 10, setting.muzzle, setting.aim)


def aim_line(canvas: Canvas, setting: Setting) -> None:
    for bead in range(13):
        box = Box.around(ahead(setting.muzzle, setting.aim, 26 + bead * 19), 13 - bead // 2)
        canvas.plate(box, Finish(MUSTARD, 13, NAVY, 1.5))


def marble(canvas: Canvas, centre: Point, scale: float, rolled: float, sunk: float = 0) -> None:
    """`rolled` is in centimetres; `sunk` runs from 0 to 1 as the marble drops into a hole."""
    box = Box.around(centre, 2 * MARBLE_RADIUS * scale + 1)
    turn = round(math.degrees(rolled / MARBLE_RADIUS) / 15) * 15
    size, alpha = 1 - 0.3 * sunk, 1 - 0.35 * sunk
    canvas.disc((centre[0] + 3, centre[1] + 4), box.w / 2, "#04070f", alpha=0.4 * (1 - sunk))
    canvas.picture(f"{ART}/marble", box, turn=turn, stretch=(size, size), alpha=alpha)
    canvas.picture(f"{ART}/gleam", box, stretch=(size, size), alpha=alpha)


def sight(canvas: Canvas, at: Point) -> None:
    canvas.picture(f"{ART}/sight", Box.around(at, 60))


def ruler(canvas: Canvas, start: Point, aim: float, pull: float, good: float | None) -> None:
    """The scale along which the pointer is pulled back, with a star at a good tilt."""
    pivoted(canvas, "ruler", layout.RULER_SIZE, 30, start, aim)
    if good:
        mark = Box.around(ahead(start, aim, -good * PULL_PER_DEGREE, -34), 32)
        canvas.plate(mark, Finish(MUSTARD, 16, NAVY, 2))
        canvas.picture("icons/star", mark.inset(5), ink=NAVY)
    knob = ahead(start, aim, -pull * PULL_PER_DEGREE)
    bead = Box.around(ahead(knob, aim, 0, -12), 22)
    canvas.plate(bead, Finish(DEEP_RED, 11, WHITE, 3, shadow=4))
    tag = Box.around((knob[0], knob[1] - 86), 84, 48)
    canvas.cover(tag)
    canvas.plate(tag, Finish(DEEP_RED, 14, WHITE, 2.5))
    canvas.text(f"{pull:.0f}°", tag.inset(4), Style(34, WHITE, SPACE_AGE))


def pull_hint(canvas: Canvas, at: Point, aim: float, good: float | None) -> None:
    """For someone who has not shot yet: an arrow back from the spot, and what to do."""
    pivoted(canvas, "pull", (220, 60), -24, at, aim)
    words = f"Press, and pull back to {good:.0f}°" if good else "Press, and pull back"
    tag = Box.around((at[0] - 110, at[1] - 104), 400 if good else 330, 46).kept_inside(
        FIELD.inset(8)
    )
    canvas.cover(tag)
    canvas.plate(tag, Finish(MUSTARD, 23, NAVY, 2.5, shadow=6))
    canvas.text(words, tag.inset(14, 3), Style(28, NAVY, BOLD))


def callout(canvas: Canvas, outcome: Outcome, shown: float) -> None:
    """How the shot went, on a plaque beside the marble. `shown` runs from 0 to 1."""
    headline, advice = verdict(outcome)
    x, y = on_screen(outcome.rest)
    style = Style(36 if advice else 52, NAVY if advice else WHITE, SPACE_AGE_ITALIC)
    aside = Style(25, NAVY, BOLD)
    wide = max(canvas.measure(headline, 900, style)[0], canvas.measure(advice, 900, aside)[0])
    lift = (90 if advice else 138) * overshoot(shown)
    above = y - FIELD.y > 150
    box = Box.around((x, y - lift if above else y + lift), wide + 60, 100 if advice else 84)
    box = box.kept_inside(FIELD.inset(8))
    alpha = min(1, shown * 3)
    canvas.cover(box)
    finish = Finish(CREAM, 18, NAVY, 3, 10) if advice else Finish(DEEP_RED, 42, CREAM, 4, 10)
    canvas.plate(box, finish, alpha=alpha)
    words = box.inset(16, 8)
    canvas.text(headline, words._replace(h=48) if advice else words, style, alpha=alpha)
    if advice:
        canvas.text(advice, Box(words.x, words.y + 48, words.w, 34), aside, alpha=alpha)
