"""All that lies on the table, drawn from back to front."""

from game.alphabok.model import Move
from game.alphabok.screen import advice, layout, middle
from game.alphabok.screen.finale import Finale
from game.alphabok.screen.flights import Flights
from game.alphabok.screen.hand import Hand
from game.alphabok.screen.inks import art
from game.alphabok.screen.keys import BOARD
from game.alphabok.screen.laying import Laying
from game.alphabok.screen.puzzler import Puzzler
from game.alphabok.screen.rows import RowLook, draw_caret, draw_cloth, draw_row
from game.alphabok.view import View
from game.ui.canvas import Canvas
from game.ui.intents import Device
from game.ui.match_scene import MatchScene
from game.ui.targets import Target


class Table:
    def __init__(self, scene: MatchScene[Move, View], grid: layout.Grid, puzzler: Puzzler) -> None:
        self._scene, self._grid, self._puzzler = scene, grid, puzzler
        self.flights = Flights(grid, scene.board, scene.effects)
        self.laying = Laying(scene.stage, scene.view, puzzler.editor, self.flights)
        self.hand = Hand(grid, puzzler.editor, self.flights, scene.stage.sound)
        self.finale = Finale(grid, scene.board, scene.stage.sound)

    def draw(self, canvas: Canvas, keys_on_board: bool) -> None:
        view, active = self.laying.shown, self._scene.deciding is not None
        draw_cloth(canvas, self._grid, view.phrase)
        self._draw_rows(canvas, view)
        if active:
            self._offer_rows(canvas, view, keys_on_board)
        middle.draw_phrase(canvas, view.phrase)
        if self.finale.shown < 1:
            self._draw_middle(canvas, view, active)
        canvas.preload(art("plaque"), layout.PLAQUE)
        self.finale.draw(canvas)
        self._scene.board.draw(canvas)

    def _draw_rows(self, canvas: Canvas, view: View) -> None:
        adviser, wanted, grip = self._puzzler.adviser, self._puzzler.wanted, self.hand.carried
        caret = None if view.won else self._puzzler.editor.caret
        away = self.flights.awaited()
        if grip:
            caret = self.hand.gap(view, grip.at)
            if grip.source:
                away[grip.source.row] = frozenset({grip.source.square})
        for number, (row, box) in enumerate(zip(view.rows, self._grid.rows, strict=True)):
            unfilled = view.short_game and not row.is_word
            look = RowLook(
                number,
                row,
                current=caret is not None and caret.row == number,
                flagged=not wanted and (unfilled or number in adviser.flagged),
                invitation="Make a word here" if unfilled else "",
                away=away.get(number, frozenset()),
                wanted=wanted if wanted in row.text[1:] else "",
                suggestion=adviser.suggestion(number),
            )
            lift = self.finale.lifts.get(number)
            draw_row(canvas, box.moved(0, -lift) if lift else box, look)
        if caret and adviser.shows_tiles(caret.row):
            draw_caret(canvas, self._grid, caret)

    def _offer_rows(self, canvas: Canvas, view: View, keys_on_board: bool) -> None:
        device, editor = self._scene.stage.device, self._puzzler.editor
        if device is Device.MOUSE:
            for number, row in enumerate(view.rows):
                tip = f"{advice.headline(number, row)}\n{advice.about_pin(row)}"
                canvas.target(Target(("mark", number), self._grid.mark(number), tip=tip.strip()))
        elif device is Device.KEYBOARD or keys_on_board:
            lane = self._grid.rows[editor.caret.row].inset(6, 4)
            canvas.target(Target(BOARD, lane, editor.next_row, primary=True, radius=4))

    def _draw_middle(self, canvas: Canvas, view: View, active: bool) -> None:
        scene, puzzler, grip = self._scene, self._puzzler, self.hand.carried
        tray = dict(view.tray)
        if grip and not grip.source:
            tray[grip.letter] -= 1
        middle.draw_figures(canvas, view, scene.match.seconds if puzzler.present else None)
        on_pad = scene.stage.device is Device.GAMEPAD
        middle.draw_tray(canvas, tray, puzzler.editor.spell if active else None, on_pad)
        middle.draw_balance(canvas, view)
        if puzzler.adviser.offers:
            middle.draw_offers(canvas, puzzler.adviser.offers, puzzler.take_word)
        else:
            middle.draw_card(canvas, *puzzler.owl_says())
        if active:
            middle.draw_ladder(canvas, puzzler.ask, puzzler.adviser.step)
            middle.draw_tools(canvas, puzzler.editor)
        else:
            canvas.picture(art("title"), layout.LADDER.inset(30, 8))
