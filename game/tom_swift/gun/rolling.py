"""The range from above: a marble among rails, pegs and holes."""

import math
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from game.tom_swift.gun.table import GRAVITY, STEP, Circle, Gun, Hole, Point, Table

if TYPE_CHECKING:
    import pymunk

Touch = Literal["rail", "peg", "skip", "lip", "drop"]

_RAIL = 5.0


class Contact(NamedTuple):
    """Something that the marble touched, `time` seconds after it left the muzzle."""

    time: float
    kind: Touch
    at: Point
    speed: float
    hole: Hole | None = None


def drop_speed(gun: Gun, hole: Circle, off_centre: float = 0.0) -> float:
    """The fastest that a marble may cross a hole and still fall its own radius on the way.

    `off_centre` is 0 for a line through the middle and 1 for one that grazes the rim.
    """
    central = (2 * hole.radius - gun.marble_radius) * math.sqrt(GRAVITY / (2 * gun.marble_radius))
    return max(gun.crawl, central * (1 - off_centre**2))


class Roll:
    """One marble's run, from the muzzle until it drops or stops."""

    def __init__(self, table: Table, place: float, aim: float, speed: float) -> None:
        import pymunk

        self.path: list[Point] = [(0.0, place)]
        """One point for each step."""
        self.contacts: list[Contact] = []
        self.hole: Hole | None = None
        self._table = table
        self._crossing: Hole | None = None
        self._marble = pymunk.Body(1, math.inf)
        self._marble.position = self.path[0]
        self._marble.velocity = pymunk.Vec2d.from_polar(speed, math.radians(aim))
        self._run(self._lay_out(), speed)

    def _lay_out(self) -> "pymunk.Space":
        import pymunk

        table, space = self._table, pymunk.Space()
        board = space.static_body
        near, far, side = -table.area.depth - _RAIL, table.length + _RAIL, table.width / 2 + _RAIL
        corners = [(near, -side), (far, -side), (far, side), (near, side)]
        rails = [pymunk.Segment(board, corners[n - 1], corners[n], _RAIL) for n in range(4)]
        pegs = [pymunk.Circle(board, peg.radius, peg.centre) for peg in table.pegs]
        glass = pymunk.Circle(self._marble, table.gun.marble_radius)
        glass.elasticity = table.bounce
        for obstacle in (*rails, *pegs):
            obstacle.elasticity = 1

        # A joint that holds the marble still, but only so hard, is a constant rolling resistance.
        resistance = pymunk.PivotJoint(board, self._marble, (0, 0), (0, 0))
        resistance.max_bias = 0
        resistance.max_force = table.resistance
        space.add(self._marble, glass, resistance, *rails, *pegs)
        space.on_collision(begin=self._knock)
        return space

    def _run(self, space: "pymunk.Space", launch_speed: float) -> None:
        look_in = 0
        while self.hole is None:
            space.step(STEP)
            x, y = position = self._marble.position
            if math.dist(position, self.path[-1]) < 1e-7:
                return
            self.path.append((x, y))
            look_in -= 1
            if look_in <= 0:
                # The marble never speeds up, so it cannot reach a hole sooner than this.
                look_in = int(self._meet_holes(position) / (launch_speed * STEP))

    def _meet_holes(self, position: "pymunk.Vec2d") -> float:
        """Let the hole under the marble act on it. Returns the distance to the nearest rim."""
        gap, name = min(
            (math.dist(position, hole.centre) - hole.radius, name)
            for name, hole in self._table.holes.items()
        )
        if gap > 0:
            self._crossing = None
            return gap
        gun, hole, velocity = self._table.gun, self._table.holes[name], self._marble.velocity
        to_centre = hole.centre - position
        off_centre = velocity.normalized().cross(to_centre) / hole.radius
        arriving = self._crossing != name
        if velocity.length <= (drop_speed(gun, hole, off_centre) if arriving else gun.crawl):
            self.hole = name
            self._note("drop", name)
        elif arriving:
            self._crossing = name
            self._ride_the_rim(name, off_centre)
        return 0

    def _ride_the_rim(self, name: Hole, off_centre: float) -> None:
        """The further a marble dips into a hole, the more the rim slows it and swings it round."""
        gun, hole, velocity = self._table.gun, self._table.holes[name], self._marble.velocity
        self._note("skip" if velocity.length > drop_speed(gun, hole) * 0.75 else "lip", name)
        dip = drop_speed(gun, hole, off_centre) / velocity.length
        swung = velocity.rotated(math.radians(gun.rim_turn) * off_centre * dip)
        self._marble.velocity = swung * (1 - gun.rim_drag * dip**2)

    def _knock(self, arbiter: "pymunk.Arbiter", _space: "pymunk.Space", _data: Any) -> None:
        import pymunk

        round_things = all(isinstance(shape, pymunk.Circle) for shape in arbiter.shapes)
        self._note("peg" if round_things else "rail")

    def _note(self, kind: Touch, hole: Hole | None = None) -> None:
        time = (len(self.path) - 1) * STEP
        speed = self._marble.velocity.length
        self.contacts.append(Contact(time, kind, self.path[-1], speed, hole))
