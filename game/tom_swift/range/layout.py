"""Where things are on the range's screen, in design units. The art is built from these too."""

import math

from game.tom_swift.gun import Table, fire, steady_lift
from game.tom_swift.gun.table import Point

Box = tuple[int, int, int, int]

SCALE = 20
"""Design units to a centimetre, on the table."""
ORIGIN = 830, 556
FIELD: Box = 530, 176, 1340, 760
HEADER: Box = 508, 12, 1384, 130
SIDE_PANEL: Box = 24, 150, 460, 370
HELP_PANEL: Box = 24, 540, 460, 422

GUN_SIZE = 310, 200
SIDE_GUN_SIZE = 340, 200
"""Both pictures of the gun have the muzzle on their middle line, 10 from the right edge."""

SIDE_SCALE = 22
SIDE_MUZZLE = 446, 444
DIAL_RADIUS = 360

RING_TILTS = 5, 10, 15, 20


def on_screen(point: Point) -> Point:
    return ORIGIN[0] + point[0] * SCALE, ORIGIN[1] + point[1] * SCALE


def on_table(point: Point) -> Point:
    return (point[0] - ORIGIN[0]) / SCALE, (point[1] - ORIGIN[1]) / SCALE


def on_dial(tilt: float, radius: float = DIAL_RADIUS) -> Point:
    angle = math.radians(tilt)
    return SIDE_MUZZLE[0] - radius * math.cos(angle), SIDE_MUZZLE[1] - radius * math.sin(angle)


def reach(table: Table, tilt: float) -> float:
    """How many centimetres a brisk lift rolls the marble, if nothing is in its way."""
    return fire(table, steady_lift(0, tilt)).exit_speed ** 2 / (2 * table.resistance)
