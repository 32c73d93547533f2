"""A puzzle's scene: it shows each event on the table, and passes input to the hand and keys."""

from game.alphabok import solver
from game.alphabok.model import Began, Move, Pinned, RowChanged, Stuck
from game.alphabok.narration import first_of, narrate
from game.alphabok.own_files import catch_up, own_words
from game.alphabok.screen import advice, layout
from game.alphabok.screen.inks import THEME, art
from game.alphabok.screen.keys import Keys
from game.alphabok.screen.laying import QUICK_FLIGHT
from game.alphabok.screen.puzzler import Puzzler
from game.alphabok.screen.table import Table
from game.alphabok.view import View
from game.engine.rules import Event
from game.ui.animation import Script
from game.ui.bar import Button, Prompt, draw_bar
from game.ui.canvas import Canvas
from game.ui.intents import Action, Device, Intent, Key, Release
from game.ui.match_scene import MatchScene
from game.ui.sitting import Sitting
from game.ui.stage import Stage


class PuzzleScene(MatchScene[Move, View]):
    theme = THEME
    typing = True
    large_pictures = ((art("middle"), layout.MIDDLE),)
    computer_pause = 0.45
    again_label = "Another puzzle"

    def __init__(self, stage: Stage, sitting: Sitting) -> None:
        super().__init__(stage, sitting)
        solver.warm_up()
        self.grid = layout.Grid(len(self.view.rows))
        self._puzzler = Puzzler(self)
        self.editor, self.adviser = self._puzzler.editor, self._puzzler.adviser
        self._table = Table(self, self.grid, self._puzzler)
        self._keys = Keys(self, self.grid, self.editor, self._puzzler.ask)

    def begin(self) -> None:
        super().begin()
        if self._puzzler.present:
            words = own_words(self.sitting.folder)
            if words.problems:
                self.stage.notify(first_of(words.problems))
            if move := catch_up(self.view, words.found):
                self.play(move)

    # Showing what happens.

    def lay_out(self) -> None:
        if self.view != self._table.laying.shown and not self._puzzler.present:
            self.effects.finish()
        flies = self._puzzler.present and not self._table.hand.dropping
        self._table.laying.show(self.view, QUICK_FLIGHT if flies else 0)
        self.adviser.follow(self.view)
        if self.view.won or not self._puzzler.present:
            self.adviser.dismiss()
        self._table.hand.let_go()
        self._table.finale.reset()
        self._puzzler.forget_refusal()

    def describe(self, event: Event) -> str | None:
        return narrate(event)

    def animate(self, event: Event) -> Script:
        sound = self.stage.sound
        match event:
            case Began():
                sound.play("shuffle")
                if not self.stage.settings.reduced_motion:
                    self._table.flights.deal_keys(self.view.keys)
                if not self._puzzler.present:
                    yield 2.0
            case RowChanged() if not self._puzzler.present:
                by_person = not self.match.seats[0].computer
                yield from self._table.laying.lay(
                    event, self.coming.rows[event.row], brisk=by_person
                )
            case RowChanged(row) if self.coming.won:
                # Nobody is kept waiting now, so a whole solution can sweep down the board.
                self._table.laying.show_row(row, self.coming.rows[row])
                self.adviser.follow(self._table.laying.shown)
                sound.play("tile")
                yield 0.08
            case Pinned():
                sound.play("token")
            case Stuck():
                sound.play("turn")
                if not self._puzzler.present:
                    yield 3.0

    def finale(self) -> Script:
        earlier = self.sitting.earlier_games() if self._puzzler.present else None
        self._table.finale.count_up(self.view, self.match, earlier)
        self.attention.focus = None
        yield 0.6
        yield from self._table.finale.play(self.view)

    def verdict(self) -> str:
        return f"Solved! {len(self.view.rows)} words use all 200 tiles."

    # Time and input.

    @property
    def animating(self) -> bool:
        return self.adviser.at_work or super().animating

    def update(self, seconds: float) -> None:
        second = int(self.match.seconds)
        super().update(seconds)
        if int(self.match.seconds) != second:
            self.stage.redraw()
        self._puzzler.await_hint(seconds)

    def handle_table(self, intent: Intent) -> bool:
        if self.deciding is None:
            # The Enter that follows the last word out of habit should not skip the win.
            early = self.match.over and self.busy and not self._table.finale.lifts
            return early and isinstance(intent, Key) and intent.action is Action.CONFIRM
        going_back = isinstance(intent, Key) and intent.action is Action.BACK
        if going_back and self.adviser.step is not None:
            self._puzzler.dismiss()
            return True
        caret = self.editor.caret
        handled = self._table.hand.handle(intent, self.view) or self._keys.handle(intent)
        if handled and isinstance(intent, Release):
            self.attention.held = self.attention.hover = None
        if caret != self.editor.caret:
            self._puzzler.caret_moved()
        return handled

    # The bar.

    def tools(self) -> list[Button]:
        return [
            *super().tools(),
            Button("Redo", self.redo if self.match.can_redo else None, "redo"),
        ]

    def prompt(self, seat: int) -> Prompt:
        return self._puzzler.prompt(advice.controls(self.stage.device, self._keys.on_board))

    def status(self) -> Prompt:
        return super().status()._replace(seat=None)

    # Drawing.

    def draw(self, canvas: Canvas) -> None:
        """The owl does the coaching, since a banner would hide the top rows."""
        self.draw_table(canvas)
        draw_bar(canvas, self.status(), self.tools())
        self._table.hand.draw(canvas, self.stage.device is Device.TOUCH)

    def draw_table(self, canvas: Canvas) -> None:
        self._table.draw(canvas, self._keys.on_board)


SCENE = PuzzleScene
