"""The table from above: its worlds, the gun and the marble, and what explains them."""

import math
from collections.abc import Iterator
from typing import ClassVar

from game.engine.language import tr
from game.tom_swift.gun import HOLES, Hole, Outcome
from game.tom_swift.narration import hole_name
from game.tom_swift.range import layout
from game.tom_swift.range.controls import Setting
from game.tom_swift.range.layout import FIELD, ORIGIN, PULL_PER_DEGREE, SCALE, ahead, on_screen
from game.tom_swift.range.wording import verdict
from game.tom_swift.setup import Setup
from game.ui.animation import ease_out, overshoot
from game.ui.board import Backdrop, Layer, Sprite
from game.ui.canvas import Canvas, Face
from game.ui.geometry import TABLE, Box, Point, Size
from game.ui.pictures import Finish, Picture
from game.ui.text import Style
from game.ui.theme import BOLD, CREAM, MUSTARD, NAVY, SPACE_AGE, SPACE_AGE_ITALIC, WHITE

ART = "tom_swift/range"
DEEP_RED = "#b5301b"

_WORLD, _BURST = (280, 280), (340, 340)
_HOLE_AND_RIM = 2.56

PICTURES = (
    Picture(f"{ART}/backdrop", TABLE.size, backdrop=True),
    *(Picture(f"{ART}/world_{hole}", _WORLD) for hole in HOLES),
    *(Picture(f"{ART}/world_{hole}", (layout.GUIDE_WORLD,) * 2) for hole in HOLES),
    Picture(f"{ART}/halo", _WORLD),
    Picture(f"{ART}/burst", _BURST),
    Picture(f"{ART}/gun", layout.GUN_SIZE),
    Picture(f"{ART}/gun_side", layout.SIDE_GUN_SIZE),
)


class RingLabel(Face, frozen=True):
    tilt: int

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.plate(box, Finish(NAVY, 16, MUSTARD, 1.5))
        words = tr("tilt {tilt}°", tilt=self.tilt)
        canvas.text(words, box.inset(6, 1), Style(22, MUSTARD, SPACE_AGE))


class Ribbon(Face, frozen=True):
    words: str

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.picture(f"{ART}/ribbon", box)
        style = Style(36 if self.words.isdigit() else 27, NAVY, SPACE_AGE_ITALIC)
        canvas.text(self.words.upper(), Box(19, 2, 102, 37), style)


class Trail(Face, frozen=True):
    dots: tuple[Point, ...]
    end: Point | None = None
    direct: ClassVar[bool] = True

    def paint(self, canvas: Canvas, box: Box) -> None:
        for dot in self.dots:
            canvas.plate(Box.around(dot, 9), Finish(WHITE, 9, NAVY, 1.5))
        if self.end:
            canvas.plate(Box.around(self.end, 30), Finish(None, 15, WHITE, 2.5))


class AimLine(Face, frozen=True):
    aim: float
    direct: ClassVar[bool] = True

    def paint(self, canvas: Canvas, box: Box) -> None:
        for bead in range(13):
            spot = Box.around(ahead(box.centre, self.aim, 26 + bead * 19), 13 - bead // 2)
            canvas.plate(spot, Finish(MUSTARD, 13, NAVY, 1.5))


class Marble(Face, frozen=True):
    radians: float
    """How far it has turned."""
    sunk: float = 0
    """From 0 to 1, as it drops into a hole."""
    direct: ClassVar[bool] = True

    def paint(self, canvas: Canvas, box: Box) -> None:
        (x, y), turn = box.centre, round(math.degrees(self.radians) / 15) * 15
        size, alpha = 1 - 0.3 * self.sunk, 1 - 0.35 * self.sunk
        canvas.disc((x + 3, y + 4), box.w / 2, "#04070f", alpha=0.4 * (1 - self.sunk))
        canvas.picture(f"{ART}/marble", box, turn=turn, stretch=(size, size), alpha=alpha)
        canvas.picture(f"{ART}/gleam", box, stretch=(size, size), alpha=alpha)


def fittings(setup: Setup) -> Iterator[Sprite]:
    """All that stays where it is."""
    table, fitted = setup.table, Layer.PLACES + 1
    yield Sprite.filling("tin", Backdrop(f"{ART}/backdrop"), TABLE, Layer.SCENERY)
    gun_area = Sprite.filling("gun area", None, layout.GUN_AREA, Layer.SCENERY)
    yield gun_area.explained(tr("The gun’s own area"))
    field = Sprite.filling("field", None, layout.BEYOND_THE_GUN, Layer.SCENERY)
    yield field.explained(tr("The range"))
    for tilt, radius in layout.ring_radii(table).items():
        rise = min(radius * 0.9, FIELD.h / 2 - 28)
        at = ORIGIN[0] + math.sqrt(radius**2 - rise**2), ORIGIN[1] - rise
        yield Sprite(("ring", tilt), RingLabel(tilt), (100, 32), at, fitted)
    for peg in table.pegs:
        size = (120 * peg.radius / 0.7,) * 2
        yield Sprite(("peg", peg.centre), f"{ART}/peg", size, on_screen(peg.centre), fitted)
    for name, hole in table.holes.items():
        (x, y), size = on_screen(hole.centre), (hole.radius * SCALE * _HOLE_AND_RIM,) * 2
        yield Sprite(("world", name), f"{ART}/world_{name}", _WORLD, (x, y), Layer.PLACES)
        yield Sprite(("hole", name), f"{ART}/hole", size, (x, y), fitted)
        yield Sprite(
            ("value", name), Ribbon(hole_name(setup, name)), (140, 46), (x, y + 70), fitted
        )


def halo(hole: Hole) -> Sprite:
    return Sprite("halo", f"{ART}/halo", _WORLD, layer=-1, rides=("world", hole))


def burst(hole: Hole, shown: float) -> Sprite:
    size = 0.4 + 0.6 * round(ease_out(shown) * 12) / 12
    return Sprite(
        "burst", f"{ART}/burst", _BURST, layer=-2, rides=("world", hole), stretch=(size, size)
    )


def gun(setting: Setting) -> Sprite:
    turn = round(setting.aim * 2) / 2
    at = ahead(setting.muzzle, turn, 10 - layout.GUN_SIZE[0] / 2)
    return Sprite("gun", f"{ART}/gun", layout.GUN_SIZE, at, turn=turn)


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
    words = (
        tr("Press, and pull back to {tilt:.0f}°", tilt=good) if good else tr("Press, and pull back")
    )
    tag = Box.around((at[0] - 110, at[1] - 104), 400 if good else 330, 46).kept_inside(
        FIELD.inset(8)
    )
    canvas.cover(tag)
    canvas.plate(tag, Finish(MUSTARD, 23, NAVY, 2.5, shadow=6))
    canvas.text(words, tag.inset(14, 3), Style(28, NAVY, BOLD))


def callout(canvas: Canvas, setup: Setup, outcome: Outcome, shown: float) -> None:
    """How the shot went, on a plaque beside the marble. `shown` runs from 0 to 1."""
    headline, advice = verdict(setup, outcome)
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
