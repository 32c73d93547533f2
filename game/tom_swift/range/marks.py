"""What is laid over the table for a shot: marbles, trails, the sight, the ruler and the verdict."""

import math
from collections.abc import Sequence
from typing import ClassVar

from game.engine.language import tr
from game.tom_swift.range import layout
from game.tom_swift.range.art import ART, DEEP_RED
from game.tom_swift.range.layout import FIELD, PULL_PER_DEGREE, ahead
from game.tom_swift.range.wording import Verdict
from game.ui.animation import overshoot
from game.ui.canvas import Canvas, Face
from game.ui.geometry import Box, Point, Size
from game.ui.plates import Finish
from game.ui.text import Style
from game.ui.theme import BOLD, CREAM, MUSTARD, NAVY, SPACE_AGE, SPACE_AGE_ITALIC, WHITE

_TRAIL_GAP = 20
_ARROW = 220, 60
_ARROW_TIP = 6
"""From the left edge of its picture."""


class Trail(Face, frozen=True):
    dots: tuple[Point, ...]
    end: Point | None = None
    ink: str = WHITE
    direct: ClassVar[bool] = True

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.dots(self.dots, (9, 9), Finish(self.ink, 9, NAVY, 1.5))
        if self.end:
            canvas.plate(Box.around(self.end, 30), Finish(None, 15, self.ink, 3))


def trail_dots(spots: Sequence[Point]) -> list[tuple[int, Point]]:
    """Evenly spaced spots along a path on the screen, each with the step that reaches it."""
    dots: list[tuple[int, Point]] = []
    for step, point in enumerate(spots):
        if not dots or math.dist(dots[-1][1], point) >= _TRAIL_GAP:
            dots.append((step, point))
    return dots


