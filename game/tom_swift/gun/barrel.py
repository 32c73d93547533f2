"""The barrel from the side: the hand turns it about its muzzle, and gravity does the rest."""

import math
from bisect import bisect_right
from collections.abc import Sequence

from msgspec import Struct

from game.tom_swift.gun.shot import Knot
from game.tom_swift.gun.table import GRAVITY, STEP, Gun

_WALL = 0.5
_SLOP = 0.02


class Pose(Struct, frozen=True, gc=False):
    tilt: float
    rolled: float
    """Centimetres from the breech."""


class Barrel:
    """A loaded barrel. It can be advanced a little at a time, while a person is still lifting."""

    def __init__(self, gun: Gun, tilt: float = 0.0) -> None:
        import pymunk

        self._length, radius = gun.barrel_length, gun.marble_radius
        self._last_step, self._most_turn = round(gun.patience / STEP), gun.max_lift * STEP
        self.poses = [Pose(tilt, 0.0)]
        """One for each step so far."""
        self.exit_speed: float | None = None
        self._space = pymunk.Space()
        self._space.gravity = 0, -GRAVITY
        self._space.collision_slop = _SLOP

        # The muzzle is the origin and the barrel lies along -x, so raising the back is clockwise.
        self._tube = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
        self._tube.angle = -math.radians(tilt)
        back = -self._length - radius - _WALL
        floor = pymunk.Segment(self._tube, (back, -_WALL), (2, -_WALL), _WALL)
        breech = pymunk.Segment(self._tube, (back, 0), (back, 4), _WALL)

        solid_sphere = 0.4 * radius**2
        self._marble = pymunk.Body(1, solid_sphere)
        seated = -self._length, radius - _SLOP / 2
        self._marble.position = self._tube.local_to_world(seated)
        glass = pymunk.Circle(self._marble, radius)
        floor.friction = glass.friction = 0.9
        self._space.add(self._tube, floor, breech, self._marble, glass)

    @property
    def done(self) -> bool:
        """Whether the marble has left, or never will."""
        return self.exit_speed is not None or len(self.poses) > self._last_step

    def follow(self, lift: Sequence[Knot], until: float = math.inf) -> None:
        """Follow a lift curve until the marble leaves or the clock reaches `until`."""
        if self.done:
            return
        tilt, rolled = self.poses[-1].tilt, self.poses[-1].rolled
        turn, most = math.nan, self._most_turn
        for step in range(len(self.poses), round(min(until / STEP, self._last_step)) + 1):
            wanted = max(-most, min(most, tilt_at(lift, step * STEP) - tilt))
            if wanted != turn:
                turn = wanted
                self._tube.angular_velocity = -math.radians(turn) / STEP
            self._space.step(STEP)
            tilt += turn
            x, y = self._marble.position
            angle = math.radians(tilt)
            before, rolled = rolled, self._length + x * math.cos(angle) - y * math.sin(angle)
            self.poses.append(Pose(tilt, min(rolled, self._length)))
            if rolled >= self._length:
                self.exit_speed = self._speed_at_muzzle(before, rolled)
                return

    def _speed_at_muzzle(self, before: float, after: float) -> float:
        """The muzzle is passed part-way through a step, so read between two steps' speeds."""
        this_step = (after - before) / STEP
        next_step = self._marble.velocity.rotated(-self._tube.angle).x
        past_midpoint = (self._length - before) / (after - before) - 0.5
        return this_step + (next_step - this_step) * past_midpoint


def tilt_at(lift: Sequence[Knot], time: float) -> float:
    """The tilt that a lift curve asks for at a time."""
    if time >= lift[-1][0]:
        return lift[-1][1]
    after = bisect_right(lift, (time, math.inf))
    (start, low), (end, high) = lift[after - 1], lift[after]
    return low + (high - low) * (time - start) / (end - start)
