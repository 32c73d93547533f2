"""The hint that is being searched for or shown."""

from collections import deque
from enum import IntEnum

from game.alphabok.hints import Hint, Hinter
from game.alphabok.model import Edit
from game.alphabok.view import View
from game.ui.animation import Job

_ROWS_A_SECOND = 60
_SEARCH_SHARE, _LONGEST_FRAME = 0.6, 1 / 60
"""The player is waiting and the table is still, so a search may have most of each frame."""


class Step(IntEnum):
    WORDS = 0
    ROWS = 1
    ONE_WORD = 2
    SOLUTION = 3


class Adviser:
    def __init__(self, seed: int, view: View) -> None:
        self._hinter = Hinter(seed)
        self._view = view
        self._job: Job[Hint] | None = None
        self.step: Step | None = None
        self.row = 0
        """The row that the hint was asked from."""
        self.hint: Hint | None = None
        self.flagged: set[int] = set()
        """Rows that a hint pointed out. Each stays so until it holds a new word."""
        self._pencilled: dict[int, str] = {}
        self._unmarked: deque[int] = deque()
        """Rows are marked one after another: redrawing them all at once would stall a frame."""

    @property
    def searching(self) -> bool:
        return self._job is not None

    @property
    def at_work(self) -> bool:
        return self.searching or bool(self._unmarked)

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

    def suggestion(self, row: int) -> str:
        """The word to pencil into a row. It stays there while the player copies it."""
        word = self._pencilled.get(row, "")
        return word if not word or self.move or word.startswith(self._view.rows[row].text) else ""

    def shows_tiles(self, row: int) -> bool:
        """False while a suggestion is drawn in place of the row's own word."""
        word = self.suggestion(row)
        return not word or word.startswith(self._view.rows[row].text)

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
        for _ in range(max(1, round(seconds * _ROWS_A_SECOND))):
            if self._unmarked:
                self._mark(self._unmarked.popleft())
        if not (self._job and self._job.advance(min(seconds, _LONGEST_FRAME))):
            return None
        hint = self.hint = self._job.answer
        self._job = None
        if self.step is not Step.WORDS:
            self._unmarked = deque(hint.rows)
        return hint

    def _mark(self, row: int) -> None:
        self.flagged.add(row)
        if self.move and len(word := self.move.rows.get(row, "")) > 1:
            self._pencilled[row] = word

    def dismiss(self) -> None:
        self._job = self.step = self.hint = None
        self.flagged, self._pencilled = set(), {}
        self._unmarked.clear()

    def follow(self, view: View) -> None:
        """Take up a new board, dropping whatever it makes out of date."""
        pairs = enumerate(zip(self._view.rows, view.rows, strict=True))
        changed = {
            row for row, (old, new) in pairs if (old.text, old.pinned) != (new.text, new.pinned)
        }
        self._view = view
        if not changed:
            return
        while self._unmarked:
            self._mark(self._unmarked.popleft())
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
