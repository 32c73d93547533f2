"""The poster, the spinner, the runners and the cards, as pictures with their words on."""

from itertools import product
from typing import ClassVar

from pygame import Vector2

from game.engine.language import tr
from game.engine.rules import Bends
from game.marathon.screen import layout
from game.marathon.screen.art import BAD, POLICE, art, runner
from game.ui import widgets
from game.ui.board import Track
from game.ui.canvas import Canvas, Face
from game.ui.curve import Curve
from game.ui.geometry import Box, Point, between
from game.ui.pictures import Finish
from game.ui.text import Style
from game.ui.theme import BOLD, MUSTARD, NAVY, SEAT_INKS, SEVENTIES, VERMILION, WHITE


class Poster(Face, frozen=True):
    """All that lies under the spaces."""

    bends: Bends
    places: int
    crossings: tuple[int, ...]
    arrow_to: int
    opaque: ClassVar[bool] = True

    def paint(self, canvas: Canvas, box: Box) -> None:
        road = Track("road", self.bends, self.places)
        canvas.backdrop(art("poster"), box)
        for number in self.crossings:
            zebra = Box.around(road.at(number), 110 * road.scale)
            canvas.picture(art("spaces/crossing"), zebra, turn=road.heading(number))
        _paint_arrow(canvas, arrow(road.at(self.places - 2), road.at(self.arrow_to)))


def arrow(start: Point, end: Point) -> Curve:
    """The way from the last space back into the course."""
    x, y = between(start, end, 0.62)
    return Curve([start, (start[0] - 4, start[1] + 110), (x - 42, y + 10), end])


def _paint_arrow(canvas: Canvas, way: Curve) -> None:
    first, last = 30 / way.length, 1 - 72 / way.length
    points = [way.at(first + (last - first) * n / 30) for n in range(31)]
    line = "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)
    x, y = points[-1]
    turned = f'transform="translate({x:.1f} {y:.1f}) rotate({way.heading(last):.1f})"'
    head = f'<path d="M-2-30L40 0L-2 30Z" {turned} stroke-linejoin="round"'
    band = f'<path d="{line}" fill="none"'
    markup = (
        f'{band} stroke="{WHITE}" stroke-width="34"/>'
        f'{head} fill="{WHITE}" stroke="{WHITE}" stroke-width="8"/>'
        f'{band} stroke="{VERMILION}" stroke-width="26"/>{head} fill="{VERMILION}"/>'
        f'{band} stroke="{MUSTARD}" stroke-width="6" stroke-dasharray="16 10"/>'
    )
    xs, ys = zip(*points, strict=True)
    canvas.shapes(markup, Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inset(-50))
    canvas.face(Sign(tr("Not alone?\nBack you go!"), WHITE, BAD), Box.around(way.at(0.56), 1))


class Sign(Face, frozen=True):
    """A roadside sign. The poster has no room for it to grow with large text."""

    words: str
    ink: str = NAVY
    fill: str = WHITE
    direct: ClassVar[bool] = True

    def paint(self, canvas: Canvas, box: Box) -> None:
        style = Style(18 if canvas.large_text else 22, self.ink, SEVENTIES)
        wide, lines = canvas.measure(self.words, 400, style)[0], self.words.count("\n") + 1
        board = Box.around(box.centre, wide + 24, 8 + 26 * lines)
        canvas.plate(board, Finish(self.fill, 8, self.ink, 2, shadow=4))
        canvas.text(self.words, board.inset(8, 2), style)


class NumberedSpace(Face, frozen=True):
    number: int

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.picture(art("spaces/road"), box)
        canvas.text(str(self.number), Box.around(box.centre, 44, 28), Style(24, WHITE, SEVENTIES))


class Dial(Face, frozen=True):
    """The spinner, which hangs in the poster's sky as its sun."""

    numbers: int
    showing: int | None

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.picture(art(f"dial_{self.numbers}"), box)
        for number in range(1, self.numbers + 1):
            x, y = box.centre + Vector2(0, -77).rotate((number - 1) * 360 / self.numbers)
            if number == self.showing:
                canvas.plate(Box.around((x, y), 62), Finish(NAVY, 31, WHITE))
                canvas.text(str(number), Box.around((x, y), 50), Style(48, WHITE, SEVENTIES))
            else:
                canvas.text(str(number), Box.around((x, y), 46), Style(44, NAVY, SEVENTIES))


class Runner(Face, frozen=True):
    """Outlined in their player's ink, with a white edge round that."""

    number: int
    seat: int
    pose: str = "stand"

    def paint(self, canvas: Canvas, box: Box) -> None:
        aura = runner(self.number, f"{self.pose}_aura")
        for across, down in product((-2.5, 2.5), repeat=2):
            canvas.picture(aura, box.moved(across, down))
        canvas.picture(aura, box, ink=SEAT_INKS[self.seat])
        canvas.picture(runner(self.number, self.pose), Box.around(box.centre, *layout.RUNNER))


class Pin(Face, frozen=True):
    """Over the head of the runner whose turn it is, counting down their steps."""

    seat: int
    steps_left: int
    direct: ClassVar[bool] = True

    def paint(self, canvas: Canvas, box: Box) -> None:
        x, y = box.centre
        head = Box.around((x, y - 16), 56)
        canvas.cover(head)
        canvas.picture(art("pin"), Box.around((x, y - 10), 64, 76))
        if self.steps_left:
            canvas.disc(head.centre, 23, NAVY)
            canvas.text(str(self.steps_left), head.inset(9), Style(36, MUSTARD, SEVENTIES))
        else:
            widgets.emblem(canvas, self.seat, head.centre, 46)


class Cordon(Face, frozen=True):
    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.plate(box, Finish(None, box.w / 2, WHITE, 9))
        canvas.plate(box.inset(2), Finish(None, box.w / 2 - 2, POLICE, 5))


class Deck(Face, frozen=True):
    direct: ClassVar[bool] = True

    def paint(self, canvas: Canvas, box: Box) -> None:
        for depth in (8, 4, 0):
            canvas.picture(art("cards/back"), box.moved(depth, depth))


class MarathonCard(Face, frozen=True):
    frame: str
    picture: str
    title: str
    story: str
    instruction: str

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.picture(self.frame, box)
        canvas.text(self.title, Box(28, 20, 344, 56), Style(38, WHITE, SEVENTIES))
        canvas.picture(self.picture, layout.CARD_PICTURE)
        canvas.text(self.story, Box(26, 296, 348, 158), Style(26, NAVY))
        canvas.text(self.instruction, Box(28, 462, 344, 78), Style(32, WHITE, BOLD))


class SpentCard(Face, frozen=True):
    frame: str
    picture: str

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.picture(self.frame, box)
        canvas.picture(self.picture, Box(2, 22, 66, 48))
