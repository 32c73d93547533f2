"""The signs, the spinner, the runners and the cards, as pictures with their words on."""

from itertools import product
from typing import ClassVar

from pygame import Vector2

from game.marathon.screen import layout
from game.marathon.screen.art import BAD, POLICE, art, runner
from game.ui import widgets
from game.ui.canvas import Canvas, Face
from game.ui.geometry import TABLE, Box
from game.ui.plates import Finish
from game.ui.text import Style
from game.ui.theme import (
    BOLD,
    CREAM,
    MUSTARD,
    NAVY,
    SEAT_INKS,
    SEVENTIES,
    TEXT,
    VERMILION,
    WHITE,
    mix,
)

_ORANGE = "#e07a32"


class Headline(Face, frozen=True):
    """Poster lettering, with a rainbow for a shadow."""

    words: str
    direct: ClassVar[bool] = True

    def paint(self, canvas: Canvas, box: Box) -> None:
        style = Style(84, NAVY, SEVENTIES, shadows=(VERMILION, _ORANGE, MUSTARD))
        canvas.text(self.words.upper(), box, style)


class Sign(Face, frozen=True):
    """A roadside sign. The poster has no room for it to grow with large text."""

    words: str
    ink: str = NAVY
    fill: str = WHITE
    direct: ClassVar[bool] = True

    def paint(self, canvas: Canvas, box: Box) -> None:
        style = Style(18 if canvas.large_text else 22, self.ink, SEVENTIES)
        wide, lines = canvas.measure(self.words, 400, style)[0], self.words.count("\n") + 1
        board = Box.around(box.centre, wide + 24, 8 + 26 * lines).kept_inside(TABLE.inset(4))
        canvas.cover(board)
        canvas.plate(board, Finish(self.fill, 8, self.ink, 2, shadow=4))
        canvas.text(self.words, board.inset(8, 2), style)


class PaintedSpace(Face, frozen=True):
    """A space that has words on it."""

    picture: str | None
    words: str
    ink: str = WHITE
    symbol: str | None = None
    """Its picture in the key, for a language whose words are wider than the road."""

    def paint(self, canvas: Canvas, box: Box) -> None:
        room = Box.around(box.centre, 68, 54)
        if self.symbol and not canvas.fits(self.words, room, SEVENTIES):
            canvas.picture(self.symbol, box)
            return
        canvas.art(self.picture, box)
        style = Style(18 if canvas.large_text else 22, self.ink, SEVENTIES)
        canvas.text(self.words, room, style)


class Key(Face, frozen=True):
    """Each kind of space, by the name that the rules give it. It is as deep as it must be."""

    entries: tuple[tuple[str, str], ...]

    def paint(self, canvas: Canvas, box: Box) -> None:
        *others, last = box.inset(10, 0).columns(3)
        columns = [*(column._replace(w=column.w - 8) for column in others), last]
        cells: list[Box] = []
        top = box.y + 4
        for first in range(0, len(self.entries), 3):
            row = self.entries[first : first + 3]
            rooms = zip(row, columns, strict=False)
            short = all(
                canvas.fits_one_line(words, room.w - 38, TEXT) for (_, words), room in rooms
            )
            cells += [column._replace(y=top, h=35 if short else 51) for column in columns]
            top = cells[-1].bottom
        sheet = Finish(mix(CREAM, WHITE, 0.4), 12, mix(NAVY, CREAM, 0.5), 2)
        canvas.plate(box._replace(h=top + 4 - box.y), sheet, alpha=0.92)
        style = Style(18 if canvas.large_text else 22, NAVY, align="left")
        for (picture, words), cell in zip(self.entries, cells, strict=True):
            symbol = Box.around((cell.x + 16, cell.centre[1]), 32)
            canvas.plate(symbol, Finish(mix(NAVY, CREAM, 0.16), 8))
            canvas.picture(picture, symbol.inset(-2))
            canvas.text(words, Box(cell.x + 38, cell.y, cell.w - 38, cell.h), style)


class Alarm(Face, frozen=True):
    """Warns the table of those who could finish on their next spin."""

    seats: tuple[int, ...]
    words: str

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.plate(box, Finish(BAD, 18, WHITE, 4))
        for rank, seat in enumerate(self.seats):
            widgets.emblem(canvas, seat, (44 + 30 * rank, box.centre[1]), 54)
        left = 48 + 30 * len(self.seats)
        words = Box(left, 8, box.w - left - 14, box.h - 16)
        canvas.text(self.words, words, Style(28, WHITE, BOLD))


class Dial(Face, frozen=True):
    """The spinner, which hangs in the poster's sky as its sun."""

    numbers: int
    showing: tuple[int | None, ...] = ()
    direct: ClassVar[bool] = True

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.picture(art(f"dial_{self.numbers}"), box)
        for number in range(1, self.numbers + 1):
            x, y = box.centre + Vector2(0, -77).rotate((number - 1) * 360 / self.numbers)
            if number in self.showing:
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


class Counter(Face, frozen=True):
    """A runner as a flat piece, which hides no space but its own."""

    number: int
    seat: int

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.plate(box, Finish(SEAT_INKS[self.seat], box.w / 2, WHITE, 3))
        canvas.picture(runner(self.number, "face"), box.inset(7))


class Followers(Face, frozen=True):
    """A token's worth of runners on the road, in the ink of the player whom they follow."""

    seat: int
    frame: int = 0

    def paint(self, canvas: Canvas, box: Box) -> None:
        aura = art(f"followers_{self.frame}_aura")
        for across, down in product((-1.5, 1.5), repeat=2):
            canvas.picture(aura, box.moved(across, down))
        canvas.picture(aura, box, ink=mix(SEAT_INKS[self.seat], WHITE, 0.2))
        canvas.picture(art(f"followers_{self.frame}"), box)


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
        canvas.picture(self.picture, layout.LAST_CARD_PICTURE)
