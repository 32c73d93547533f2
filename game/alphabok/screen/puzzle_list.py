"""The picker's lists: phrases for the printed game, and puzzles already begun."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.alphabok.edition import GAME
from game.alphabok.own_phrases import PHRASES_FILE, own_phrases
from game.alphabok.own_words import WORDS_FILE
from game.alphabok.phrases import (
    FEWEST_ROWS,
    GRADES,
    MOST_ROWS,
    Phrase,
    read_phrase,
    shipped_phrases,
)
from game.alphabok.progress import player_of
from game.alphabok.screen.art import FADED, PINE, art
from game.alphabok.screen.choices import DOT, Choices, Status
from game.alphabok.screen.phrase_check import PhraseCheck
from game.alphabok.screen.picker_art import PAGE, draw_mark
from game.engine.errors import BadInput
from game.engine.language import clock, marked, tr, trn
from game.engine.rules import Options
from game.engine.save_folder import SavedGame
from game.engine.saves import standing_of
from game.ui import widgets
from game.ui.bar import Button
from game.ui.canvas import Canvas
from game.ui.dialogs import LogDialog, Pager, confirm
from game.ui.geometry import Box
from game.ui.intents import Intent
from game.ui.plates import Finish
from game.ui.targets import Target
from game.ui.text import Style
from game.ui.text_entry import TextEntry
from game.ui.theme import BOLD, CREAM, MUSTARD, TEXT, WALNUT, WHITE, mix

_OWN = "own"
_SHELVES = {
    "easy": marked("Easy"),
    "medium": marked("Medium"),
    "hard": marked("Hard"),
    _OWN: marked("Your own"),
}
_CAPTIONS = {
    "easy": marked("All 200 tiles, over many rows. Words average six or seven letters."),
    "medium": marked("Fewer rows, so words average seven or eight letters."),
    "hard": marked("Few rows for 200 tiles: words average eight or nine letters."),
}
_CHOICE = Box(PAGE.x, PAGE.y, 780, 68)
_TYPE = Box(PAGE.right - 400, PAGE.y, 400, 68)
_CAPTION = Box(PAGE.x, 208, PAGE.w, 66)
_LIST = Box(PAGE.x, 282, PAGE.w, 660)
_SWITCHES = Box(PAGE.x, 966, 860, 84)
_PAGER = Box(1558, 972, 330, 70)
_LINES = 5
_PATH_SHOWN, _NAME_SHOWN = 140, 10


class Entry(NamedTuple):
    """A card in a list."""

    id: tuple[str, object]
    phrase: str
    detail: str
    open: Callable[[], None]
    status: Status = "new"
    discard: Callable[[], None] | None = None


class _List:
    def __init__(self, choices: Choices, lines: int) -> None:
        self._choices, self._app, self._lines = choices, choices.app, lines

    def _show(self, entries: Sequence[Entry]) -> None:
        self._entries = entries
        self._pager = Pager(self._app, len(entries), 2 * self._lines)

    def handle(self, intent: Intent) -> bool:
        return self._pager.handle(intent)

    def _draw_entries(self, canvas: Canvas, room: Box) -> None:
        cells = [cell for line in room.rows(self._lines, 14) for cell in line.columns(2, 18)]
        for entry, cell in zip(self._entries[self._pager.showing], cells, strict=False):
            _draw_entry(canvas, entry, cell)
        self._pager.draw(canvas, _PAGER)


class PhrasePage(_List):
    def __init__(self, choices: Choices, switches: frozenset[str]) -> None:
        super().__init__(choices, _LINES)
        self.switches = switches
        self.word_problems: Sequence[str] = ()
        self.open_shelf(GRADES[0])

    def open_shelf(self, shelf: str | None = None) -> None:
        """With no name, the same one afresh."""
        self._shelf: str = shelf or self._shelf
        if self._shelf == _OWN:
            phrases, self._phrase_problems = own_phrases(self._choices.library.folder)
        else:
            phrases = [phrase for phrase in shipped_phrases() if phrase.grade == self._shelf]
        self._show([self._entry(phrase) for phrase in phrases])

    def _choose_shelf(self, shelf: str) -> None:
        self._app.sound.play("flip")
        self.open_shelf(shelf)

    def _entry(self, phrase: Phrase) -> Entry:
        choices, keys = self._choices, phrase.keys
        detail = choices.standing(keys) or trn("{n} row", "{n} rows", len(keys))
        play = partial(choices.play, keys, partial(self._start, phrase))
        return Entry(("phrase", keys), phrase.text, detail, play, choices.status(keys))

    def _start(self, phrase: Phrase) -> None:
        start = partial(self._choices.start, Options(self.switches, phrase.text))
        if phrase.grade:
            start()
        else:
            self._app.push(PhraseCheck(self._app, phrase, "allow_repeats" in self.switches, start))

    def _type_phrase(self) -> None:
        def accept(typed: str) -> None:
            self._start(read_phrase(typed))

        advice = tr(
            "{fewest} to {most} letters. The longer the phrase, the easier.",
            fewest=FEWEST_ROWS,
            most=MOST_ROWS,
        )
        self._app.push(TextEntry(self._app, tr("Your Key Phrase"), accept, limit=60, advice=advice))

    def _flip(self, switch: str) -> None:
        self._app.sound.play("click")
        self.switches ^= {switch}

    def draw(self, canvas: Canvas) -> None:
        shelves = [(tr(name), shelf) for shelf, name in _SHELVES.items()]
        widgets.choice_row(canvas, "shelf", _CHOICE, shelves, self._shelf, self._choose_shelf)
        label, type_one = tr("Write your own phrase"), self._type_phrase
        widgets.button(canvas, "own phrase", label, _TYPE, type_one, icon="pencil", size=26)
        if not (self._shelf == _OWN and self._draw_problems(canvas)):
            canvas.text(self._caption(), _CAPTION, Style(26, WALNUT, TEXT))
        self._draw_entries(canvas, _LIST)
        if not self._entries:
            words = tr(
                "Keep phrases of your own in {phrases}, one to a line. "
                "Extra words that should count go beside it, in {words}.",
                phrases=PHRASES_FILE,
                words=WORDS_FILE,
            )
            widgets.nothing_yet(canvas, _LIST.inset(120, 0), "pencil", words)
        switches = self._choices.library.listing(GAME.name).about.switches
        for switch, spot in zip(switches, _SWITCHES.columns(len(switches)), strict=True):
            on, flip = switch.key in self.switches, partial(self._flip, switch.key)
            widgets.toggle(canvas, switch.key, tr(switch.label), tr(switch.detail), spot, on, flip)

    def _caption(self) -> str:
        if self._shelf != _OWN:
            return tr(_CAPTIONS[self._shelf])
        where = str((self._choices.library.folder or Path()) / PHRASES_FILE)
        return tr(
            "From {file}", file=where if len(where) <= _PATH_SHOWN else f"…{where[-_PATH_SHOWN:]}"
        )

    def _draw_problems(self, canvas: Canvas) -> bool:
        """They wait behind a button, since a downloaded list always has some."""
        files = (PHRASES_FILE, self._phrase_problems), (WORDS_FILE, self.word_problems)
        troubled = [(file, problems) for file, problems in files if problems]
        for (file, problems), spot in zip(
            troubled, _CAPTION.inset(0, 4).columns(2, 18), strict=False
        ):
            label = trn("{n} problem in {file}", "{n} problems in {file}", len(problems), file=file)
            read = partial(self._read_problems, label, problems)
            widgets.button(canvas, ("problems", file), label, spot, read, icon="warning", size=26)
        return bool(troubled)

    def _read_problems(self, title: str, problems: Sequence[str]) -> None:
        self._app.push(LogDialog(self._app, problems, title))


class BegunPage(_List):
    """Everyone's, since a puzzle that is resumed goes back to whoever began it."""

    def __init__(self, choices: Choices) -> None:
        super().__init__(choices, _LINES + 1)
        self._list_saves()

    def __len__(self) -> int:
        return len(self._entries)

    def _list_saves(self) -> None:
        self._show([self._entry(save) for save in self._choices.saves if not save.summary.finished])

    def _entry(self, saved: SavedGame) -> Entry:
        head = saved.summary
        standing = standing_of(GAME, head)
        own = player_of(saved) in self._choices.progress.ids
        detail = [
            *standing.scores,
            clock(head.seconds) if own else head.seats[0].name[:_NAME_SHOWN],
        ]
        resume = partial(self._choices.library.resume, saved.path)
        discard = partial(self._ask_to_discard, saved, standing.caption)
        key = ("resume", saved.path)
        return Entry(key, standing.caption, DOT.join(detail), resume, discard=discard)

    def _ask_to_discard(self, saved: SavedGame, phrase: str) -> None:
        def discard() -> None:
            self._choices.library.discard(saved)
            self._choices.play_as(self._choices.seat)
            self._list_saves()

        keep = Button("keep", tr("Keep it"), None)
        deed = Button("discard", tr("Discard"), discard, "trash")
        words = tr("Your work on “{phrase}” will be lost.", phrase=phrase)
        confirm(self._app, tr("Discard this puzzle?"), words, deed, keep)

    def draw(self, canvas: Canvas) -> None:
        words = tr(
            "Every puzzle is saved as you play. Carry on, or discard one to start it afresh."
        )
        caption = PAGE._replace(h=50)
        canvas.text(words, caption, Style(26, WALNUT, TEXT))
        room = Box(PAGE.x, caption.bottom + 10, PAGE.w, _LIST.bottom - caption.bottom - 10)
        self._draw_entries(canvas, room)
        if not self._entries:
            widgets.nothing_yet(canvas, room, "clock", tr("No puzzle is in progress."))


