"""The rules of AlphaBok."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.alphabok import words
from game.alphabok.credit import figures
from game.alphabok.events import Began, Learned, Pinned, RowChanged, Stuck, Won
from game.alphabok.moves import Edit, Learn, Move, Pin
from game.alphabok.setup import Setup
from game.alphabok.state import State
from game.alphabok.tiles import ALPHABET
from game.alphabok.view import View, look_at
from game.alphabok.words import Verdict
from game.engine.chance import Chance
from game.engine.errors import IllegalMove
from game.engine.language import tr
from game.engine.rules import Event, Result


class OutOfTiles(IllegalMove):
    """An edit needs a letter that has run out. `View.holders` says where its tiles are."""

    def __init__(self, letter: str) -> None:
        super().__init__(tr("no {letter} is left in the tray", letter=letter.upper()))
        self.letter = letter


def start(setup: Setup, seats: int, chance: Chance) -> tuple[State, Sequence[Event]]:
    """P1: spell the phrase down the circled squares."""
    rows = setup.opening
    verdicts = tuple(_look_up(text, setup, chance) for text in rows)
    state = State(setup, rows, verdicts, frozenset(setup.own_words))
    return state, [Began(setup.phrase, look_at(state).tiles_left)]


def to_move(state: State) -> int | None:
    won = sum(map(len, state.rows)) == state.setup.numbers.total and look_at(state).won
    return None if won else 0


def legal_moves(state: State) -> Sequence[Move]:
    """None is listed: edits are open-ended."""
    return ()


def apply(state: State, move: Move, chance: Chance) -> tuple[State, Sequence[Event]]:
    match move:
        case Edit():
            return _edit(state, move, chance)
        case Pin():
            return _pin(state, move.row, move.pinned)
        case Learn():
            return _learn(state, move.words)


def view(state: State, seat: int | None) -> View:
    return look_at(state)


def result(state: State) -> Result:
    board = look_at(state)
    final = figures(board, state.most_placed)
    return Result(order=[0], turns=state.edits, winners=[0] if board.won else [], final=final)


def _edit(state: State, move: Edit, chance: Chance) -> tuple[State, list[Event]]:
    """P2, P3: any open row may be rewritten at any time. Rewriting a row takes its pin out."""
    texts = move.rows
    for row, text in texts.items():
        _check_fits(state, row, text)
    changed = sorted(row for row, text in texts.items() if text != state.rows[row])
    if not changed:
        raise IllegalMove(tr("that changes nothing"))
    for row in changed:
        _check_open(state, row)
    rows = tuple(texts.get(row, text) for row, text in enumerate(state.rows))
    for letter, left in state.setup.numbers.tray_after(rows).items():
        if left < 0:
            raise OutOfTiles(letter)
    verdicts = list(state.verdicts)
    for row in changed:
        verdicts[row] = _look_up(rows[row], state.setup, chance)
    pins = state.pins.difference(changed)
    edited = replace(state, rows=rows, verdicts=tuple(verdicts), pins=pins, edits=state.edits + 1)
    if learned := frozenset(move.own).intersection(rows) - state.own_words:
        edited = replace(edited, own_words=state.own_words | learned)
    old, new = look_at(state), look_at(edited)
    events: list[Event] = [Learned(learned)] if learned else []
    events += [
        RowChanged(
            row,
            state.rows[row],
            rows[row],
            old.rows[row].is_word,
            new.rows[row].is_word,
            verdicts[row],
        )
        for row in changed
    ]
    return _credited(edited, new), [*events, *_milestones(old, new)]


def _check_row(state: State, row: int) -> None:
    if row not in range(len(state.rows)):
        raise IllegalMove(f"there is no row {row + 1}")


def _check_open(state: State, row: int) -> None:
    if state.setup.is_fixed(row):
        raise IllegalMove(tr("row {row} is ready-laid, and stays as it is", row=row + 1))


def _check_fits(state: State, row: int, text: str) -> None:
    _check_row(state, row)
    key = state.rows[row][0]
    if not text.startswith(key):
        raise IllegalMove(f"row {row + 1} must start with its key letter, {key.upper()}")
    if len(text) > (longest := state.setup.numbers.longest_word):
        raise IllegalMove(tr("a row holds {limit} letters at most", limit=longest))
    if not set(text).issubset(ALPHABET):
        raise IllegalMove("a row holds only the letters a to z, with no gaps")


def _look_up(text: str, setup: Setup, chance: Chance) -> Verdict:
    """Recorded like a roll, so that a save replays the same under another dictionary."""
    if len(text) == 1:
        return "unfinished"
    return chance.observe(lambda: judge(text, setup), Verdict)  # type: ignore[arg-type]


def judge(text: str, setup: Setup) -> Verdict:
    """R4, with the puzzle's own words."""
    if text in setup.accepted:
        return "word"
    verdict = words.judge(text, setup.family)
    begins_one = verdict == "unknown" and any(word.startswith(text) for word in setup.accepted)
    return "unfinished" if begins_one else verdict


def _pin(state: State, row: int, pinned: bool) -> tuple[State, list[Event]]:
    _check_row(state, row)
    _check_open(state, row)
    if state.setup.on_a_visit:
        raise IllegalMove(tr("this puzzle has no pins"))
    if pinned == (row in state.pins):
        raise IllegalMove(f"row {row + 1} is {'already' if pinned else 'not'} pinned")
    if pinned and not look_at(state).rows[row].is_word:
        raise IllegalMove(tr("only a word can be pinned"))
    return replace(state, pins=state.pins ^ {row}), [Pinned(row, pinned)]


def _learn(state: State, own_words: Sequence[str]) -> tuple[State, list[Event]]:
    new = frozenset(own_words) - state.own_words
    if not new:
        raise IllegalMove("there is no new word to learn")
    wiser = replace(state, own_words=state.own_words | new)
    board = look_at(wiser)
    return _credited(wiser, board), [Learned(new), *_milestones(look_at(state), board)]


def _credited(state: State, board: View) -> State:
    return replace(state, most_placed=max(state.most_placed, board.placed))


def _milestones(old: View, new: View) -> list[Event]:
    if new.won:
        return [Won(len(new.rows))]
    return [Stuck(new.tiles_left)] if new.all_words and not old.all_words else []
