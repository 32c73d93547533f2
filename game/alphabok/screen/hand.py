"""The pointer on the board: placing the caret, pinning, and carrying a tile."""

import math
from dataclasses import dataclass

from game.alphabok.screen.editor import Editor
from game.alphabok.screen.flights import Flights
from game.alphabok.screen.inks import art
from game.alphabok.screen.layout import LETTER_CELLS, Grid, Spot
from game.alphabok.tiles import LONGEST_WORD
from game.alphabok.view import View
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point
from game.ui.intents import Drift, Intent, Interrupted, Press, Release
from game.ui.pictures import Finish
from game.ui.sound import Sounds
from game.ui.theme import WALNUT

_SLACK = 16
"""How far a press may wander and still be a tap."""


@dataclass
class Grip:
    letter: str
    source: Spot | None
    """None for the tray."""
    start: Point
    at: Point
    lifted: bool = False


class Hand:
    def __init__(self, grid: Grid, editor: Editor, flights: Flights, sound: Sounds) -> None:
        self._grid, self._editor, self._flights, self._sound = grid, editor, flights, sound
        self._grip: Grip | None = None
        self.dropping = False
        """True during the move that a dropped tile makes, which needs no flight."""

    @property
    def carried(self) -> Grip | None:
        return self._grip if self._grip and self._grip.lifted else None

    def let_go(self) -> None:
        self._grip = None

    def gap(self, view: View, at: Point) -> Spot | None:
        """Where a tile let go at a point would slip in."""
        spot = self._grid.gap_at(at)
        return spot and Spot(spot.row, max(1, min(spot.square, len(view.rows[spot.row].text))))

    def handle(self, intent: Intent, view: View) -> bool:
        grip = self._grip
        match intent:
            case Press(at):
                return self._press(at, view)
            case Drift(at) if grip:
                grip.at = at
                if not grip.lifted and math.dist(at, grip.start) > _SLACK:
                    grip.lifted = True
                    self._sound.play("tile_lift")
                return grip.lifted
            case Release(at) if grip:
                self.let_go()
                return grip.lifted and self._drop(grip, at, view)
            case Interrupted():
                self.let_go()
        return False

    def _press(self, at: Point, view: View) -> bool:
        self.let_go()
        spot, gap = self._grid.square_at(at), self.gap(view, at)
        if spot and gap:
            row = view.rows[spot.row]
            self._editor.go(*gap)
            if spot.square >= LONGEST_WORD and row.is_word:
                self._editor.toggle_pin()
            elif 1 <= spot.square < len(row.text):
                self._grip = Grip(row.text[spot.square], spot, at, at)
            return True
        for letter, cell in LETTER_CELLS.items():
            if cell.holds(at) and view.tray[letter]:
                self._grip = Grip(letter, None, at, at)
        return False

    def _drop(self, grip: Grip, at: Point, view: View) -> bool:
        gap = self.gap(view, at)
        if not grip.source and LETTER_CELLS[grip.letter].holds(at):
            # A finger that only slid about on its key has still pressed it.
            return False
        self.dropping = True
        if gap and grip.source:
            self._editor.move_tile(grip.source, gap)
        elif gap:
            self._editor.insert(grip.letter, gap)
        else:
            if grip.source:
                self._editor.remove(grip.source)
            self._flights.send_home(grip.letter, at)
        self.dropping = False
        return True

    def draw(self, canvas: Canvas, by_finger: bool) -> None:
        if grip := self.carried:
            # Held above the pointer, so that it hides neither the caret nor itself.
            box = Box.around(grip.at, 64).moved(0, -66 if by_finger else -44)
            canvas.plate(box.inset(5), Finish(WALNUT, 8, shadow=16))
            canvas.picture(art(f"tiles/{grip.letter}"), box)
