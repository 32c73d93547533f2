"""A puzzle on the table."""

from functools import partial

from game.alphabok import solver
from game.alphabok.model import Began, Edit, Move, Pinned, RowChanged, Stuck
from game.alphabok.narration import narrate
from game.alphabok.own_files import catch_up, own_words
from game.alphabok.records import HINTS
from game.alphabok.rules import OutOfTiles
from game.alphabok.screen import advice, layout, middle
from game.alphabok.screen.adviser import Adviser, Step
from game.alphabok.screen.editor import Editor
from game.alphabok.screen.finale import Finale
from game.alphabok.screen.flights import Flights
from game.alphabok.screen.hand import Hand
from game.alphabok.screen.inks import THEME, art
from game.alphabok.screen.keys import BOARD, Keys
from game.alphabok.screen.laying import QUICK_FLIGHT, Laying
from game.alphabok.screen.rows import RowLook, draw_caret, draw_cloth, draw_row
from game.alphabok.view import View
from game.engine.errors import IllegalMove
from game.engine.rules import Event
from game.ui.animation import Script
from game.ui.bar import Button, Prompt, draw_bar
from game.ui.canvas import Canvas
from game.ui.intents import Action, Device, Intent, Key, Release
from game.ui.match_scene import MatchScene
from game.ui.sitting import Sitting
from game.ui.stage import Stage
from game.ui.targets import Target
from game.ui.text_entry import sentence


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
        self.editor = Editor(self.view, self._attempt)
        self.adviser = Adviser(self.match.seed, self.view)
        self._flights = Flights(self.grid, self.board, self.effects)
        self._laying = Laying(stage, self.view, self.editor, self._flights)
        self._hand = Hand(self.grid, self.editor, self._flights, stage.sound)
        self._keys = Keys(self, self.grid, self.editor, self._ask)
        self._finale = Finale(self.grid, self.board, stage.sound)
        self._wanted = ""
        self._refusal = ""

    @property
    def _by_hand(self) -> bool:
        """Whether a person is at the puzzle. Their moves never wait for an animation."""
        return not self.watching and not self.match.seats[0].computer

    def begin(self) -> None:
        super().begin()
        if self._by_hand:
            words = own_words(self.sitting.folder)
            if words.problems:
                more = len(words.problems) - 1
                self.stage.notify(words.problems[0] + (f" (and {more} more)" if more else ""))
            if move := catch_up(self.view, words.found):
                self.play(move)

    # Showing what happens.

    def lay_out(self) -> None:
        if self.view != self._laying.shown and not self._by_hand:
            self.effects.finish()
        flies = self._by_hand and not self._hand.dropping
        self._laying.show(self.view, QUICK_FLIGHT if flies else 0)
        self.adviser.follow(self.view)
        if self.view.won or not self._by_hand:
            self.adviser.dismiss()
        self._hand.let_go()
        self._finale.reset()
        self._wanted = self._refusal = ""

    def describe(self, event: Event) -> str | None:
        return narrate(event)

    def animate(self, event: Event) -> Script:
        sound = self.stage.sound
        match event:
            case Began():
                sound.play("shuffle")
                if not self.stage.settings.reduced_motion:
                    self._flights.deal_keys(self.view.keys)
                if not self._by_hand:
                    yield 2.0
            case RowChanged() if not self._by_hand:
                by_person = not self.match.seats[0].computer
                yield from self._laying.lay(event, self.coming.rows[event.row], brisk=by_person)
            case RowChanged(row) if self.coming.won:
                # Nobody is kept waiting now, so a whole solution can sweep down the board.
                self._laying.show_row(row, self.coming.rows[row])
                self.adviser.follow(self._laying.shown)
                sound.play("tile")
                yield 0.08
            case Pinned():
                sound.play("token")
            case Stuck():
                sound.play("turn")
                if not self._by_hand:
                    yield 3.0

    def finale(self) -> Script:
        earlier = self.sitting.earlier_games() if self._by_hand else None
        self._finale.count_up(self.view, self.match, earlier)
        self.attention.focus = None
        yield 0.6
        yield from self._finale.play(self.view)

    def verdict(self) -> str:
        return f"Solved! {len(self.view.rows)} words use all 200 tiles."

    # The player's moves and hints.

    def _attempt(self, move: Move) -> bool:
        if self.deciding is None:
            return False
        before = self.view
        try:
            self.play(move)
        except IllegalMove as refusal:
            self._wanted = refusal.letter if isinstance(refusal, OutOfTiles) else ""
            self._refusal = (
                advice.run_out(before, self._wanted) if self._wanted else sentence(str(refusal))
            )
            self.stage.sound.play("nope")
            return False
        if isinstance(move, Edit) and not self.match.over:
            lifted = self.view.tiles_left > before.tiles_left
            self.stage.sound.play("tile_lift" if lifted else "tile")
            if any(self.view.rows[row].is_word for row in move.rows):
                self.stage.sound.play("word")
        return True

    def _ask(self, step: Step) -> None:
        if self.deciding is not None:
            self.stage.sound.play("click")
            self._wanted = self._refusal = ""
            self.adviser.ask(step, self.editor.caret.row)

    def _dismiss(self) -> None:
        self.stage.sound.play("back")
        self.adviser.dismiss()
        self.attention.focus = None

    def _take(self, move: Edit) -> None:
        if self._attempt(move) and not self.match.over:
            self.adviser.dismiss()
            self.editor.go(max(move.rows, key=lambda row: len(move.rows[row])))
        self.attention.focus = None

    def _take_word(self, word: str) -> None:
        self._take(Edit({self.adviser.row: word}))

    @property
    def animating(self) -> bool:
        return self.adviser.at_work or super().animating

    def update(self, seconds: float) -> None:
        second = int(self.match.seconds)
        super().update(seconds)
        if int(self.match.seconds) != second:
            self.stage.redraw()
        if self.adviser.step is Step.WORDS and self.adviser.row != self.editor.caret.row:
            self.adviser.dismiss()
            self.stage.redraw()
        if hint := self.adviser.think(seconds):
            self.stage.sound.play("chime" if hint.outcome == "found" else "nope")
            if hint.outcome == "found":
                self.match.tallies[HINTS] += 1
                self.sitting.save()
            if self.adviser.offers:
                self.attention.focus = ("word", hint.words[0])
            elif hint.move:
                self.editor.go(hint.rows[0])
                self.attention.focus = "Use it"

    def handle_table(self, intent: Intent) -> bool:
        if self.deciding is None:
            # The Enter that follows the last word out of habit should not skip the win.
            early = self.match.over and self.busy and not self._finale.lifts
            return early and isinstance(intent, Key) and intent.action is Action.CONFIRM
        if (
            isinstance(intent, Key)
            and intent.action is Action.BACK
            and self.adviser.step is not None
        ):
            self._dismiss()
            return True
        caret = self.editor.caret
        handled = self._hand.handle(intent, self.view) or self._keys.handle(intent)
        if handled and isinstance(intent, Release):
            self.attention.held = self.attention.hover = None
        if caret != self.editor.caret and not self._wanted:
            self._refusal = ""
        return handled

    # The bar.

    def tools(self) -> list[Button]:
        return [
            *super().tools(),
            Button("Redo", self.redo if self.match.can_redo else None, "redo"),
        ]

    def prompt(self, seat: int) -> Prompt:
        adviser = self.adviser
        text = self._refusal or advice.headline(self.editor.caret.row, self.editor.row)
        controls = advice.controls(self.stage.device, self._keys.on_board)
        if adviser.searching:
            return Prompt("Looking…", Button("Cancel", self._dismiss, "close"), controls)
        close = [Button("Put away", self._dismiss)] if adviser.hint else []
        if adviser.move:
            use = Button("Use it", partial(self._take, adviser.move), "check")
            return Prompt("The hint is pencilled in.", use, "Use it, or lay it yourself.", close)
        if adviser.offers and not self._refusal:
            text = f"Pick a word for row {adviser.row + 1}, or make your own."
        hint = Button("Hint", partial(self._ask, adviser.next_step), "hint")
        detail = "The next hint tells you more." if close else controls
        return Prompt(text, hint, detail, close, urgent=self.view.all_words)

    def status(self) -> Prompt:
        return super().status()._replace(seat=None)

    def coach(self) -> str | None:
        return advice.lesson(self.view, self.editor.row, self.stage.device)

    # Drawing.

    def draw(self, canvas: Canvas) -> None:
        """The owl does the coaching, since a banner would hide the top rows."""
        self.draw_table(canvas)
        draw_bar(canvas, self.status(), self.tools())
        self._hand.draw(canvas, self.stage.device is Device.TOUCH)

    def draw_table(self, canvas: Canvas) -> None:
        draw_cloth(canvas, self.grid, self.view.phrase)
        self._draw_rows(canvas)
        middle.draw_phrase(canvas, self.view.phrase)
        if self._finale.shown < 1:
            self._draw_middle(canvas)
        canvas.preload(art("plaque"), layout.PLAQUE)
        self._finale.draw(canvas)
        self.board.draw(canvas)

    def _draw_rows(self, canvas: Canvas) -> None:
        view, grip = self._laying.shown, self._hand.carried
        caret = self._hand.gap(view, grip.at) if grip else None if view.won else self.editor.caret
        away = self._flights.awaited()
        if grip and grip.source:
            away[grip.source.row] = frozenset({grip.source.square})
        for number, row in enumerate(view.rows):
            unfilled = view.short_game and not row.is_word
            look = RowLook(
                number,
                row,
                current=caret is not None and caret.row == number,
                flagged=not self._wanted and (unfilled or number in self.adviser.flagged),
                invitation="Make a word here" if unfilled else "",
                away=away.get(number, frozenset()),
                wanted=self._wanted if self._wanted in row.text[1:] else "",
                suggestion=self.adviser.suggestion(number),
            )
            draw_row(
                canvas, self.grid.rows[number].moved(0, -self._finale.lifts.get(number, 0)), look
            )
        if caret and self.adviser.shows_tiles(caret.row):
            draw_caret(canvas, self.grid, caret)
        if self.deciding is None:
            return
        if self.stage.device is Device.MOUSE:
            for number, each in enumerate(view.rows):
                tip = f"{advice.headline(number, each)}\n{advice.about_pin(each)}"
                canvas.target(Target(("mark", number), self.grid.mark(number), tip=tip.strip()))
        elif self.stage.device is Device.KEYBOARD or self._keys.on_board:
            tab = self.grid.number(self.editor.caret.row)
            canvas.target(Target(BOARD, tab, self.editor.next_row, primary=True, radius=4))

    def _draw_middle(self, canvas: Canvas) -> None:
        view, grip, active = self._laying.shown, self._hand.carried, self.deciding is not None
        tray = dict(view.tray)
        if grip and not grip.source:
            tray[grip.letter] -= 1
        middle.draw_figures(canvas, view, self.match.seconds if self._by_hand else None)
        on_pad = self.stage.device is Device.GAMEPAD
        middle.draw_tray(canvas, tray, self.editor.insert if active else None, on_pad)
        middle.draw_balance(canvas, view)
        if self.adviser.offers:
            middle.draw_offers(canvas, self.adviser.offers, self._take_word)
        else:
            middle.draw_card(canvas, *self._owl_says())
        if not active:
            canvas.picture(art("title"), layout.LADDER.inset(30, 8))
            return
        middle.draw_ladder(canvas, self._ask, self.adviser.step)
        middle.draw_tools(canvas, self.editor)

    def _owl_says(self) -> tuple[str, bool]:
        """Its words, and whether they answer something that the player just did."""
        if self.coming.won:
            return "And that empties the tray!", True
        if self._wanted:
            return self._refusal, True
        if self.adviser.searching:
            return "Let me think…", False
        if self.adviser.hint:
            return self.adviser.hint.text, True
        if self._by_hand and (slip := advice.doubled_key(self.editor.row)):
            return slip, True
        if self.sitting.guided and self._by_hand and (lesson := self.coach()):
            return lesson, True
        return advice.remark(self.coming), False


SCENE = PuzzleScene
