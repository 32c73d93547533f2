"""Takes an evening from its set-up, through its games, to its ceremony.

Each step is stored before it is taken: a game's id before its first save, and its placings as
soon as it ends. Whatever a kill leaves undone is made good from the saves on the way back in.
"""

from functools import partial
from pathlib import Path
from typing import Protocol

from msgspec.structs import replace

from game.engine.errors import BadInput
from game.engine.evening import Evening, Leg
from game.engine.language import sentence
from game.engine.listing import About
from game.engine.match import AnyMatch, new_match
from game.engine.rules import HOUSE_RULES, Options
from game.engine.seats import without_help
from game.shell import catalog
from game.shell.evening.ceremony import Ceremony
from game.shell.evening.scoreboard import Scoreboard, Ways
from game.shell.evening.setup import EveningSetup
from game.ui.app import App
from game.ui.shell_links import Library


class Home(Library, Protocol):
    def next_seed(self) -> int: ...

    def show_shelf(self) -> None: ...

    def load(self, save: Path) -> AnyMatch | None: ...

    def play(
        self, match: AnyMatch, resumed: Path | None = None, *, guided: bool = False
    ) -> None: ...


class Host:
    def __init__(self, app: App, home: Home) -> None:
        self._app, self._home, self._evenings = app, home, home.data.evenings

    def open(self) -> None:
        if evening := self._evenings.current():
            self.show_scores(evening)
        else:
            self._app.push(EveningSetup(self._app, self._home, self._begin))

    def _begin(self, evening: Evening) -> None:
        self._evenings.keep(evening)
        self.show_scores(evening)

    def show_scores(self, evening: Evening, *, just_scored: bool = False) -> None:
        # Leaving a match saves it, and the scoreboard must see that save.
        self._app.clear()
        evening = self._up_to_date(evening)
        found = self._next_games_save(evening)
        if found and found[0].over:
            self._evenings.score(found[0])
            evening, found, just_scored = self._up_to_date(evening), None, True
        ways = Ways(
            go_on=partial(self._go_on, evening),
            call_off=None if evening.next_leg is None else partial(self._call_off, evening),
            leave=self._home.show_shelf,
        )
        self._app.show(Scoreboard(self._app, evening, ways, found is not None, just_scored))

    def _up_to_date(self, evening: Evening) -> Evening:
        """As it is stored now, with its people as they are known now."""
        stored = self._evenings.find(evening.id) or evening
        return replace(stored, seats=self._home.data.household.seat(stored.seats))

    def _next_games_save(self, evening: Evening) -> tuple[AnyMatch, Path] | None:
        leg = evening.next_leg
        if leg and leg.match:
            for path, head, _ in self._home.saved_games(leg.game):
                ours = head.id == leg.match and len(head.seats) == len(evening.seats)
                if ours and (match := self._home.load(path)):
                    return match, path
        return None

    def _go_on(self, evening: Evening) -> None:
        evening = self._up_to_date(evening)
        if (leg := evening.next_leg) is None:
            self._crown(evening)
        elif found := self._next_games_save(evening):
            self._home.play(*found)
        else:
            try:
                self._start(evening, leg)
            except BadInput as problem:
                self._app.notify(sentence(str(problem)))

    def _start(self, evening: Evening, leg: Leg) -> None:
        game = catalog.find_game(leg.game)
        about = catalog.listing(game.name).about
        offered = {switch.key for switch in about.switches}
        offered |= {HOUSE_RULES} if about.house_rules else set()
        switches = frozenset(evening.switches) & offered
        options = Options(switches, folder=self._home.folder, board=self._board_for(about))
        seats = evening.seats if about.gives_help else without_help(evening.seats)
        match = new_match(game, seats, self._home.next_seed(), options)
        leg.match = match.id
        self._evenings.keep(evening)
        first_tonight = all(each.game != leg.game for each in evening.legs[: evening.played])
        self._home.play(match, guided=evening.guided and first_tonight)

    def _board_for(self, about: About) -> str | None:
        legs = (leg for evening in self._evenings.all() for leg in evening.legs if leg.places)
        played, boards = sum(leg.game == about.name for leg in legs), about.evening_boards
        return boards[played % len(boards)] if boards else None

    def _crown(self, evening: Evening) -> None:
        self._evenings.keep(replace(evening, crowned=True))
        scores = partial(self.show_scores, evening)
        self._app.show(Ceremony(self._app, evening, scores, self._another, self._home.show_shelf))

    def _another(self) -> None:
        self._home.show_shelf()
        self.open()

    def _call_off(self, evening: Evening) -> None:
        self._evenings.call_off(evening)
        self._home.show_shelf()
