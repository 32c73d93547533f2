"""How a duel stands. Nothing is secret, so this is every seat's view too."""

import math

from msgspec import Struct
from msgspec.structs import replace

from game.engine.rules import Event
from game.tom_swift.duel import events
from game.tom_swift.duel.setup import Setup
from game.tom_swift.gun import CALM, Deal
from game.tom_swift.gun.things import Point


class Lying(Struct, frozen=True):
    seat: int
    at: Point


class Duel(Struct, frozen=True):
    setup: Setup
    opener: int
    seat: int
    scores: tuple[int, ...]
    left: tuple[int, ...]
    """Each seat's marbles that have not been shot."""
    lying: tuple[Lying, ...] = ()
    dealt: Deal = CALM
    second_marble: bool = False
    turns: int = 0
    over: bool = False

    @property
    def deal(self) -> Deal:
        return replace(self.dealt, marbles=tuple(marble.at for marble in self.lying))

    @property
    def winners(self) -> list[int]:
        best = max(self.scores)
        return [seat for seat, score in enumerate(self.scores) if self.over and score == best]

    def ring_value(self, at: Point) -> int:
        """What a marble would earn by lying there at the end."""
        numbers, holes = self.setup.numbers, self.setup.table.holes
        rings = (name for name, hole in holes.items() if math.dist(at, hole.centre) <= numbers.ring)
        return (
            max((numbers.hole_points[name] for name in rings), default=0)
            * numbers.ring_percent
            // 100
        )

    def in_rings(self, seat: int) -> int:
        return sum(self.ring_value(marble.at) for marble in self.lying if marble.seat == seat)


def advance(duel: Duel, event: Event) -> Duel:
    match event:
        case events.Dealt(seat, deal):
            return replace(duel, seat=seat, dealt=deal, second_marble=False, turns=duel.turns + 1)
        case events.ShotFired(seat, outcome=outcome):
            pairs = zip(duel.lying, outcome.others, strict=True)
            lying = [Lying(marble.seat, rest.at) for marble, rest in pairs if not rest.hole]
            lying += [] if outcome.hole else [Lying(seat, outcome.rest)]
            return replace(duel, lying=tuple(lying), left=_adding(duel.left, seat, -1))
        case events.Scored(seat, points=points):
            return replace(duel, scores=_adding(duel.scores, seat, points))
        case events.Cleared(cleared):
            kept = (marble for number, marble in enumerate(duel.lying) if number not in cleared)
            return replace(duel, lying=tuple(kept))
        case events.SecondMarbleGiven(seat):
            return replace(duel, left=_adding(duel.left, seat, 1), second_marble=True)
        case events.RingsCounted(points):
            return replace(
                duel, scores=tuple(map(sum, zip(duel.scores, points, strict=True))), over=True
            )
    return duel


def _adding(counts: tuple[int, ...], seat: int, more: int) -> tuple[int, ...]:
    return (*counts[:seat], counts[seat] + more, *counts[seat + 1 :])
