"""A lift as a person makes it: frames of any length go in, a curve on a fixed clock comes out."""

from game.tom_swift.gun.barrel import Barrel, Pose
from game.tom_swift.gun.shot import Knot
from game.tom_swift.gun.table import STEP, Gun
from game.tom_swift.gun.tilts import LEAST_TILT

HELD_PACE = 0.15
"""Simulated seconds to a real one while a hand is on the gun, which gives it three to lift in."""

_TICK = 4 * STEP


class LiveLift:
    def __init__(self, gun: Gun) -> None:
        self.knots: list[Knot] = [(0.0, 0.0)]
        self._barrel = Barrel(gun)
        self._gun = gun
        self._into_tick = 0.0
        self._mean_tilt = 0.0

    @property
    def done(self) -> bool:
        return self._barrel.done

    @property
    def seconds(self) -> float:
        """Simulated, since it began and until the marble left."""
        return (len(self._barrel.poses) - 1) * STEP + self._into_tick

    @property
    def pose(self) -> Pose:
        """The barrel one tick ago, since the tick in progress has not been simulated yet."""
        poses = self._barrel.poses
        behind = 0 if self.done else round((_TICK - self._into_tick) / STEP)
        return poses[max(0, len(poses) - 1 - behind)]

    def hold(self, tilt: float, seconds: float) -> None:
        """The hand asks for `tilt` for some simulated seconds. A knot is the mean of its tick."""
        tilt = max(LEAST_TILT, min(self._gun.max_tilt, tilt))
        while seconds > 0 and not self.done:
            spent = min(seconds, _TICK - self._into_tick)
            seconds -= spent
            self._into_tick += spent
            self._mean_tilt += tilt * spent / _TICK
            if self._into_tick >= _TICK - 1e-9:
                self._close_tick()

    def _close_tick(self) -> None:
        time = round(len(self.knots) * _TICK, 3)
        # Rounded twice, so that a tie falls the same way however the frames divided the tick.
        self.knots.append((time, round(round(self._mean_tilt, 4), 2)))
        self._barrel.follow(self.knots, until=time)
        self._into_tick = self._mean_tilt = 0.0
