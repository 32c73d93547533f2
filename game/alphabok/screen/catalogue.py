"""The picker's list of puzzles: ours by grade, the player's own, and those already begun."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.alphabok.edition import GAME
from game.alphabok.narration import clock, counted, first_of
from game.alphabok.own_files import PHRASES_FILE, WORDS_FILE, own_phrases
from game.alphabok.phrases import (
    GRADES,
    TEXT_LIMIT,
    Phrase,
    read_phrase,
    shipped_phrases,
)
from game.alphabok.records import best_results, puzzle_of
from game.alphabok.screen.inks import FADED, PINE, RED, art
from game.engine.errors import BadInput
from game.engine.saves import Summary
from game.ui import widgets
from game.ui.bar import Button
from game.ui.canvas import Canvas
from game.ui.dialogs import Pager, Question
from game.ui.geometry import Box
from game.ui.intents import Intent
from game.ui.pictures import Finish
from game.ui.sitting import Lobby
from game.ui.stage import Stage
from game.ui.targets import Target
from game.ui.text import Style
from game.ui.theme import BOLD, CREAM, MUSTARD, TEXT, WALNUT, WHITE, mix

BEGUN, OWN = "In progress", "Your own"

_TABS = Box(680, 36, 1208, 78)
_CAPTION = Box(680, 120, 1208, 66)
_LIST = Box(680, 194, 1208, 752)
_PAGER = Box(1558, 972, 330, 70)
_CELLS = [cell for line in _LIST.rows(6, 14) for cell in line.columns(2, 18)]
_CAPTIONS = {
    "Easy": "Long phrases make many rows, so short words will do.",
    "Medium": "Fewer rows, so the words must be a little longer.",
    "Hard": "Few rows for 200 tiles: only long words will do.",
    BEGUN: "Every puzzle is saved as you play. Carry on, or discard one to start it afresh.",
}
_PATH_SHOWN = 140


class Entry(NamedTuple):
    """A card in the list."""

    key: tuple[str, object]
    phrase: str
    detail: str
    open: Callable[[], None]
    solved: bool = False
    begun: bool = False
    discard: Callable[[], None] | None = None


class Catalogue:
    def __init__(self, stage: Stage, lobby: Lobby, start: Callable[[str], None]) -> None:
        self._stage, self._lobby, self._start = stage, lobby, start
        self.saves = lobby.saved_games(GAME.name)
        self._best = best_results(summary for _, summary in self.saves)
        self._own_problems: list[str] = []
        self._open_tab("Easy")

    def _begun(self) -> list[tuple[Path, Summary]]:
        return [(path, summary) for path, summary in self.saves if not summary.finished]

    def _open_tab(self, tab: str) -> None:
        self._tab = tab
        self._latest = {puzzle_of(summary): path for path, summary in reversed(self._begun())}
        self._entries: Sequence[Entry]
        if tab == BEGUN:
            self._entries = [self._save_entry(*save) for save in self._begun()]
        elif tab == OWN:
            phrases, self._own_problems = own_phrases(self._lobby.folder)
            self._entries = [self.phrase_entry(phrase) for phrase in phrases]
        else:
            graded = (phrase for phrase in shipped_phrases() if phrase.grade == tab.lower())
            self._entries = [self.phrase_entry(phrase) for phrase in graded]
        self._pager = Pager(self._stage, len(self._entries), len(_CELLS))

    def _choose_tab(self, tab: str) -> None:
        self._stage.sound.play("flip")
        self._open_tab(tab)

    def phrase_entry(self, phrase: Phrase) -> Entry:
        """A phrase that is in progress opens where it was left."""
        best, save = self._best.get(phrase.keys), self._latest.get(phrase.keys)
        detail = f"{len(phrase.keys)} rows"
        if save:
            detail += "  ·  in progress"
        elif best:
            detail += f"  ·  best {clock(best.seconds)}  ·  {counted(best.hints, 'hint')}"
        play = partial(self._lobby.resume, save) if save else partial(self._start, phrase.text)
        key = ("phrase", phrase.keys)
        return Entry(key, phrase.text, detail, play, solved=bool(best), begun=bool(save))

    def _save_entry(self, path: Path, summary: Summary) -> Entry:
        final = summary.result.final
        phrase = str(final.get("phrase"))[:TEXT_LIMIT]
        detail = f"Tiles left: {str(final.get('letters_left'))[:3]}  ·  {clock(summary.seconds)}"
        resume = partial(self._lobby.resume, path)
        discard = partial(self._ask_to_discard, path, phrase)
        return Entry(("resume", path), phrase, detail, resume, discard=discard)

    def _ask_to_discard(self, path: Path, phrase: str) -> None:
        def discard() -> None:
            self._lobby.discard(path)
            self.saves = self._lobby.saved_games(GAME.name)
            self._open_tab(BEGUN)

        answers = [Button("Keep it", None), Button("Discard", discard, "trash")]
        words = f"Your work on “{phrase}” will be lost."
        self._stage.push(Question(self._stage, "Discard this puzzle?", words, answers))

    def handle(self, intent: Intent) -> bool:
        return self._pager.handle(intent)

    def draw(self, canvas: Canvas) -> None:
        options = [(tab, tab) for tab in (*map(str.title, GRADES), OWN)]
        begun = len(self._begun())
        options.append((f"{BEGUN} ({begun})" if begun else BEGUN, BEGUN))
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
            return _CAPTIONS[self._tab]
        if problems := self._own_problems:
            return first_of(problems)
        where = str((self._lobby.folder or Path()) / PHRASES_FILE)
        return f"From {where if len(where) <= _PATH_SHOWN else '…' + where[-_PATH_SHOWN:]}"

    def _draw_nothing_yet(self, canvas: Canvas) -> None:
        if self._tab == BEGUN:
            widgets.nothing_yet(canvas, _LIST, "clock", "No puzzle is in progress.")
            return
        words = (
            f"Keep phrases of your own, one to a line, in the file named above. "
            f"Extra words that should count go beside it, in {WORDS_FILE}."
        )
        widgets.nothing_yet(canvas, _LIST.inset(120, 0), "pencil", words)


def _draw_entry(canvas: Canvas, entry: Entry, cell: Box) -> None:
    if entry.discard:
        spot = Box(cell.right - 68, cell.y + 22, 68, cell.h - 44)
        key = ("discard", entry.key[1])
        widgets.button(canvas, "", spot, entry.discard, icon="trash", key=key, tip="Discard")
        cell = cell._replace(w=cell.w - 78)
    pointed = canvas.target(Target(entry.key, cell, entry.open))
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
