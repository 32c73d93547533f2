"""Choosing a puzzle: today's, one of ours, the player's own, or one already begun."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.alphabok import solver
from game.alphabok.edition import GAME
from game.alphabok.narration import counted
from game.alphabok.own_files import PHRASES_FILE, WORDS_FILE, own_phrases
from game.alphabok.phrases import (
    GRADES,
    TEXT_LIMIT,
    Phrase,
    daily_phrase,
    read_phrase,
    shipped_phrases,
)
from game.alphabok.records import best_results
from game.alphabok.screen.inks import FADED, PINE, RED, THEME, art
from game.alphabok.screen.layout import MIDDLE, PICKER_SIDE
from game.alphabok.screen.middle import clock, in_two_lines
from game.alphabok.screen.rows import draw_linen
from game.alphabok.tiles import FEWEST_ROWS, MOST_ROWS
from game.engine.booklet import about
from game.engine.errors import BadInput
from game.engine.rules import Options
from game.engine.saves import Summary
from game.engine.seats import NAME_LIMIT, Seat, person
from game.ui import widgets
from game.ui.bar import Button
from game.ui.canvas import Canvas
from game.ui.dialogs import Pager, Question
from game.ui.geometry import SCREEN, Box
from game.ui.intents import Intent
from game.ui.pictures import Finish
from game.ui.scene import Scene
from game.ui.sitting import Lobby
from game.ui.stage import Stage
from game.ui.targets import Target
from game.ui.text import Style
from game.ui.text_entry import TextEntry, sentence
from game.ui.theme import BOLD, CREAM, MUSTARD, SPACE_AGE, TEXT, WALNUT, WHITE, mix

BEGUN, OWN = "In progress", "Your own"

_TABS = Box(680, 36, 1208, 78)
_CAPTION = Box(680, 120, 1208, 66)
_LIST = Box(680, 194, 1208, 752)
_FOOT = Box(680, 966, 1208, 84)
_CELLS = [cell for line in _LIST.rows(6, 14) for cell in line.columns(2, 18)]
_CAPTIONS = {
    "Easy": "Long phrases make many rows, so short words will do.",
    "Medium": "Fewer rows, so the words must be a little longer.",
    "Hard": "Few rows for 200 tiles: only long words will do.",
    BEGUN: "Every puzzle is saved as you play. Pick one to carry on.",
}
_PATH_SHOWN = 140


class Entry(NamedTuple):
    """A card in the list."""

    key: tuple[str, object]
    phrase: str
    detail: str
    open: Callable[[], None]
    solved: bool = False
    discard: Callable[[], None] | None = None


class Picker(Scene):
    theme = THEME

    def __init__(self, stage: Stage, lobby: Lobby) -> None:
        super().__init__(stage)
        solver.warm_up()
        self._lobby = lobby
        self._saves = lobby.saved_games(GAME.name)
        self._best = best_results(summary for _, summary in self._saves)
        people = (s.seats[0].name for _, s in self._saves if not s.seats[0].level)
        self._seat = Seat(next(people, "Player"))
        self._rule_options = about(GAME.name).switches
        self._switches: frozenset[str] = frozenset()
        self._daily = daily_phrase(date.today())
        self._own_problems: list[str] = []
        self._open_tab("Easy")

    def _begun(self) -> list[tuple[Path, Summary]]:
        return [(path, summary) for path, summary in self._saves if not summary.finished]

    def _open_tab(self, tab: str) -> None:
        self._tab = tab
        self._entries: Sequence[Entry]
        if tab == BEGUN:
            self._entries = [self._save_entry(*save) for save in self._begun()]
        elif tab == OWN:
            phrases, self._own_problems = own_phrases(self._lobby.folder)
            self._entries = [self._phrase_entry(phrase) for phrase in phrases]
        else:
            graded = (phrase for phrase in shipped_phrases() if phrase.grade == tab.lower())
            self._entries = [self._phrase_entry(phrase) for phrase in graded]
        self._pager = Pager(self.stage, len(self._entries), len(_CELLS))

    def _choose_tab(self, tab: str) -> None:
        self.stage.sound.play("flip")
        self._open_tab(tab)

    def _phrase_entry(self, phrase: Phrase) -> Entry:
        best = self._best.get(phrase.keys)
        detail = f"{len(phrase.keys)} rows"
        if best:
            detail += f"  ·  best {clock(best.seconds)}  ·  {counted(best.hints, 'hint')}"
        start = partial(self._start, phrase.text)
        return Entry(("phrase", phrase.keys), phrase.text, detail, start, solved=bool(best))

    def _save_entry(self, path: Path, summary: Summary) -> Entry:
        final = summary.result.final
        phrase = str(final.get("phrase"))[:TEXT_LIMIT]
        detail = f"Tiles left: {str(final.get('letters_left'))[:3]}  ·  {clock(summary.seconds)}"
        resume = partial(self._lobby.resume, path)
        discard = partial(self._ask_to_discard, path, phrase)
        return Entry(("resume", path), phrase, detail, resume, discard=discard)

    # What the player can do.

    def _start(self, phrase: str | None, *, guided: bool = False) -> None:
        switches = self._switches | ({"short_game"} if guided else set())
        options = Options(switches, phrase, self._lobby.folder)
        try:
            self._lobby.start(GAME.name, [self._seat], options, guided=guided)
        except BadInput as problem:
            self.stage.notify(sentence(str(problem)))

    def _type_phrase(self) -> None:
        def accept(typed: str) -> None:
            self._start(read_phrase(typed).text)

        advice = f"{FEWEST_ROWS} to {MOST_ROWS} letters. The longer the phrase, the easier."
        entry = TextEntry(self.stage, "Your Key Phrase", accept, limit=60, advice=advice)
        self.stage.push(entry)

    def _type_name(self) -> None:
        def accept(typed: str) -> None:
            self._seat = person(typed)

        advice = "Your statistics are kept under this name."
        name = self._seat.name
        self.stage.push(
            TextEntry(self.stage, "Who plays?", accept, text=name, limit=NAME_LIMIT, advice=advice)
        )

    def _flip(self, switch: str) -> None:
        self.stage.sound.play("click")
        self._switches ^= {switch}

    def _ask_to_discard(self, path: Path, phrase: str) -> None:
        def discard() -> None:
            self._lobby.discard(path)
            self._saves = self._lobby.saved_games(GAME.name)
            self._open_tab(BEGUN)

        answers = [Button("Keep it", None), Button("Discard", discard, "trash")]
        words = f"Your work on “{phrase}” will be lost."
        self.stage.push(Question(self.stage, "Discard this puzzle?", words, answers))

    def handle(self, intent: Intent) -> bool:
        return self._pager.handle(intent)

    # Drawing.

    def draw(self, canvas: Canvas) -> None:
        draw_linen(canvas, Box(PICKER_SIDE.right, 0, SCREEN.w - PICKER_SIDE.right, SCREEN.h))
        canvas.backdrop(art("picker"), PICKER_SIDE)
        canvas.preload(art("middle"), MIDDLE, backdrop=True)
        self._draw_side(canvas)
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
        for switch, spot in zip(
            self._rule_options, _FOOT._replace(w=860).columns(len(self._rule_options)), strict=True
        ):
            on, flip = switch.key in self._switches, partial(self._flip, switch.key)
            widgets.toggle(canvas, switch.label, switch.detail, spot, on, flip)
        self._pager.draw(canvas, Box(_FOOT.right - 330, _FOOT.y + 6, 330, 70))

    def _caption(self) -> str:
        if self._tab != OWN:
            return _CAPTIONS[self._tab]
        if problems := self._own_problems:
            return problems[0] + (f" (and {len(problems) - 1} more)" if problems[1:] else "")
        return f"From {self._phrases_file()}" if self._entries else ""

    def _phrases_file(self) -> str:
        where = str((self._lobby.folder or Path()) / PHRASES_FILE)
        return where if len(where) <= _PATH_SHOWN else f"…{where[-_PATH_SHOWN:]}"

    def _draw_nothing_yet(self, canvas: Canvas) -> None:
        words = "No puzzle is in progress."
        if self._tab == OWN:
            words = (
                f"Keep phrases of your own, one to a line, in\n\n{self._phrases_file()}\n\n"
                f"Extra words that should count go beside it, in {WORDS_FILE}."
            )
        room = _LIST.inset(60, 170)
        canvas.text(words, room, Style(30, WALNUT))
        for y in (room.y - 50, room.bottom + 50):
            canvas.picture(art("garland"), Box.around((room.centre[0], y), 520, 80))

    def _draw_side(self, canvas: Canvas) -> None:
        x, w = PICKER_SIDE.x + 56, PICKER_SIDE.w - 112
        card = Box(x, 378, w, 312)
        daily = self._phrase_entry(self._daily)
        canvas.plate(card, Finish(CREAM, 16, grain=True))
        canvas.text("PHRASE OF THE DAY", Box(x, card.y + 14, w, 36), Style(24, RED, SPACE_AGE))
        room = Box(x + 20, card.y + 52, w - 40, 112)
        canvas.text(in_two_lines(daily.phrase), room, Style(38, PINE, SPACE_AGE))
        detail = f"{str(self._daily.grade).title()}  ·  {daily.detail}"
        canvas.text(detail, Box(x + 12, card.y + 166, w - 24, 36), Style(24, FADED))
        play = Box(x + 20, card.bottom - 98, w - 40, 80)
        widgets.button(canvas, "Play today’s phrase", play, daily.open, look="primary", icon="play")
        learn, own, name, last = Box(x, 710, w, 318).rows(4, 10)
        guided = partial(self._start, None, guided=True)
        widgets.button(canvas, "Guided first puzzle", learn, guided, icon="hint")
        widgets.button(canvas, "Type your own phrase", own, self._type_phrase, icon="pencil")
        widgets.button(
            canvas,
            f"Playing as {self._seat.name}",
            name,
            self._type_name,
            look="dark",
            key="Name",
            font=BOLD,
            tip="Change the player’s name",
        )
        back, rules = last.columns(2, 10)
        widgets.button(canvas, "Back", back, self.back, look="dark", icon="back")
        read = partial(self._lobby.read_rules, GAME.name)
        widgets.button(canvas, "Rules", rules, read, look="dark", icon="book")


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


SETUP = Picker
