"""The person at the puzzle: the moves that they try, the hints they ask for, and the answers."""

from functools import partial

from game.alphabok import narration
from game.alphabok.moves import Edit, Move
from game.alphabok.records import HINTS
from game.alphabok.rules import OutOfTiles
from game.alphabok.screen import lessons
from game.alphabok.screen.editor import Editor
from game.alphabok.screen.hint_search import HintSearch, Step
from game.alphabok.view import View
from game.engine.errors import IllegalMove
from game.engine.language import sentence, tr
from game.ui.bar import Button, Prompt
from game.ui.game_screen import GameScreen


class Actions:
    def __init__(self, screen: GameScreen[Move, View]) -> None:
        self._screen, self._sound = screen, screen.app.sound
        self.editor = Editor(screen.view, self._attempt)
        self.hints = HintSearch(screen.view)
        self.wanted = ""
        """A letter that was asked for and has run out."""
        self._refusal = ""

    @property
    def playing(self) -> bool:
        """False in a demo or a replay."""
        return not self._screen.session.watched and self._screen.show.is_person(0)

    def forget_refusal(self) -> None:
        self.wanted = self._refusal = ""

    def caret_moved(self) -> None:
        """The rows that hold a wanted letter stay lit, since the caret may be going to one."""
        if not self.wanted:
            self.forget_refusal()

    def _attempt(self, move: Move) -> bool:
        screen = self._screen
        if screen.session.deciding is None:
            return False
        before, wanted = screen.view, self.wanted
        try:
            screen.play(move)
        except OutOfTiles as refusal:
            self._want(refusal.letter)
        except IllegalMove as refusal:
            self.wanted, self._refusal = "", sentence(str(refusal))
        else:
            if isinstance(move, Edit) and not screen.session.over:
                self._edited(move, before, wanted)
            return True
        self._sound.play("nope")
        return False

    def _edited(self, move: Edit, before: View, wanted: str) -> None:
        view = self._screen.view
        lifted = view.tiles_left > before.tiles_left
        self._sound.play("tile_lift" if lifted else "tile")
        if any(view.rows[row].is_word for row in move.rows):
            self._sound.play("word")
        elif wanted and view.tiles_left < before.tiles_left:
            # A quick typist is letters further on before they can look up.
            self._want(wanted)

    def _want(self, letter: str) -> None:
        self.wanted, self._refusal = letter, lessons.run_out(self._screen.view, letter)

    # Hints.

    def ask(self, step: Step) -> None:
        if self._screen.session.deciding is not None:
            self._sound.play("click")
            self.forget_refusal()
            self.hints.ask(step, self.editor.caret.row)

    def dismiss(self) -> None:
        self._sound.play("back")
        self.hints.dismiss()
        self._screen.attention.focus = None

    def take_word(self, word: str) -> None:
        self._take(Edit({self.hints.row: word}))

    def _take(self, move: Edit) -> None:
        if self._attempt(move) and not self._screen.session.over:
            self.hints.dismiss()
            self.editor.go(max(move.rows, key=lambda row: len(move.rows[row])))
        self._screen.attention.focus = None

    def await_hint(self, seconds: float) -> bool:
        """Search a little, and tell whether what is on show has changed."""
        screen, hints = self._screen, self.hints
        if hints.step is Step.WORDS and hints.row != self.editor.caret.row:
            hints.dismiss()
            return True
        if not (hint := hints.think(seconds)):
            return False
        self._sound.play("chime" if hint.outcome == "found" else "nope")
        if hint.outcome == "found":
            screen.session.add_to_tally(HINTS)
        if hints.offers:
            screen.attention.focus = ("word", hint.words[0])
        elif hint.move:
            self.editor.go(hint.rows[0])
            screen.attention.focus = "use hint"
        return True

    # What they are told.

    def prompt(self, controls: str) -> Prompt:
        hints = self.hints
        if hints.searching:
            return Prompt(
                tr("Looking…"), Button("cancel", tr("Cancel"), self.dismiss, "close"), controls
            )
        close = [Button("put away", tr("Put away"), self.dismiss)] if hints.hint else []
        if hints.move:
            use = Button(
                "use hint", tr("Use it"), partial(self._take, hints.move), "check", decides=True
            )
            return Prompt(
                tr("The hint is pencilled in."), use, tr("Use it, or lay it yourself."), close
            )
        text = narration.explain_row(self.editor.caret.row, self.editor.row)
        if hints.offers:
            text = tr("Pick a word for row {row}, or make your own.", row=hints.row + 1)
        hint = Button("hint", tr("Hint"), partial(self.ask, hints.next_step), "hint", decides=True)
        detail = tr("The next hint tells you more.") if close else controls
        return Prompt(
            self._refusal or text, hint, detail, close, urgent=self._screen.view.all_words
        )

    def owl_says(self) -> tuple[str, bool]:
        """Its words, and whether they answer something that the player just did."""
        if self._screen.session.over:
            return tr("And that empties the tray!"), True
        if self.wanted:
            return self._refusal, True
        if self.hints.searching:
            return tr("Let me think…"), False
        if self.hints.hint:
            return self.hints.hint.text, True
        if lesson := self._screen.lesson:
            return lesson.words, True
        return lessons.remark(self._screen.view), False
