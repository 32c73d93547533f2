"""How a duel went."""

from collections.abc import Callable, Sequence

from game.engine.language import tr, trn
from game.engine.rules import Event
from game.engine.story import Feat, Story, places_by, share_out
from game.tom_swift.duel import events
from game.tom_swift.duel.state import Duel


def story(positions: Sequence[tuple[Duel, Sequence[Event]]]) -> Story:
    scores = positions[-1][0].scores
    seats = range(len(scores))
    happened = [event for _, told in positions for event in told]
    scored = [event for event in happened if isinstance(event, events.Scored)]
    shots = [event for event in happened if isinstance(event, events.ShotFired)]
    rings = next(event.points for event in happened if isinstance(event, events.RingsCounted))

    def sunk(wanted: Callable[[events.Scored], bool]) -> list[int]:
        return [sum(each.seat == seat and wanted(each) for each in scored) for seat in seats]

    def missed(*ways: str) -> list[int]:
        return [sum(s.seat == seat and s.outcome.miss in ways for s in shots) for seat in seats]

    feats = [
        Feat(
            tr("Knockout"),
            sunk(lambda each: each.knocked),
            lambda n: trn("Knocked {n} marble in.", "Knocked {n} marbles in.", n),
        ),
        Feat(
            tr("Sharpshooter"),
            sunk(lambda each: not each.knocked),
            lambda n: trn("Sank {n} shot.", "Sank {n} shots.", n),
            "target",
        ),
        Feat(
            tr("Long Ranger"),
            sunk(lambda each: each.hole == "100"),
            lambda n: trn("Found the top hole once.", "Found the top hole {n} times.", n),
            "flag",
        ),
        Feat(
            tr("Ringmaster"),
            rings,
            lambda n: trn("Left {n} point in the rings.", "Left {n} points in the rings.", n),
            "pin",
        ),
        Feat(
            tr("So Close"),
            missed("lipped"),
            lambda n: trn("Caught the rim once.", "Caught the rim {n} times.", n),
            "replay",
        ),
        Feat(
            tr("Full Power"),
            missed("fast"),
            lambda n: trn("Skipped over a hole once.", "Skipped over a hole {n} times.", n),
            "up",
        ),
        Feat(
            tr("Gentle Touch"),
            missed("short", "stuck"),
            lambda n: trn("Stopped short once.", "Stopped short {n} times.", n),
            "slow",
        ),
    ]
    return Story(
        places_by(scores),
        [trn("{n} point", "{n} points", points) for points in scores],
        tr("In points, after each shot"),
        [[duel.scores[seat] for duel, _ in positions] for seat in seats],
        share_out(feats, len(scores)),
    )
