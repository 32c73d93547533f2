"""The duel on the range's close-up, with a panel for each player above it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property

from game.engine.language import tr, trn
from game.engine.rules import Event
from game.engine.session import Session
from game.tom_swift.duel import events, narration
from game.tom_swift.duel.state import Duel
from game.tom_swift.glossary import hole_names
from game.tom_swift.gun import Shot
from game.tom_swift.gun.things import along
from game.tom_swift.range import wording
from game.tom_swift.range.art import ART, DEEP_RED, THEME
from game.tom_swift.range.close_up import CloseUp
from game.tom_swift.range.layout import FIELD
from game.tom_swift.range.load import Load
from game.tom_swift.range.playback import Fired
from game.tom_swift.range.scenery import FITTED, Dots
from game.ui.animation import Script
from game.ui.app import App
from game.ui.bar import Prompt
from game.ui.board import Layer, Sprite
from game.ui.canvas import Canvas, Drawing
from game.ui.coach import Lesson
from game.ui.faces import Words
from game.ui.game_screen import GameScreen, Mark
from game.ui.geometry import Box, Point
from game.ui.intents import Intent
from game.ui.pictures import Picture
from game.ui.plates import Finish
from game.ui.portraits import Mood
from game.ui.reading import Place, sentences
from game.ui.seat_panel import SeatPanels
from game.ui.shell_links import MatchOptions
from game.ui.text import Style
from game.ui.theme import NAVY, SPACE_AGE, SPACE_AGE_ITALIC, WHITE

_PANELS = SeatPanels(Box(508, 20, 1384, 112), widest=520, reserved=78)
_ON_PANEL = Layer.PANELS + 1
_A_FRAME = 1 / 60


class DuelScreen(GameScreen[Shot, Duel]):
    theme = THEME
    has_slow_motion = True

    def __init__(
        self,
        app: App,
        session: Session[Shot, Duel],
        options: MatchOptions,
        play: Callable[[Shot], None],
    ) -> None:
        super().__init__(app, session, options, play)
        setup = self.view.setup
        self.range = CloseUp(app, setup.table, hole_names(setup.numbers.hole_points), play)
        self.range.finish_pays = setup.numbers.hole_points.get("finish")

    def own_pictures(self) -> Sequence[Picture]:
        return [*self.range.scenery.pictures(), *_PANELS.pictures(self.session.seats)]

    def rehearsals(self) -> Iterable[Drawing]:
        return [*_PANELS.rehearsals(self.session.seats), *self.range.rehearsals()]

    # The table.

    def lay_out(self, view: Duel) -> Iterator[Sprite]:
        players = zip(view.scores, view.left, self.portraits(), strict=True)
        for seat, (score, left, portrait) in enumerate(players):
            box, active = _PANELS.box(seat, len(view.scores)), seat in (view.winners or [view.seat])
            tip = trn("{n} marble left.", "{n} marbles left.", left)
            yield from _PANELS.sprites(seat, self.session.seats, active, tip, portrait)
            figure = Words(str(score), Style(40, DEEP_RED, SPACE_AGE_ITALIC, "right"))
            spot = Box(box.right - 94, box.y + 56, 82, 50)
            yield Sprite.filling(("score", seat), figure, spot, _ON_PANEL)
            if (waiting := view.in_rings(seat)) and not view.over:
                words = Words(f"+{waiting}", Style(24, NAVY, SPACE_AGE, "right"))
                spot = Box(box.right - 78, box.y + 16, 66, 34)
                yield Sprite.filling(("rings", seat), words, spot, _ON_PANEL)
            for number in range(left):
                at = box.x + 104 + 31 * number, box.bottom - 30
                marble = f"{ART}/marble_{seat}"
                yield Sprite(("left", seat, number), marble, (28, 28), at, _ON_PANEL)
        if view.over:
            at = FIELD.centre[0], FIELD.y + 50
            yield self.show.caption("verdict", self.verdict(), at, size=52, fill=DEEP_RED)

    @cached_property
    def _rings(self) -> Sprite:
        setup, show = self.view.setup, self.range.scenery.camera.show
        centres = (hole.centre for hole in setup.table.holes.values())
        spots = (
            show(along(at, turn, setup.numbers.ring))
            for at in centres
            for turn in range(0, 360, 12)
        )
        on_tray = tuple(filter(self.range.scenery.tray.holds, spots))
        return Sprite(
            "rings", Dots(on_tray, (7, 7), Finish(WHITE, 4, NAVY, 1)), (1, 1), layer=FITTED
        )

    def _load(self, teaching: bool = False) -> Load:
        view = self.view
        owners = tuple(marble.seat for marble in view.lying)
        load = Load(view.deal, view.setup.help(view.seat), view.seat, teaching, owners=owners)
        return load._replace(empty=not view.left[view.seat])

    def arrived(self) -> None:
        seat = self.view.seat
        shots = (each for each in self.session.history() if isinstance(each, events.ShotFired))
        last = next((Fired.of(each) for each in shots if each.seat == seat), None)
        self.range.recall(seat, last)
        load = self._load(teaching=self.options.guided and last is None)
        self.range.load(load, aiming=self.session.deciding is not None)

    # Showing what happens.

    def animate(self, event: Event) -> Script:
        show = self.show
        if isinstance(event, events.ShotFired):
            yield from self._show_shot(event)
        elif isinstance(event, events.RingsCounted):
            for marble in self.view.lying:
                if points := self.view.ring_value(marble.at):
                    yield from show.say(f"+{points}", self._above(marble.at), "token", 0.8, size=36)
        elif isinstance(event, events.Cleared):
            at = self._above(self.view.lying[event.marbles[0]].at)
            yield from show.say(tr("In the way: taken off"), at, "tile_lift", 0.9)
        elif isinstance(event, events.SecondMarbleGiven):
            yield from show.say(tr("Have a second marble."), FIELD.centre, "token", 0.9, size=36)
        show.advance()
        # Changing the panels and the gun in one frame would make it a long one.
        yield _A_FRAME
        self.range.load(self._load())
        if isinstance(event, events.Scored):
            x, _ = _PANELS.box(event.seat, len(self.names)).centre
            yield from show.say(f"+{event.points}", (x, 176), "token", 0.6, size=36)

    def _show_shot(self, event: events.ShotFired) -> Script:
        knocked = any(rest.hole for rest in event.outcome.others)
        verdict = wording.Verdict(tr("Knocked in!"), hit=True) if knocked else None
        fired, load = Fired.of(event), self._load()
        yield from self.range.play(fired, load, slow=self.options.slow_motion, verdict=verdict)
        if knocked and not self.options.slow_motion:
            yield from self.range.play(fired, load, slow=True, verdict=verdict)

    def _above(self, at: Point) -> Point:
        x, y = self.range.scenery.camera.show(at)
        return x, y - 56

    def reactions(self, event: Event) -> dict[int, Mood]:
        match event:
            case events.Scored(seat, knocked=knocked):
                rivals: Mood = "shocked" if knocked else "calm"
                return dict.fromkeys(range(len(self.names)), rivals) | {seat: "happy"}
            case events.ShotFired(seat, outcome=outcome) if not outcome.hole:
                return {seat: "shocked" if outcome.miss == "lipped" else "sad"}
        return {}

    def mark(self, event: Event) -> Mark | None:
        if not isinstance(event, events.ShotFired):
            return None
        sunk = bool(event.outcome.hole) or any(rest.hole for rest in event.outcome.others)
        return Mark("target", event.seat, sunk)

    def finale(self) -> Script:
        return self.show.celebrate(FIELD, 2.5, iter(()))

    # Words.

    def describe(self, event: Event) -> str | None:
        return narration.log_line(event, self.view.setup, self.names)

    def teaser(self, event: Event) -> str | None:
        shot = isinstance(event, events.ShotFired)
        return tr("{name} shoots…", name=self.names[self.view.seat]) if shot else None

    def prompt(self, seat: int) -> Prompt:
        return self.range.prompt()

    def standings(self) -> Sequence[str]:
        view, lines = self.view, self.range.ear.standings() if self.range.aiming else []
        for seat, name in enumerate(self.names):
            score = tr("{name} has {points}.", name=name, points=view.scores[seat])
            waiting = 0 if view.over else view.in_rings(seat)
            rings = tr("{points} more in the rings.", points=waiting) if waiting else ""
            left = trn("{n} marble left.", "{n} marbles left.", view.left[seat])
            lines.append(sentences([score, rings, left]))
        return lines

    def stops(self) -> Sequence[Place]:
        return self.range.ear.stops()

    def lessons(self) -> Iterable[Lesson]:
        if self.view.lying:
            words = tr(
                "A marble in a dotted ring is worth half that hole at the end. "
                "Knock any marble in for double, or a rival’s away."
            )
            yield Lesson("lying", words)

    @property
    def lesson_room(self) -> Box:
        """Along whichever rail has fewer holes by it."""
        rooms = (
            Box(FIELD.x + 320, y, FIELD.w - 340, 100) for y in (FIELD.y + 8, FIELD.bottom - 108)
        )
        holes = [rim.inset(0, -30) for rim in self.range.scenery.rims]
        return min(rooms, key=lambda room: sum(map(room.overlaps, holes)))

    # The range.

    @property
    def animating(self) -> bool:
        return self.range.animating

    def update(self, seconds: float) -> None:
        self.range.update(seconds)

    def handle(self, intent: Intent) -> bool:
        return self.range.handle(intent)

    def draw(self, canvas: Canvas) -> None:
        self.range.draw(canvas, extras=[self._rings])
        self.board.draw(canvas)


SCREEN = DuelScreen
