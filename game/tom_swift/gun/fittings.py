"""A range as pymunk bodies: its rails, its obstacles, and the things that move."""

import math
from typing import TYPE_CHECKING, Literal

from game.tom_swift.gun.table import Range
from game.tom_swift.gun.things import (
    HALF_THICKNESS,
    Bumper,
    Mover,
    Orbiter,
    Peg,
    Planet,
    Wall,
    along,
)

if TYPE_CHECKING:
    import pymunk

Solid = Literal["rail", "peg", "bumper", "mover", "marble"]

GLASS = 0.95
"""A marble's elasticity. pymunk multiplies those of the two shapes that meet."""

_RAIL = 5.0
_SPRING = 1.1


class Fittings:
    def __init__(self, table: Range, space: "pymunk.Space", moment: float) -> None:
        import pymunk

        self.kinds: dict[pymunk.Shape, Solid] = {}
        self.movers: list[tuple[Mover, pymunk.Body]] = []
        self._table, board = table, space.static_body
        near, far, side = -table.area.depth - _RAIL, table.length + _RAIL, table.width / 2 + _RAIL
        corners = [(near, -side), (far, -side), (far, side), (near, side)]
        for n in range(4):
            self.kinds[pymunk.Segment(board, corners[n - 1], corners[n], _RAIL)] = "rail"
        for thing in table.contents:
            if isinstance(thing, Peg | Planet | Bumper):
                shape = pymunk.Circle(board, thing.radius, thing.centre)
                self.kinds[shape] = "bumper" if isinstance(thing, Bumper) else "peg"
            elif isinstance(thing, Wall):
                one, other = (
                    along(thing.centre, thing.angle, thing.length * n) for n in (-0.5, 0.5)
                )
                self.kinds[pymunk.Segment(board, one, other, HALF_THICKNESS)] = "rail"
            elif isinstance(thing, Mover):
                self._add_mover(thing, moment)
        for fitting, kind in self.kinds.items():
            fitting.elasticity = (_SPRING if kind == "bumper" else table.bounce) / GLASS
        space.add(*(body for _, body in self.movers), *self.kinds)

    def _add_mover(self, mover: Mover, moment: float) -> None:
        import pymunk

        body = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
        at, angle = mover.stance(moment / self._table.cycle)
        body.position, body.angle = at, math.radians(angle)
        if isinstance(mover, Orbiter):
            self.kinds[pymunk.Circle(body, mover.radius)] = "mover"
        else:
            half = mover.length / 2
            self.kinds[pymunk.Segment(body, (-half, 0), (half, 0), HALF_THICKNESS)] = "mover"
        self.movers.append((mover, body))

    def steer(self, moment: float, seconds: float) -> None:
        """Set each mover going, so that it is in its place `seconds` after a moment."""
        cycle = self._table.cycle
        for mover, body in self.movers:
            (x, y), angle = mover.stance(moment / cycle)
            (to_x, to_y), to_angle = mover.stance((moment + seconds) / cycle)
            body.velocity = (to_x - x) / seconds, (to_y - y) / seconds
            body.angular_velocity = math.radians(to_angle - angle) / seconds

    def slacken(self) -> None:
        for shape in self.kinds:
            shape.elasticity = self._table.bounce / GLASS
