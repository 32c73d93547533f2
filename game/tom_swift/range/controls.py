"""A person's hands on the gun, by mouse, touch, keyboard or gamepad."""

import math
from collections.abc import Callable

from msgspec.structs import replace

from game.engine.seats import Help
from game.tom_swift.gun import Hole, Range, Setting, Shot, shot_from
from game.tom_swift.gun.flight import down_the_barrel
from game.tom_swift.gun.settling import Settled, settle
from game.tom_swift.gun.table import STEP
from game.tom_swift.gun.tilts import LEAST_TILT, moment_of
from game.tom_swift.range import layout
from game.tom_swift.range.lifting import HELD_PACE, LiveLift
from game.ui.app import App
from game.ui.geometry import Point, clamp, lerp
from game.ui.intents import Action, Device, Intent, Interrupted, Key, Scroll

TABLE_PACE = 0.7
"""Simulated seconds to a real one on the table. At life speed a whole shot is over in a blink."""
FINE_STEP, MOMENT_STEP = 0.5, 0.1

_STICK_TURN = 36.0
"""Degrees a second at full push. The response is squared, so a light push is fine work."""
_JUNIOR_STEP = 2.0


def _squeezed(depth: float, sensitivity: float) -> float:
    """A trigger's share of the whole tilt. However gently it starts, a full squeeze gives all."""
    return min(1, depth * max(sensitivity, lerp(sensitivity, 1, depth)))


