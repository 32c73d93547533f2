"""The person at the puzzle: the moves that they try, the hints they ask for, and the answers."""

from functools import partial

from game.alphabok.model import Edit, Move
from game.alphabok.records import HINTS
from game.alphabok.rules import OutOfTiles
from game.alphabok.screen import advice
from game.alphabok.screen.adviser import Adviser, Step
from game.alphabok.screen.editor import Editor
from game.alphabok.view import View
from game.engine.errors import IllegalMove
from game.ui.bar import Button, Prompt
from game.ui.match_scene import MatchScene
from game.ui.text_entry import sentence


class Puzzler:
    def __init__(self, scene: MatchScene[Move, View]) -> None:
        self._scene, self._sound = scene, scene.stage.sound
        self.editor = Editor(scene.view, self._attempt)
        self.adviser = Adviser(scene.match.seed, scene.view)
        self.wanted = ""
        """A letter that was asked for and has run out."""
        self._refusal = ""

    @property
    def present(self) -> bool:
        """False in a demo or a replay. A person's moves never wait for an animation."""
        return not self._scene.watching and not self._scene.match.seats[0].computer

    def forget_refusal(self) -> None:
        self.wanted = self._refusal = ""

    def caret_moved(self) -> None:
        """The rows that hold a wanted letter stay lit, since the caret may be going to one."""
        if not self.wanted:
            self.forget_refusal()

    def _attempt(self, move: Move) -> bool:
        scene = self._scene
        if scene.deciding is None:
            return False
        before, wanted = scene.view, self.wanted
        try:
            scene.play(move)
        except OutOfTiles as refusal:
            self._want(refusal.letter)
        except IllegalMove as refusal:
            self.wanted, self._refusal = "", sentence(str(refusal))
        else:
            if isinstance(move, Edit) and not scene.match.over:
                self._edited(move, before, wanted)
            return True
        self._sound.play("nope")
        return False

    def _edited(self, move: Edit, before: View, wanted: str) -> None:
        view = self._scene.view
        lifted = view.tiles_left > before.tiles_left
        self._sound.play("tile_lift" if lifted else "tile")
        if any(view.rows[row].is_word for row in move.rows):
            self._sound.play("word")
        elif wanted and view.tiles_left < before.tiles_left:
            # A quick typist is letters further on before they can look up.
            self._want(wanted)

    def _want(self, letter: str) -> None:
        self.wanted, self._refusal = letter, advice.run_out(self._scene.view, letter)

    # Hints.

    def ask(self, step: Step) -> None:
        if self._scene.deciding is not None:
            self._sound.play("click")
            self.forget_refusal()
            self.adviser.ask(step, self.editor.caret.row)

    def dismiss(self) -> None:
        self._sound.play("back")
        self.adviser.dismiss()
        self._scene.attention.focus = None

    def take_word(self, word: str) -> None:
        self._take(Edit({self.adviser.row: word}))

    def _take(self, move: Edit) -> None:
        if self._attempt(move) and not self._scene.match.over:
            self.adviser.dismiss()
            self.editor.go(max(move.rows, key=lambda row: len(move.rows[row])))
        self._scene.attention.focus = None

    def await_hint(self, seconds: float) -> None:
        scene, adviser = self._scene, self.adviser
        if adviser.step is Step.WORDS and adviser.row != self.editor.caret.row:
            adviser.dismiss()
            scene.stage.redraw()
        if not (hint := adviser.think(seconds)):
            return
        self._sound.play("chime" if hint.outcome == "found" else "nope")
        if hint.outcome == "found":
            scene.match.tallies[HINTS] += 1
            scene.sitting.save()
        if adviser.offers:
            scene.attention.focus = ("word", hint.words[0])
        elif hint.move:
            self.editor.go(hint.rows[0])
            scene.attention.focus = "Use it"

    # What they are told.

    def prompt(self, controls: str) -> Prompt:
        adviser = self.adviser
        if adviser.searching:
            return Prompt("Looking…", Button("Cancel", self.dismiss, "close"), controls)
        close = [Button("Put away", self.dismiss)] if adviser.hint else []
        if adviser.move:
            use = Button("Use it", partial(self._take, adviser.move), "check")
            return Prompt("The hint is pencilled in.", use, "Use it, or lay it yourself.", close)
        text = advice.headline(self.editor.caret.row, self.editor.row)
        if adviser.offers:
            text = f"Pick a word for row {adviser.row + 1}, or make your own."
        hint = Button("Hint", partial(self.ask, adviser.next_step), "hint")
        detail = "The next hint tells you more." if close else controls
        return Prompt(self._refusal or text, hint, detail, close, urgent=self._scene.view.all_words)

    def owl_says(self) -> tuple[str, bool]:
        """Its words, and whether they answer something that the player just did."""
        scene = self._scene
        if scene.coming.won:
            return "And that empties the tray!", True
        if self.wanted:
            return self._refusal, True
        if self.adviser.searching:
            return "Let me think" + "." * (1 + int(3 * scene.match.seconds) % 3), False
        if self.adviser.hint:
            return self.adviser.hint.text, True
        if scene.sitting.guided and self.present:
            return advice.lesson(scene.view, self.editor.row, scene.stage.device), True
        return advice.remark(scene.coming), False
