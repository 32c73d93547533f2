"""The close-up of the range: a person shoots in it, and any shot can be played back in it."""

import math
from collections import defaultdict, deque
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from game.tom_swift.gun import Flight, Hole, Outcome, Shot, Table, load_table
from game.tom_swift.gun.barrel import BARREL_LENGTH, Pose
from game.tom_swift.gun.hands import sweet_spots
from game.tom_swift.gun.table import STEP
from game.tom_swift.range import console, layout, scenery
from game.tom_swift.range.controls import Controls, Setting
from game.tom_swift.range.layout import HEADER, SCALE, on_screen
from game.tom_swift.range.playback import refire, verdict
from game.ui import widgets
from game.ui.animation import Script, Tween, linear
from game.ui.bar import Button, Prompt
from game.ui.canvas import Canvas
from game.ui.geometry import TABLE, Box, Point, between, lerp
from game.ui.intents import Device, Intent
from game.ui.stage import Stage
from game.ui.text import Style
from game.ui.theme import BOLD, NAVY, TEXT

BACKDROP = scenery.BACKDROP

# Simulated seconds to a real one. At life speed a whole shot is over in a blink.
_LIFT_PACE, _ROLL_PACE, _SLOW_MOTION = 0.55, 0.7, 0.35
_LOUDEST_SPEED = 70
_KNOCKS = {"rail": "marble_rail", "peg": "marble_peg", "skip": "marble_rim", "lip": "marble_rim"}
_WORLD_RADIUS = 70
_LEVEL = Pose(0, 0)


class _LastShot(NamedTuple):
    dots: Sequence[Point]
    outcome: Outcome
    tilt: float


