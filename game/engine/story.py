"""How a finished game went: the placings, how the lead changed, and an award for everyone."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple, TypeVar

from game.engine.language import tr

Merit = TypeVar("Merit", float, tuple[int, ...])


class Award(NamedTuple):
    title: str
    detail: str
    icon: str = "star"


class Story(NamedTuple):
    """Every sequence is by seat. A story is told only once the game is over, secrets and all."""

    places: Sequence[int]
    """From 1. Those who tie share a place."""
    figures: Sequence[str]
    """What each ended with, in a few words."""
    measure: str
    """What `progress` counts."""
    progress: Sequence[Sequence[float]]
    """How each seat stood, from the start to the end. More is better."""
    awards: Sequence[Award]

    @property
    def lead_changes(self) -> int:
        moments = zip(*self.progress, strict=True)
        leaders = [now.index(max(now)) for now in moments if now.count(max(now)) == 1]
        return sum(one != other for one, other in pairwise(leaders))


class Feat(NamedTuple):
    """Something that earns an award for whoever did most of it."""

    title: str
    counts: Sequence[int]
    """By seat. Nobody earns it with 0."""
    detail: Callable[[int], str]
    """Words a count. They must not claim the most, since a runner-up may be given the award."""
    icon: str = "star"


def places_by(merits: Sequence[Merit]) -> list[int]:
    return [1 + sum(other > merit for other in merits) for merit in merits]


def share_out(feats: Sequence[Feat], seats: int) -> list[Award]:
    """A different award for each seat. The clearest claims go first, and then the earlier feats."""
    claims = sorted(
        (-count / max(feat.counts), feat.counts.count(count), number, seat)
        for number, feat in enumerate(feats)
        for seat, count in enumerate(feat.counts)
        if count > 0
    )
    given: dict[int, int] = {}
    for *_, number, seat in claims:
        if seat not in given and number not in given.values():
            given[seat] = number

    def award(seat: int) -> Award:
        if seat not in given:
            return Award(tr("Good Sport"), tr("Played on to the very end."), "hand")
        feat = feats[given[seat]]
        return Award(feat.title, feat.detail(feat.counts[seat]), feat.icon)

    return [award(seat) for seat in range(seats)]
