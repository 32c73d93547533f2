"""Tiles in the air between the tray and the rows. They keep nobody waiting."""

from collections.abc import Sequence

from game.alphabok.screen.editor import difference
from game.alphabok.screen.inks import art
from game.alphabok.screen.layout import LETTER_CELLS, SQUARE, Grid, Spot
from game.ui.animation import Script, Together, ease_out
from game.ui.board import Sprite, SpriteBoard, glide
from game.ui.geometry import Point

_LONGEST_VOLLEY = 1.3
_STAGGER = 0.04


class Flights:
    def __init__(self, grid: Grid, board: SpriteBoard, effects: Together) -> None:
        self._grid, self._board, self._effects = grid, board, effects
        self._incoming: dict[Spot, Sprite] = {}

    def awaited(self) -> dict[int, frozenset[int]]:
        """By row, the squares whose tiles have yet to land."""
        squares: dict[int, frozenset[int]] = {}
        for row, square in self._incoming:
            squares[row] = squares.get(row, frozenset()) | {square}
        return squares

    def deal_keys(self, keys: str) -> None:
        for row, letter in enumerate(keys):
            self._send(letter, Spot(row, 0), row * _STAGGER * 0.7, 0.35)

    def change(self, before: Sequence[str], after: Sequence[str], seconds: float) -> None:
        """Fly the tiles by which two boards differ."""
        arrivals = []
        for row, (old, new) in enumerate(zip(before, after, strict=True)):
            if old == new:
                continue
            emptied, filled = difference(old, new)
            for square in range(emptied.start, len(old)):
                if sprite := self._incoming.pop(Spot(row, square), None):
                    sprite.alpha = 0
            for square in emptied:
                self.send_home(old[square], self._grid.square(Spot(row, square)).centre)
            arrivals += [(new[square], Spot(row, square)) for square in filled]
        stagger = min(_STAGGER, _LONGEST_VOLLEY / max(1, len(arrivals)))
        for number, (letter, spot) in enumerate(arrivals):
            self._send(letter, spot, number * stagger, seconds)

    def send_home(self, letter: str, start: Point) -> None:
        sprite = Sprite(art(f"tiles/{letter}"), start, (SQUARE, SQUARE))
        self._effects.add(self._fly(sprite, LETTER_CELLS[letter].centre, 0, 0.26))

    def _send(self, letter: str, spot: Spot, delay: float, seconds: float) -> None:
        face = art(f"{'tiles' if spot.square else 'keys'}/{letter}")
        sprite = self._incoming[spot] = Sprite(face, LETTER_CELLS[letter].centre, (SQUARE, SQUARE))
        self._effects.add(self._fly(sprite, self._grid.square(spot).centre, delay, seconds, spot))

    def _fly(
        self, sprite: Sprite, to: Point, delay: float, seconds: float, spot: Spot | None = None
    ) -> Script:
        yield delay
        self._board.put(sprite, sprite)
        yield glide(sprite, to, seconds, height=30, ease=ease_out)
        self._board.remove(sprite)
        if spot and self._incoming.get(spot) is sprite:
            del self._incoming[spot]
