"""Choosing a puzzle: today's, one of ours, the player's own, or one already begun."""

from datetime import date
from functools import partial
from threading import Thread

from game.alphabok import solver
from game.alphabok.edition import GAME
from game.alphabok.own_files import own_words
from game.alphabok.phrases import (
    daily_phrase,
    read_phrase,
)
from game.alphabok.screen.catalogue import Catalogue
from game.alphabok.screen.inks import FADED, PINE, RED, THEME, art
from game.alphabok.screen.layout import MIDDLE, PICKER_SIDE
from game.alphabok.screen.middle import in_two_lines
from game.alphabok.screen.rows import draw_linen
from game.alphabok.tiles import FEWEST_ROWS, MOST_ROWS
from game.engine.booklet import about
from game.engine.errors import BadInput
from game.engine.rules import Options
from game.engine.seats import NAME_LIMIT, Seat, person
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.geometry import SCREEN, Box
from game.ui.intents import Intent
from game.ui.pictures import Finish
from game.ui.scene import Scene
from game.ui.sitting import Lobby
from game.ui.stage import Stage
from game.ui.text import Style
from game.ui.text_entry import TextEntry, sentence
from game.ui.theme import BOLD, CREAM, SPACE_AGE

_SWITCHES = Box(680, 966, 860, 84)


class Picker(Scene):
    theme = THEME

    def __init__(self, stage: Stage, lobby: Lobby) -> None:
        super().__init__(stage)
        solver.warm_up()
        # A very long words.txt is read while the player chooses.
        Thread(target=own_words, args=[lobby.folder], daemon=True).start()
        self._lobby = lobby
        self._catalogue = Catalogue(stage, lobby, self._start)
        people = (s.seats[0].name for _, s in self._catalogue.saves if not s.seats[0].level)
        self._seat = Seat(next(people, "Player"))
        self._rule_options = about(GAME.name).switches
        self._switches: frozenset[str] = frozenset()
        self._daily = daily_phrase(date.today())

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

    def handle(self, intent: Intent) -> bool:
        return self._catalogue.handle(intent)

    # Drawing.

    def draw(self, canvas: Canvas) -> None:
        draw_linen(canvas, Box(PICKER_SIDE.right, 0, SCREEN.w - PICKER_SIDE.right, SCREEN.h))
        canvas.backdrop(art("picker"), PICKER_SIDE)
        canvas.preload(art("middle"), MIDDLE, backdrop=True)
        self._draw_side(canvas)
        self._catalogue.draw(canvas)
        spots = _SWITCHES.columns(len(self._rule_options))
        for switch, spot in zip(self._rule_options, spots, strict=True):
            on, flip = switch.key in self._switches, partial(self._flip, switch.key)
            widgets.toggle(canvas, switch.label, switch.detail, spot, on, flip)

    def _draw_side(self, canvas: Canvas) -> None:
        x, w = PICKER_SIDE.x + 56, PICKER_SIDE.w - 112
        card = Box(x, 378, w, 312)
        daily = self._catalogue.phrase_entry(self._daily)
        canvas.plate(card, Finish(CREAM, 16, grain=True))
        canvas.text("PHRASE OF THE DAY", Box(x, card.y + 14, w, 36), Style(24, RED, SPACE_AGE))
        room = Box(x + 20, card.y + 52, w - 40, 112)
        canvas.text(in_two_lines(daily.phrase), room, Style(38, PINE, SPACE_AGE))
        detail = f"{str(self._daily.grade).title()}  ·  {daily.detail}"
        canvas.text(detail, Box(x + 12, card.y + 166, w - 24, 36), Style(24, FADED))
        play = Box(x + 20, card.bottom - 98, w - 40, 80)
        label = f"{'Continue' if daily.begun else 'Play'} today’s phrase"
        widgets.button(canvas, label, play, daily.open, look="primary", icon="play")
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


SETUP = Picker
