"""The win: a wave runs through the rows, and the owl comes out with the figures."""

from collections.abc import Iterable

from game.alphabok.narration import clock
from game.alphabok.records import HINTS, Best, best_results
from game.alphabok.screen.inks import DEEP, SAGE, art
from game.alphabok.screen.layout import PLAQUE, Grid, Spot
from game.alphabok.view import View
from game.engine.match import AnyMatch
from game.engine.saves import Summary
from game.ui.animation import Script, Together, Tween, after, arch
from game.ui.board import Sprite, SpriteBoard, fade, pop
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.pictures import Finish
from game.ui.sound import Sounds
from game.ui.text import Style
from game.ui.theme import BOLD, CREAM, MUSTARD, SPACE_AGE, TEXT


class Finale:
    def __init__(self, grid: Grid, board: SpriteBoard, sound: Sounds) -> None:
        self._grid, self._board, self._sound = grid, board, sound
        self.lifts: dict[int, float] = {}
        """How far each row is off the cloth, in the wave."""
        self.shown = 0.0
        self._figures: list[tuple[str, str]] = []
        self._remark = ""

    def reset(self) -> None:
        self.lifts, self.shown = {}, 0.0
        for row in range(len(self._grid.rows)):
            self._board.remove(("star", row))

    def count_up(self, view: View, match: AnyMatch, earlier: Iterable[Summary] | None) -> None:
        """`earlier` is None for a win that was only watched, which has no time or hints."""
        self._figures = [("Words", str(len(view.rows)))]
        self._figures.append(("Longest", max(view.texts, key=len).upper()))
        self._remark = "All 200 tiles,\nand not one to spare."
        if earlier is None:
            self._figures.append(("Moves", str(len(match.records))))
            return
        now = Best(match.seconds, match.tallies[HINTS])
        self._figures = [
            ("Time", clock(now.seconds)),
            ("Hints", str(now.hints)),
            *self._figures[1:],
        ]
        if view.short_game:
            return
        best = best_results(earlier).get(view.keys)
        self._figures.append(("Best time", clock(min(now, best or now).seconds)))
        if best is None:
            self._remark = "Your first win with this phrase!"
        elif now < best:
            self._remark = f"A new best! It was {clock(best.seconds)}."

    def play(self, view: View) -> Script:
        self._sound.play("chime")
        yield Together(
            *(
                after(row * 0.045, self._cheer(row, len(text)))
                for row, text in enumerate(view.texts)
            )
        )
        self._sound.play("fanfare")
        yield Tween(0.5, self._reveal)
        yield 1.0

    def _reveal(self, share: float) -> None:
        self.shown = share

    def _cheer(self, row: int, length: int) -> Script:
        def lift(share: float) -> None:
            self.lifts[row] = 14 * arch(share)

        at = self._grid.square(Spot(row, length - 1)).moved(22, -18).centre
        star = self._board.put(("star", row), Sprite(art("sparkle"), at, (52, 52)))
        if row % 2 == 0:
            self._sound.play("tile", 0.6)
        yield Together(Tween(0.4, lift), pop(star, 0.4, 0.1))
        yield fade(star, 0, 0.35)
        self._board.remove(("star", row))

    def draw(self, canvas: Canvas) -> None:
        if self.shown:
            canvas.cover(PLAQUE)
            key = ("plaque", self._remark, *self._figures)
            canvas.layer(key, PLAQUE, self._paint, alpha=self.shown)

    def _paint(self, canvas: Canvas) -> None:
        canvas.picture(art("plaque"), Box(0, 0, PLAQUE.w, PLAQUE.h))
        canvas.text(self._remark, Box(20, 440, PLAQUE.w - 40, 80), Style(30, MUSTARD, SPACE_AGE))
        top = 540 + 35 * (4 - len(self._figures))
        for number, (label, figure) in enumerate(self._figures):
            line = Box(24, top + 70 * number, PLAQUE.w - 48, 62)
            canvas.plate(line, Finish(DEEP, 12))
            canvas.text(label, Box(line.x + 20, line.y, 150, line.h), Style(27, SAGE, TEXT, "left"))
            room = Box(line.x + 170, line.y, line.w - 190, line.h)
            canvas.text(figure, room, Style(34, CREAM, BOLD, "right"))
