"""The hint that is being searched for or shown."""

from enum import IntEnum

from game.alphabok.hints import Hint, Hinter
from game.alphabok.moves import Edit
from game.alphabok.view import View
from game.engine.thinking import Job

_SEARCH_SHARE, _LONGEST_FRAME = 0.6, 1 / 60
"""The player is waiting and the table is still, so a search may have most of each frame."""


class Step(IntEnum):
    WORDS = 0
    ROWS = 1
    ONE_WORD = 2
    SOLUTION = 3


class HintSearch:
    def __init__(self, view: View) -> None:
        self._hinter = Hinter(view.keys)
        self._view = view
        self._job: Job[Hint] | None = None
        self.step: Step | None = None
        self.row = 0
        """The row that the hint was asked from."""
        self.hint: Hint | None = None
        self.flagged: set[int] = set()
        """Rows that a hint pointed out. Each stays so until it holds a new word."""
        self._pencilled: dict[int, str] = {}

    @property
    def searching(self) -> bool:
        return self._job is not None

    @property
    def offers(self) -> tuple[str, ...]:
        return self.hint.words if self.hint and self.step is Step.WORDS else ()

    @property
    def move(self) -> Edit | None:
        return self.hint.move if self.hint else None

    @property
    def next_step(self) -> Step:
        """One step up from the last. The whole solution must be asked for by name."""
        if self.step is None:
            return Step.ROWS if self._view.all_words else Step.WORDS
        return Step(min(self.step + 1, Step.ONE_WORD))

    @property
    def pencilled(self) -> dict[int, str]:
        """The words to pencil into rows. Each stays there while the player copies it."""
        rows, words = self._view.rows, self._pencilled.items()
        return {row: word for row, word in words if self.move or word.startswith(rows[row].text)}

    def ask(self, step: Step, row: int) -> None:
        self.dismiss()
        hinter, view = self._hinter, self._view
        match step:
            case Step.WORDS:
                thinking = hinter.words_for(view, row)
            case Step.ROWS:
                thinking = hinter.rows_to_rebuild(view)
            case Step.ONE_WORD:
                thinking = hinter.one_word(view, row)
            case Step.SOLUTION:
                thinking = hinter.solution(view)
        self.step, self.row, self._job = step, row, Job(thinking, _SEARCH_SHARE)

    def think(self, seconds: float) -> Hint | None:
        """Search a little. Gives the hint at the moment when it is found."""
        if not (self._job and self._job.advance(min(seconds, _LONGEST_FRAME))):
            return None
        hint = self.hint = self._job.answer
        self._job = None
        if self.step is not Step.WORDS:
            self.flagged = set(hint.rows)
            changes = hint.move.rows if hint.move else {}
            self._pencilled = {row: word for row, word in changes.items() if len(word) > 1}
        return hint

    def dismiss(self) -> None:
        self._job = self.step = self.hint = None
        self.flagged, self._pencilled = set(), {}

    def follow(self, view: View) -> None:
        """Take up a new board, dropping whatever it makes out of date."""
        pairs = enumerate(zip(self._view.rows, view.rows, strict=True))
        changed = {
            row for row, (old, new) in pairs if (old.text, old.pinned) != (new.text, new.pinned)
        }
        self._view = view
        if not changed:
            return
        done = {
            row
            for row in changed
            if view.rows[row].is_word and self._pencilled.get(row) in (None, view.rows[row].text)
        }
        self.flagged -= done
        self._pencilled = {row: word for row, word in self._pencilled.items() if row not in done}
        copying = self.offers and changed == {self.row}
        if not copying or view.rows[self.row].text in self.offers:
            self._job = self.step = self.hint = None