class Controls:
    def __init__(self, app: App, table: Range, shoot: Callable[[Shot], object]) -> None:
        self.wants_buttons = self.wants_still = False
        self._app, self._table, self._shoot = app, table, shoot
        self.camera = layout.camera_for(table)
        self.start_afresh("regular")

    def start_afresh(self, help: Help, place: float = 0.0, clock: float = 0.0) -> None:
        self.help = help
        self.hand = Setting(place, release=clock)
        """As the player has set it. Its `release` is the range's clock."""
        self.answers: dict[Hole, Setting] = {}
        """A good shot for each hole, for those who are told or helped."""
        self.pinned = self.wheeled = False
        """Whether the aim has been fixed by a click, and the tilt set by the wheel."""
        self.let_go()

    def let_go(self) -> None:
        """Drop any gesture. A marble that was rolling in the barrel goes back to the breech."""
        self.held = False
        """Whether the pointer is down, with the aim locked."""
        self.pull = 0.0
        """The tilt that the pointer or the trigger asks for."""
        self.lift: LiveLift | None = None
        self.pointer: Point | None = None
        """The spot on the screen that is being aimed at."""
        self.pulled_on_table = self._trigger_was_free = self._by_trigger = False

    @property
    def settled(self) -> Settled:
        if self.help == "junior":
            return settle(self._table, self.answers, self.hand)
        return Settled(self.hand)

    @property
    def setting(self) -> Setting:
        """How the gun stands."""
        return self.settled.setting

    @property
    def by_taps(self) -> bool:
        """Whether the gun is set by single taps, with no holding or dragging."""
        return self._app.settings.steady_hand or self.wants_buttons

    @property
    def by_ear(self) -> bool:
        return self._app.speech.reader

    @property
    def by_pulling(self) -> bool:
        return self._app.device in (Device.MOUSE, Device.TOUCH) and not self.by_taps

    @property
    def still(self) -> bool:
        """Whether the range's clock is set by hand, so that nothing has to be timed."""
        return self.wants_still != (self.by_taps or self.help == "junior" or self.by_ear)

    @property
    def sensitivity(self) -> float:
        return self._app.settings.gun_sensitivity

    @property
    def grain(self) -> float:
        """The degrees to which a tilt is set and shown."""
        return min(FINE_STEP, self._geared(FINE_STEP))

    def _geared(self, degrees: float) -> float:
        return round(degrees * self.sensitivity, 1)

    @property
    def moving(self) -> bool:
        return self.lift is not None or any(self._app.input.stick)

    def swap(self) -> None:
        """Go from pulling by hand to buttons, or back."""
        self._app.sound.play("click")
        self.let_go()
        self.wants_buttons, self.wants_still = not self.wants_buttons, False

    def stop_or_start(self) -> None:
        self._app.sound.play("click")
        self.wants_still = not self.wants_still

    # Setting the gun.

    def turn(self, degrees: float) -> None:
        most = self._table.gun.max_aim
        self.hand = replace(self.hand, aim=clamp(self.hand.aim + degrees, -most, most))
        self.pointer = None

    def slide(self, centimetres: float) -> None:
        most = self._table.area.slide
        place = clamp(round(self.hand.place + centimetres, 2), -most, most)
        self.hand, self.pointer, self.pinned = replace(self.hand, place=place), None, False

    def tip(self, degrees: float) -> None:
        tilt = round(round((self.hand.tilt + degrees) / self.grain) * self.grain, 1)
        self.hand = replace(self.hand, tilt=clamp(tilt, LEAST_TILT, self._table.gun.max_tilt))

    def wind(self, seconds: float) -> None:
        """Stop the range's clock, and move it on or back."""
        self.wants_still ^= not self.still
        self._tick(
            round((self.hand.release + seconds) / MOMENT_STEP) * MOMENT_STEP - self.hand.release
        )

    def _tick(self, seconds: float) -> None:
        self.hand = replace(self.hand, release=(self.hand.release + seconds) % self._table.cycle)

    def point_at(self, at: Point) -> None:
        x, y = self.camera.show((0, self.hand.place))
        self.turn(math.degrees(math.atan2(at[1] - y, at[0] - x)) - self.hand.aim)
        self.pointer = layout.ahead((x, y), self.hand.aim, math.dist(at, (x, y)))

    # Lifting.

    def lift_to_setting(self) -> None:
        if self.lift is None:
            table, shot = self._table, shot_from(self._table, self.setting)
            if not self.still and not self.settled.hole:
                in_barrel = len(down_the_barrel(table.gun, shot.lift)[0]) * STEP
                shot = replace(shot, release=moment_of(table, shot.release + in_barrel))
            self._shoot(shot)

    def ask_for(self, tilt: float) -> None:
        """A junior's marble waits until they let go, so that its path can be shown first."""
        self.pull = clamp(tilt, 0, self._table.gun.max_tilt)
        if self.help == "junior":
            self.hand = replace(self.hand, tilt=max(LEAST_TILT, self.pull))
        elif self.lift is None and self.pull >= LEAST_TILT:
            self.lift = LiveLift(self._table.gun)

    def release(self) -> None:
        """The hand comes off. A lift that has begun stays at its tilt until the marble is out."""
        self.held = False
        if self.lift is None:
            pulled, self.pull, self.pinned = self.pull >= LEAST_TILT, 0.0, True
            if pulled or (self.wheeled and self.pulled_on_table):
                self.lift_to_setting()

    def update(self, seconds: float) -> None:
        if not self._app.scene.attention.inspecting:
            self._read_pad(seconds)
        passed = seconds * TABLE_PACE
        if lift := self.lift:
            before = lift.seconds
            lift.hold(self.pull, seconds * (HELD_PACE if self.held or self._by_trigger else 1))
            passed = lift.seconds - before
        if self._table.movers and not self.still:
            self._tick(passed)
        if lift and lift.done:
            self._shoot(replace(shot_from(self._table, self.hand), lift=(*lift.knots,)))

    # Keys, wheel and pad.

    def handle(self, intent: Intent) -> bool:
        match intent:
            case Interrupted():
                self.let_go()
            case Key(Action.BACK) if self.held or self.lift:
                self.let_go()
                return True
            case Scroll(steps) if not (self.held or self.lift):
                self.tip(-self._geared(FINE_STEP) * steps)
                self.wheeled = True
                self._app.sound.play("tick", 0.35)
                return True
            case Key() if not self._app.scene.attention.inspecting:
                return self._key(intent)
        return False

    def step(self, hurried: bool = False) -> float:
        if self.help == "junior":
            return self._geared(_JUNIOR_STEP)
        return self._geared(FINE_STEP) * (1 + hurried)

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
                self.turn(way * self.step(key.repeat))
            case Action.UP | Action.DOWN if key.shift and self._table.movers:
                self.wind(way * MOMENT_STEP)
            case Action.UP | Action.DOWN:
                self.tip(way * self.step(key.repeat))
            case _:
                return False
        self._app.sound.play("tick", 0.35)
        return True

    def _read_pad(self, seconds: float) -> None:
        pad = self._app.input
        # The gun faces across the screen, so both up and left turn it anticlockwise.
        push = max(pad.stick, key=abs)
        if push and not self.lift:
            self.turn(push * abs(push) * _STICK_TURN * self.sensitivity * seconds)
        tilt = _squeezed(pad.trigger, self.sensitivity) * self._table.gun.max_tilt
        if self._by_trigger:
            # A trigger springs back, so letting go of it leaves the barrel where it has got to.
            self._by_trigger = tilt >= LEAST_TILT
            self.ask_for(tilt if self._by_trigger or not self.lift else self.lift.pose.tilt)
        elif tilt < LEAST_TILT:
            self._trigger_was_free = True
        elif self._trigger_was_free and not (self.by_taps or self.lift or self.held):
            self._by_trigger = self.help != "junior"
            self.ask_for(tilt) if self._by_trigger else self.tip(tilt - self.hand.tilt)