def _draw_entry(canvas: Canvas, entry: Entry, cell: Box) -> None:
    if entry.discard:
        spot = Box(cell.right - 68, cell.y + 22, 68, cell.h - 44)
        widgets.button(
            canvas,
            ("discard", entry.id[1]),
            tr("Discard"),
            spot,
            entry.discard,
            icon="trash",
            bare=True,
            tip=tr("Discard"),
        )
        cell = cell._replace(w=cell.w - 78)
    pointed = canvas.target(Target(entry.id, cell, entry.phrase, entry.open))
    fill = mix(WHITE, MUSTARD, 0.3) if pointed else WHITE
    canvas.plate(cell, Finish(fill, 14, mix(CREAM, WALNUT, 0.3), 1.5, shadow=6))
    initial = _initial(entry.phrase)
    canvas.picture(art(f"keys/{initial}"), Box.around((cell.x + 50, cell.centre[1]), 68))
    words = Box(cell.x + 96, cell.y + 8, cell.w - 108, 64)
    canvas.text(entry.phrase, words, Style(26, PINE, BOLD, "left"))
    below = Box(words.x, words.bottom, words.w - 40, 32)
    canvas.text(
        widgets.brief(canvas, entry.detail, below.w, TEXT), below, Style(22, FADED, TEXT, "left")
    )
    draw_mark(canvas, entry.status, (cell.right - 30, cell.bottom - 28), 40)


def _initial(phrase: str) -> str:
    """A save's head is not checked by the rules, so its phrase may be anything."""
    try:
        return read_phrase(phrase).keys[0]
    except BadInput:
        return "a"
