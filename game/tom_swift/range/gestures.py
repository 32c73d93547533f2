"""What a pointer does to the gun: on the table, in the gun's own area, and in the side view."""

import math

from game.tom_swift.range import layout
from game.tom_swift.range.controls import Controls
from game.ui.geometry import Point, clamp
from game.ui.targets import Gesture

_LOWEST_GEARING = 0.5
"""Any lower, and the pull for a full tilt would run off the screen."""


class _OnTheGun(Gesture):
    def __init__(self, controls: Controls) -> None:
        self._controls = controls
        self._grip = 0.0


class _Raising(_OnTheGun):
    def release(self, at: Point) -> bool:
        if self._controls.held:
            self._controls.release()
        return True


class Pulling(_Raising):
    """Pointing aims, a press locks the aim, and pulling back raises the barrel."""

    def point(self, at: Point) -> bool:
        controls = self._controls
        follows = controls.by_pulling and not (controls.lift or controls.pinned)
        if follows:
            controls.point_at(at)
        return follows

    def press(self, at: Point) -> None:
        controls = self._controls
        if not controls.lift:
            controls.point_at(at)
            controls.held = controls.pulled_on_table = not controls.by_taps

    def drag(self, at: Point) -> None:
        controls = self._controls
        if controls.held and controls.pointer:
            dx, dy = layout.ahead((0, 0), controls.hand.aim, 1)
            back = (controls.pointer[0] - at[0]) * dx + (controls.pointer[1] - at[1]) * dy
            if back > layout.PULL_PER_DEGREE or controls.pull:
                gearing = max(_LOWEST_GEARING, controls.sensitivity)
                controls.ask_for(gearing * back / layout.PULL_PER_DEGREE)


class Lifting(_Raising):
    """The back of the gun is taken hold of and raised. With a steady hand, a tap sets the tilt."""

    def press(self, at: Point) -> None:
        controls, (x, y) = self._controls, layout.SIDE_MUZZLE
        if controls.by_taps:
            controls.tip(math.degrees(math.atan2(y - at[1], x - at[0])) - controls.hand.tilt)
        elif not controls.lift:
            self._grip, controls.held, controls.pulled_on_table = at[1], True, False

    def drag(self, at: Point) -> None:
        if self._controls.held:
            risen = clamp((self._grip - at[1]) / layout.SIDE_GRIP, 0, 1)
            self._controls.ask_for(math.degrees(math.asin(risen)))


class Sliding(_OnTheGun):
    """Dragging slides the gun, and with a steady hand so does a tap."""

    def _beside_gun(self, at: Point) -> float:
        return self._controls.camera.locate(at)[1] - self._controls.hand.place

    def press(self, at: Point) -> None:
        self._grip = self._beside_gun(at)
        if self._controls.by_taps and not self._controls.lift:
            self._controls.slide(self._grip)

    def drag(self, at: Point) -> None:
        if not (self._controls.by_taps or self._controls.lift):
            self._controls.slide(self._beside_gun(at) - self._grip)
