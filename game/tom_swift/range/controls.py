"""A person's hands on the gun, by mouse, touch, keyboard or gamepad."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from game.tom_swift.gun import MAX_AIM, MAX_TILT, Shot, Table, steady_lift
from game.tom_swift.range import layout
from game.tom_swift.range.layout import FIELD, ORIGIN, PULL_PER_DEGREE
from game.tom_swift.range.lifting import LEAST_TILT, LiveLift
from game.ui.geometry import Point, clamp
from game.ui.intents import Action, Device, Drift, Intent, Interrupted, Key, Press, Release
from game.ui.stage import Stage

_STICK_TURN = 36.0
"""Degrees a second at full push. The response is squared, so a light push is fine work."""
_GUN_AREA_ENDS = ORIGIN[0] + 24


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
    def __init__(self, stage: Stage, table: Table, shoot: Callable[[Shot], object]) -> None:
        self.setting = Setting()
        self.pointer: Point | None = None
        """The spot on the table that is being aimed at."""
        self.pulling = False
        """Whether the pointer is down, with the aim locked."""
        self.pull = 0.0
        """The tilt that the pull or the trigger asks for."""
        self.lift: LiveLift | None = None
        self.wants_buttons = False
        self._grip: float | None = None
        self._trigger_was_free = False
        self._by_trigger = False
        self._stage = stage
        self._table = table
        self._shoot = shoot

    @property
    def by_taps(self) -> bool:
        """Whether the gun is set by single taps, with no holding or dragging."""
        return self._stage.settings.steady_hand or self.wants_buttons

    @property
    def by_pulling(self) -> bool:
        return self._stage.device in (Device.MOUSE, Device.TOUCH) and not self.by_taps

    @property
    def moving(self) -> bool:
        return self.lift is not None or any(self._stage.input.stick)

    def let_go(self) -> None:
        """Drop any gesture. A marble that was rolling in the barrel goes back to the breech."""
        self.pulling = self._trigger_was_free = self._by_trigger = False
        self.lift = self._grip = self.pointer = None
        self.pull = 0.0

    def swap(self) -> None:
        """Go from pulling by hand to buttons, or back."""
        self._stage.sound.play("click")
        self.let_go()
        self.wants_buttons = not self.wants_buttons

    def turn(self, degrees: float) -> None:
        self.setting.aim = clamp(self.setting.aim + degrees, -MAX_AIM, MAX_AIM)
        self.pointer = None

    def slide(self, centimetres: float) -> None:
        limit = self._table.area.slide
        self.setting.place = clamp(round(self.setting.place + centimetres, 2), -limit, limit)
        self.pointer = None

    def tip(self, degrees: float) -> None:
        self.setting.tilt = clamp(round(self.setting.tilt + degrees), LEAST_TILT, MAX_TILT)

    def lift_to_setting(self) -> None:
        if self.lift is None:
            setting = self.setting
            self._shoot(steady_lift(round(setting.aim, 2), setting.tilt, place=setting.place))

    def handle(self, intent: Intent) -> bool:
        match intent:
            case Interrupted():
                self.let_go()
            case Key(Action.BACK) if self.pulling or self.lift:
                self.let_go()
                return True
            case Press(at) if FIELD.holds(at) and not self._button_at(at):
                self._press(at)
                return True
            case Drift(at):
                return self._drift(at)
            case Release() if self.pulling or self._grip is not None:
                # A lift that has begun stays at its tilt until the marble is out.
                self.pulling, self._grip = False, None
                if self.lift is None:
                    self.pull = 0.0
                return True
            case Key() if not self._stage.scene.attention.inspecting:
                return self._key(intent)
        return False

    def _button_at(self, at: Point) -> bool:
        target = self._stage.target_at(at)
        return target is not None and target.usable

    def _press(self, at: Point) -> None:
        if self.lift:
            return
        place = layout.on_table(at)[1]
        if at[0] > _GUN_AREA_ENDS:
            self._point_at(at)
            self.pulling = not self.by_taps
        elif self.by_taps:
            self.slide(place - self.setting.place)
        else:
            self._grip = place - self.setting.place

    def _drift(self, at: Point) -> bool:
        if self._grip is not None:
            self.slide(layout.on_table(at)[1] - self._grip - self.setting.place)
        elif self.pulling and self.pointer:
            dx, dy = layout.ahead((0, 0), self.setting.aim, 1)
            back = (self.pointer[0] - at[0]) * dx + (self.pointer[1] - at[1]) * dy
            self._ask_for(back / PULL_PER_DEGREE)
        elif self.by_pulling and not self.lift and FIELD.holds(at) and at[0] > _GUN_AREA_ENDS:
            self._point_at(at)
        else:
            return False
        self._stage.scene.attention.hover = None
        return True

    def _point_at(self, at: Point) -> None:
        x, y = self.setting.muzzle
        self.turn(math.degrees(math.atan2(at[1] - y, at[0] - x)) - self.setting.aim)
        self.pointer = layout.ahead((x, y), self.setting.aim, math.dist(at, (x, y)))

    def _key(self, key: Key) -> bool:
        on_pad = self._stage.device is Device.GAMEPAD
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
            case Action.SPACE:
                self.lift_to_setting()
                return True
            case _:
                return False
        self._stage.sound.play("tick", 0.35)
        return True

    def _ask_for(self, tilt: float) -> None:
        self.pull = clamp(tilt, 0, MAX_TILT)
        if self.lift is None and self.pull >= LEAST_TILT:
            self.lift = LiveLift()

    def update(self, seconds: float) -> None:
        if not self._stage.scene.attention.inspecting:
            self._read_pad(seconds)
        if lift := self.lift:
            lift.hold(self.pull, seconds)
            if lift.done:
                self.setting.tilt = clamp(round(lift.pose.tilt), LEAST_TILT, MAX_TILT)
                self._shoot(Shot(self.setting.place, round(self.setting.aim, 2), (*lift.knots,)))

    def _read_pad(self, seconds: float) -> None:
        pad = self._stage.input
        # The gun faces across the screen, so both up and left turn it anticlockwise.
        push = max(pad.stick, key=abs)
        if push and not self.lift:
            self.turn(push * abs(push) * _STICK_TURN * seconds)
        tilt = pad.trigger * MAX_TILT
        if self._by_trigger:
            self._ask_for(tilt)
        elif tilt < LEAST_TILT:
            self._trigger_was_free = True
        elif self._trigger_was_free and not (self.by_taps or self.lift or self.pulling):
            self._by_trigger = True
            self._ask_for(tilt)
