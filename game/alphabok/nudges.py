"""The way to one word in four steps, each of which leaves less to solve."""

from enum import IntEnum
from typing import NamedTuple

from game.alphabok import definitions
from game.alphabok.tiles import SHORTEST_WORD, shared_start
from game.engine.language import marked, tr, trn


class Step(IntEnum):
    LENGTH = 1
    LETTER = 2
    CLUE = 3
    WORD = 4

    @property
    def label(self) -> str:
        return tr(_LABELS[self])


_LABELS = {
    Step.LENGTH: marked("How long?"),
    Step.LETTER: marked("Next letter"),
    Step.CLUE: marked("A clue"),
    Step.WORD: marked("The word"),
}


class Nudge(NamedTuple):
    """What has been told of a word for a row."""

    row: int
    word: str
    step: Step = Step.LENGTH
    letters: int = 1
    """How many of its letters have been given, the key letter included."""

    @property
    def shown(self) -> str:
        return self.word if self.step is Step.WORD else self.word[: self.letters]

    @property
    def next_step(self) -> Step | None:
        """A letter that would be the whole word is passed over, as is a clue that we lack."""
        lacking = {
            Step.LETTER: len(self.word) == SHORTEST_WORD,
            Step.CLUE: definitions.clue(self.word) is None,
        }
        return next((step for step in Step if step > self.step and not lacking.get(step)), None)

    def further(self, text: str) -> "Nudge":
        """One step on, for a row that now holds `text`."""
        step = self.next_step or self.step
        if step is not Step.LETTER:
            return self._replace(step=step)
        right = shared_start(text, self.word)
        return self._replace(step=step, letters=min(right + 1, len(self.word) - 1))

    @property
    def told(self) -> str:
        length, blanks = len(self.word), {"row": self.row + 1, "start": self.shown.upper()}
        if self.step is Step.WORD:
            return tr("Make row {row} {word}.", row=self.row + 1, word=self.word.upper())
        if self.step is Step.CLUE and (clue := definitions.clue(self.word)):
            return trn(
                "{start}…, {n} letter: {clue}.",
                "{start}…, {n} letters: {clue}.",
                length,
                clue=clue,
                **blanks,
            )
        if self.step is Step.LENGTH:
            return trn(
                "Try a word of {n} letter in row {row}.",
                "Try a word of {n} letters in row {row}.",
                length,
                **blanks,
            )
        return trn(
            "Row {row} begins {start}, and has {n} letter.",
            "Row {row} begins {start}, and has {n} letters.",
            length,
            **blanks,
        )


def recalled(row: int, word: str, tally: int) -> Nudge:
    """A nudge from a save, which keeps only how many steps were taken."""
    step = Step(max(Step.LENGTH, min(tally, Step.WORD)))
    return Nudge(row, word, step, min(len(word) - 1, 1 + (step > Step.LENGTH)))
