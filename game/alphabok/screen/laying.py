"""The board as it is drawn, which is part-way through a word while one is being laid."""

from msgspec.structs import replace

from game.alphabok.model import RowChanged
from game.alphabok.screen.editor import Editor, difference
from game.alphabok.screen.flights import Flights
from game.alphabok.tiles import tray_after
from game.alphabok.view import Row, View
from game.ui.animation import Script
from game.ui.stage import Stage

QUICK_FLIGHT, SLOW_FLIGHT = 0.16, 0.34
_SECONDS_A_TILE = 0.17


class Laying:
    def __init__(self, stage: Stage, view: View, editor: Editor, flights: Flights) -> None:
        self._stage, self._editor, self._flights = stage, editor, flights
        self.shown = view

    def show(self, view: View, flight: float = 0) -> None:
        """`flight` is the seconds that each new tile takes to arrive."""
        if flight and not self._stage.settings.reduced_motion:
            self._flights.change(self.shown.texts, view.texts, flight)
        self.shown = view
        self._editor.follow(view)

    def lay(self, change: RowChanged, finished: Row, brisk: bool) -> Script:
        """Change a row as a person would: tiles off, then tiles on one at a time."""
        sound = self._stage.sound
        emptied, filled = difference(change.before, change.after)
        if brisk and len(emptied) + len(filled) == 1:
            sound.play("tile" if filled else "tile_lift")
        else:
            self._editor.go(change.row, emptied.stop)
            yield 0.2
            for laid in range(0 if emptied else 1, len(filled) + 1):
                text = change.after[: filled.start + laid] + change.after[filled.stop :]
                self.show_row(change.row, Row(text, "unfinished", "", pinned=False))
                sound.play("tile" if laid else "tile_lift")
                yield _SECONDS_A_TILE if laid else SLOW_FLIGHT
            yield SLOW_FLIGHT - _SECONDS_A_TILE
        self.show_row(change.row, finished)
        if finished.is_word:
            sound.play("word")

    def show_row(self, number: int, row: Row) -> None:
        rows = (*self.shown.rows[:number], row, *self.shown.rows[number + 1 :])
        # Part-way through a move of several rows, a tile may be in two of them.
        tray = {letter: max(0, left) for letter, left in tray_after(r.text for r in rows).items()}
        self.show(replace(self.shown, rows=rows, tray=tray), SLOW_FLIGHT)
