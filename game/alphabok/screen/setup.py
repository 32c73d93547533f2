"""Choosing a puzzle: today's, one of ours, the player's own, or one already begun."""

from datetime import date
from functools import partial
from threading import Thread

from game.alphabok import solver
from game.alphabok.edition import GAME
from game.alphabok.own_files import own_words
from game.alphabok.phrases import (
    FEWEST_ROWS,
    MOST_ROWS,
    daily_phrase,
    read_phrase,
)
from game.alphabok.screen.art import FADED, PICTURES, PINE, RED, THEME, art
from game.alphabok.screen.faces import draw_linen, in_two_lines
from game.alphabok.screen.layout import PICKER_SIDE
from game.alphabok.screen.puzzle_list import GRADE_NAMES, PuzzleList
from game.engine.errors import BadInput
from game.engine.language import sentence, tr
from game.engine.rules import Options
from game.engine.seats import NAME_LIMIT, Seat, person
from game.ui import widgets
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.geometry import SCREEN, Box
from game.ui.intents import Intent
from game.ui.pictures import Finish
from game.ui.scene import Scene
from game.ui.shell_links import Library
from game.ui.text import Style
from game.ui.text_entry import TextEntry
from game.ui.theme import BOLD, CREAM, SPACE_AGE

_SWITCHES = Box(680, 966, 860, 84)


class PuzzleSetup(Scene):
    theme = THEME

    def __init__(self, app: App, library: Library, switches: frozenset[str] = frozenset()) -> None:
        super().__init__(app)
        self.pictures = PICTURES
        solver.warm_up()
        # A very long words.txt is read while the player chooses.
        Thread(target=own_words, args=[library.folder], daemon=True).start()
        self._library = library
        self._list = PuzzleList(app, library, self._start)
        seats = (saved.summary.seats[0] for saved in self._list.saves)
        last = next((seat for seat in seats if not seat.level), None)
        self._seat = Seat(last.name, player=last.player) if last else Seat(tr("Player"))
        self._rule_options = library.listing(GAME.name).about.switches
        self._switches = switches
        self._daily = daily_phrase(date.today())

    # What the player can do.

    def _start(self, phrase: str | None, *, guided: bool = False) -> None:
        switches = self._switches | ({"short_game"} if guided else set())
        options = Options(switches, phrase, self._library.folder)
        try:
            self._library.start(GAME.name, [self._seat], options, guided=guided)
        except BadInput as problem:
            self.app.notify(sentence(str(problem)))

    def _type_phrase(self) -> None:
        def accept(typed: str) -> None:
            self._start(read_phrase(typed).text)

        advice = tr(
            "{fewest} to {most} letters. The longer the phrase, the easier.",
            fewest=FEWEST_ROWS,
            most=MOST_ROWS,
        )
        entry = TextEntry(self.app, tr("Your Key Phrase"), accept, limit=60, advice=advice)
        self.app.push(entry)

    def _type_name(self) -> None:
        def accept(typed: str) -> None:
            self._seat = person(typed)

        advice = tr("Your statistics are kept under this name.")
        name = self._seat.name
        self.app.push(
            TextEntry(
                self.app, tr("Who plays?"), accept, text=name, limit=NAME_LIMIT, advice=advice
            )
        )

    def _flip(self, switch: str) -> None:
        self.app.sound.play("click")
        self._switches ^= {switch}

    def handle(self, intent: Intent) -> bool:
        return self._list.handle(intent)

    # Drawing.

    def draw(self, canvas: Canvas) -> None:
        draw_linen(canvas, Box(PICKER_SIDE.right, 0, SCREEN.w - PICKER_SIDE.right, SCREEN.h))
        canvas.backdrop(art("picker"), PICKER_SIDE)
        self._draw_side(canvas)
        self._list.draw(canvas)
        spots = _SWITCHES.columns(len(self._rule_options))
        for switch, spot in zip(self._rule_options, spots, strict=True):
            on, flip = switch.key in self._switches, partial(self._flip, switch.key)
            widgets.toggle(canvas, switch.key, tr(switch.label), tr(switch.detail), spot, on, flip)

    def _draw_side(self, canvas: Canvas) -> None:
        x, w = PICKER_SIDE.x + 56, PICKER_SIDE.w - 112
        card = Box(x, 378, w, 312)
        daily = self._list.phrase_entry(self._daily)
        canvas.plate(card, Finish(CREAM, 16, grain=True))
        canvas.text(tr("PHRASE OF THE DAY"), Box(x, card.y + 14, w, 36), Style(24, RED, SPACE_AGE))
        room = Box(x + 20, card.y + 52, w - 40, 112)
        canvas.text(in_two_lines(daily.phrase), room, Style(38, PINE, SPACE_AGE))
        detail = f"{tr(GRADE_NAMES[self._daily.grade or 'easy'])}  ·  {daily.detail}"
        canvas.text(detail, Box(x + 12, card.y + 166, w - 24, 36), Style(24, FADED))
        play = Box(x + 20, card.bottom - 98, w - 40, 80)
        label = tr("Continue today’s phrase") if daily.begun else tr("Play today’s phrase")
        widgets.button(canvas, "daily", label, play, daily.open, look="primary", icon="play")
        learn, own, name, last = Box(x, 710, w, 318).rows(4, 10)
        guided = partial(self._start, None, guided=True)
        widgets.button(canvas, "guided", tr("Guided first puzzle"), learn, guided, icon="hint")
        widgets.button(
            canvas, "own phrase", tr("Type your own phrase"), own, self._type_phrase, icon="pencil"
        )
        widgets.button(
            canvas,
            "name",
            tr("Playing as {name}", name=self._seat.name),
            name,
            self._type_name,
            look="dark",
            font=BOLD,
            tip=tr("Change the player’s name"),
        )
        back, rules = last.columns(2, 10)
        widgets.button(canvas, "back", tr("Back"), back, self.back, look="dark", icon="back")
        read = partial(self._library.read_rules, GAME.name)
        widgets.button(canvas, "rules", tr("Rules"), rules, read, look="dark", icon="book")


SETUP = PuzzleSetup
