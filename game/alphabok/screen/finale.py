"""The win: a wave runs through the rows, and the owl comes out with the figures."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from game.alphabok import praise, sharing
from game.alphabok.credit import Credit, figures
from game.alphabok.moves import Move
from game.alphabok.puzzles import day_of
from game.alphabok.screen.actions import Actions
from game.alphabok.screen.art import DEEP, SAGE, art
from game.alphabok.screen.choices import copy_result
from game.alphabok.screen.layout import PLAQUE, PLAQUE_BUTTONS, RACK_RIM, Layout
from game.alphabok.screen.sprites import tile_ids
from game.alphabok.view import View
from game.engine.language import clock, tr
from game.ui.animation import Script, Together, Tween, after, arch
from game.ui.bar import Button
from game.ui.board import Layer, Sprite
from game.ui.canvas import Canvas, Face
from game.ui.game_screen import GameScreen
from game.ui.geometry import TABLE, Box
from game.ui.plates import Finish
from game.ui.text import Style
from game.ui.theme import BOLD, CREAM, MUSTARD, SPACE_AGE, TEXT

_WAVE, _SLOWEST_ROW, _TILE_TO_TILE = 1.3, 0.2, 0.045


class Plaque(Face, frozen=True):
    remark: str
    figures: tuple[tuple[str, str], ...]
    rosette: bool

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.picture(art("plaque"), box)
        if self.rosette:
            canvas.picture(art("rosette"), Box(box.w - 136, 150, 120, 160))
        canvas.text(self.remark, Box(20, 424, box.w - 40, 90), Style(34, MUSTARD, SPACE_AGE))
        pitch = 248 / max(3, len(self.figures))
        for number, (label, figure) in enumerate(self.figures):
            line = Box(24, 522 + pitch * number, box.w - 48, pitch - 8)
            canvas.plate(line, Finish(DEEP, 12))
            canvas.text(label, Box(line.x + 20, line.y, 150, line.h), Style(27, SAGE, TEXT, "left"))
            room = Box(line.x + 170, line.y + 6, line.w - 190, line.h - 12)
            canvas.text(figure, room, Style(32, CREAM, BOLD, "right"))


class EmptyRack(Face, frozen=True):
    words: str

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.plate(box, Finish(DEEP, 6))
        canvas.text(self.words, box.inset(16, 6), Style(44, MUSTARD, SPACE_AGE))


class Finale:
    def __init__(self, screen: GameScreen[Move, View], grid: Layout, actions: Actions) -> None:
        self._screen, self._session, self._grid = screen, screen.session, grid
        self._actions = actions
        self._copied = False

    def sprites(self, view: View) -> Iterator[Sprite]:
        box = self._grid.on_panel(PLAQUE)
        yield replace(Sprite.filling("plaque", self._plaque(view), box, Layer.VEIL), covers=True)
        if shelf := self._grid.shelf:
            words = EmptyRack(tr("Not one tile to spare!"))
            yield Sprite.filling("empty rack", words, shelf.inset(RACK_RIM), Layer.PIECES)

    def _plaque(self, view: View) -> Plaque:
        session, earned = self._session, self._actions.credit(view)
        # A computer's words are its own only while we watch it play.
        theirs = earned.by_computer and self._actions.playing
        word = None if theirs else praise.longest(view, session.tallies)
        longest = [(tr("Longest"), word.upper())] if word else []
        if not self._actions.playing:
            remark = tr("All {tiles} tiles,\nand not one to spare.", tiles=view.setup.numbers.total)
            words, moves = str(len(view.setup.open_rows)), str(session.moves)
            return Plaque(remark, ((tr("Words"), words), *longest, (tr("Moves"), moves)), False)
        if view.setup.on_a_visit:
            # The owl guides every visitor, which takes nothing from their win.
            hints = str(earned.hints) if earned.hints else tr("None")
            figured = ((tr("Time"), clock(session.seconds)), (tr("Hints"), hints), *longest)
            return Plaque(tr("Word perfect!"), figured, rosette=True)
        lines = [(tr("Time"), clock(session.seconds)), (tr("Help"), earned.manner), *longest]
        remark = tr("Word perfect, and unaided!") if earned.unaided else tr("Word perfect!")
        if earned.counted:
            remark = tr("Solved with words\nof your own.")
        elif earned.unaided and (best := self._earlier_best(view)) is not None:
            if session.seconds < best:
                remark = tr("A new best! It was {time}.", time=clock(best))
            else:
                lines.append((tr("Best time"), clock(best)))
        return Plaque(remark, tuple(lines), earned.unaided and not earned.counted)

    def _earlier_best(self, view: View) -> float | None:
        """This player's quickest win of the same puzzle, unaided and in the dictionary's words."""
        now, times = figures(view, 0), []
        for head in self._screen.options.earlier_games:
            earned, final = Credit.saved(head), head.result.final
            same = all(final.get(key) == now[key] for key in ("phrase", "puzzle", "short_game"))
            if same and earned.unaided and not earned.counted:
                times.append(head.seconds)
        return min(times, default=None) if now["puzzle"] or not view.short_game else None

    def draw_buttons(self, canvas: Canvas, meanings: Callable[[], object]) -> None:
        if (
            self._session.watched
            or not self._session.settled
            or self._screen.board["plaque"].alpha < 1
        ):
            return
        buttons = [Button("meanings", tr("Meanings"), meanings, "book")]
        # Whoever has no folder of their own is at a kiosk, and has nowhere to paste.
        if self._screen.options.folder and day_of(self._screen.view.setup.puzzle or ""):
            label, icon = (tr("Copied"), "check") if self._copied else (tr("Copy result"), "copy")
            buttons.insert(0, Button("copy", label, self._copy, icon))
        cells = self._grid.on_panel(PLAQUE_BUTTONS).columns(len(buttons), 10)
        for button, cell in zip(buttons, cells, strict=True):
            button.draw(canvas, cell, size=27)

    def _copy(self) -> None:
        app, session, view = self._screen.app, self._session, self._screen.view
        final = figures(view, view.placed)
        text = sharing.result_text(final, session.tallies, session.seats[0], session.seconds)
        self._copied = copy_result(app, text)
        app.sound.play("card" if self._copied else "nope")

    def play(self) -> Script:
        show, rows = self._screen.show, self._grid.rows
        board, held_back = show.board, show.board["plaque"]
        board.remove("plaque")
        yield 0.6
        show.sound.play("chime")
        gap = min(_SLOWEST_ROW, _WAVE / len(rows))
        yield Together(*(after(n * gap, self._cheer(row)) for n, row in enumerate(rows)))
        board.add(replace(held_back, alpha=0))

        def arrive() -> Script:
            yield board.move("plaque", 0.5, alpha=1)

        yield from show.celebrate(TABLE, 2.2, arrive())

    def _cheer(self, row: int) -> Script:
        show, zoom = self._screen.show, self._grid.zoom
        board, tiles, star = show.board, tile_ids(row, show.view.texts[row]), ("star", row)

        def hop(tile: object) -> Script:
            yield Tween(0.36, lambda share: board.change(tile, height=16 * zoom * arch(share)))

        (x, y), side = board[tiles[-1]].at, 52 * zoom
        at = x + 22 * zoom, y - 18 * zoom
        board.add(Sprite(star, art("sparkle"), (side, side), at, Layer.AIR, alpha=0))
        if self._grid.staged or row % 2 == 0:
            show.sound.play("tile", 0.6)
        yield Together(*(after(n * _TILE_TO_TILE, hop(tile)) for n, tile in enumerate(tiles)))
        yield board.pop(star, 0.25, 0.1)
        yield board.move(star, 0.25, alpha=0)
