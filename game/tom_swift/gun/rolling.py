"""The range from above: marbles among rails, obstacles, forces and holes."""

import math
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from game.engine.thinking import Thinking, finish
from game.tom_swift.gun.deal import CALM, Deal, downhill, lying
from game.tom_swift.gun.fittings import GLASS, Fittings, Solid
from game.tom_swift.gun.table import GRAVITY, STEP, Circle, Gun, Hole, Range
from game.tom_swift.gun.things import Bumper, Force, Patch, Point

if TYPE_CHECKING:
    import pymunk

Touch = Solid | Literal["skip", "lip", "drop"]
BOUNCES = ("rail", "peg", "bumper", "mover")

TOP_SPEED = 110.0
"""No force or bumper takes a marble past this, since pymunk has no continuous collision."""
TIRES_AFTER, LONGEST_ROLL = 4.0, 6.0
"""Seconds. Forces and bumpers give out at the first, so that nothing rolls for ever."""

_TIRED_RESISTANCE = 200.0
_LOOK_ROUND = 8
"""Steps between steering the movers, listing the forces near by, and looking for rest."""
_STEPS_AT_A_TIME = 48
_RESTING_STEPS, _RESTING_DRIFT = 3 * _LOOK_ROUND, 0.02


class Contact(NamedTuple):
    """Something that a marble touched, `time` seconds after the shot left the muzzle."""

    time: float
    kind: Touch
    at: Point
    speed: float
    hole: Hole | None = None
    marble: int = 0
    """0 is the one that was shot, and the lying ones follow."""


class Track(NamedTuple):
    """One marble's run, with a point for each step from the one at which it was set going."""

    start: int
    path: list[Point]
    hole: Hole | None


def drop_speed(gun: Gun, hole: Circle, off_centre: float = 0.0) -> float:
    """The fastest that a marble may cross a hole and still fall its own radius on the way.

    `off_centre` is 0 for a line through the middle and 1 for one that grazes the rim.
    """
    central = (2 * hole.radius - gun.marble_radius) * math.sqrt(GRAVITY / (2 * gun.marble_radius))
    return max(gun.crawl, central * (1 - off_centre**2))


class _Ball:
    def __init__(self, table: Range, space: "pymunk.Space", number: int, at: Point) -> None:
        import pymunk

        self.number, self.path, self.start, self.awake = number, [at], 0, False
        self.hole: Hole | None = None
        self.crossing: Hole | None = None
        self.look_in = 0
        self.near: list[Force | Patch] = []
        self.body = pymunk.Body(1, math.inf)
        self.body.position = at
        self.glass = pymunk.Circle(self.body, table.gun.marble_radius)
        self.glass.elasticity = GLASS
        # A joint that holds the marble still, but only so hard, is a constant rolling resistance.
        self.brake = pymunk.PivotJoint(space.static_body, self.body, (0, 0), (0, 0))
        self.brake.max_bias = 0
        self.brake.max_force = self.braking = table.resistance
        space.add(self.body, self.glass, self.brake)

    @property
    def resting(self) -> bool:
        """A marble that a force holds against something never quite stops trembling."""
        path = self.path
        if len(path) <= _RESTING_STEPS:
            return False
        earlier = path[-1 - _RESTING_STEPS :: _LOOK_ROUND]
        return all(math.dist(path[-1], point) < _RESTING_DRIFT for point in earlier)

    def track(self) -> Track:
        path = self.path
        while len(path) > 1 and math.dist(path[-1], path[-2]) < 1e-7:
            path.pop()
        return Track(self.start, path, self.hole)