class RangeView:
    def __init__(self, stage: Stage, table: Table, shoot: Callable[[Shot], object]) -> None:
        """`shoot` is given each shot that a person makes."""
        self.controls = Controls(stage, table, self._hand_over)
        self.aiming = False
        self._stage = stage
        self._table = table
        self._shoot = shoot
        self._player = 0
        self._settings: defaultdict[int, Setting] = defaultdict(Setting)
        self._last_shots: dict[int, _LastShot] = {}
        self._made: Shot | None = None
        self._by_person = self._lifted_by_hand = False
        self._clear()

    def _clear(self) -> None:
        self._pose = _LEVEL
        self._marble: Point | None = None
        """On the screen, once it has left the barrel."""
        self._travelled = self._sunk = self._told = 0.0
        self._dots: Sequence[Point] = ()
        self.outcome: Outcome | None = None
        """Of the shot being played, once the marble has dropped or stopped."""

    def reset(self, player: int = 0, *, aiming: bool = False) -> None:
        """Load the gun as a player last left it, dropping any gesture or half-played shot."""
        if aiming and not self.aiming:
            self._stage.sound.play("marble_load")
        self._stage.sound.stop_loop()
        self._player, self.aiming, self._made = player, aiming, None
        self._by_person = aiming
        self.controls.let_go()
        self.controls.setting = self._settings[player]
        self._clear()

    # A person's shot.

    @property
    def animating(self) -> bool:
        return self.aiming and self.controls.moving

    def handle(self, intent: Intent) -> bool:
        return self.aiming and self.controls.handle(intent)

    def update(self, seconds: float) -> None:
        if not self.aiming:
            return
        self.controls.update(seconds)
        if self.aiming:
            before, lift = self._pose, self.controls.lift
            self._pose = lift.pose if lift else _LEVEL
            self._rumble(self._pose.rolled / BARREL_LENGTH * _LOUDEST_SPEED / 2)
            if self._pose != before:
                self._stage.redraw()

    def _hand_over(self, shot: Shot) -> None:
        if self.aiming:
            self.aiming, self._made = False, shot
            self._lifted_by_hand = self.controls.lift is not None
            self.controls.let_go()
            self._shoot(shot)

    def prompt(self) -> Prompt:
        controls, device = self.controls, self._stage.device
        lift = Button(f"Lift to {controls.setting.tilt:.0f}°", controls.lift_to_setting, "up")
        detail = self._last_shot_in_words()
        if controls.by_pulling:
            words = "Press on a hole and pull back to raise the barrel."
            if controls.pulling or controls.lift:
                words = "Pull back! The marble leaves by itself as the barrel rises."
            return Prompt(words, Button("Use buttons", self._swap_controls), detail, urgent=False)
        if device is Device.KEYBOARD:
            return Prompt("Aim and set the tilt with the arrows, then press Space.", lift, detail)
        if device is Device.GAMEPAD:
            words = "Aim with the stick, then squeeze a trigger. X reaches the bar."
            if controls.by_taps:
                words = "Aim and set the tilt on the pad, then press A. X reaches the bar."
            return Prompt(words, lift, detail)
        chosen_here = not self._stage.settings.steady_hand
        others = [Button("Pull by hand", self._swap_controls)] if chosen_here else []
        return Prompt("Tap a hole to aim, set the tilt, then lift.", lift, detail, others)

    def _swap_controls(self) -> None:
        self._stage.sound.play("click")
        self.controls.let_go()
        self.controls.wants_buttons = not self.controls.wants_buttons

    def _last_shot_in_words(self) -> str:
        if last := self._last_shots.get(self._player):
            headline, advice = verdict(last.outcome)
            told = f"{headline}. {advice}." if advice else headline
            return f"Your last shot left at a tilt of {last.tilt:.0f}°. {told}"
        return ""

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
            self._stage.sound.play("marble_load")
            yield from self._take_aim(shot)
        if not (just_made and self._lifted_by_hand):
            yield self._lift(flight, pace)
        self._pose = flight.poses[-1]
        if flight.path:
            yield self._roll(flight, pace)
        self._stage.sound.stop_loop()
        self._last_shots[player] = _LastShot(self._dots, outcome, self._pose.tilt)
        if outcome.hole:
            yield from self._drop(outcome)
        self.outcome = outcome
        landed()
        self._stage.sound.play("chime" if outcome.hole else "setback", 1 if outcome.hole else 0.5)
        yield Tween(0.3, lambda share: setattr(self, "_told", share), linear)
        yield 0.6 if outcome.hole else 0.9

    def _take_aim(self, shot: Shot) -> Script:
        setting = self.controls.setting
        start = replace(setting)

        def swing(share: float) -> None:
            setting.place = lerp(start.place, shot.place, share)
            setting.aim = lerp(start.aim, shot.aim, share)

        yield Tween(0.45, swing)
        yield 0.1

    def _lift(self, flight: Flight, pace: float) -> Tween:
        last = len(flight.poses) - 1

        def show(share: float) -> None:
            self._pose = flight.poses[round(share * last)]
            self._rumble(self._pose.rolled / BARREL_LENGTH * _LOUDEST_SPEED / 2)

        return Tween(last * STEP / (_LIFT_PACE * pace), show, linear, essential=True)

    def _roll(self, flight: Flight, pace: float) -> Tween:
        path, last = flight.path, len(flight.path) - 1
        dots, unheard = scenery.trail_dots(path), deque(flight.contacts)

        def show(share: float) -> None:
            part, whole = math.modf(share * last)
            here, there = path[int(whole)], path[min(last, int(whole) + 1)]
            spot = on_screen(between(here, there, part))
            self._travelled += math.dist(self._marble or spot, spot) / SCALE
            self._marble = spot
            self._dots = [dot for step, dot in dots if step <= whole]
            self._rumble(math.dist(here, there) / STEP)
            while unheard and unheard[0].time <= whole * STEP:
                contact = unheard.popleft()
                if sound := _KNOCKS.get(contact.kind):
                    self._stage.sound.play(sound, 0.3 + contact.speed / _LOUDEST_SPEED)

        return Tween(last * STEP / (_ROLL_PACE * pace), show, linear, essential=True)

    def _drop(self, outcome: Outcome) -> Script:
        centre = on_screen(outcome.rest)
        rim = self._marble or centre

        def sink(share: float) -> None:
            self._marble, self._sunk = between(rim, centre, min(1, 2 * share)), share

        self._stage.sound.play("marble_drop")
        yield Tween(0.18, sink, linear)

    def _rumble(self, speed: float) -> None:
        self._stage.sound.loop("marble_rumble", speed / _LOUDEST_SPEED)

    # Drawing.

    @staticmethod
    def preload(canvas: Canvas) -> None:
        """Get ready, unseen, all that would stall the close-up's first frame."""

        def rehearse(unseen: Canvas) -> None:
            scenery.fittings(unseen, load_table())
            console.barrel(unseen, _LEVEL, True, None, 0)
            console.instructions(unseen, None)
            console.tilt_guide(unseen)
            unseen.cover(TABLE)

        scenery.preload(canvas)
        canvas.layer("range rehearsal", Box(0, 0, 1, 1), rehearse, alpha=0)

    def draw(
        self,
        canvas: Canvas,
        heading: str = "",
        note: str = "",
        seat: int | None = None,
        lit: Hole | None = None,
    ) -> None:
        """Fill the table's part of the screen. `lit` is a hole to draw the eye to."""
        hit = self.outcome.hole if self.outcome else None
        scenery.tray(canvas, self._table, lit, (hit, self._told) if hit else None)
        self._draw_header(canvas, heading, note, seat)
        self._draw_console(canvas)
        self._draw_gun_and_marble(canvas)
        if self.aiming:
            self._draw_gesture(canvas)
        if self.outcome:
            scenery.callout(canvas, self.outcome, self._told)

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
        controls, device = self.controls, self._stage.device
        wanted = None
        if self.aiming and (controls.lift or controls.pulling):
            wanted = controls.pull
        elif self.aiming and not controls.by_pulling:
            wanted = controls.setting.tilt
        console.barrel(canvas, self._pose, self._marble is None, wanted, controls.setting.aim)
        if self.aiming and controls.by_taps and device in (Device.MOUSE, Device.TOUCH):
            console.tap_buttons(canvas, controls)
        else:
            console.instructions(canvas, device if self._by_person else None)
        console.tilt_guide(canvas)

    def _draw_gun_and_marble(self, canvas: Canvas) -> None:
        setting, last = self.controls.setting, self._last_shots.get(self._player)
        if self._marble:
            scenery.trail(canvas, self._dots, 1)
        else:
            if last and last.dots:
                scenery.trail(canvas, last.dots, 0.5, on_screen(last.outcome.rest))
            scenery.aim_line(canvas, setting)
        scenery.gun(canvas, setting)
        rolled = self._pose.rolled
        in_barrel = layout.ahead(setting.muzzle, setting.aim, (rolled - BARREL_LENGTH) * SCALE)
        spot = self._marble or in_barrel
        scenery.marble(canvas, spot, SCALE, rolled + self._travelled, self._sunk)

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
