"""The close-up of a range: a person shoots in it, and any shot can be played back in it."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property, lru_cache, partial

from msgspec.structs import replace

from game.engine.language import tr
from game.engine.thinking import Job
from game.tom_swift.gun import Deal, Hole, Range, Setting, Shot
from game.tom_swift.gun.barrel import Pose
from game.tom_swift.gun.deal import lying
from game.tom_swift.gun.goals import hoop_step
from game.tom_swift.gun.settling import find_answers
from game.tom_swift.gun.table import STEP
from game.tom_swift.gun.tilts import speed_from
from game.tom_swift.range import console, gauges, layout, marks, wording
from game.tom_swift.range.controls import Controls
from game.tom_swift.range.ear import Ear
from game.tom_swift.range.gestures import Lifting, Pulling, Sliding
from game.tom_swift.range.help_view import HelpView
from game.tom_swift.range.layout import FIELD, SIDE_PANEL
from game.tom_swift.range.load import Load
from game.tom_swift.range.playback import LEVEL, Fired, Playback, Shown, rumble
from game.tom_swift.range.scenery import DRIFT_STEP, Scenery, frame
from game.tom_swift.range.wording import Verdict
from game.ui import widgets
from game.ui.animation import Script, Together, Tween, linear
from game.ui.app import App
from game.ui.bar import Prompt
from game.ui.board import Board, Layer, Offer, Offers, Sprite
from game.ui.canvas import Canvas, Drawing, Line
from game.ui.geometry import Box, lerp
from game.ui.intents import Action, Device, Intent
from game.ui.picture_cache import workshop
from game.ui.targets import Target
from game.ui.text import Style
from game.ui.theme import CREAM, MUSTARD, NAVY, SPACE_AGE_ITALIC

_SLOW_MOTION = 0.3
_DRIFTS_FOR = 12.0
"""Seconds. Dust settles soon after the last input, so that a waiting screen costs nothing."""


class CloseUp:
    def __init__(
        self, app: App, table: Range, names: Mapping[Hole, str], shoot: Callable[[Shot], object]
    ) -> None:
        """`shoot` is given each shot that a person makes."""
        self.table, self.names, self.scenery = table, dict(names), Scenery(table)
        self.controls = Controls(app, table, self._hand_over)
        self.help = HelpView(self.scenery, self.controls)
        self.ear = Ear(app, table, self.names, self.controls, self.help)
        self.board = Board(app)
        gestures = {"field": Pulling, "gun area": Sliding, "side view": Lifting}
        self._offers: Offers = {
            name: Offer(glows=False, gesture=kind(self.controls), repeats=True, only_by="pointer")
            for name, kind in gestures.items()
        }
        self.aiming = False
        self.finish_pays: int | None = None
        """Set it before the first frame, where the Finish is only one more hole to score in."""
        self.verdict: Verdict | None = None
        """Of the shot being played, once its marbles have dropped or stopped."""
        self._app, self._shoot = app, shoot
        self._last_shots: dict[int, tuple[Playback, Verdict]] = {}
        self._inputs = app.inputs
        self._ribbons = lru_cache(1)(self._lay_ribbons)
        self.load(Load())
        # Loading pymunk and trying out the barrel would stall a frame.
        workshop().submit(speed_from, table.gun, 0)

    def reword(self, names: Mapping[Hole, str]) -> None:
        """In another language."""
        self.names |= names
        vars(self).pop("_fittings", None)
        self._ribbons.cache_clear()

    def load(self, load: Load, *, aiming: bool = False) -> None:
        """Put a marble in the gun, dropping any gesture or half-played shot."""
        if aiming and not self.aiming:
            self._app.sound.play("marble_load")
        self._app.sound.stop_loop()
        self.loaded, self.aiming, self.verdict = load, aiming, None
        self._by_person, self._by_hand, self._slow = aiming, False, False
        self._made: Shot | None = None
        self._shown: Playback | None = None
        self._pose, self._drifted, self._idle = LEVEL, 0.0, 0.0
        self.controls.start_afresh(load.help if aiming else "regular", load.place)
        self.ear.load(load)
        told = aiming and (load.help == "junior" or load.teaching) and not self.table.level
        answers = self.controls.answers
        self._looking = Job(find_answers(self.table, load.deal, answers), 0.35) if told else None

    @property
    def playing(self) -> bool:
        return self._slow or self._shown is not None

    def recall(self, player: int, fired: Fired | None) -> None:
        """Take a player's last shot from the history, however the game was brought here."""
        self._last_shots.pop(player, None)
        if fired:
            shown = Playback(self._app.sound, self.table, fired)
            shown.jump_to_end()
            self._last_shots[player] = shown, wording.verdict(self.names, fired.outcome, fired.deal)

    # A person's shot.

    @property
    def animating(self) -> bool:
        return self.aiming and (self.controls.moving or self._looking is not None)

    def handle(self, intent: Intent) -> bool:
        return self.aiming and self.controls.handle(intent)

    def update(self, seconds: float) -> None:
        if not self.aiming:
            return
        controls, before = self.controls, self._picture
        if self._looking and self._looking.advance(seconds):
            self._looking = None
        self._idle = self._idle + seconds if self._inputs == self._app.inputs else 0
        self._inputs = self._app.inputs
        if self._idle < _DRIFTS_FOR and not self._app.settings.reduced_motion:
            self._drifted += seconds
        controls.update(seconds)
        # The controls may just have let the marble go.
        if self.aiming:
            self._pose = controls.lift.pose if controls.lift else LEVEL
            self.ear.update(seconds)
            rumble(self._app.sound, self.table, self._pose)
            if controls.help == "junior" and controls.pull:
                self._pose = Pose(controls.setting.tilt, 0)
        if self._picture != before:
            self._app.redraw()

    @property
    def _picture(self) -> object:
        return self._pose, self.controls.hand, self._drifted // DRIFT_STEP

    def _hand_over(self, shot: Shot) -> None:
        if self.aiming:
            controls = self.controls
            self.aiming, self._made, self._by_hand = False, shot, controls.lift is not None
            controls.hand, controls.answers = controls.setting, {}
            controls.let_go()
            self._shoot(shot)

    def prompt(self) -> Prompt:
        last, detail = self._last_shots.get(self.loaded.player), ""
        prompt = wording.prompt(self._app, self.controls)
        spoken = [Line(prompt.text, "once"), *(Line(each, "asked") for each in self.ear.lately)]
        if (tilt := self.help.told_tilt()) and (
            self.controls.wheeled or not self.controls.by_pulling
        ):
            detail = tr("For this hole, try a tilt of {tilt}°.", tilt=tilt)
            spoken.append(Line(detail))
        elif last and self.loaded.help != "expert":
            detail = wording.last_shot(last[1], last[0].pose.tilt)
        return prompt._replace(detail=detail, spoken=spoken)

    # Playing a shot back.

    def play(
        self,
        fired: Fired,
        load: Load,
        *,
        slow: bool = False,
        verdict: Verdict | None = None,
        landed: Callable[[], object] = lambda: None,
    ) -> Script:
        """Show a shot from its aiming to its verdict, less any part that a person just did.

        `landed` is called as the verdict appears.
        """
        shown, pace = Playback(self._app.sound, self.table, fired), _SLOW_MOTION if slow else 1.0
        shot, just_made = fired.shot, fired.shot == self._made
        if not just_made:
            self.load(load._replace(deal=fired.deal))
            self._slow = slow
            self._app.sound.play("marble_load")
            early = (shot.release - shown.lift_seconds) % self.table.cycle
            yield self._swing(Setting(shot.place, shot.aim, release=early), 0.55)
        self._made, self._shown = None, shown
        if not self._by_hand:
            lift, clock = shown.lift(pace), self.controls.hand.release
            ahead = (shot.release - clock + 0.01) % self.table.cycle - 0.01
            ready = replace(self.controls.hand, release=clock + ahead)
            yield Together(lift, self._swing(ready, shown.lift_seconds / (0.55 * pace)))
        shown.pose = shown.flight.poses[-1]
        roll = Together(shown.roll(pace, self.ear.pan)) if shown.flight.tracks else Together()
        if just_made:
            roll.add(self.ear.study(fired, shown.flight))
        yield roll
        self._app.sound.stop_loop()
        self.verdict = verdict or wording.verdict(
            self.names, fired.outcome, fired.deal, self._by_hand
        )
        self._last_shots[load.player] = shown, self.verdict
        landed()
        if just_made:
            self.ear.explain()
        yield from shown.tell(self.verdict.hit)

    def _swing(self, to: Setting, seconds: float) -> Tween:
        start = self.controls.hand

        def swing(share: float) -> None:
            ends = ((start.place, to.place), (start.aim, to.aim), (start.release, to.release))
            place, aim, release = (lerp(*pair, share) for pair in ends)
            self.controls.hand = Setting(place, aim, start.tilt, release)

        return Tween(seconds, swing, linear)

    # Drawing.

    def draw(self, canvas: Canvas, lit: Hole | None = None, extras: Iterable[Sprite] = ()) -> None:
        """Fill all but the header and the bar. `lit` is a hole to draw the eye to."""
        self.board.show((*self._sprites(lit), *extras))
        self.board.offers = self._offers if self.aiming else {}
        self.board.draw(canvas)
        self._draw_console(canvas)
        if self.aiming:
            first_shot = self.loaded.player not in self._last_shots
            ribbons = self._ribbons(self.loaded.deal)
            self.help.draw(canvas, ribbons, first_shot, touch=self._app.device is Device.TOUCH)
            if self.table.movers:
                console.clock_buttons(canvas, self.controls)
            if not canvas.attention.inspecting:
                lift = wording.lift_button(self.controls)
                fire = Target(lift.id, FIELD, lift.label, lift.action, decides=True)
                canvas.shortcuts[Action.SPACE] = fire
        if self._slow:
            style, at = Style(30, CREAM, SPACE_AGE_ITALIC), (FIELD.x + 150, FIELD.y + 44)
            widgets.pill(canvas, tr("Slow motion").upper(), at, style, NAVY, MUSTARD)
        if self.verdict and (shown := self._shown):
            outcome = shown.fired.outcome
            sunk = (rest.at for rest in outcome.others if rest.hole and not outcome.hole)
            at = self.scenery.camera.show(next(sunk, outcome.rest))
            marks.callout(canvas, self.verdict, at, shown.told)

    def rehearsals(self) -> Iterator[Drawing]:
        """So that the close-up opens, and gives its first verdicts, with no stall."""

        def draw_the_rest(canvas: Canvas) -> None:
            for sprite in self._sprites(None):
                sprite.draw(canvas)

        yield from (sprite.draw for sprite in (*self._fittings, *self._ribbons(self.loaded.deal)))
        yield from (draw_the_rest, self._draw_console)
        for verdict in wording.usual_verdicts(self.names):
            yield partial(marks.callout, verdict=verdict, at=FIELD.centre, shown=1)

    @cached_property
    def _fittings(self) -> list[Sprite]:
        tray, line = self.scenery.tray, self.scenery.camera.origin[0] + 24
        areas = {
            "gun area": (tray._replace(w=line - tray.x), tr("The gun’s own area")),
            "field": (Box(line, tray.y, tray.right - line, tray.h), tr("The range")),
            "side view": (SIDE_PANEL, tr("The gun from the side")),
        }
        places = (
            Sprite.filling(name, None, box, Layer.SCENERY).explained(words)
            for name, (box, words) in areas.items()
        )
        return [*frame(), *places, *self.scenery.still()]

    def _lay_ribbons(self, deal: Deal) -> list[Sprite]:
        return list(self.scenery.ribbons(self.names, lying(self.table, deal), self.finish_pays))

    @cached_property
    def _rings(self) -> list[Sprite]:
        return list(self.scenery.rings())

    def _sprites(self, lit: Hole | None) -> Iterator[Sprite]:
        scenery, setting, shown, load = (
            self.scenery,
            self.controls.setting,
            self._shown,
            self.loaded,
        )
        step = shown.step if shown else None
        rolled = (step or 0) * STEP
        yield from self._fittings
        yield from self._ribbons(load.deal)
        if load.help != "expert":
            yield from self._rings
        yield from scenery.drift(load.deal, self._drifted + rolled)
        clock = shown.fired.shot.release + rolled if shown and step else setting.release
        yield from scenery.movers(clock)
        for number, hoop in enumerate(self.table.hoops):
            entered = hoop_step(shown.flight.path, hoop) if shown and step else None
            yield scenery.hoop(number, hoop, entered is not None and entered <= (step or 0))
        if lit and not self.verdict:
            yield scenery.halo(lit)
        if shown and self.verdict and self.verdict.hit:
            yield from (scenery.burst(hole, shown.told) for hole in sorted(shown.holes))
        if shown and step is not None:
            yield Sprite("trail", self._trail(shown), (1, 1), layer=Layer.PIECES - 1)
        else:
            if (last := self._last_shots.get(load.player)) and load.help == "regular":
                trail = self._trail(last[0], ended=True)
                yield Sprite("trail", trail, (1, 1), layer=Layer.PIECES - 1, alpha=0.5)
            if self.aiming:
                yield from self.help.sprites(load.deal)
        yield scenery.gun(setting.place, setting.aim)
        yield from self._marbles()

    def _trail(self, shown: Playback, ended: bool = False) -> marks.Trail:
        camera, path = self.scenery.camera, shown.flight.path
        return marks.Trail(shown.trail(camera), camera.show(path[-1]) if ended and path else None)

    @property
    def _barrel(self) -> Pose:
        return self._shown.pose if self._shown else self._pose

    @property
    def _pictures_of_marbles(self) -> list[str]:
        owners = self.loaded.owners
        own = "marble" if owners is None else f"marble_{self.loaded.player}"
        prizes = ["marble_prize"] * len(self.table.marbles)
        return [own, *prizes, *(f"marble_{seat}" for seat in owners or ())]

    def _marbles(self) -> Iterator[Sprite]:
        gun, setting, rolled = self.table.gun, self.controls.setting, self._barrel.rolled
        if self._shown and self._shown.step is not None:
            marbles = list(self._shown.marbles())
        else:
            seat = layout.ahead((0, setting.place), setting.aim, rolled - gun.barrel_length)
            marbles = [Shown(seat, rolled), *map(Shown, lying(self.table, self.loaded.deal))]
        size = self.scenery.square(2 * gun.marble_radius + 0.05)
        for number, (marble, picture) in enumerate(
            zip(marbles, self._pictures_of_marbles, strict=False)
        ):
            if number == 0 and self.loaded.empty:
                continue
            face = marks.Marble(picture, marble.travelled / gun.marble_radius, marble.sunk)
            at = self.scenery.camera.show(marble.at)
            yield Sprite(("marble", number), face, size, at, Layer.PIECES + 1)

    def _draw_console(self, canvas: Canvas) -> None:
        controls, device, figures = self.controls, self._app.device, self.loaded.help != "expert"
        wanted = None
        if self.aiming and (controls.lift or controls.held):
            wanted = self._barrel.tilt if controls.help == "junior" else controls.pull
        elif self.aiming and (controls.wheeled or not controls.by_pulling):
            wanted = controls.setting.tilt
        loaded = not self.loaded.empty and (self._shown is None or self._shown.step is None)
        marble = self._pictures_of_marbles[0] if loaded else None
        console.barrel(canvas, self.table.gun, self._barrel, marble, wanted)
        if figures:
            tilt = self._barrel.tilt if wanted is None else wanted
            console.readings(canvas, tilt, controls.grain, controls.setting.aim)
        if self.aiming and controls.by_pulling and not (controls.held or controls.lift):
            console.grip(canvas, strong=controls.pinned and not controls.wheeled)
        if self.aiming and controls.by_taps and device in (Device.MOUSE, Device.TOUCH):
            console.tap_buttons(canvas, controls)
        else:
            canvas.steady(console.instructions, device if self._by_person else None)
        gauges.draw(canvas, self.table, self.loaded.deal, figures)
