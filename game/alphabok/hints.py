"""Hints: a nudge towards one word, the rows to rebuild, and the whole solution."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import fsum

from msgspec import Struct

from game.alphabok import solver
from game.alphabok.moves import Edit
from game.alphabok.nudges import Nudge, Step
from game.alphabok.planner import Planner, differing
from game.alphabok.solver.task import Answer, Outcome, Task
from game.alphabok.tiles import AWKWARD
from game.alphabok.view import View
from game.alphabok.words import Tier, tier_of
from game.engine.language import all_of, marked, tr, trn
from game.engine.thinking import Thinking

_ROWS_NAMED = 8
_WORDS_TRIED = 3


class Hint(Struct, frozen=True):
    outcome: Outcome
    text: str
    """What to tell the player."""
    rows: tuple[int, ...] = ()
    """The rows to point at."""
    nudge: Nudge | None = None
    move: Edit | None = None
    """The move that takes the hint, once words are given away."""

    @property
    def words(self) -> dict[int, str]:
        """Those that it gives away, by row."""
        changes = self.move.rows if self.move else {}
        return {row: word for row, word in changes.items() if len(word) > 1}


class Hinter:
    """The hints for one puzzle. To cancel a hint, stop advancing it."""

    def __init__(self, seed: int | str) -> None:
        self._planner = Planner(seed)

    def nudge(self, view: View, row: int, given: Mapping[int, Nudge]) -> Thinking[Hint]:
        """One step more towards a word for this row or, if its word can stay, for another."""
        answer = yield from self._planner.plan(view)
        if not (rows := differing(view, answer.words)):
            return _nothing_to_do(view, answer)
        lines = []
        if row not in rows:
            lines.append(tr("{word} can stay.", word=view.rows[row].text.upper()))
            row = min(rows, key=lambda other: (other not in given, (other - row) % len(view.rows)))
        earlier, text = given.get(row), view.rows[row].text
        if earlier and earlier.word != text:
            wishes = [earlier.word]
        else:
            wishes = yield from _homes_for(asked_for(view), view, row)
        promised = {other: nudge.word for other, nudge in given.items()}
        plan = yield from self._planner.favour(view, row, wishes, promised)
        going_on = earlier and earlier.word == plan[row]
        nudge = earlier.further(text) if earlier and going_on else Nudge(row, plan[row])
        move = _write(view, row, plan)
        givers = tuple(sorted(set(move.rows) - {row}))
        lines.append(nudge.told)
        if givers and nudge.step is not Step.CLUE:
            lines.append(tr("It needs tiles from {rows}.", rows=_named(givers)))
        taken = move if nudge.step is Step.WORD else None
        return Hint("found", " ".join(lines), (row, *givers), nudge, taken)

    def rows_to_rebuild(self, view: View) -> Thinking[Hint]:
        answer = yield from self._planner.plan(view)
        if not (rows := differing(view, answer.words)):
            return _nothing_to_do(view, answer)
        undone = [row for row in rows if view.rows[row].is_word]
        made = sum(view.rows[row].is_word for row in view.setup.open_rows)
        if not undone:
            text = (
                marked("Nothing to rebuild: your words can all stay. Fill {rows}.")
                if made
                else marked("Nothing to rebuild: this puzzle can be won. Fill {rows}.")
            )
            return Hint("found", tr(text, rows=_named(rows)), rows)
        if len(undone) < len(rows):
            text = tr("Rebuild {rows}, and fill the rest.", rows=_named(undone))
        else:
            text = tr("Rebuild {rows}.", rows=_named(undone))
        if kept := made - len(undone):
            text += " " + trn(
                "Your other {n} word can stay.", "Your other {n} words can stay.", kept
            )
        return Hint("found", text, tuple(undone))

    def solution(self, view: View) -> Thinking[Hint]:
        """Every word that is still needed."""
        answer = yield from self._planner.plan(view)
        if not (rows := differing(view, answer.words)):
            return _nothing_to_do(view, answer)
        changes = {row: answer.words[row] for row in rows}
        text = trn(
            "The puzzle is won with {n} new word.",
            "The puzzle is won with {n} new words.",
            len(rows),
        )
        return Hint("found", text, rows, move=Edit(changes))


def asked_for(view: View) -> list[str]:
    """The awkward letters that the owl wants placed early. A smaller puzzle is past that."""
    return [] if view.short_game else [letter for letter in AWKWARD if view.tray[letter] > 0]


def _homes_for(letters: Sequence[str], view: View, row: int) -> Thinking[list[str]]:
    """The plainest words for a row that take any of these letters."""
    if not letters:
        return []
    fitting = yield from words_that_fit(view, row, Tier.EVERYDAY)
    homes = [word for word in fitting if any(letter in word[1:] for letter in letters)]
    return sorted(homes, key=lambda word: (tier_of(word), len(word)))[:_WORDS_TRIED]


def words_that_fit(view: View, row: int, widest: Tier) -> Thinking[list[str]]:
    """New words for a row, from the tray and the row's own tiles."""
    cleared = [text[0] if number == row else text for number, text in enumerate(view.texts)]
    tray = view.setup.numbers.tray_after(cleared)
    fitting = yield from solver.fitting_words(Task.of(view), row, tray, widest)
    return [word for word in fitting if word != view.rows[row].text]


def usefulness(word: str, view: View) -> float:
    """How much a word helps: most for letters of which the greatest share is still unused."""
    # A set's order differs from run to run, and a plain sum's rounding would differ with it.
    tiles = view.setup.numbers.tiles
    return fsum(view.tray[letter] / tiles[letter] for letter in set(word[1:]))


def _write(view: View, row: int, plan: Sequence[str]) -> Edit:
    """Write a word of the plan, clearing rows that the plan rebuilds anyway to free its tiles."""
    texts = list(view.texts)
    changes = {row: plan[row]}
    spare = [other for other in differing(view, plan) if other != row]
    while True:
        board = [changes.get(number, text) for number, text in enumerate(texts)]
        if not (lacking := -Counter(view.setup.numbers.tray_after(board))):
            break
        giver = max(spare, key=lambda other: (lacking & Counter(texts[other][1:])).total())
        spare.remove(giver)
        changes[giver] = texts[giver][0]
    if not view.setup.allow_repeats:
        changes |= {other: texts[other][0] for other in spare if texts[other] == plan[row]}
    return Edit(changes)


def _nothing_to_do(view: View, answer: Answer) -> Hint:
    pins = tuple(number for number, row in enumerate(view.rows) if row.pinned)
    if view.won:
        return Hint("found", tr("The puzzle is solved."))
    if answer.outcome == "impossible":
        text = (
            marked("With these pins, the dictionary has no win: {reason}.")
            if pins
            else marked("The dictionary has no win: {reason}.")
        )
        return Hint("impossible", tr(text, reason=answer.reason), pins)
    if pins:
        return Hint("none found", tr("No solution found. Unpin a row and ask again."), pins)
    return Hint("none found", tr("No solution found. There may still be one in rarer words."))


def _named(rows: Sequence[int]) -> str:
    if len(rows) > _ROWS_NAMED:
        return trn("the {n} marked row", "the {n} marked rows", len(rows))
    return trn(
        "row {numbers}", "rows {numbers}", len(rows), numbers=all_of(str(row + 1) for row in rows)
    )
