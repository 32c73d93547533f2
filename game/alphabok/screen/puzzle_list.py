"""The list of puzzles: ours by grade, the player's own, and those already begun."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.alphabok.edition import GAME
from game.alphabok.narration import first_of
from game.alphabok.own_files import PHRASES_FILE, WORDS_FILE, own_phrases
from game.alphabok.phrases import (
    GRADES,
    Phrase,
    read_phrase,
    shipped_phrases,
)
from game.alphabok.records import best_results, puzzle_of
from game.alphabok.screen.art import FADED, PINE, RED, art
from game.engine.errors import BadInput
from game.engine.language import clock, marked, tr, trn
from game.engine.save_folder import SavedGame
from game.engine.saves import standing_of
from game.ui import widgets
from game.ui.app import App
from game.ui.bar import Button
from game.ui.canvas import Canvas
from game.ui.dialogs import Pager, Question
from game.ui.geometry import Box
from game.ui.intents import Intent
from game.ui.pictures import Finish
from game.ui.shell_links import Library
from game.ui.targets import Target
from game.ui.text import Style
from game.ui.theme import BOLD, CREAM, MUSTARD, TEXT, WALNUT, WHITE, mix

BEGUN, OWN = "begun", "own"
GRADE_NAMES = {"easy": marked("Easy"), "medium": marked("Medium"), "hard": marked("Hard")}

_TABS = Box(680, 36, 1208, 78)
_CAPTION = Box(680, 120, 1208, 66)
_LIST = Box(680, 194, 1208, 752)
_PAGER = Box(1558, 972, 330, 70)
_CELLS = [cell for line in _LIST.rows(6, 14) for cell in line.columns(2, 18)]
_CAPTIONS = {
    "easy": marked("Long phrases make many rows, so short words will do."),
    "medium": marked("Fewer rows, so the words must be a little longer."),
    "hard": marked("Few rows for 200 tiles: only long words will do."),
    BEGUN: marked(
        "Every puzzle is saved as you play. Carry on, or discard one to start it afresh."
    ),
}
_PATH_SHOWN = 140


class Entry(NamedTuple):
    """A card in the list."""

    id: tuple[str, object]
    phrase: str
    detail: str
    open: Callable[[], None]
    solved: bool = False
    begun: bool = False
    discard: Callable[[], None] | None = None


class PuzzleList:
    def __init__(self, app: App, library: Library, start: Callable[[str], None]) -> None:
        self._app, self._library, self._start = app, library, start
        self.saves = library.saved_games(GAME.name)
        self._best = best_results(saved.summary for saved in self.saves)
        self._own_problems: list[str] = []
        self._open_tab("easy")

    def _begun(self) -> list[SavedGame]:
        return [saved for saved in self.saves if not saved.summary.finished]

    def _open_tab(self, tab: str) -> None:
        self._tab = tab
        self._latest = {puzzle_of(saved.summary): saved.path for saved in reversed(self._begun())}
        self._entries: Sequence[Entry]
        if tab == BEGUN:
            self._entries = [self._save_entry(save) for save in self._begun()]
        elif tab == OWN:
            phrases, self._own_problems = own_phrases(self._library.folder)
            self._entries = [self.phrase_entry(phrase) for phrase in phrases]
        else:
            graded = (phrase for phrase in shipped_phrases() if phrase.grade == tab)
            self._entries = [self.phrase_entry(phrase) for phrase in graded]
        self._pager = Pager(self._app, len(self._entries), len(_CELLS))

    def _choose_tab(self, tab: str) -> None:
        self._app.sound.play("flip")
        self._open_tab(tab)

    def phrase_entry(self, phrase: Phrase) -> Entry:
        """A phrase that is in progress opens where it was left."""
        best, save = self._best.get(phrase.keys), self._latest.get(phrase.keys)
        detail = trn("{n} row", "{n} rows", len(phrase.keys))
        if save:
            detail += "  ·  " + tr("in progress")
        elif best:
            detail += "  ·  " + trn(
                "best {time}  ·  {n} hint",
                "best {time}  ·  {n} hints",
                best.hints,
                time=clock(best.seconds),
            )
        play = partial(self._library.resume, save) if save else partial(self._start, phrase.text)
        key = ("phrase", phrase.keys)
        return Entry(key, phrase.text, detail, play, solved=bool(best), begun=bool(save))

    def _save_entry(self, saved: SavedGame) -> Entry:
        head = saved.summary
        standing = standing_of(GAME, head)
        detail = "  ·  ".join([*standing.scores, clock(head.seconds)])
        resume = partial(self._library.resume, saved.path)
        discard = partial(self._ask_to_discard, saved, standing.caption)
        return Entry(("resume", saved.path), standing.caption, detail, resume, discard=discard)

    def _ask_to_discard(self, saved: SavedGame, phrase: str) -> None:
        def discard() -> None:
            self._library.discard(saved)
            self.saves = self._library.saved_games(GAME.name)
            self._open_tab(BEGUN)

        answers = [
            Button("keep", tr("Keep it"), None),
            Button("discard", tr("Discard"), discard, "trash", decides=True),
        ]
        words = tr("Your work on “{phrase}” will be lost.", phrase=phrase)
        self._app.push(Question(self._app, tr("Discard this puzzle?"), words, answers))

    def handle(self, intent: Intent) -> bool:
        return self._pager.handle(intent)

    def draw(self, canvas: Canvas) -> None:
        options = [*((tr(GRADE_NAMES[grade]), grade) for grade in GRADES), (tr("Your own"), OWN)]
        begun = len(self._begun())
        options.append(
            (tr("In progress ({count})", count=begun) if begun else tr("In progress"), BEGUN)
        )
        widgets.choice_row(canvas, "tab", _TABS, options, self._tab, self._choose_tab, 30)
        trouble = self._tab == OWN and self._own_problems
        canvas.text(self._caption(), _CAPTION, Style(26, RED if trouble else WALNUT, TEXT))
        for entry, cell in zip(self._entries[self._pager.showing], _CELLS, strict=False):
            _draw_entry(canvas, entry, cell)
        if not self._entries:
            self._draw_nothing_yet(canvas)
        self._pager.draw(canvas, _PAGER)

    def _caption(self) -> str:
        if self._tab != OWN:
            return tr(_CAPTIONS[self._tab])
        if problems := self._own_problems:
            return first_of(problems)
        where = str((self._library.folder or Path()) / PHRASES_FILE)
        return tr(
            "From {file}", file=where if len(where) <= _PATH_SHOWN else f"…{where[-_PATH_SHOWN:]}"
        )

    def _draw_nothing_yet(self, canvas: Canvas) -> None:
        if self._tab == BEGUN:
            widgets.nothing_yet(canvas, _LIST, "clock", tr("No puzzle is in progress."))
            return
        words = tr(
            "Keep phrases of your own, one to a line, in the file named above. "
            "Extra words that should count go beside it, in {file}.",
            file=WORDS_FILE,
        )
        widgets.nothing_yet(canvas, _LIST.inset(120, 0), "pencil", words)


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
    canvas.text(entry.detail, below, Style(22, FADED, TEXT, "left"))
    if entry.solved:
        canvas.picture(art("marks/word"), Box(cell.right - 50, cell.bottom - 48, 40, 40))


def _initial(phrase: str) -> str:
    """A save's head is not checked by the rules, so its phrase may be anything."""
    try:
        return read_phrase(phrase).keys[0]
    except BadInput:
        return "a"
