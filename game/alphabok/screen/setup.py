"""Choosing a puzzle: today's, a rung of the ladder, a past day, a phrase, or one already begun."""

from collections.abc import Callable
from datetime import date
from functools import partial

from game.alphabok import puzzles, solver
from game.alphabok.edition import GAME
from game.alphabok.own_files import reading_words
from game.alphabok.records import puzzle_of
from game.alphabok.screen.art import FADED, PICTURES, PINE, RED, THEME, art
from game.alphabok.screen.calendar_page import CalendarPage, day_in_words
from game.alphabok.screen.choices import Choices, size_of
from game.alphabok.screen.faces import draw_linen, in_two_lines
from game.alphabok.screen.ladder_page import LadderPage
from game.alphabok.screen.layout import PICKER_SIDE
from game.alphabok.screen.picker_art import TABS, draw_mark
from game.alphabok.screen.puzzle_list import BegunPage, PhrasePage
from game.engine.household import Player
from game.engine.language import tr
from game.engine.rules import SHORT_GAME, Options
from game.engine.seats import Seat
from game.engine.thinking import Job
from game.ui import widgets
from game.ui.app import App
from game.ui.bar import Button
from game.ui.canvas import Canvas
from game.ui.geometry import SCREEN, Box
from game.ui.intents import Intent
from game.ui.plates import Finish
from game.ui.player_picker import PlayerPicker
from game.ui.player_tiles import draw_face, draw_name
from game.ui.portraits import portrait_of
from game.ui.scene import Scene
from game.ui.shell_links import Library
from game.ui.text import Style
from game.ui.theme import CREAM, MUSTARD, SPACE_AGE

_CARD = Box(PICKER_SIDE.x + 56, 378, PICKER_SIDE.w - 112, 380)
_READING_SHARE = 0.5


class _WhoPlays(PlayerPicker):
    """AlphaBok has no gun to be helped at, so a pick is all that is asked."""

    below = 0

    def pick(self, player: Player) -> None:
        super().pick(player)
        self.app.pop()

    def draw_below(self, canvas: Canvas, box: Box, foot: Box) -> None:
        widgets.close_button(canvas, Box(foot.right - 280, foot.y, 280, foot.h), self.back)


