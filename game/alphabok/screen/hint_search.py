"""The hint that is being searched for or shown, and what earlier ones have told."""

from collections.abc import Mapping
from enum import IntEnum

from game.alphabok.credit import hinted
from game.alphabok.hints import Hint, Hinter
from game.alphabok.moves import Edit
from game.alphabok.nudges import Nudge, Step, recalled
from game.alphabok.view import View
from game.engine.thinking import Job

_SEARCH_SHARE, _LONGEST_FRAME = 0.6, 1 / 60
"""The player is waiting and the table is still, so a search may have most of each frame."""


class Kind(IntEnum):
    NUDGE = 0
    ROWS = 1
    SOLUTION = 2


class HintSearch:
    def __init__(self, view: View, tallies: Mapping[str, int]) -> None:
        self._hinter = Hinter(view.keys)
        self._view = view
        self._job: Job[Hint] | None = None
        self.kind: Kind | None = None
        self.hint: Hint | None = None
        self.flagged: set[int] = set()
        """Rows that a hint pointed out. Each stays so until it holds a new word."""
        self._pencilled: dict[int, str] = {}
        self._nudges = {
            row: recalled(row, word, tally)
            for (row, word), tally in hinted(tallies).items()
            if row in view.setup.open_rows
            and word[0] == view.keys[row]
            and len(word) <= min(view.setup.numbers.longest_word, view.setup.loose + 1)
        }

    @property
    def searching(self) -> bool:
        return self._job is not None

    @property
    def move(self) -> Edit | None:
        return self.hint.move if self.hint else None

    def nudge_at(self, row: int) -> Nudge | None:
        """What has been told of a word for this row, until the row holds that word."""
        nudge = self._nudges.get(row)
        return nudge if nudge and nudge.word != self._view.rows[row].text else None

    def next_step(self, row: int) -> Step:
        nudge = self.nudge_at(row)
        return nudge.next_step or Step.WORD if nudge else Step.LENGTH

    @property
    def next_kind(self) -> Kind:
        """What the bar's button asks for. The whole solution must be asked for by name."""
        stuck = self._view.all_words and not self.flagged
        return Kind.ROWS if stuck else Kind.NUDGE

    def promises_more(self) -> bool:
        hint = self.hint
        if not hint or hint.outcome != "found" or hint.move:
            return False
        return hint.nudge is None or hint.nudge.next_step is not None

    def _on_show(self, caret_row: int) -> list[Nudge]:
        """A word of the player's own hides a row's nudge, while they are elsewhere."""
        rows, attended = self._view.rows, {caret_row, *self.flagged}
        nudges = filter(None, map(self.nudge_at, self._nudges))
        return [each for each in nudges if each.row in attended or not rows[each.row].is_word]

    def lengths(self, caret_row: int) -> dict[int, int]:
        return {nudge.row: len(nudge.word) for nudge in self._on_show(caret_row)}

    def pencilled(self, caret_row: int) -> dict[int, str]:
        """The letters to pencil into rows. They stay there while the player copies them."""
        rows = self._view.rows
        told = {
            each.row: each.shown for each in self._on_show(caret_row) if each.step > Step.LENGTH
        }
        staying = {row: text for row, text in told.items() if text.startswith(rows[row].text)}
        return staying | (self._pencilled if self.move else {})

    def ask(self, kind: Kind, row: int) -> None:
        self.dismiss()
        match kind:
            case Kind.NUDGE:
                thinking = self._hinter.nudge(self._view, row, self._nudges)
            case Kind.ROWS:
                thinking = self._hinter.rows_to_rebuild(self._view)
            case Kind.SOLUTION:
                thinking = self._hinter.solution(self._view)
        self.kind, self._job = kind, Job(thinking, _SEARCH_SHARE)

    def think(self, seconds: float) -> Hint | None:
        """Search a little. Gives the hint at the moment when it is found."""
        if not (self._job and self._job.advance(min(seconds, _LONGEST_FRAME))):
            return None
        hint = self.hint = self._job.answer
        self._job = None
        self.flagged = set(hint.rows)
        self._pencilled = hint.words
        self._nudges |= {row: Nudge(row, word, Step.WORD) for row, word in hint.words.items()}
        if hint.nudge:
            self._nudges[hint.nudge.row] = hint.nudge
        return hint

    def dismiss(self) -> None:
        self._job = self.kind = self.hint = None
        self.flagged = set()

    def put_away(self) -> None:
        """Rub out the words that a hint has just pencilled in, too."""
        for row in self._pencilled if self.move else ():
            self._nudges.pop(row, None)
        self.dismiss()

    def follow(self, view: View) -> None:
        """Take up a new board, dropping whatever it makes out of date."""
        pairs = enumerate(zip(self._view.rows, view.rows, strict=True))
        changed = {row for row, (old, new) in pairs if old != new}
        self._view = view
        if changed:
            self.flagged -= {row for row in changed if view.rows[row].is_word}
            self._job = self.kind = self.hint = None
