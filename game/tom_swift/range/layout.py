"""Where things are on the range's screen, in design units. The art is built from these too."""

import math
from functools import cache

from game.tom_swift.gun import Gun, Table, brisk_lift
from game.tom_swift.gun.barrel import Barrel
from game.ui.geometry import Box, Point

SCALE = 20
"""Design units to a centimetre, on the table."""
ORIGIN = 830, 556
FIELD = Box(530, 176, 1340, 760)
GUN_AREA = FIELD._replace(w=ORIGIN[0] + 24 - FIELD.x)
BEYOND_THE_GUN = Box(GUN_AREA.right, FIELD.y, FIELD.w - GUN_AREA.w, FIELD.h)
HEADER = Box(508, 12, 1384, 130)
SIDE_PANEL = Box(24, 150, 460, 370)
HELP_PANEL = Box(24, 540, 460, 422)

GUIDE_WORLD = 88
GUN_SIZE = 310, 200
SIDE_GUN_SIZE = 340, 200
"""Both pictures of the gun have the muzzle on their middle line, 10 from the right edge."""

SIDE_SCALE = 22
SIDE_MUZZLE = 446, 444
DIAL_RADIUS = 360

PULL_PER_DEGREE = 12
RULER_SIZE = 420, 70
"""The ruler's picture has its zero on its middle line, 30 from the right edge."""


def on_screen(point: Point) -> Point:
    return ORIGIN[0] + point[0] * SCALE, ORIGIN[1] + point[1] * SCALE


def on_table(point: Point) -> Point:
    return (point[0] - ORIGIN[0]) / SCALE, (point[1] - ORIGIN[1]) / SCALE


def ahead(start: Point, aim: float, distance: float, right: float = 0) -> Point:
    """The point some way along an aim, and then some way to the right of it."""
    cos, sin = math.cos(math.radians(aim)), math.sin(math.radians(aim))
    return start[0] + distance * cos - right * sin, start[1] + distance * sin + right * cos


def on_dial(tilt: float, radius: float = DIAL_RADIUS) -> Point:
    return ahead(SIDE_MUZZLE, tilt, -radius)


@cache
def _exit_speed(gun: Gun, tilt: float) -> float:
    barrel = Barrel(gun)
    barrel.follow(brisk_lift(gun, 0, min(tilt, gun.max_tilt)).lift)
    return barrel.exit_speed or 0.0


def ring_radii(table: Table) -> dict[int, float]:
    """How far a brisk lift to each of a few tilts rolls the marble, if nothing is in its way."""
    speeds = {tilt: _exit_speed(table.gun, tilt) for tilt in (5, 10, 15, 20)}
    return {tilt: SCALE * speed**2 / (2 * table.resistance) for tilt, speed in speeds.items()}
