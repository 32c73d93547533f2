"""The close-up of the range: a person shoots in it, and any shot can be played back in it."""

import math
import threading
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property, partial
from itertools import cycle

from game.tom_swift.events import ShotFired
from game.tom_swift.gun import Hole, Outcome, Shot
from game.tom_swift.gun.hands import sweet_spots
from game.tom_swift.range import console, layout, scenery, wording
from game.tom_swift.range.controls import Controls, Pulling, Setting, Sliding
from game.tom_swift.range.layout import HEADER, SCALE, on_screen
from game.tom_swift.range.lifting import LEAST_TILT
from game.tom_swift.range.playback import LEVEL, Playback, refire
from game.tom_swift.setup import Setup
from game.ui import widgets
from game.ui.animation import Script, Tween
from game.ui.app import App
from game.ui.bar import Prompt
from game.ui.board import Board, Offer, Offers, Sprite
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point, lerp
from game.ui.intents import Action, Device, Intent
from game.ui.targets import Target
from game.ui.text import Style
from game.ui.theme import BOLD, NAVY, TEXT

_SLOW_MOTION = 0.35
_WORLD_RADIUS = 70
_REHEARSED_SHARES = 5


class CloseUp:
    def __init__(self, app: App, setup: Setup, shoot: Callable[[Shot], object]) -> None:
        """`shoot` is given each shot that a person makes."""
        self.controls = Controls(app, setup.table, self._hand_over)
        self.board = Board(app)
        self._offers: Offers = {
            name: Offer(
                glows=False, gesture=gesture(self.controls), repeats=True, only_by="pointer"
            )
            for name, gesture in (("field", Pulling), ("gun area", Sliding))
        }
        self.aiming = False
        self._app = app
        self._setup, self._table = setup, setup.table
        self._shoot = shoot
        self._player = 0
        self._settings: defaultdict[int, Setting] = defaultdict(Setting)
        self._last_shots: dict[int, Playback] = {}
        self._made: Shot | None = None
        self._by_person = self._lifted_by_hand = False
        self._shown = self._loaded()
        # Loading pymunk would stall a frame, so a thread does it just after the game has opened.
        threading.Timer(0.4, layout.ring_radii, [setup.table]).start()

    def _loaded(self) -> Playback:
        return Playback(self._app.sound, self._table.gun.barrel_length)

    @property
    def outcome(self) -> Outcome | None:
        """Of the shot being played, once the marble has dropped or stopped."""
        return self._shown.outcome

    def reset(self, player: int = 0, *, aiming: bool = False) -> None:
        """Load the gun as a player last left it, dropping any gesture or half-played shot."""
        if aiming and not self.aiming:
            self._app.sound.play("marble_load")
        self._app.sound.stop_loop()
        self._player, self.aiming, self._made = player, aiming, None
        self._by_person = aiming
        self.controls.let_go()
        self.controls.setting = self._settings[player]
        self._shown = self._loaded()

    def recall(self, player: int, fired: ShotFired | None) -> None:
        """Take a player's last shot from the history, however the game was brought here."""
        self._settings.pop(player, None)
        self._last_shots.pop(player, None)
        if fired:
            flight = refire(self._table, fired.shot, fired.wobble, fired.outcome)
            self._last_shots[player] = self._loaded()
            self._last_shots[player].jump_to_end(flight)
            tilt = max(LEAST_TILT, round(flight.poses[-1].tilt))
            self._settings[player] = Setting(fired.shot.place, fired.shot.aim, tilt)

    # A person's shot.

    @property
    def animating(self) -> bool:
        return self.aiming and self.controls.moving

    def handle(self, intent: Intent) -> bool:
        return self.aiming and self.controls.handle(intent)

    def update(self, seconds: float) -> None:
        if self.aiming:
            self.controls.update(seconds)
        # The controls may just have let the marble go.
        if self.aiming:
            before, lift = self._shown.pose, self.controls.lift
            self._shown.tip_to(lift.pose if lift else LEVEL)
            if self._shown.pose != before:
                self._app.redraw()

    def _hand_over(self, shot: Shot) -> None:
        if self.aiming:
            self.aiming, self._made = False, shot
            self._lifted_by_hand = self.controls.lift is not None
            self.controls.let_go()
            self._shoot(shot)

    def prompt(self) -> Prompt:
        last = self._last_shots.get(self._player)
        detail = (
            wording.last_shot(self._setup, last.outcome, last.pose.tilt)
            if last and last.outcome
            else ""
        )
        return wording.prompt(self._app, self.controls)._replace(detail=detail)

    # Playing a shot back.

    def play(
        self,
        shot: Shot,
        wobble: int | None,
        outcome: Outcome,
        player: int = 0,
        slow: bool = False,
        landed: Callable[[], object] = lambda: None,
    ) -> Script:
        """Show a shot from its aiming to its verdict, less any part that a person just did.

        `landed` is called as the verdict appears.
        """
        flight = refire(self._table, shot, wobble, outcome)
        pace = _SLOW_MOTION if slow else 1.0
        just_made = shot == self._made
        self._made = None
        if not just_made:
            self.reset(player)
            self._app.sound.play("marble_load")
            yield from self._take_aim(shot)
        shown = self._shown
        if not (just_made and self._lifted_by_hand):
            yield shown.lift(flight, pace)
        shown.pose = flight.poses[-1]
        if flight.path:
            yield shown.roll(flight, pace)
        yield from shown.come_to_rest(outcome)
        self._last_shots[player] = shown
        landed()
        yield from shown.tell(hit=outcome.hole is not None)

    def _take_aim(self, shot: Shot) -> Script:
        setting = self.controls.setting
        start = replace(setting)

        def swing(share: float) -> None:
            setting.place = lerp(start.place, shot.place, share)
            setting.aim = lerp(start.aim, shot.aim, share)

        yield Tween(0.45, swing)
        yield 0.1

    # Drawing.

    def draw(
        self,
        canvas: Canvas,
        heading: str = "",
        note: str = "",
        seat: int | None = None,
        lit: Hole | None = None,
    ) -> None:
        """Fill the table's part of the screen. `lit` is a hole to draw the eye to."""
        self.board.show(self._sprites(lit))
        self.board.offers = self._offers if self.aiming else {}
        self.board.draw(canvas)
        self._draw_header(canvas, heading, note, seat)
        self._draw_console(canvas)
        if self.aiming:
            self._draw_gesture(canvas)
            if not canvas.attention.inspecting:
                lift = wording.lift_button(self.controls)
                fire = Target(lift.id, layout.FIELD, lift.label, lift.action, decides=True)
                canvas.shortcuts[Action.SPACE] = fire
        if self.outcome:
            scenery.callout(canvas, self._setup, self.outcome, self._shown.told)

    def rehearse(self, canvas: Canvas) -> None:
        """Make one more part of the picture, so that the close-up opens with no stall."""
        canvas.rehearse(next(self._parts))

    @cached_property
    def _parts(self) -> Iterator[Callable[[Canvas], None]]:
        def draw_sprites(first: int, canvas: Canvas) -> None:
            for sprite in list(self._sprites(None))[first::_REHEARSED_SHARES]:
                canvas.art(sprite.face, sprite.box)

        return cycle(
            [
                *(partial(draw_sprites, first) for first in range(_REHEARSED_SHARES)),
                partial(console.tilt_guide, setup=self._setup),
                partial(console.instructions, device=None),
                self._draw_console,
            ]
        )

    @cached_property
    def _fittings(self) -> list[Sprite]:
        return list(scenery.fittings(self._setup))

    def _sprites(self, lit: Hole | None) -> Iterator[Sprite]:
        gun, setting, shown = self._table.gun, self.controls.setting, self._shown
        yield from self._fittings
        if lit:
            yield scenery.halo(lit)
        if self.outcome and self.outcome.hole:
            yield scenery.burst(self.outcome.hole, shown.told)
        if shown.marble:
            yield Sprite("trail", scenery.Trail(tuple(shown.dots)), (1, 1))
        else:
            if last := self._last_shots.get(self._player):
                yield Sprite(
                    "trail", scenery.Trail(tuple(last.dots), last.marble), (1, 1), alpha=0.5
                )
            yield Sprite("aim", scenery.AimLine(setting.aim), (1, 1), setting.muzzle)
        yield scenery.gun(setting)
        rolled = shown.pose.rolled
        in_barrel = layout.ahead(setting.muzzle, setting.aim, (rolled - gun.barrel_length) * SCALE)
        marble = scenery.Marble((rolled + shown.travelled) / gun.marble_radius, shown.sunk)
        yield Sprite(
            "marble", marble, (2 * gun.marble_radius * SCALE + 1,) * 2, shown.marble or in_barrel
        )

    def _draw_header(self, canvas: Canvas, heading: str, note: str, seat: int | None) -> None:
        room = HEADER
        if seat is not None:
            widgets.emblem(canvas, seat, (room.x + 46, room.centre[1]), 88)
            room = Box(room.x + 112, room.y, room.w - 112, room.h)
        title = room._replace(h=66) if note else room
        canvas.text(heading, title, Style(52, NAVY, BOLD, "left"))
        canvas.text(
            note, Box(room.x, room.y + 68, room.w, 60), Style(28, NAVY, TEXT, "left", "top")
        )

    def _draw_console(self, canvas: Canvas) -> None:
        controls, device = self.controls, self._app.device
        wanted = None
        if self.aiming and (controls.lift or controls.pulling):
            wanted = controls.pull
        elif self.aiming and not controls.by_pulling:
            wanted = controls.setting.tilt
        shown = self._shown
        console.barrel(
            canvas, self._table.gun, shown.pose, shown.marble is None, wanted, controls.setting.aim
        )
        if self.aiming and controls.by_taps and device in (Device.MOUSE, Device.TOUCH):
            console.tap_buttons(canvas, controls)
        else:
            console.instructions(canvas, device if self._by_person else None)
        console.tilt_guide(canvas, self._setup)

    def _draw_gesture(self, canvas: Canvas) -> None:
        controls = self.controls
        pointer, aim = controls.pointer, controls.setting.aim
        if pointer and (controls.pulling or controls.lift):
            scenery.ruler(canvas, pointer, aim, controls.pull, self._good_tilt(pointer))
        elif controls.by_pulling and self._player not in self._last_shots:
            example = self._table.holes["75"]
            spot = pointer or on_screen(example.centre)
            aim = aim if pointer else example.bearing()
            scenery.pull_hint(canvas, spot, aim, self._good_tilt(spot))
        if pointer:
            scenery.sight(canvas, pointer)

    def _good_tilt(self, spot: Point) -> float | None:
        """What the hit map suggests for the hole whose world a spot lies on, if it does."""
        for name, hole in self._table.holes.items():
            if math.dist(spot, on_screen(hole.centre)) < _WORLD_RADIUS:
                return sweet_spots()[name].tilt
        return None
