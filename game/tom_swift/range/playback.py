"""A shot as something to watch and hear: the barrel rises, and the marbles roll and drop."""

import math
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from game.tom_swift.gun import Deal, Flight, Hole, Outcome, Range, Shot
from game.tom_swift.gun.attempts import ShotFired
from game.tom_swift.gun.barrel import Pose
from game.tom_swift.gun.deal import lying
from game.tom_swift.gun.flight import fire_in_play
from game.tom_swift.gun.rolling import Track
from game.tom_swift.gun.shot import Rest
from game.tom_swift.gun.table import STEP
from game.tom_swift.range.controls import TABLE_PACE
from game.tom_swift.range.marks import trail_dots
from game.ui.animation import Script, Tween, ease_in, ease_out, linear
from game.ui.geometry import Camera, Point, between, clamp
from game.ui.sound import Sounds

LEVEL = Pose(0, 0)

_LIFT_PACE = 0.55
_LOUDEST_SPEED = 70
_SOUNDS = {
    "rail": "marble_rail",
    "mover": "marble_rail",
    "peg": "marble_peg",
    "marble": "marble_peg",
    "bumper": "hop",
    "skip": "marble_rim",
    "lip": "marble_rim",
    "drop": "marble_drop",
}
_SINKING_STEPS = 32
_STAND_IN_STEPS = 200


class Fired(NamedTuple):
    """A shot that has been made, with all that it takes to show it again."""

    shot: Shot
    wobble: int | None
    deal: Deal
    outcome: Outcome

    @classmethod
    def of(cls, event: ShotFired) -> "Fired":
        return cls(event.shot, event.wobble, event.deal, event.outcome)


class Shown(NamedTuple):
    """A marble at a moment."""

    at: Point
    travelled: float = 0.0
    sunk: float = 0.0


class Playback:
    """How far one shot has got."""

    def __init__(self, sound: Sounds, table: Range, fired: Fired) -> None:
        self.fired, self.flight = fired, refire(table, fired)
        self.pose = LEVEL
        self.step: float | None = None
        """Since the marble left the barrel."""
        self.told = 0.0
        self.landed = False
        self._sound, self._table = sound, table
        self._dots: list[tuple[int, Point]] | None = None
        ends = (
            track.start + len(track.path) - 1 + _SINKING_STEPS * bool(track.hole)
            for track in self.flight.tracks
        )
        self._last_step = max(ends, default=0)

    @property
    def lift_seconds(self) -> float:
        return (len(self.flight.poses) - 1) * STEP

    @property
    def holes(self) -> set[Hole]:
        return {track.hole for track in self.flight.tracks if track.hole}

    def trail(self, camera: Camera) -> tuple[Point, ...]:
        """The dots that it has left on the screen so far."""
        if self._dots is None:
            self._dots = trail_dots([*map(camera.show, self.flight.path)])
        return tuple(dot for step, dot in self._dots if step <= (self.step or 0))

    def marbles(self) -> Iterator[Shown]:
        """Once the shot has left the barrel: its own marble, and then each lying one."""
        for start, path, hole in self.flight.tracks:
            step, last = max(0, (self.step or 0) - start), len(path) - 1
            part, whole = math.modf(min(step, last))
            at = between(path[int(whole)], path[min(last, int(whole) + 1)], part)
            sunk = clamp((step - last) / _SINKING_STEPS, 0, 1) if hole else 0
            if hole:
                at = between(at, self._table.holes[hole].centre, min(1, 2 * sunk))
            yield Shown(at, math.dist(path[0], at), sunk)

    def jump_to_end(self) -> None:
        self.pose, self.landed = self.flight.poses[-1], True
        self.step = self._last_step if self.flight.tracks else None

    def lift(self, pace: float) -> Tween:
        poses = self.flight.poses

        def show(share: float) -> None:
            self.pose = poses[round(share * (len(poses) - 1))]
            rumble(self._sound, self._table, self.pose)

        return Tween(self.lift_seconds / (_LIFT_PACE * pace), show, linear, essential=True)

    def roll(self, pace: float, pan: Callable[[Point], float]) -> Tween:
        """`pan` places a spot on the table between the ears."""
        unheard = deque(self.flight.contacts)

        def show(share: float) -> None:
            self.step = step = share * self._last_step
            speeds = (_speed(track, int(step)) for track in self.flight.tracks)
            speed, fastest = max(zip(speeds, self.marbles(), strict=True))
            self._sound.loop("marble_rumble", speed / _LOUDEST_SPEED, pan(fastest.at))
            while unheard and unheard[0].time <= (step + 1) * STEP:
                contact = unheard.popleft()
                loud = 1 if contact.kind == "drop" else 0.3 + contact.speed / _LOUDEST_SPEED
                self._sound.play(_SOUNDS[contact.kind], loud, pan(contact.at))

        return Tween(self._last_step * STEP / (TABLE_PACE * pace), show, linear, essential=True)

    def tell(self, hit: bool) -> Script:
        self._sound.play("chime" if hit else "setback", 1 if hit else 0.5)
        yield Tween(0.3, lambda share: setattr(self, "told", share), linear)
        yield 0.6 if hit else 0.9


def rumble(sound: Sounds, table: Range, pose: Pose) -> None:
    sound.loop("marble_rumble", pose.rolled / table.gun.barrel_length / 2)


def _speed(track: Track, step: int) -> float:
    step -= track.start
    return math.dist(*track.path[step : step + 2]) / STEP if 0 <= step < len(track.path) - 1 else 0


def refire(table: Range, fired: Fired) -> Flight:
    """The shot again, bent if need be to end as it did on the machine that recorded it."""
    shot, wobble, deal, outcome = fired
    flight = fire_in_play(table, shot, wobble, deal)
    rests = [Rest(outcome.hole, outcome.rest), *outcome.others]
    if [Rest(flight.outcome.hole, flight.outcome.rest), *flight.outcome.others] == rests:
        return flight._replace(outcome=outcome)
    if outcome.miss == "stuck":
        return flight._replace(outcome=outcome, tracks=(), contacts=())
    tracks = flight.tracks or [
        Track(0, [at], None) for at in ((0, shot.place), *lying(table, deal))
    ]
    bent = [
        Track(track.start, _bent(track.path, rest.at), rest.hole)
        for track, rest in zip(tracks, rests, strict=False)
    ]
    return flight._replace(outcome=outcome, tracks=bent, contacts=())


def _bent(path: Sequence[Point], end: Point) -> list[Point]:
    if len(path) < 2:
        shares = (ease_out(step / _STAND_IN_STEPS) for step in range(_STAND_IN_STEPS + 1))
        return [between(path[0], end, share) for share in shares]
    return [between(at, end, ease_in(n / (len(path) - 1))) for n, at in enumerate(path)]