class AimLine(Face, frozen=True):
    aim: float
    direct: ClassVar[bool] = True

    def paint(self, canvas: Canvas, box: Box) -> None:
        for bead in range(11):
            spot = Box.around(ahead(box.centre, self.aim, 26 + bead * 19), 13 - bead // 2)
            canvas.plate(spot, Finish(MUSTARD, 13, NAVY, 1.5))


class Marble(Face, frozen=True):
    picture: str
    radians: float = 0
    """How far it has turned."""
    sunk: float = 0
    """From 0 to 1, as it drops into a hole."""
    direct: ClassVar[bool] = True

    def paint(self, canvas: Canvas, box: Box) -> None:
        (x, y), turn = box.centre, round(math.degrees(self.radians) / 15) * 15
        size, alpha = 1 - 0.3 * self.sunk, 1 - 0.35 * self.sunk
        canvas.disc((x + 3, y + 4), box.w / 2, "#04070f", alpha=0.4 * (1 - self.sunk))
        canvas.picture(f"{ART}/{self.picture}", box, turn=turn, stretch=(size, size), alpha=alpha)
        canvas.picture(f"{ART}/gleam", box, stretch=(size, size), alpha=alpha)


def pivoted(
    canvas: Canvas, name: str, size: Size, margin: float, pivot: Point, turn: float
) -> None:
    """A picture turned about a point on its middle line, `margin` from its right edge."""
    turn = round(turn * 2) / 2
    box = Box.around(ahead(pivot, turn, margin - size[0] / 2), *size)
    canvas.picture(f"{ART}/{name}", box, turn=turn)


def sight(canvas: Canvas, at: Point) -> None:
    canvas.picture(f"{ART}/sight", Box.around(at, 60))


def star(canvas: Canvas, at: Point, side: float = 32) -> None:
    mark = Box.around(at, side)
    canvas.plate(mark, Finish(MUSTARD, side / 2, NAVY, 2))
    canvas.picture("icons/star", mark.inset(side * 5 / 32), ink=NAVY)


def pulled_to(start: Point, aim: float, tilt: float) -> Point:
    return ahead(start, aim, -tilt * PULL_PER_DEGREE)


def cord(canvas: Canvas, start: Point, aim: float, pull: float) -> None:
    """An expert's pull, with nothing to read off it."""
    for bead in range(1, 9):
        spot = Box.around(pulled_to(start, aim, pull * bead / 8), 22 if bead == 8 else 8)
        canvas.plate(spot, Finish(DEEP_RED, 11, WHITE, 2))


def ruler(canvas: Canvas, start: Point, aim: float, pull: float, good: float | None) -> None:
    """The scale along which the pointer is pulled back, with a star at a tilt that is told."""
    pivoted(canvas, "ruler", layout.RULER_SIZE, 30, start, aim)
    if good:
        star(canvas, ahead(pulled_to(start, aim, good), aim, 0, -34))
    knob = pulled_to(start, aim, pull)
    bead = Box.around(ahead(knob, aim, 0, -12), 22)
    canvas.plate(bead, Finish(DEEP_RED, 11, WHITE, 3, shadow=4))
    tag = Box.around((knob[0], knob[1] - 86), 84, 48)
    canvas.cover(tag)
    canvas.plate(tag, Finish(DEEP_RED, 14, WHITE, 2.5))
    canvas.text(f"{pull:.0f}°", tag.inset(4), Style(34, WHITE, SPACE_AGE))


def pull_hint(
    canvas: Canvas,
    at: Point,
    aim: float,
    good: float | None,
    keep_clear: Sequence[Sequence[Box]],
    touch: bool,
) -> None:
    """An arrow back from a spot, whose tip is at the tilt that it names, and what to do.

    Its words keep off each set of boxes, the first set above all.
    """
    tip = pulled_to(at, aim, good or 14)
    long = math.dist(at, tip) - 22
    middle = ahead(tip, aim, long / 2 - _ARROW_TIP * long / _ARROW[0])
    stretch = long / _ARROW[0], 0.75
    canvas.picture(f"{ART}/pull", Box.around(middle, *_ARROW), turn=round(aim), stretch=stretch)
    words = tr("Touch, and pull back") if touch else tr("Press, and pull back")
    if good and touch:
        words = tr("Touch, and pull back to {tilt:.0f}°", tilt=good)
    elif good:
        words = tr("Press, and pull back to {tilt:.0f}°", tilt=good)
    style = Style(28, NAVY, BOLD)
    wide = canvas.measure(words, 900, style)[0] + 44
    around = ((dx, dy) for dy in (70, -70, 130, -130, 200, -200, 300) for dx in (-60, -200, 100))
    boxes = [
        Box.around((middle[0] + dx, middle[1] + dy), wide, 46).kept_inside(FIELD.inset(8))
        for dx, dy in around
    ]
    tag = min(boxes, key=lambda box: [sum(map(box.overlaps, each)) for each in keep_clear])
    canvas.cover(tag)
    canvas.plate(tag, Finish(MUSTARD, 23, NAVY, 2.5, shadow=6))
    canvas.text(words, tag.inset(14, 3), style)


def callout(canvas: Canvas, verdict: Verdict, at: Point, shown: float) -> None:
    """How the shot went, on a plaque beside the marble. `shown` runs from 0 to 1."""
    headline, advice, hit = verdict
    ink = WHITE if hit else NAVY
    style = Style(36 if advice else 52, ink, SPACE_AGE_ITALIC)
    aside = Style(25, ink, BOLD)
    wide = max(canvas.measure(headline, 900, style)[0], canvas.measure(advice, 900, aside)[0])
    lift = (148 if hit else 90) * overshoot(shown)
    above = at[1] - FIELD.y > 190
    middle = at[0], at[1] - lift if above else at[1] + lift
    box = Box.around(middle, wide + 60, 100 if advice else 84).kept_inside(FIELD.inset(8))
    alpha = min(1, shown * 3)
    canvas.cover(box)
    finish = Finish(DEEP_RED, 42, CREAM, 4, 10) if hit else Finish(CREAM, 18, NAVY, 3, 10)
    canvas.plate(box, finish, alpha=alpha)
    words = box.inset(16, 8)
    canvas.text(headline, words._replace(h=48) if advice else words, style, alpha=alpha)
    if advice:
        canvas.text(advice, Box(words.x, words.y + 48, words.w, 34), aside, alpha=alpha)
