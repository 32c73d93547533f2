"""The spinner, which hangs in the poster's sky as its sun."""

from collections.abc import Callable

from pygame import Vector2

from game.marathon.screen import art
from game.marathon.screen.road import SUN
from game.ui.animation import Script, Tween, ease_out
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point, lerp
from game.ui.pictures import Finish
from game.ui.text import Style
from game.ui.theme import NAVY, SEVENTIES, WHITE

DIAL = Box.around(SUN, 240)


class Spinner:
    def __init__(self, numbers: int) -> None:
        self._numbers = numbers
        self._sector = 360 / numbers
        self._turn = 0.0
        self._showing: int | None = None

    def rest_on(self, number: int | None) -> None:
        self._showing = number
        self._turn = (number - 1 if number else 0.5) * self._sector

    def spin(self, number: int, seconds: float, tick: Callable[[], object]) -> Script:
        """Slow to a stop on a number, ticking at each line that the needle crosses."""
        start = self._turn
        end = (number - 1) * self._sector + 360 * (2 if seconds < 1 else 3)
        self._showing = None

        def whirl(share: float) -> None:
            before, self._turn = self._turn, lerp(start, end, share)
            if round(before / self._sector) != round(self._turn / self._sector):
                tick()

        yield Tween(seconds, whirl, ease_out)
        self.rest_on(number)

    def _spot(self, number: int, centre: Point) -> Point:
        dx, dy = Vector2(0, -77).rotate((number - 1) * self._sector)
        return centre[0] + dx, centre[1] + dy

    def _paint_dial(self, canvas: Canvas) -> None:
        whole = DIAL._replace(x=0, y=0)
        canvas.picture(art.picture(f"dial_{self._numbers}"), whole)
        for number in range(1, self._numbers + 1):
            box = Box.around(self._spot(number, whole.centre), 46)
            canvas.text(str(number), box, Style(44, NAVY, SEVENTIES))

    def draw(self, canvas: Canvas) -> None:
        canvas.layer(("dial", self._numbers), DIAL, self._paint_dial)
        if self._showing:
            box = Box.around(self._spot(self._showing, SUN), 62)
            canvas.cover(box.inset(8))
            canvas.plate(box, Finish(NAVY, 31, WHITE))
            canvas.text(str(self._showing), box.inset(6), Style(48, WHITE, SEVENTIES))
        # Whole steps of three degrees, so that the turned needles are soon all cached.
        canvas.picture(art.picture("needle"), Box.around(SUN, 112), turn=round(self._turn / 3) * 3)