class PuzzleSetup(Scene):
    theme = THEME

    def __init__(
        self,
        app: App,
        library: Library,
        switches: frozenset[str] = frozenset(),
        today: Callable[[], date] = date.today,
    ) -> None:
        super().__init__(app)
        self.pictures = PICTURES
        solver.warm_up()
        # A very long words.txt is read while the player chooses.
        self._own_words = Job(reading_words(library.folder), _READING_SHARE)
        self._today = today
        self._choices = choices = Choices(app, library, today())
        last = next((puzzle_of(saved.summary) for saved in choices.progress.saves), None) or ""
        self._climbing = last.startswith("ladder/")
        day = puzzles.day_of(last)
        self._tab = "calendar" if day else "ladder" if self._climbing or not last else "printed"
        self._phrases = PhrasePage(choices, switches)
        # Someone who is catching up comes back to that month, until today's is won too.
        catching_up = day if puzzles.daily_id(choices.today) in choices.progress.wins else None
        self._calendar = CalendarPage(choices, catching_up or choices.today)
        self._refresh()

    def _refresh(self) -> None:
        self._ladder, self._begun = LadderPage(self._choices), BegunPage(self._choices)
        self._phrases.open_shelf()

    def update(self, seconds: float) -> None:
        if self._today() != self._choices.today:
            self._choices.today = self._today()
            self._calendar = CalendarPage(self._choices, self._choices.today)
            self.app.redraw()
        if not self._own_words.done and self._own_words.advance(seconds):
            self._phrases.word_problems = self._own_words.answer.problems
            self.app.redraw()

    @property
    def animating(self) -> bool:
        return not self._own_words.done

    # What the player can do.

    def _choose_tab(self, tab: str) -> None:
        self.app.sound.play("flip")
        self._tab = tab
        self._refresh()

    def _play_today(self) -> None:
        self._choices.play(puzzles.daily_id(self._today()))

    def _choose_player(self) -> None:
        def chosen(seat: Seat) -> None:
            self._choices.play_as(seat)
            self._refresh()

        self.app.push(_WhoPlays(self.app, self._choices.household, self._choices.seat, chosen))

    def handle(self, intent: Intent) -> bool:
        match self._tab:
            case "calendar":
                return self._calendar.handle(intent)
            case "printed":
                return self._phrases.handle(intent)
        return self._tab == "begun" and self._begun.handle(intent)

    # Drawing.

    def draw(self, canvas: Canvas) -> None:
        draw_linen(canvas, Box(PICKER_SIDE.right, 0, SCREEN.w - PICKER_SIDE.right, SCREEN.h))
        canvas.backdrop(art("picker"), PICKER_SIDE)
        daily = puzzles.daily(self._choices.today)
        done_today = daily.id in self._choices.progress.wins
        ladder_leads = (
            self._tab == "ladder" and self._ladder.next and (self._climbing or done_today)
        )
        self._draw_today(canvas, daily, "plain" if ladder_leads else "primary")
        self._draw_side(canvas)
        begun = len(self._begun)
        tabs = [
            (tr("Calendar"), "calendar"),
            (tr("Ladder"), "ladder"),
            (tr("Printed game"), "printed"),
            (tr("In progress ({count})", count=begun) if begun else tr("In progress"), "begun"),
        ]
        widgets.choice_row(canvas, "tab", TABS, tabs, self._tab, self._choose_tab, 30)
        match self._tab:
            case "calendar":
                self._calendar.draw(canvas)
            case "ladder":
                self._ladder.draw(canvas, bool(ladder_leads))
            case "printed":
                self._phrases.draw(canvas)
            case _:
                self._begun.draw(canvas)

    def _draw_today(self, canvas: Canvas, daily: puzzles.Puzzle, look: widgets.Look) -> None:
        choices, room = self._choices, _CARD.inset(20, 16)
        canvas.plate(_CARD, Finish(CREAM, 16, grain=True))
        canvas.text(tr("TODAY’S PUZZLE"), room._replace(h=36), Style(24, RED, SPACE_AGE))
        day = day_in_words(choices.today)
        canvas.text(day, Box(room.x, room.y + 34, room.w, 38), Style(27, FADED))
        phrase = Box(room.x, room.y + 80, room.w, 116)
        canvas.text(in_two_lines(daily.phrase), phrase, Style(38, PINE, SPACE_AGE))
        detail = choices.standing(daily.id) or size_of(daily)
        canvas.text(detail, Box(room.x, phrase.bottom, room.w, 64), Style(25, FADED))
        draw_mark(canvas, choices.status(daily.id), (_CARD.right - 40, _CARD.y + 40), 56)
        if daily.id in choices.progress.wins:
            again = Button("daily", tr("Play again"), self._play_today, "play")
            step = choices.copy_button(daily.id) or again
            step = step._replace(id="daily")
        elif daily.id in choices.progress.begun:
            step = Button("daily", tr("Continue today’s puzzle"), self._play_today, "play")
        else:
            step = Button("daily", tr("Play today’s puzzle"), self._play_today, "play")
        step.draw(canvas, Box(room.x, room.bottom - 82, room.w, 82), look=look)

    def _draw_side(self, canvas: Canvas) -> None:
        choices, seat = self._choices, self._choices.seat
        learn, who, last = Box(_CARD.x, _CARD.bottom + 20, _CARD.w, 250).rows(3, 10)
        guided = partial(choices.start, Options(frozenset({SHORT_GAME})), guided=True)
        widgets.button(canvas, "guided", tr("Guided first puzzle"), learn, guided, icon="hint")
        name, tip = tr("Playing as {name}", name=seat.name), tr("Choose who is playing")
        widgets.button(
            canvas, "player", name, who, self._choose_player, look="dark", bare=True, tip=tip
        )
        draw_face(canvas, portrait_of(seat, 0), (who.x + 48, who.centre[1] - 2), 58, MUSTARD)
        draw_name(canvas, seat.name, who.inset(90, 8).moved(0, -2), Style(30, CREAM))
        canvas.picture("icons/down", Box.around((who.right - 44, who.centre[1] - 2), 32), ink=CREAM)
        back, rules = last.columns(2, 10)
        widgets.button(canvas, "back", tr("Back"), back, self.back, look="dark", icon="back")
        read = partial(choices.library.read_rules, GAME.name)
        widgets.button(canvas, "rules", tr("Rules"), rules, read, look="dark", icon="book")


SETUP = PuzzleSetup
