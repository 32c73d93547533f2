"""A puzzle as the player sees it. Nothing in AlphaBok is hidden."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from game.alphabok.setup import Setup
from game.alphabok.state import State
from game.alphabok.tiles import VOWELS
from game.alphabok.words import Verdict

Status = Literal["empty", "word", "unfinished", "unknown", "repeat"]
Balance = Literal["even", "vowel-heavy", "consonant-heavy"]

_BALANCE_MARGIN = 0.1


class Row(Struct, frozen=True):
    text: str
    """The key letter and the tiles after it."""
    status: Status
    twin: int
    """The row that has the better claim to this word; its own number if none has."""
    pinned: bool
    verdict: Verdict
    fixed: bool = False
    """Laid before the puzzle began, and not to be changed."""

    @property
    def key(self) -> str:
        return self.text[0]

    @property
    def is_word(self) -> bool:
        return self.status == "word"

    @property
    def held(self) -> bool:
        """Whether hints must leave it alone."""
        return self.pinned or self.fixed

    @property
    def counted(self) -> bool:
        """A word only because the player says so."""
        return self.is_word and self.verdict != "word"


class View(Struct, frozen=True):
    setup: Setup
    rows: tuple[Row, ...]
    tray: dict[str, int]
    """What is left of each letter, from A to Z, zeros included."""
    own_words: frozenset[str]
    finished: bool = False
    """Follows `won` once the winning move has been shown."""

    @property
    def short_game(self) -> bool:
        return bool(self.setup.head_start)

    @property
    def usual_vowel_share(self) -> float:
        numbers = self.setup.numbers
        return sum(numbers.tiles[vowel] for vowel in VOWELS) / numbers.total

    @property
    def keys(self) -> str:
        return self.setup.keys

    @property
    def texts(self) -> tuple[str, ...]:
        return tuple(row.text for row in self.rows)

    @property
    def tiles_left(self) -> int:
        return sum(self.tray.values())

    @property
    def vowels_left(self) -> int:
        return sum(self.tray[vowel] for vowel in VOWELS)

    @property
    def consonants_left(self) -> int:
        return self.tiles_left - self.vowels_left

    @property
    def balance(self) -> Balance:
        """How the tray compares with the full box."""
        surplus = self.vowels_left - self.usual_vowel_share * self.tiles_left
        if abs(surplus) <= max(1, _BALANCE_MARGIN * self.tiles_left):
            return "even"
        return "vowel-heavy" if surplus > 0 else "consonant-heavy"

    @property
    def words_made(self) -> int:
        return sum(row.is_word for row in self.rows)

    @property
    def placed(self) -> int:
        """How many of the loose tiles are in words."""
        astray = sum(len(row.text) - 1 for row in self.rows if not row.is_word)
        return max(0, self.setup.loose - self.tiles_left - astray)

    @property
    def all_words(self) -> bool:
        return all(row.is_word for row in self.rows)

    @property
    def won(self) -> bool:
        """P4."""
        return self.all_words and not self.tiles_left

    def holders(self, letter: str) -> list[int]:
        """The rows that a tile of this letter could be taken from. Key letters stay (R1)."""
        return [row for row in self.setup.open_rows if letter in self.rows[row].text[1:]]


def look_at(state: State) -> View:
    fixed = state.setup.is_fixed
    rows = tuple(
        Row(text, *_standing(state, row), row in state.pins, state.verdicts[row], fixed(row))
        for row, text in enumerate(state.rows)
    )
    view = View(state.setup, rows, state.setup.numbers.tray_after(state.rows), state.own_words)
    return replace(view, finished=view.won)


def _standing(state: State, row: int) -> tuple[Status, int]:
    text = state.rows[row]
    if len(text) == 1:
        return "empty", row
    if state.verdicts[row] == "word" or text in state.own_words:
        twin = _twin(state, row)
        return ("word", row) if twin is None else ("repeat", twin)
    return "unfinished" if state.verdicts[row] == "unfinished" else "unknown", row


def _twin(state: State, row: int) -> int | None:
    """The row that has a better claim to this row's word (R3): laid, pinned or first."""
    if state.setup.allow_repeats or state.rows.count(state.rows[row]) == 1:
        return None
    same = [number for number, text in enumerate(state.rows) if text == state.rows[row]]
    owner = min(
        same, key=lambda number: (not state.setup.is_fixed(number), number not in state.pins)
    )
    return None if owner == row else owner
