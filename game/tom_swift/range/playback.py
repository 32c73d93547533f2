"""A shot as something to watch and hear: the barrel rises, and the marble rolls and drops."""

import math
from collections import deque
from collections.abc import Sequence

from game.tom_swift.gun import Flight, Outcome, Shot, Table, fire
from game.tom_swift.gun.barrel import Pose
from game.tom_swift.gun.table import STEP
from game.tom_swift.range.layout import SCALE, on_screen
from game.ui.animation import Script, Tween, ease_in, ease_out, linear
from game.ui.geometry import Point, between
from game.ui.sound import Sounds

LEVEL = Pose(0, 0)

# Simulated seconds to a real one. At life speed a whole shot is over in a blink.
_LIFT_PACE, _ROLL_PACE = 0.55, 0.7
_LOUDEST_SPEED = 70
_KNOCKS = {"rail": "marble_rail", "peg": "marble_peg", "skip": "marble_rim", "lip": "marble_rim"}
_TRAIL_GAP = 20
_STAND_IN_STEPS = 200


class Playback:
    """How far one shot has got. It begins with the gun level and loaded."""

    def __init__(self, sound: Sounds, barrel_length: float) -> None:
        self.pose = LEVEL
        self.marble: Point | None = None
        """On the screen, once it has left the barrel."""
        self.dots: Sequence[Point] = ()
        self.travelled = self.sunk = self.told = 0.0
        self.outcome: Outcome | None = None
        """Known once the marble has dropped or stopped."""
        self._sound, self._barrel_length = sound, barrel_length

    def jump_to_end(self, flight: Flight) -> None:
        self.pose, self.outcome = flight.poses[-1], flight.outcome
        self.dots = [dot for _, dot in _trail_dots(flight.path)]
        self.marble = on_screen(flight.outcome.rest) if flight.path else None

    def tip_to(self, pose: Pose) -> None:
        self.pose = pose
        self._sound.loop("marble_rumble", pose.rolled / self._barrel_length / 2)

    def lift(self, flight: Flight, pace: float) -> Tween:
        last = len(flight.poses) - 1

        def show(share: float) -> None:
            self.tip_to(flight.poses[round(share * last)])

        return Tween(last * STEP / (_LIFT_PACE * pace), show, linear, essential=True)

    def roll(self, flight: Flight, pace: float) -> Tween:
        path, last = flight.path, len(flight.path) - 1
        dots, unheard = _trail_dots(path), deque(flight.contacts)

        def show(share: float) -> None:
            part, whole = math.modf(share * last)
            here, there = path[int(whole)], path[min(last, int(whole) + 1)]
            spot = on_screen(between(here, there, part))
            self.travelled += math.dist(self.marble or spot, spot) / SCALE
            self.marble = spot
            self.dots = [dot for step, dot in dots if step <= whole]
            self._sound.loop("marble_rumble", math.dist(here, there) / STEP / _LOUDEST_SPEED)
            while unheard and unheard[0].time <= whole * STEP:
                contact = unheard.popleft()
                if knock := _KNOCKS.get(contact.kind):
                    self._sound.play(knock, 0.3 + contact.speed / _LOUDEST_SPEED)

        return Tween(last * STEP / (_ROLL_PACE * pace), show, linear, essential=True)

    def come_to_rest(self, outcome: Outcome) -> Script:
        centre = on_screen(outcome.rest)
        rim = self.marble or centre

        def sink(share: float) -> None:
            self.marble, self.sunk = between(rim, centre, min(1, 2 * share)), share

        self._sound.stop_loop()
        if outcome.hole:
            self._sound.play("marble_drop")
            yield Tween(0.18, sink, linear)
        self.outcome = outcome

    def tell(self, hit: bool) -> Script:
        self._sound.play("chime" if hit else "setback", 1 if hit else 0.5)
        yield Tween(0.3, lambda share: setattr(self, "told", share), linear)
        yield 0.6 if hit else 0.9


def _trail_dots(path: Sequence[Point]) -> list[tuple[int, Point]]:
    """Evenly spaced spots on the screen along a path, each with the step that reaches it."""
    dots: list[tuple[int, Point]] = []
    for step, point in enumerate(map(on_screen, path)):
        if not dots or math.dist(dots[-1][1], point) >= _TRAIL_GAP:
            dots.append((step, point))
    return dots


def refire(table: Table, shot: Shot, wobble: int | None, outcome: Outcome) -> Flight:
    """The shot again, bent if need be to end as it did on the machine that recorded it."""
    flight = fire(table, shot, wobble)
    if flight.outcome == outcome:
        return flight
    if outcome.miss == "stuck":
        return flight._replace(outcome=outcome, path=(), contacts=())
    if len(flight.path) < 2:
        shares = (ease_out(step / _STAND_IN_STEPS) for step in range(_STAND_IN_STEPS + 1))
        path = [between((0, shot.place), outcome.rest, share) for share in shares]
    else:
        last = len(flight.path) - 1
        path = [between(at, outcome.rest, ease_in(n / last)) for n, at in enumerate(flight.path)]
    return flight._replace(outcome=outcome, path=path, contacts=())
