"""Where things are on the range's screen, in design units. The art is built from these too."""

from game.tom_swift.gun import Range
from game.tom_swift.gun.things import along
from game.ui.geometry import Box, Camera, Point

SCALE = 20
"""Design units to a centimetre, at which the art is drawn and the printed range is shown."""
FIELD = Box(530, 176, 1340, 760)
HEADER = Box(508, 12, 1384, 130)
NAME = Box(152, 10, 340, 108)
SIDE_PANEL = Box(24, 150, 460, 370)
HELP_PANEL = Box(24, 540, 460, 422)

GUN_SIZE = 310, 200
SIDE_GUN_SIZE = 340, 200
"""Both pictures of the gun have the muzzle on their middle line, 10 from the right edge."""

SIDE_SCALE = 22
SIDE_MUZZLE = 446, 444
SIDE_GRIP = 290
"""From the muzzle to where a hand takes the gun's back."""
DIAL_RADIUS = 360

PULL_PER_DEGREE = 12
RULER_SIZE = 420, 70
"""The ruler's picture has its zero on its middle line, 30 from the right edge."""


def camera_for(table: Range, into: Box = FIELD) -> Camera:
    depth = table.area.depth
    return Camera.fitting(Box(-depth, -table.width / 2, depth + table.length, table.width), into)


def tray_box(table: Range, camera: Camera) -> Box:
    x, y = camera.show((-table.area.depth, -table.width / 2))
    return Box(x, y, (table.area.depth + table.length) * camera.zoom, table.width * camera.zoom)


def ahead(start: Point, aim: float, distance: float, right: float = 0) -> Point:
    """The point some way along an aim, and then some way to the right of it."""
    return along(along(start, aim, distance), aim + 90, right)


def on_dial(tilt: float, radius: float = DIAL_RADIUS) -> Point:
    return ahead(SIDE_MUZZLE, tilt, -radius)
