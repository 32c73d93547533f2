"""The poster and its road: all that is printed under the spaces."""

from collections.abc import Sequence
from typing import ClassVar

from game.engine.language import tr_as
from game.engine.rules import Bends
from game.marathon.screen import layout
from game.marathon.screen.art import BAD, GOOD, art
from game.marathon.setup import standard_setup
from game.ui.board import Track
from game.ui.canvas import Canvas, Face
from game.ui.curve import Curve
from game.ui.geometry import TABLE, Box, Point, between
from game.ui.plates import Finish
from game.ui.text import Style
from game.ui.theme import CREAM, MUSTARD, NAVY, SEVENTIES, VERMILION, WHITE, mix

TARMAC = mix(NAVY, CREAM, 0.16)
_COATS = ((VERMILION, 6, 7), (MUSTARD, 6, 3.5), (CREAM, 5, 0), (TARMAC, -5, 0))
_PLAIN_COATS = (("#080d18", 6, 0),)
_LENGTHS, _POINTS = 12, 30


class Poster(Face, frozen=True):
    bends: Bends
    places: int
    crossings: tuple[int, ...]
    arrow_to: int
    opaque: ClassVar[bool] = True

    def paint(self, canvas: Canvas, box: Box) -> None:
        road = Track("road", self.bends, self.places)
        ours = {
            standard_setup().course.bends: "poster",
            standard_setup(short_game=True).course.bends: "poster_short",
        }
        canvas.backdrop(art(ours.get(self.bends, "poster_open")), box)
        if self.bends not in ours:
            canvas.shapes(tarmac(road.curve, canvas.high_contrast), box)
        for number in range(self.places - 1):
            joint = Box.around(road.at(number + 0.5), 76)
            canvas.picture(art("spaces/joint"), joint, turn=road.heading(number + 0.5))
        for number in self.crossings:
            zebra = Box.around(road.at(number), 110 * road.scale)
            canvas.picture(art("spaces/crossing"), zebra, turn=road.heading(number))
        _paint_arrow(canvas, arrow(road.at(self.places - 2), road.at(self.arrow_to)))
        _paint_gantry(canvas, road.at(0), tr_as("space", "Start"), GOOD)
        _paint_gantry(canvas, road.at(self.places - 1), tr_as("space", "Finish"), BAD)


def gantry_over(space: Point) -> Box:
    return Box.around((space[0], space[1] - 112), *layout.GANTRY)


def _paint_gantry(canvas: Canvas, space: Point, words: str, ink: str) -> None:
    box = gantry_over(space)
    wide = max(box.w - 8, canvas.least_width(words.upper(), SEVENTIES) + 18)
    banner = Box.around((box.centre[0], box.y + 29), wide, 42).kept_inside(TABLE)
    canvas.picture(art("gantry"), box)
    canvas.plate(banner, Finish(ink, 5, WHITE))
    canvas.text(words.upper(), banner.inset(8, 4), Style(30, WHITE, SEVENTIES))


def line(points: Sequence[Point], ink: str, width: float, more: str = "") -> str:
    """SVG for a round-ended line."""
    through = "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)
    look = f'stroke="{ink}" stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round"'
    return f'<path d="{through}" fill="none" {look} {more}/>'


def tarmac(curve: Curve, plain: bool = False) -> str:
    """SVG for a road, in short lengths, since the renderer pays for all that a shape spans."""
    points = [curve.at(n / (_LENGTHS * _POINTS)) for n in range(_LENGTHS * _POINTS + 1)]
    lengths = [points[n * _POINTS : (n + 1) * _POINTS + 1] for n in range(_LENGTHS)]
    return "".join(
        line([(x, y + lower) for x, y in length], ink, layout.ROAD_WIDTH + wider)
        for ink, wider, lower in (_PLAIN_COATS if plain else _COATS)
        for length in lengths
    )


def arrow(start: Point, end: Point) -> Curve:
    """The way from the last space back into the course."""
    x, y = between(start, end, 0.62)
    leaving = start[0] - 4, start[1] + (110 if end[1] > start[1] - 40 else -110)
    return Curve([start, leaving, (x - 42, y + 10), end])


def _paint_arrow(canvas: Canvas, way: Curve) -> None:
    first, last = 50 / way.length, 1 - 76 / way.length
    points = [way.at(first + (last - first) * n / 30) for n in range(31)]
    x, y = points[-1]
    turned = f'transform="translate({x:.1f} {y:.1f}) rotate({way.heading(last):.1f})"'
    head = f'<path d="M-2-24L34 0L-2 24Z" {turned} stroke-linejoin="round"'
    ink = mix(VERMILION, NAVY, 0.3) if canvas.high_contrast else mix(VERMILION, CREAM, 0.18)
    markup = (
        f'{line(points, CREAM, 25)}{head} fill="{CREAM}" stroke="{CREAM}" stroke-width="7"/>'
        f'{line(points, ink, 18)}{head} fill="{ink}"/>'
    )
    xs, ys = zip(*points, strict=True)
    canvas.shapes(markup, Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inset(-50))
