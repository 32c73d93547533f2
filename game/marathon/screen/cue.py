"""What every animation of a race has to hand."""

from typing import NamedTuple

from game.marathon.screen.table import Shout, Table
from game.ui.animation import BRISK, Script
from game.ui.sound import Sounds
from game.ui.theme import NAVY


class Cue(NamedTuple):
    table: Table
    sound: Sounds
    brisk: bool
    """For a computer's turn, on which nobody should have to wait."""

    @property
    def pace(self) -> float:
        return BRISK if self.brisk else 1.0

    def shout(
        self, words: str, seat: int, sound: str | None, ink: str = NAVY, seconds: float = 0.9
    ) -> Script:
        if sound:
            self.sound.play(sound)
        x, y = self.table.overhead(seat)
        self.table.shouts[words] = Shout(words, (x, y - 76), ink)
        yield seconds * max(self.pace, 0.85)
        self.table.shouts.pop(words, None)