class Roll:
    """A shot's run, from the muzzle until every marble has dropped or stopped."""

    def __init__(
        self,
        table: Range,
        place: float,
        aim: float,
        speed: float,
        deal: Deal = CALM,
        release: float = 0.0,
        *,
        covered: Hole | None = None,
        stride: int = 1,
        at_once: bool = True,
    ) -> None:
        """A search may have a hole `covered`, to see how it is passed, and take longer steps.

        If not `at_once`, nothing has rolled until `run` is done: a long roll would stall a frame.
        """
        import pymunk

        self.contacts: list[Contact] = []
        self.steps, self.step = 0, STEP * stride
        self._table, self._release, self._strength = table, release, deal.strength
        self._resistance = table.resistance
        self._holes = [(name, hole) for name, hole in table.holes.items() if name != covered]
        self._fields = [thing for thing in table.things if isinstance(thing, Force | Patch)]
        self._space = space = pymunk.Space()
        space.gravity = downhill(table, deal)
        space.damping = math.exp(-table.thickness)
        self._fittings = Fittings(table, space, release)
        places = [(0.0, place), *lying(table, deal)]
        balls = [_Ball(table, space, number, at) for number, at in enumerate(places)]
        self._balls = {ball.glass: ball for ball in balls}
        balls[0].body.velocity = pymunk.Vec2d.from_polar(speed, math.radians(aim))
        self._rolling: list[_Ball] = []
        self._wake(balls[0])
        self._top_speed = max(speed, TOP_SPEED)
        self._driven = bool(self._fields or self._fittings.movers) or any(
            isinstance(thing, Bumper) for thing in table.things
        )
        space.on_collision(begin=self._knock)
        if at_once:
            finish(self.run())

    def run(self) -> Thinking[None]:
        yield from self._step_until_rest()
        self.tracks = [ball.track() for ball in self._balls.values()]
        self.path, self.hole = self.tracks[0].path, self.tracks[0].hole
        # The space refers back to this, and would otherwise wait for the garbage collector.
        del self._space, self._fittings, self._balls, self._rolling

    def _step_until_rest(self) -> Thinking[None]:
        step, advance, rolling = self.step, self._space.step, self._rolling
        while rolling and self.steps * step < LONGEST_ROLL:
            if self.steps % _LOOK_ROUND == 0:
                if all(ball.resting for ball in rolling):
                    return
                self._look_round()
                if self.steps % _STEPS_AT_A_TIME == 0:
                    yield
            for ball in rolling:
                if ball.near or ball.braking != self._resistance:
                    self._feel_forces(ball)
            advance(step)
            self.steps += 1
            for ball in rolling[:]:
                x, y = ball.body.position
                ball.path.append(self._kept_in(ball, x, y) if self._driven else (x, y))
                ball.look_in -= 1
                if ball.look_in <= 0:
                    ball.look_in = int(self._meet_holes(ball) / (self._top_speed * step))

    def _look_round(self) -> None:
        time, until_next = self.steps * self.step, _LOOK_ROUND * self.step
        if time >= TIRES_AFTER:
            self._fields, self._resistance = [], max(self._resistance, _TIRED_RESISTANCE)
            self._fittings.slacken()
        self._fittings.steer(self._release + time, until_next)
        reach = self._top_speed * until_next
        for ball in self._rolling:
            at = ball.path[-1]
            ball.near = [f for f in self._fields if math.dist(at, f.centre) < f.extent + reach]

    def _feel_forces(self, ball: _Ball) -> None:
        (x, y), across, down, braking = ball.path[-1], 0.0, 0.0, self._resistance
        for field in ball.near:
            if not isinstance(field, Patch):
                push = field.force_at(x, y)
                across, down = across + push[0], down + push[1]
            elif math.hypot(x - field.x, y - field.y) < field.radius:
                braking += field.drag
        if across or down:
            ball.body.force = across * self._strength, down * self._strength
        if braking != ball.braking:
            ball.brake.max_force = ball.braking = braking

    def _kept_in(self, ball: _Ball, x: float, y: float) -> Point:
        """Hold a marble to the top speed, and let no mover squeeze it through a rail."""
        table = self._table
        if math.dist(ball.path[-1], (x, y)) > self._top_speed * self.step:
            velocity = ball.body.velocity
            ball.body.velocity = velocity * (
                self._top_speed / max(velocity.length, self._top_speed)
            )
        near, far, side = 0.1 - table.area.depth, table.length - 0.1, table.width / 2 - 0.1
        if not (near < x < far and -side < y < side):
            ball.body.position = x, y = max(near, min(far, x)), max(-side, min(side, y))
        return x, y

    def _meet_holes(self, ball: _Ball) -> float:
        """Let the hole under a marble act on it. Returns the distance to the nearest rim."""
        at = ball.path[-1]
        gaps = ((math.dist(at, hole.centre) - hole.radius, name) for name, hole in self._holes)
        gap, name = min(gaps, default=(self._table.length, None))
        if gap > 0 or name is None:
            ball.crossing = None
            return gap
        gun, hole, velocity = self._table.gun, self._table.holes[name], ball.body.velocity
        off_centre = velocity.normalized().cross((hole.x - at[0], hole.y - at[1])) / hole.radius
        arriving = ball.crossing != name
        if velocity.length <= (drop_speed(gun, hole, off_centre) if arriving else gun.crawl):
            ball.hole = name
            self._note(ball, "drop", name)
            self._rolling.remove(ball)
            self._space.remove(ball.body, ball.glass, ball.brake)
        elif arriving:
            ball.crossing = name
            self._ride_the_rim(ball, name, off_centre)
        return 0

    def _ride_the_rim(self, ball: _Ball, name: Hole, off_centre: float) -> None:
        """The further a marble dips into a hole, the more the rim slows it and swings it round."""
        gun, hole, velocity = self._table.gun, self._table.holes[name], ball.body.velocity
        self._note(ball, "skip" if velocity.length > drop_speed(gun, hole) * 0.75 else "lip", name)
        dip = drop_speed(gun, hole, off_centre) / velocity.length
        swung = velocity.rotated(math.radians(gun.rim_turn) * off_centre * dip)
        ball.body.velocity = swung * (1 - gun.rim_drag * dip**2)

    def _knock(self, arbiter: "pymunk.Arbiter", _space: "pymunk.Space", _data: Any) -> None:
        kinds, shapes = self._fittings.kinds, arbiter.shapes
        balls = [ball for glass, ball in self._balls.items() if glass in shapes]
        if moving := [ball for ball in balls if ball.awake]:
            kind = kinds.get(shapes[0]) or kinds.get(shapes[1]) or "marble"
            self._note(min(moving, key=lambda ball: ball.number), kind)
            for ball in balls:
                self._wake(ball)

    def _wake(self, ball: _Ball) -> None:
        """A lying marble feels no force until it is struck, or one that it touches is."""
        if not ball.awake:
            ball.awake, ball.start = True, self.steps
            self._rolling.append(ball)
            touching = 2 * self._table.gun.marble_radius + 0.05
            for other in self._balls.values():
                if math.dist(ball.path[0], other.path[0]) < touching:
                    self._wake(other)

    def _note(self, ball: _Ball, kind: Touch, hole: Hole | None = None) -> None:
        time, speed = self.steps * self.step, ball.body.velocity.length
        self.contacts.append(Contact(time, kind, ball.path[-1], speed, hole, ball.number))
