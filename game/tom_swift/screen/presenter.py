"""Telling the table what happened: a caption, a sound and time to take them in."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.engine.seats import Seat
from game.tom_swift.screen import layout
from game.tom_swift.screen.tableau import Caption, Tableau
from game.ui.animation import BRISK, Script
from game.ui.geometry import Point
from game.ui.sound import Sounds


@dataclass
class Presenter:
    table: Tableau
    sound: Sounds
    seats: Sequence[Seat]

    @property
    def is_person(self) -> bool:
        return self.table.turn is not None and not self.seats[self.table.turn].computer

    def pause(self, seconds: float) -> float:
        return seconds if self.is_person else seconds * BRISK

    @property
    def by_piece(self) -> Point:
        if self.table.moving is None:
            return layout.CENTRE
        x, y = self.table.piece_spot(self.table.moving)
        return x, y - 84 if y > 130 else y + 84

    def over_panel(self, seat: int) -> Point:
        panel = self.table.panel(seat)
        return panel.centre[0], panel.y - 40

    def say(
        self, words: str, at: Point, sound: str, seconds: float = 1.1, size: float = 28
    ) -> Script:
        self.sound.play(sound)
        self.table.captions["said"] = Caption(words, at, size)
        yield self.pause(seconds)
        del self.table.captions["said"]
