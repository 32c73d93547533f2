"""The Boston Marathon table."""

from collections.abc import Sequence
from functools import partial

from game.marathon import narration
from game.marathon.events import CardDrawn, RaceEvent, Spun, TurnBegan
from game.marathon.moves import Drop, Move, Spin
from game.marathon.race import View
from game.marathon.screen import art, ceremonies, coach, commentary, panels
from game.marathon.screen.cards import Cards
from game.marathon.screen.choices import Choices
from game.marathon.screen.course_map import POSTER, sign
from game.marathon.screen.cue import Cue
from game.marathon.screen.spinner import DIAL, Spinner
from game.marathon.screen.table import Table
from game.ui.animation import Script
from game.ui.bar import Button, Prompt
from game.ui.canvas import Canvas
from game.ui.geometry import TABLE
from game.ui.match_scene import MatchScene
from game.ui.sitting import Sitting
from game.ui.stage import Stage
from game.ui.theme import NAVY, WHITE

_LONGEST_LABEL = 12


class MarathonScene(MatchScene[Move, View]):
    theme = art.THEME
    large_pictures = ((POSTER, TABLE),)
    computer_pause = 0.2

    def __init__(self, stage: Stage, sitting: Sitting) -> None:
        super().__init__(stage, sitting)
        self.setup = self.view.race.setup
        self.table = Table(self.board, self.view.race)
        self.spinner = Spinner(self.setup.course.spinner)
        self.cards = Cards(stage.sound)
        self._prizes: ceremonies.PrizeGiving | None = None
        self._lining_up = False
        self._learned: set[tuple[int, str]] = set()
        """The lessons that each seat has seen and acted on."""

    def lay_out(self) -> None:
        self.table.lay_out(self.view.race)
        spins = (event.number for event in self.history() if isinstance(event, Spun))
        self.spinner.rest_on(next(spins, None))
        drawn = (event.card for event in self.history() if isinstance(event, CardDrawn))
        self.cards.lay_out(next((self.setup.cards[card] for card in drawn), None))
        self._prizes = None
        self._line_up(self.view.race.decision == "runner")

    def _line_up(self, showing: bool) -> None:
        if showing != self._lining_up:
            self.stage.transition.fade_in()
        self._lining_up = showing

    def animate(self, event: RaceEvent) -> Script:
        seat = event.seat if isinstance(event, TurnBegan) else self.table.race.seat
        line = self.latest
        if isinstance(event, Spun):
            self._line_up(False)  # It would hide the opening spins.
            # The log's line would give the number away before the needle stops.
            reason = " to see who goes first" if event.purpose == "opening" else ""
            self.latest = f"{self.names[event.seat]} spins{reason}…"
        cue = Cue(self.table, self.stage.sound, brisk=bool(self.match.seats[seat].computer))
        yield from commentary.show(event, cue, self.spinner, self.cards)
        self.latest = line

    def describe(self, event: RaceEvent) -> str | None:
        return narration.log_line(event, self.setup, self.names)

    def finale(self) -> Script:
        self._prizes = ceremonies.PrizeGiving(self.view.race, self.names)
        return self._prizes.perform(self.stage.sound)

    def verdict(self) -> str:
        return narration.prompt(self.view.race, self.names)

    def coach(self) -> str | None:
        if self.deciding is None:
            return None
        lessons = coach.lessons(self.view.race)
        return next((each for each in lessons if (self.deciding, each) not in self._learned), None)

    def play(self, move: Move, outcomes: Sequence[object] | None = None) -> None:
        if lesson := self.coach():
            self._learned.add((self.view.race.seat, lesson))
        super().play(move, outcomes)

    def prompt(self, seat: int) -> Prompt:
        race = self.view.race
        text = narration.prompt(race, self.names)
        match race.decision:
            case "spin" | "drop_spin":
                return Prompt(text, Button("Spin", partial(self.play, Spin()), "replay"))
            case "drop":
                home = Button("Send home", partial(self.play, Drop(hide=False)))
                return Prompt(
                    text, home, others=[Button("Hide", partial(self.play, Drop(hide=True)))]
                )
            case "fido":
                return Prompt(
                    text, detail="Pick any glowing space. A bitten runner goes back to First Aid."
                )
            case "bus":
                return Prompt(
                    text,
                    detail="Pick a glowing crossing. The bus brings the hidden runners.",
                )
            case "runner":
                return Prompt(text, detail="To win, shake off your crowd and cross the line alone.")
            case _:
                return Prompt(text)

    def draw_table(self, canvas: Canvas) -> None:
        table, race, names = self.table, self.table.race, self.names
        choices = Choices(table, names, self.choices, self.play)
        table.map.draw(canvas)
        self.spinner.draw(canvas)
        self.cards.draw_deck(canvas)
        if self.setup.short_game:
            self._draw_round(canvas)
        choices.draw_under_pieces(canvas)
        table.draw(canvas, self._labels())
        for seat, name in enumerate(names):
            active = seat in race.winners if race.winners else seat == race.seat
            panels.draw_panel(canvas, race, seat, name, active=active)
        choices.draw_over_pieces(canvas)
        table.draw_over(canvas)
        self.cards.draw_hand(canvas)
        ceremonies.preload(canvas, race)
        if self._prizes:
            self._prizes.draw(canvas)
        elif self._lining_up:
            ceremonies.draw_line_up(canvas, race, self.choices, self.play)

    def _labels(self) -> dict[int, str]:
        """Which runner is mine? A lone person is always told; several, each on their turn."""
        people = [seat for seat, each in enumerate(self.match.seats) if not each.computer]
        if len(people) == 1 and not self.watching:
            return {people[0]: "You"}
        seat = self.table.race.seat
        name = self.names[seat]
        label = name if len(name) <= _LONGEST_LABEL else f"{name[: _LONGEST_LABEL - 1]}…"
        return {seat: label} if seat in people else {}

    def _draw_round(self, canvas: Canvas) -> None:
        now, rounds = self.view.race.round, self.setup.course.short_game_rounds
        words, fill = (
            ("Last round!", art.BAD) if now == rounds else (f"Round {now} of {rounds}", NAVY)
        )
        sign(canvas, words, (DIAL.centre[0], DIAL.bottom + 22), WHITE, fill)


SCENE = MarathonScene
