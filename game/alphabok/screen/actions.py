"""The person at the puzzle: the moves that they try, the hints they ask for, and the answers."""

from functools import partial

from game.alphabok import credit
from game.alphabok.credit import Credit
from game.alphabok.hints import Hint
from game.alphabok.moves import Edit, Learn, Move
from game.alphabok.nudges import Step
from game.alphabok.praise import Praise, praise_for
from game.alphabok.rules import OutOfTiles
from game.alphabok.screen import lessons
from game.alphabok.screen.editor import Editor
from game.alphabok.screen.hint_search import HintSearch, Kind
from game.alphabok.screen.own_list import OwnList
from game.alphabok.view import View
from game.engine.errors import BadInput, IllegalMove
from game.engine.language import sentence, tr
from game.ui.bar import Button
from game.ui.dialogs import Question, confirm
from game.ui.game_screen import GameScreen

_PAUSE_OVER_A_WORD = 1.5


class Actions:
    def __init__(self, screen: GameScreen[Move, View]) -> None:
        self._screen, self._sound, self._session = screen, screen.app.sound, screen.session
        self.own = OwnList(None if screen.session.watched else screen.options.folder)
        self.editor = Editor(screen.view, self._attempt, self.own)
        self.hints = HintSearch(
            screen.view, {} if screen.session.watched else screen.session.tallies
        )
        self.wanted = ""
        """A letter that was asked for and has run out."""
        self.refusal = ""
        self.overdue = False
        """Whether a visitor has had the time that the puzzle was meant to take."""
        self._touched_laid_rows = False
        self._caught_up = False
        self._since_a_move = _PAUSE_OVER_A_WORD

    @property
    def playing(self) -> bool:
        """False in a demo or a replay."""
        return not self._session.watched and self._screen.show.is_person(0)

    def credit(self, view: View) -> Credit:
        """An onlooker sees the rank of the board as it stands."""
        tallies = dict(self._session.tallies)
        if not self.playing:
            tallies.pop(credit.PLACED, None)
        return Credit.of(credit.figures(view, view.placed), tallies, self._session.seats[0])

    def praise(self, view: View) -> Praise | None:
        if not self.playing or self.credit(view).by_computer:
            return None
        return praise_for(view, self.editor.caret.row, self._session.tallies)

    def forget_refusal(self) -> None:
        self.wanted = self.refusal = ""
        self._touched_laid_rows = False

    def touch_laid_rows(self) -> None:
        self._sound.play("token")
        self._touched_laid_rows = True

    def caret_moved(self) -> None:
        """The rows that hold a wanted letter stay lit, since the caret may be going to one."""
        if not self.wanted:
            self.forget_refusal()

    def _attempt(self, move: Move) -> bool:
        screen = self._screen
        if self._session.deciding is None:
            return False
        before, wanted = screen.view, self.wanted
        rank = self.credit(before).rank
        try:
            screen.play(move)
        except OutOfTiles as refusal:
            self._want(refusal.letter)
        except IllegalMove as refusal:
            self.wanted, self.refusal = "", sentence(str(refusal))
        else:
            self._since_a_move = 0
            self._session.raise_tally(credit.PLACED, screen.view.placed)
            if isinstance(move, Edit) and not self._session.over:
                self._edited(move, before, wanted, self.credit(screen.view).rank > rank)
            return True
        self._sound.play("nope")
        return False

    def _edited(self, move: Edit, before: View, wanted: str, promoted: bool) -> None:
        view = self._screen.view
        lifted = view.tiles_left > before.tiles_left
        self._sound.play("tile_lift" if lifted else "tile")
        if any(view.rows[row].is_word for row in move.rows):
            self._sound.play("chime" if promoted or self.praise(view) else "word")
        elif wanted and view.tiles_left < before.tiles_left:
            # A quick typist is letters further on before they can look up.
            self._want(wanted)

    def _want(self, letter: str) -> None:
        self.wanted, self.refusal = letter, lessons.run_out(self._screen.view, letter)

    def update(self, seconds: float) -> bool:
        """Let time pass, and tell whether what is on show has changed."""
        before = self.can_count, self.overdue
        if minutes := self._screen.view.setup.visit_minutes:
            self.overdue = self._session.seconds >= 60 * minutes
        self._since_a_move += seconds
        self.own.read(seconds)
        if not (self._caught_up or self.own.loading or self._session.deciding is None):
            self._caught_up, view = True, self._screen.view
            refused = (row.text for row in view.rows if not row.is_word)
            if listed := self.own.among(refused, view):
                self._attempt(Learn(listed))
        if hint := self.hints.think(seconds):
            self._show_hint(hint)
        return hint is not None or before != (self.can_count, self.overdue)

    # Counting a refused word.

    @property
    def can_count(self) -> bool:
        """Most words pass through unfinished ones, so those wait for a pause in the typing."""
        row = self.editor.row
        settled = row.status == "unknown" or self._since_a_move >= _PAUSE_OVER_A_WORD
        return settled and self.own.may_count(row)

    def offer_to_count(self) -> None:
        if self._session.deciding is None or not self.own.may_count(self.editor.row):
            return
        app, word = self._screen.app, self.editor.row.text
        words = tr("It joins your own words, in words.txt. A win that uses it is marked as such.")
        answers = [
            Button("count", tr("Count it"), partial(self._count, word), "plus", decides=True),
            Button("leave it", tr("Leave it"), None),
        ]
        app.push(Question(app, tr("Count {word}?", word=word.upper()), words, answers))

    def _count(self, word: str) -> None:
        try:
            self.own.add(word)
        except BadInput as problem:
            notice = tr("It counts in this puzzle only: {problem}", problem=problem)
            self._screen.app.notify(notice)
        if self._attempt(Learn((word,))):
            self._sound.play("word")
        self._screen.attention.focus = None

    # Hints.

    def ask(self, kind: Kind) -> None:
        if self._session.deciding is None or self.hints.searching:
            return
        if kind is not Kind.SOLUTION:
            self._search(kind)
            return
        words = tr("That leaves nothing to solve. The other hints give away much less.")
        keep = Button("keep trying", tr("Keep trying"), None)
        show = Button("show it", tr("Show it"), partial(self._search, kind), "eye")
        confirm(self._screen.app, tr("Show the whole solution?"), words, show, keep)

    def _search(self, kind: Kind) -> None:
        self._sound.play("click")
        self.forget_refusal()
        if not (self.hints.hint and kind is self.hints.kind and kind is not Kind.NUDGE):
            self.hints.ask(kind, self.editor.caret.row)

    def dismiss(self) -> None:
        self._sound.play("back")
        self.hints.put_away()
        self._screen.attention.focus = None

    def take(self, move: Edit) -> None:
        if self._attempt(move) and not self._session.over:
            self.hints.dismiss()
            self.editor.go(max(move.rows, key=lambda row: len(move.rows[row])))
        self._screen.attention.focus = None

    def _show_hint(self, hint: Hint) -> None:
        self._sound.play("chime" if hint.outcome == "found" else "nope")
        if hint.outcome != "found":
            return
        told = {credit.hint_tally(*each): Step.WORD for each in hint.words.items()}
        if nudge := hint.nudge:
            told[credit.hint_tally(nudge.row, nudge.word)] = nudge.step
        if not told or any(step > self._session.tally(name) for name, step in told.items()):
            self._session.add_to_tally(credit.HINTS)
        for name, step in told.items():
            self._session.raise_tally(name, int(step))
        if hint.rows and (nudge or self.editor.caret.row not in hint.rows):
            self.editor.go(hint.rows[0])
        if hint.move:
            self._screen.attention.focus = "use hint"

    def owl_says(self, view: View) -> tuple[str, bool]:
        """Its words, and whether they answer something that the player just did."""
        hint, row = self.hints.hint, self.editor.caret.row
        if self._session.over:
            return tr("And that is the last tile!"), True
        if self._touched_laid_rows:
            return tr("Those words are laid for you, and stay put. The big rows are yours!"), True
        if self.wanted:
            return self.refusal, True
        if self.hints.searching:
            return tr("Let me think…"), False
        if hint and (not hint.nudge or row in hint.rows):
            return hint.text, True
        if (nudge := self.hints.nudge_at(row)) and self.playing and not view.all_words:
            return nudge.told, False
        if self.overdue:
            return tr("Would you like a hand? Each press of Hint tells you a little more."), True
        if lesson := self._screen.lesson:
            return lesson.words, True
        if (praise := self.praise(view)) and not view.all_words:
            return " ".join(praise), True
        return lessons.remark(view), False
