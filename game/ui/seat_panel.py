"""The panel in front of each player. A game lays their cards and tokens on it as sprites."""

from collections.abc import Iterator
from itertools import product
from typing import ClassVar, NamedTuple

from game.engine.language import tr
from game.engine.seats import LEVEL_NAMES, Seat
from game.ui import widgets
from game.ui.board import Layer, Sprite
from game.ui.canvas import Canvas, Drawing, Face
from game.ui.faces import Plate
from game.ui.geometry import Box
from game.ui.pictures import Picture
from game.ui.plates import Finish
from game.ui.portraits import every_portrait
from game.ui.text import Style
from game.ui.theme import BOLD, CREAM, MUSTARD, SEAT_INKS, WHITE, mix

_TURN_GLOW = Plate(Finish(None, 19, MUSTARD, 6, 12, MUSTARD))
_PORTRAIT = (66, 66)


class SeatPanel(Face, frozen=True):
    seat: int
    name: str
    active: bool
    portrait: str | None
    reserved: float
    direct: ClassVar[bool] = True

    def paint(self, canvas: Canvas, box: Box) -> None:
        dark, ink = canvas.theme.dark, SEAT_INKS[self.seat]
        canvas.plate(box, Finish(WHITE if self.active else mix(CREAM, dark, 0.2), 14, ink, 4))
        if self.portrait is not None:
            well = Box.around((box.x + 45, box.centre[1]), 72)
            canvas.disc(well.centre, well.w / 2, ink)
            canvas.picture(self.portrait, Box.around(well.centre, *_PORTRAIT))
        widgets.emblem(canvas, self.seat, (box.x + 101, box.y + 31), 36)
        name = Box(box.x + 122, box.y + 12, box.w - 122 - self.reserved, 42)
        canvas.text(widgets.brief(canvas, self.name, name.w), name, Style(28, dark, BOLD, "left"))


class SeatPanels(NamedTuple):
    """Where a game's panels lie."""

    strip: Box
    widest: float
    reserved: float = 0
    """Room at the right that the name leaves free."""

    def box(self, seat: int, seats: int) -> Box:
        gap = 6 * (5 - seats) ** 2
        wide = min(self.strip.w, seats * (self.widest + gap) - gap)
        return Box.around(self.strip.centre, wide, self.strip.h).columns(seats, gap)[seat]

    @staticmethod
    def pictures(seats: tuple[Seat, ...]) -> list[Picture]:
        """Every portrait that the panels may show."""
        return every_portrait(seats, _PORTRAIT)

    def rehearsals(self, seats: tuple[Seat, ...]) -> Iterator[Drawing]:
        """Each panel as it is on its player's turn, and on another's."""
        for active, number in product((True, False), range(len(seats))):
            yield from (sprite.draw for sprite in self.sprites(number, seats, active, ""))

    def sprites(
        self,
        number: int,
        seats: tuple[Seat, ...],
        active: bool,
        tip: str,
        portrait: str | None = None,
    ) -> Iterator[Sprite]:
        """The panel's id is `("panel", number)`."""
        seat, box = seats[number], self.box(number, len(seats))
        if seat.computer:
            tip += "\n" + tr(
                "Played by the computer: {level}.", level=tr(LEVEL_NAMES[seat.computer])
            )
        if active:
            yield Sprite.filling(("turn", number), _TURN_GLOW, box.inset(-5), Layer.PANELS)
        face = SeatPanel(number, seat.name, active, portrait, self.reserved)
        yield Sprite.filling(("panel", number), face, box, Layer.PANELS).explained(seat.name, tip)
