"""The ranges of one match: which is on show, whose shot it is, and the words over it."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice

from game.engine.language import tr
from game.engine.session import Session
from game.tom_swift import events, glossary
from game.tom_swift.board import Area
from game.tom_swift.moves import Move
from game.tom_swift.range import console
from game.tom_swift.range.close_up import CloseUp
from game.tom_swift.range.layout import HEADER
from game.tom_swift.range.load import Load
from game.tom_swift.range.playback import Fired
from game.tom_swift.screen import panels
from game.tom_swift.view import View
from game.ui.animation import Script
from game.ui.app import App
from game.ui.canvas import Canvas, Drawing
from game.ui.geometry import Box
from game.ui.pictures import Picture
from game.ui.portraits import every_portrait
from game.ui.shell_links import MatchOptions
from game.ui.theme import SEAT_INKS

_PORTRAIT = Box.around((HEADER.right - 66, HEADER.centre[1]), 112)
_PEEK = Box(HEADER.right - 200, HEADER.y + 32, 190, 66)
SECRETS = Box(HEADER.right - 540, HEADER.bottom + 14, 520, 380)


class Shooting:
    def __init__(
        self,
        app: App,
        session: Session[Move, View],
        options: MatchOptions,
        play: Callable[[Move], None],
    ) -> None:
        self._session, self._options = session, options
        setup = session.view.setup
        names = glossary.hole_names(setup.numbers.hole_points)
        areas: list[Area | None] = [None, *setup.world_ranges]
        self.ranges = {area: CloseUp(app, setup.range_in(area), names, play) for area in areas}
        self._area: Area | None = None
        for close_up in self.ranges.values():
            close_up.ear.briefing = self._note

    @property
    def range(self) -> CloseUp:
        return self.ranges[self._area]

    @property
    def _next(self) -> CloseUp:
        """The range where the next shot would be taken."""
        return self.ranges[self._session.view.range_area]

    def pictures(self) -> list[Picture]:
        portraits = every_portrait(self._session.seats, _PORTRAIT.inset(5).size)
        return [*self._next.scenery.pictures(), *portraits]

    def rehearsals(self) -> Iterator[Drawing]:
        yield from self._next.rehearsals()
        for seat in range(len(self._session.seats)):
            yield partial(self._draw_header, seat=seat, portrait=None)

    def turn_to(self, area: Area | None) -> None:
        if area != self._area:
            self.range.load(Load())
            self._area = area

    def stand(self, aiming: bool) -> None:
        """Load the gun for whoever is to move."""
        view, seat = self._session.view, self._session.view.to_move or 0
        if view.phase == "shoot":
            self.turn_to(view.range_area)
            self.range.recall(seat, self._last_shot(seat))
        self.range.load(self._load(seat), aiming=aiming)

    def play(self, shot: events.ShotFired, landed: Callable[[], object]) -> Script:
        self.turn_to(shot.area)
        load, slow = self._load(shot.seat), self._options.slow_motion
        return self.range.play(Fired.of(shot), load, slow=slow, landed=landed)

    def _last_shot(self, seat: int) -> Fired | None:
        shots = (each for each in self._session.history() if isinstance(each, events.ShotFired))
        return next((Fired.of(s) for s in shots if (s.seat, s.area) == (seat, self._area)), None)

    def _load(self, seat: int) -> Load:
        view = self._session.view
        teaching = self._options.guided and self._last_shot(seat) is None
        return Load(view.deal, view.setup.help(seat), seat, teaching)

    def draw(self, canvas: Canvas, portrait: str) -> None:
        """`portrait` is the shooter's. It gives way to Peek when their total bears on the shot."""
        self.range.draw(canvas, "finish" if self._can_finish else None)
        self._draw_header(canvas, self._session.view.to_move or 0, portrait)

    def _draw_header(self, canvas: Canvas, seat: int, portrait: str | None) -> None:
        last_shots = self._session.view.last_shots
        if (self._can_finish or last_shots) and self._session.deciding is not None:
            panels.draw_peek_button(canvas, seat, corner := _PEEK, size=28)
        else:
            canvas.disc(_PORTRAIT.centre, _PORTRAIT.w / 2, SEAT_INKS[seat])
            canvas.art(portrait, (corner := _PORTRAIT).inset(5))
        room = HEADER._replace(w=corner.x - HEADER.x - 12)
        canvas.steady(console.header, self._heading(seat), self._note(), seat, room)

    def _heading(self, seat: int) -> str:
        name, lately = self._session.seats[seat].name, islice(self._session.history(), 2)
        if any(each == events.SecondMarbleGiven(seat) for each in lately):
            return tr("{name}’s second marble", name=name)
        if self._session.view.last_shots:
            return tr("{name}’s last shot", name=name)
        return tr("{name}’s shot", name=name)

    @property
    def _can_finish(self) -> bool:
        view = self._session.view
        return view.hands[view.to_move or 0].assembled and not view.last_shots

    def _note(self) -> str:
        points = self._session.view.setup.numbers.hole_points["finish"]
        if self._can_finish:
            return tr(
                "The Finish pays {points} and ends the game. "
                "The highest total wins, whoever finishes.",
                points=points,
            )
        if self._area:
            place = tr(self.range.table.name)
            return tr("{place}: each hole pays its number in Score Cards.", place=place)
        return tr(
            "Each hole pays its number in Score Cards. The Finish pays {points}.", points=points
        )
