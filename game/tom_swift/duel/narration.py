"""Plain words for what happens in a duel."""

from collections.abc import Sequence
from typing import Any

import msgspec

from game.engine.language import all_of, tr, trn
from game.engine.rules import Event, Standing
from game.tom_swift.duel import events
from game.tom_swift.duel.setup import Setup
from game.tom_swift.glossary import hole_names


def log_line(event: Event, setup: Setup, names: Sequence[str]) -> str | None:
    match event:
        case events.ShotFired(seat, deal=deal, outcome=outcome):
            if outcome.hole or any(rest.hole for rest in outcome.others):
                return tr("{name} shoots.", name=names[seat])
            if any(rest.at != at for rest, at in zip(outcome.others, deal.marbles, strict=True)):
                return tr("{name} knocks a marble aside.", name=names[seat])
            return tr("{name} misses, and the marble stays where it stopped.", name=names[seat])
        case events.Scored(seat, hole, points, knocked):
            blanks = {"name": names[seat], "hole": hole_names(setup.numbers.hole_points)[hole]}
            if knocked:
                return tr(
                    "{name} knocks a marble into the {hole}, for {points}!", points=points, **blanks
                )
            return tr("{name} sinks the {hole}.", **blanks)
        case events.Cleared(marbles):
            return trn(
                "{n} marble is in the way, and is taken off.",
                "{n} marbles are in the way, and are taken off.",
                len(marbles),
            )
        case events.SecondMarbleGiven(seat):
            return tr("{name} is a junior, and gets a second marble.", name=names[seat])
        case events.RingsCounted(points) if any(points):
            shares = (
                tr("{points} for {name}", points=gained, name=name)
                for gained, name in zip(points, names, strict=True)
                if gained
            )
            return tr("That was the last marble. The rings add {shares}.", shares=all_of(shares))
        case events.RingsCounted():
            return tr("That was the last marble, and none lies in a ring.")
    return None


def standing(final: dict[str, Any], finished: bool) -> Standing:
    scores = msgspec.convert(final.get("scores"), list[int])
    return Standing([trn("{n} point", "{n} points", points) for points in scores])
