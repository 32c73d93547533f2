"""How a finished game went, with every card face up."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from game.engine.language import tr, trn
from game.engine.rules import Event
from game.engine.story import Feat, Story, places_by, share_out
from game.tom_swift import events
from game.tom_swift.state import State

E = TypeVar("E", bound=Event)


def story(positions: Sequence[tuple[State, Sequence[Event]]]) -> Story:
    end = positions[-1][0]
    totals = [hand.total for hand in end.hands]
    turn_starts = {state.turn: state for state, _ in reversed(positions)}
    moments = [*reversed(turn_starts.values()), end]
    happened = [event for _, told in positions for event in told]
    return Story(
        places_by(totals),
        [trn("{n} point", "{n} points", total) for total in totals],
        tr("In points, secret cards and all"),
        [[state.hands[seat].total for state in moments] for seat in range(len(totals))],
        share_out(_feats(end, happened), len(totals)),
    )


def _feats(end: State, happened: Sequence[Event]) -> list[Feat]:
    seats = range(len(end.hands))

    def count(kind: type[E], amount: Callable[[E], int] = lambda _: 1) -> list[int]:
        mine = ([event for event in happened if getattr(event, "seat", None) == s] for s in seats)
        return [sum(amount(event) for event in each if isinstance(event, kind)) for each in mine]

    first_built = next((e.seat for e in happened if isinstance(e, events.BlueprintAssembled)), None)
    return [
        Feat(
            tr("Master Inventor"),
            [int(seat == first_built) for seat in seats],
            lambda _: tr("Built the first Dynasphere."),
            "gear",
        ),
        Feat(
            tr("Sharpshooter"),
            count(events.ShotPaid, lambda paid: paid.points),
            lambda n: trn("Won {n} point at the gun.", "Won {n} points at the gun.", n),
            "target",
        ),
        Feat(
            tr("Long Ranger"),
            count(events.ShotFired, lambda shot: shot.outcome.hole == "100"),
            lambda n: trn("Found the top hole once.", "Found the top hole {n} times.", n),
            "flag",
        ),
        Feat(
            tr("Dark Horse"),
            [sum(hand.drawn) for hand in end.hands],
            lambda n: trn("Drew {n} point that nobody saw.", "Drew {n} points that nobody saw.", n),
            "eye",
        ),
        Feat(
            tr("Globetrotter"),
            count(events.PieceMoved, lambda moved: len(moved.path)),
            lambda n: trn("Travelled {n} space.", "Travelled {n} spaces.", n),
            "move",
        ),
        Feat(
            tr("Adventurer"),
            count(events.CardDrawn),
            lambda n: trn("Drew {n} Tom Swift Card.", "Drew {n} Tom Swift Cards.", n),
            "book",
        ),
        Feat(
            tr("So Close"),
            count(events.ShotFired, lambda shot: shot.outcome.miss == "lipped"),
            lambda n: trn("Caught the rim once.", "Caught the rim {n} times.", n),
            "replay",
        ),
        Feat(
            tr("Quick Change"),
            count(events.TravelCardsSwapped),
            lambda n: trn("Changed places {n} time.", "Changed places {n} times.", n),
            "shift",
        ),
    ]
