"""The barrel from the side: the hand turns it about its muzzle, and gravity does the rest."""

import math
from bisect import bisect_right
from collections.abc import Sequence

from msgspec import Struct

from game.tom_swift.gun.shot import MAX_LIFT, PATIENCE, Knot
from game.tom_swift.gun.table import GRAVITY, MARBLE_RADIUS, STEP

BARREL_LENGTH = 12.0

_WALL = 0.5
_SLOP = 0.02
_LAST_STEP = round(PATIENCE / STEP)
_MOST_TURN = MAX_LIFT * STEP


class Pose(Struct, frozen=True, gc=False):
    tilt: float
    rolled: float
    """Centimetres from the breech."""


class Barrel:
    """A loaded barrel. It can be advanced a little at a time, while a person is still lifting."""

    def __init__(self, tilt: float = 0.0) -> None:
        import pymunk

        self.poses = [Pose(tilt, 0.0)]
        """One for each step so far."""
        self.exit_speed: float | None = None
        self._space = pymunk.Space()
        self._space.gravity = 0, -GRAVITY
        self._space.collision_slop = _SLOP

        # The muzzle is the origin and the barrel lies along -x, so raising the back is clockwise.
        self._tube = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
        self._tube.angle = -math.radians(tilt)
        back = -BARREL_LENGTH - MARBLE_RADIUS - _WALL
        floor = pymunk.Segment(self._tube, (back, -_WALL), (2, -_WALL), _WALL)
        breech = pymunk.Segment(self._tube, (back, 0), (back, 4), _WALL)

        solid_sphere = 0.4 * MARBLE_RADIUS**2
        self._marble = pymunk.Body(1, solid_sphere)
        seated = -BARREL_LENGTH, MARBLE_RADIUS - _SLOP / 2
        self._marble.position = self._tube.local_to_world(seated)
        glass = pymunk.Circle(self._marble, MARBLE_RADIUS)
        floor.friction = glass.friction = 0.9
        self._space.add(self._tube, floor, breech, self._marble, glass)

    @property
    def done(self) -> bool:
        """Whether the marble has left, or never will."""
        return self.exit_speed is not None or len(self.poses) > _LAST_STEP

    def follow(self, lift: Sequence[Knot], until: float = PATIENCE) -> None:
        """Follow a lift curve until the marble leaves or the clock reaches `until`."""
        if self.done:
            return
        tilt, rolled = self.poses[-1].tilt, self.poses[-1].rolled
        turn = math.nan
        for step in range(len(self.poses), min(round(until / STEP), _LAST_STEP) + 1):
            wanted = max(-_MOST_TURN, min(_MOST_TURN, tilt_at(lift, step * STEP) - tilt))
            if wanted != turn:
                turn = wanted
                self._tube.angular_velocity = -math.radians(turn) / STEP
            self._space.step(STEP)
            tilt += turn
            x, y = self._marble.position
            angle = math.radians(tilt)
            before, rolled = rolled, BARREL_LENGTH + x * math.cos(angle) - y * math.sin(angle)
            self.poses.append(Pose(tilt, min(rolled, BARREL_LENGTH)))
            if rolled >= BARREL_LENGTH:
                self.exit_speed = self._speed_at_muzzle(before, rolled)
                return

    def _speed_at_muzzle(self, before: float, after: float) -> float:
        """The muzzle is passed part-way through a step, so read between two steps' speeds."""
        this_step = (after - before) / STEP
        next_step = self._marble.velocity.rotated(-self._tube.angle).x
        past_midpoint = (BARREL_LENGTH - before) / (after - before) - 0.5
        return this_step + (next_step - this_step) * past_midpoint


def tilt_at(lift: Sequence[Knot], time: float) -> float:
    """The tilt that a lift curve asks for at a time."""
    if time >= lift[-1][0]:
        return lift[-1][1]
    after = bisect_right(lift, (time, math.inf))
    (start, low), (end, high) = lift[after - 1], lift[after]
    return low + (high - low) * (time - start) / (end - start)
