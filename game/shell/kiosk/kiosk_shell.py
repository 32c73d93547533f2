"""The kiosk's shell: who is at the screen, and what they are shown. It never opens a save."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from functools import partial
from pathlib import Path

from game.engine.day_scores import DayScores
from game.engine.match import AnyMatch
from game.engine.session import Session
from game.shell import catalog
from game.shell.kiosk.access import Preferences
from game.shell.kiosk.after_hours import AfterHours
from game.shell.kiosk.attendant import Attendant
from game.shell.kiosk.attract import AttractLoop
from game.shell.kiosk.cabinet import draw_cabinet
from game.shell.kiosk.config import ARCADE, KioskConfig
from game.shell.kiosk.exhibits import Exhibit
from game.shell.kiosk.floor_plan import CORNER, FloorPlan, floor_plan
from game.shell.kiosk.front_panel import FrontPanel
from game.shell.kiosk.meter import Meter
from game.shell.kiosk.pin_pad import Lock, PinPad
from game.shell.kiosk.staff_choices import StaffChoices
from game.shell.kiosk.staff_menu import Office, StaffMenu
from game.shell.kiosk.tables import visitors_match, visitors_options
from game.shell.kiosk.usage import FILE_NAME, Usage
from game.shell.kiosk.visitor_shelf import VisitorShelf
from game.shell.shell import Shell
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point, Size
from game.ui.intents import Device, Intent
from game.ui.shell_links import ToyVisit


class KioskShell(Shell):
    """It is also the app's `Surround`."""

    def __init__(
        self,
        app: App,
        config: KioskConfig,
        seed: int | None = None,
        folder: Path | None = None,
        now: Callable[[], datetime] = datetime.now,
    ) -> None:
        """With no `folder`, nothing outlasts the program."""
        super().__init__(app, seed)
        self.config, self._now = config, now
        self.restart_wanted = False
        self.scores = DayScores(folder and folder / "kiosk-scores.json", lambda: now().date())
        self.usage = Usage(folder and folder / FILE_NAME, now)
        self.choices = StaffChoices(
            config, folder and folder / "kiosk-menu.json", lambda notice: app.notify(notice.words)
        )
        self.preferences = Preferences(app, config)
        self.preferences.set_usual_volume(self.choices.volume)
        self._meter, self._lock = Meter(self.usage), Lock(config.pin)
        self._attendant = Attendant(
            app, config.idle_seconds, self.attract, self._is_corner, self._ask_for_pin
        )
        self.match: AnyMatch | None = None
        self._panel = FrontPanel(self)
        self._visits, self._overtime = 0, 0.0
        # A closed window must not end the show. SIGTERM has a handler of its own.
        app.close_window = lambda: None
        app.input.device = Device.TOUCH
        app.surround = self
        self.attract()

    # Between visitors.

    def attract(self) -> None:
        self._turn_to(None)
        self.app.clear()
        self.preferences.forget_visitor()
        self._overtime = 0.0
        if not self.config.hours.is_open(self._now()):
            self.app.show(AfterHours(self.app))
            self.app.drop_pictures()
            return
        exhibits = self.exhibits
        first = self._visits % len(exhibits)
        self._visits += 1
        rotation = exhibits[first:] + exhibits[:first]
        self.app.show(AttractLoop(self.app, rotation, self.next_seed(), self.scores, self._wake))
        self._hush()

    def _wake(self, touched: str | None) -> None:
        if touched == ARCADE or not self.choices.games:
            self.open_toy()
            return
        shelf = self._shelf()
        if touched:
            shelf.take_down(touched)

    @property
    def exhibits(self) -> list[Exhibit]:
        return self.choices.exhibits

    @property
    def _closed(self) -> bool:
        return isinstance(self.app.scenes[0], AfterHours)

    @property
    def _resting(self) -> bool:
        return isinstance(self.app.scene, AttractLoop | AfterHours)

    def _keep_hours(self, seconds: float) -> None:
        """At closing time a game in progress has one game's length in which to end."""
        is_open = self.config.hours.is_open(self._now())
        self._overtime = 0.0 if is_open else self._overtime + seconds
        if self._resting:
            if is_open == self._closed:
                self.attract()
        elif not self._closed and self._overtime > self.config.minutes * 60:
            self.attract()

    def _hush(self) -> None:
        quiet = self._resting and (self._closed or self.config.silent_attract)
        self.app.sound.muted = self.app.music.muted = quiet

    # A visit.

    def _turn_to(self, game: str | None, match: AnyMatch | None = None) -> None:
        self.match = match
        self._meter.follow(game, match)

    def show_shelf(self) -> None:
        self._wake(None)

    def _shelf(self) -> VisitorShelf:
        self._turn_to(None)
        games = self.choices.games
        shelf = VisitorShelf(
            self.app, games, self.start, self.open_toy, self._panel.read, self.attract
        )
        self.app.show(shelf)
        return shelf

    def open_toy(self) -> None:
        self._turn_to(ARCADE)
        started, finished = partial(self.usage.start, ARCADE), partial(self.usage.finish, ARCADE)
        leave = self.show_shelf if self.choices.games else None
        visit = ToyVisit(self.scores, self.config.minutes, started, finished, leave)
        catalog.open_toy_for_visit(self.app, visit)

    def start(self, game: str, people: int) -> None:
        match = visitors_match(game, people, self.config.minutes, self.next_seed())
        self._turn_to(game, match)
        self.show_match(
            Session(match), replace(visitors_options(), again=lambda: self.start(game, people))
        )

    # Staff.

    def _is_corner(self, at: Point) -> bool:
        plan, (x, y) = self._plan, self.app.pixel_at(at)
        (w, h), side = self.app.surface.size, CORNER * plan.unit
        return min(x, w - x) < side and min(y, h - y) < side

    def _ask_for_pin(self) -> None:
        if not any(isinstance(scene, PinPad | StaffMenu) for scene in self.app.scenes):
            self.app.push(PinPad(self.app, self._lock, self._open_staff_menu))

    def _open_staff_menu(self) -> None:
        office = Office(
            self.choices, self.preferences, self.usage, self.scores, self._restart, self.attract
        )
        self.app.push(StaffMenu(self.app, office))

    def _restart(self) -> None:
        self.restart_wanted = True
        self.app.quit()

    # Round the game.

    def place(self, window: Size) -> tuple[float, Box]:
        position, low = self.config.screen_position, self.preferences.low_reach
        self._plan: FloorPlan = floor_plan(window, position, low, len(self._panel.extras()))
        return self._plan.unit, self._plan.game

    def handle(self, intent: Intent) -> bool:
        return self._attendant.handle(intent)

    def update(self, seconds: float) -> None:
        self._lock.update(seconds)
        self._attendant.update(seconds, in_use=not self._resting)
        self._meter.update(seconds, self._attendant.attended)
        self._keep_hours(seconds)
        self._hush()

    def draw_round(self, canvas: Canvas) -> None:
        if self._closed:
            for margin in self._plan.margins:
                canvas.veil(1, margin, "#000000")
            return
        fittings = self._panel.fittings(self._meter.game)
        draw_cabinet(canvas, self._plan, self.config, fittings)

    def draw_over(self, canvas: Canvas) -> None:
        self._attendant.draw(canvas)
