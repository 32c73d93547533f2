"""Hints in four rising steps. They follow one plan, so that taking them leads to a win."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from heapq import nlargest
from math import fsum

from msgspec import Struct
from msgspec.structs import replace

from game.alphabok import solver
from game.alphabok.moves import Edit
from game.alphabok.short_game import OPEN_ROWS
from game.alphabok.solver.task import Answer, Outcome, Task
from game.alphabok.view import View
from game.alphabok.words import Tier, tier_of
from game.engine.chance import Chance
from game.engine.language import all_of, marked, one_of, tr, trn
from game.engine.thinking import Thinking

WORDS_OFFERED = 8

_ROWS_NAMED = 8
_WORDS_A_STEP = 50
_WORDS_OF_A_LENGTH = 2


class Hint(Struct, frozen=True):
    outcome: Outcome
    text: str
    """What to tell the player."""
    rows: tuple[int, ...] = ()
    """The rows to point at."""
    words: tuple[str, ...] = ()
    move: Edit | None = None
    """The move that takes the hint, for the last two steps."""


class Hinter:
    """The hints for one puzzle. To cancel a hint, stop advancing it."""

    def __init__(self, seed: int | str) -> None:
        self._seed = seed
        self._plan: tuple[str, ...] | None = None
        self._weighed: set[tuple[int, str]] = set()
        """The words, by row, that the plan was made knowing of."""

    def words_for(self, view: View, row: int) -> Thinking[Hint]:
        """Step 1: words that fit this row from the tray."""
        if view.rows[row].pinned:
            text = tr("Row {row} is pinned. Unpin it to see other words.", row=row + 1)
            return Hint("none found", text, (row,))
        for tier in (Tier.EVERYDAY, Tier.FAMILIAR):
            if fitting := (yield from words_that_fit(view, row, tier)):
                break
        else:
            text = marked("Row {row}: no new word found in the tray. Ask which rows to rebuild.")
            return Hint("none found", tr(text, row=row + 1), (row,))
        if view.short_game:
            fitting = (yield from _leading_to_a_win(fitting, view, row)) or fitting
        planned = [self._plan[row]] if self._plan and self._plan[row] in fitting else []
        varied = yield from _varied(fitting, view)
        words = tuple(dict.fromkeys(planned + varied))[:WORDS_OFFERED]
        text = tr("Row {row} could be {words}.", row=row + 1, words=one_of(map(str.upper, words)))
        return Hint("found", text, (row,), words)

    def rows_to_rebuild(self, view: View) -> Thinking[Hint]:
        """Step 2: the fewest rows to change that the solver can find."""
        answer = yield from self.plan(view)
        if not (rows := _differing(view, answer.words)):
            return _nothing_to_do(view, answer)
        undone = [row for row in rows if view.rows[row].is_word]
        if not undone:
            text = (
                marked("Nothing to rebuild: your words can all stay. Fill {rows}.")
                if view.words_made
                else marked("Nothing to rebuild: this puzzle can be won. Fill {rows}.")
            )
            return Hint("found", tr(text, rows=_named(rows)), rows)
        if len(undone) < len(rows):
            text = tr("Rebuild {rows}, and fill the rest.", rows=_named(undone))
        else:
            text = tr("Rebuild {rows}.", rows=_named(undone))
        if kept := view.words_made - len(undone):
            text += " " + trn(
                "Your other {n} word can stay.", "Your other {n} words can stay.", kept
            )
        return Hint("found", text, tuple(undone))

    def one_word(self, view: View, row: int | None = None) -> Thinking[Hint]:
        """Step 3: a word of that repair, for `row` if the repair changes it."""
        answer = yield from self.plan(view)
        if not (rows := _differing(view, answer.words)):
            return _nothing_to_do(view, answer)
        edits = {}
        for choice in [row] if row is not None and row in rows else rows:
            edits[choice] = _write(view, choice, answer.words)
            yield
        chosen = min(edits, key=lambda choice: len(edits[choice].rows))
        word, move = answer.words[chosen], edits[chosen]
        cleared = sorted(set(move.rows) - {chosen})
        blanks = {"row": chosen + 1, "word": word.upper()}
        if cleared:
            text = tr(
                "Make row {row} {word}, with tiles from {rows}.", rows=_named(cleared), **blanks
            )
        else:
            text = tr("Make row {row} {word}.", **blanks)
        return Hint("found", text, (chosen, *cleared), (word,), move)

    def solution(self, view: View) -> Thinking[Hint]:
        """Step 4: every word that is still needed, in the order of `rows`."""
        answer = yield from self.plan(view)
        if not (rows := _differing(view, answer.words)):
            return _nothing_to_do(view, answer)
        changes = {row: answer.words[row] for row in rows}
        text = trn(
            "The puzzle is won with {n} new word.",
            "The puzzle is won with {n} new words.",
            len(rows),
        )
        return Hint("found", text, rows, tuple(changes.values()), Edit(changes))

    def plan(self, view: View) -> Thinking[Answer]:
        """The win that hints lead to. Only a pin, or new words with a nearer win, change it."""
        task = Task.of(view)
        known = self._plan
        if known and any(known[row] != task.rows[row] for row in task.pins):
            known = None
        loose = {(row, task.rows[row]) for row in task.unpinned if view.rows[row].is_word}
        if known and loose <= self._weighed | set(enumerate(known)):
            return Answer("found", known)
        answer = yield from solver.solve(task, Chance(self._seed), known=known)
        if answer.words:
            self._plan, self._weighed = answer.words, loose
        return answer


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


def _leading_to_a_win(words: Sequence[str], view: View, row: int) -> Thinking[list[str]]:
    """The words after which nothing need be rebuilt, so that a newcomer is not led astray."""
    task, winning = Task.of(view), []
    if len({*task.empty, row}) > OPEN_ROWS:
        return []
    for word in words:
        written = replace(task, rows=(*task.rows[:row], word, *task.rows[row + 1 :]))
        if (yield from solver.can_finish(written, Tier.EVERYDAY)):
            winning.append(word)
        yield
    return winning


def _varied(words: Sequence[str], view: View) -> Thinking[list[str]]:
    """Well-known, useful words of several lengths, nearest first to what the board needs."""
    by_length = defaultdict(list)
    for count, word in enumerate(words):
        by_length[len(word)].append((usefulness(word, view) - (tier_of(word) or 0), word))
        if count % _WORDS_A_STEP == 0:
            yield
    open_rows = len(view.rows) - view.words_made
    needed = 1 + view.tiles_left / open_rows if open_rows else max(by_length)
    ranked = []
    for length, merits in by_length.items():
        for place, (_, word) in enumerate(nlargest(WORDS_OFFERED, merits)):
            ranked.append((place // _WORDS_OF_A_LENGTH, abs(length - needed), place, word))
        yield
    return [word for *_, word in sorted(ranked)]


def _write(view: View, row: int, plan: Sequence[str]) -> Edit:
    """Write a word of the plan, clearing rows that the plan rebuilds anyway to free its tiles."""
    texts = list(view.texts)
    changes = {row: plan[row]}
    spare = [other for other in _differing(view, plan) if other != row]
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


def _differing(view: View, plan: Sequence[str]) -> tuple[int, ...]:
    return tuple(row for row, word in enumerate(plan) if word != view.rows[row].text)


def _nothing_to_do(view: View, answer: Answer) -> Hint:
    pins = tuple(number for number, row in enumerate(view.rows) if row.pinned)
    if view.won:
        return Hint("found", tr("The puzzle is solved."))
    if answer.outcome == "impossible":
        text = (
            marked("Impossible with these pins: {reason}.")
            if pins
            else marked("Impossible: {reason}.")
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
