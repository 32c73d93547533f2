"""A person's hands on the gun, by mouse, touch, keyboard or gamepad."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from game.tom_swift.gun import Shot, Table, brisk_lift
from game.tom_swift.range import layout
from game.tom_swift.range.layout import PULL_PER_DEGREE
from game.tom_swift.range.lifting import LEAST_TILT, LiveLift
from game.ui.app import App
from game.ui.geometry import Point, clamp
from game.ui.intents import Action, Device, Intent, Interrupted, Key
from game.ui.targets import Gesture

_STICK_TURN = 36.0
"""Degrees a second at full push. The response is squared, so a light push is fine work."""


@dataclass
class Setting:
    """How the gun is set. The tilt is what the back will be raised to."""

    place: float = 0.0
    aim: float = 0.0
    tilt: float = 12.0

    @property
    def muzzle(self) -> Point:
        return layout.on_screen((0, self.place))


class Controls:
    def __init__(self, app: App, table: Table, shoot: Callable[[Shot], object]) -> None:
        self.setting = Setting()
        self.pointer: Point | None = None
        """The spot on the table that is being aimed at."""
        self.pulling = False
        """Whether the pointer is down, with the aim locked."""
        self.pull = 0.0
        """The tilt that the pull or the trigger asks for."""
        self.lift: LiveLift | None = None
        self.wants_buttons = False
        self._trigger_was_free = False
        self._by_trigger = False
        self._app = app
        self._table = table
        self._shoot = shoot

    @property
    def by_taps(self) -> bool:
        """Whether the gun is set by single taps, with no holding or dragging."""
        return self._app.settings.steady_hand or self.wants_buttons

    @property
    def by_pulling(self) -> bool:
        return self._app.device in (Device.MOUSE, Device.TOUCH) and not self.by_taps

    @property
    def moving(self) -> bool:
        return self.lift is not None or any(self._app.input.stick)

    def let_go(self) -> None:
        """Drop any gesture. A marble that was rolling in the barrel goes back to the breech."""
        self.pulling = self._trigger_was_free = self._by_trigger = False
        self.lift = self.pointer = None
        self.pull = 0.0

    def swap(self) -> None:
        """Go from pulling by hand to buttons, or back."""
        self._app.sound.play("click")
        self.let_go()
        self.wants_buttons = not self.wants_buttons

    def turn(self, degrees: float) -> None:
        self.setting.aim = clamp(
            self.setting.aim + degrees, -self._table.gun.max_aim, self._table.gun.max_aim
        )
        self.pointer = None

    def slide(self, centimetres: float) -> None:
        limit = self._table.area.slide
        self.setting.place = clamp(round(self.setting.place + centimetres, 2), -limit, limit)
        self.pointer = None

    def tip(self, degrees: float) -> None:
        self.setting.tilt = clamp(
            round(self.setting.tilt + degrees), LEAST_TILT, self._table.gun.max_tilt
        )

    def lift_to_setting(self) -> None:
        if self.lift is None:
            setting = self.setting
            self._shoot(
                brisk_lift(self._table.gun, round(setting.aim, 2), setting.tilt, setting.place)
            )

    def handle(self, intent: Intent) -> bool:
        match intent:
            case Interrupted():
                self.let_go()
            case Key(Action.BACK) if self.pulling or self.lift:
                self.let_go()
                return True
            case Key() if not self._app.scene.attention.inspecting:
                return self._key(intent)
        return False

    def point_at(self, at: Point) -> None:
        x, y = self.setting.muzzle
        self.turn(math.degrees(math.atan2(at[1] - y, at[0] - x)) - self.setting.aim)
        self.pointer = layout.ahead((x, y), self.setting.aim, math.dist(at, (x, y)))

    def _key(self, key: Key) -> bool:
        on_pad = self._app.device is Device.GAMEPAD
        way = -1 if key.action in (Action.LEFT, Action.DOWN, Action.PREVIOUS) else 1
        match key.action:
            case Action.LEFT | Action.RIGHT | Action.UP | Action.DOWN if key.stick or self.lift:
                return True
            case Action.NEXT | Action.PREVIOUS if on_pad:
                self.slide(0 if self.lift else way)
            case Action.LEFT | Action.RIGHT if key.shift:
                self.slide(way)
            case Action.LEFT | Action.RIGHT:
                self.turn(way * (1 if key.repeat else 0.5))
            case Action.UP | Action.DOWN:
                self.tip(way)
            case _:
                return False
        self._app.sound.play("tick", 0.35)
        return True

    def ask_for(self, tilt: float) -> None:
        self.pull = clamp(tilt, 0, self._table.gun.max_tilt)
        if self.lift is None and self.pull >= LEAST_TILT:
            self.lift = LiveLift(self._table.gun)

    def update(self, seconds: float) -> None:
        if not self._app.scene.attention.inspecting:
            self._read_pad(seconds)
        if lift := self.lift:
            lift.hold(self.pull, seconds)
            if lift.done:
                self.setting.tilt = clamp(
                    round(lift.pose.tilt), LEAST_TILT, self._table.gun.max_tilt
                )
                self._shoot(Shot(self.setting.place, round(self.setting.aim, 2), (*lift.knots,)))

    def _read_pad(self, seconds: float) -> None:
        pad = self._app.input
        # The gun faces across the screen, so both up and left turn it anticlockwise.
        push = max(pad.stick, key=abs)
        if push and not self.lift:
            self.turn(push * abs(push) * _STICK_TURN * seconds)
        tilt = pad.trigger * self._table.gun.max_tilt
        if self._by_trigger:
            self.ask_for(tilt)
        elif tilt < LEAST_TILT:
            self._trigger_was_free = True
        elif self._trigger_was_free and not (self.by_taps or self.lift or self.pulling):
            self._by_trigger = True
            self.ask_for(tilt)


class Pulling(Gesture):
    """On the table: pointing aims, a press locks the aim, and pulling back raises the barrel."""

    def __init__(self, controls: Controls) -> None:
        self._controls = controls

    def point(self, at: Point) -> bool:
        follows = self._controls.by_pulling and not self._controls.lift
        if follows:
            self._controls.point_at(at)
        return follows

    def press(self, at: Point) -> None:
        controls = self._controls
        if not controls.lift:
            controls.point_at(at)
            controls.pulling = not controls.by_taps

    def drag(self, at: Point) -> None:
        controls = self._controls
        if controls.pulling and controls.pointer:
            dx, dy = layout.ahead((0, 0), controls.setting.aim, 1)
            back = (controls.pointer[0] - at[0]) * dx + (controls.pointer[1] - at[1]) * dy
            controls.ask_for(back / PULL_PER_DEGREE)

    def release(self, at: Point) -> bool:
        # A lift that has begun stays at its tilt until the marble is out.
        self._controls.pulling = False
        if self._controls.lift is None:
            self._controls.pull = 0.0
        return True


class Sliding(Gesture):
    """In the gun's own area: dragging slides the gun, and with a steady hand so does a tap."""

    def __init__(self, controls: Controls) -> None:
        self._controls = controls
        self._grip = 0.0

    def _beside_gun(self, at: Point) -> float:
        return layout.on_table(at)[1] - self._controls.setting.place

    def press(self, at: Point) -> None:
        self._grip = self._beside_gun(at)
        if self._controls.by_taps and not self._controls.lift:
            self._controls.slide(self._grip)

    def drag(self, at: Point) -> None:
        if not (self._controls.by_taps or self._controls.lift):
            self._controls.slide(self._beside_gun(at) - self._grip)
