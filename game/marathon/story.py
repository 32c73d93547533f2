"""How a finished race went: the placings, the lead, and an award for everyone."""

from collections.abc import Callable, Sequence
from functools import partial

from game.engine import language
from game.engine.language import tr, trn
from game.engine.rules import Event
from game.engine.story import Feat, Story, places_by, share_out
from game.engine.thinking import finish
from game.marathon import events, glossary
from game.marathon.outlook import size_up
from game.marathon.state import Race, State


def story(positions: Sequence[tuple[State, Sequence[Event]]]) -> Story:
    end = positions[-1][0].race
    seats, outlook = range(len(end.positions)), finish(size_up(end))
    # One moment for each turn: the race as it stood when that turn was over.
    moments = list({state.race.turns: state.race for state, _ in reversed(positions)}.values())
    progress = [[-outlook.turns_left(race, seat) for race in reversed(moments)] for seat in seats]
    return Story(
        places=places_by([1 if seat in end.winners else progress[seat][-1] for seat in seats]),
        figures=[_figure(end, seat) for seat in seats],
        measure=tr("Counting the road ahead and the crowd in tow"),
        progress=progress,
        awards=share_out(_feats(end, [seen for _, seen in positions]), len(seats)),
    )


def _figure(race: Race, seat: int) -> str:
    to_go = race.setup.course.finish - race.positions[seat]
    if not to_go:
        return tr("Across the line")
    if race.tokens[seat]:
        return tr("{n} to go, {crowd} in tow", n=to_go, crowd=_heads(race, race.tokens[seat]))
    return trn("{n} to go, alone", "{n} to go, alone", to_go)


def _heads(race: Race, tokens: int) -> str:
    return language.figure(tokens * race.setup.numbers.runners_per_token)


def _feats(race: Race, moves: Sequence[Sequence[Event]]) -> list[Feat]:
    seen, seats = [event for move in moves for event in move], range(len(race.positions))

    def count(kind: type[events.RaceEvent], worth: Callable[..., int] = lambda _: 1) -> list[int]:
        mine = ([it for it in seen if isinstance(it, kind) and _seat(it) == seat] for seat in seats)
        return [sum(map(worth, each)) for each in mine]

    def of_runners(line: Callable[[str], str]) -> Callable[[int], str]:
        return lambda tokens: line(glossary.runners(race.setup, tokens))

    return [
        Feat(
            tr("Dog Whisperer"),
            [sum(map(partial(_bites_arranged, seat), moves)) for seat in seats],
            lambda n: trn("Set Fido on a rival.", "Set Fido on a rival {n} times.", n),
            "paw",
        ),
        Feat(
            tr("Fido’s Favorite"),
            count(events.Bitten),
            lambda n: trn("Was bitten, and ran on.", "Was bitten {n} times, and ran on.", n),
            "paw",
        ),
        Feat(
            tr("Pied Piper"),
            count(events.PickedUp, lambda it: it.count),
            of_runners(lambda who: tr("Picked up {runners} from the Press Area.", runners=who)),
            "person",
        ),
        Feat(
            tr("Generous to a Fault"),
            count(events.Gave),
            of_runners(lambda who: tr("Handed {runners} to rivals.", runners=who)),
            "hand",
        ),
        Feat(
            tr("Scenic Route"),
            count(events.TookArrow),
            lambda n: trn("Took the arrow back.", "Took the arrow back {n} times.", n),
            "undo",
        ),
        Feat(
            tr("Smuggler"),
            count(events.Dropped, lambda it: it.count * it.hidden),
            of_runners(lambda who: tr("Hid {runners} in the Press Area.", runners=who)),
            "eye",
        ),
        Feat(
            tr("Friend of the Force"),
            count(events.EscortTaken),
            lambda n: trn("Took the Police Escort.", "Took the Police Escort {n} times.", n),
        ),
        Feat(
            tr("Card Sharp"),
            count(events.CardDrawn),
            lambda n: trn("Drew a Marathon Card.", "Drew {n} Marathon Cards.", n),
            "question",
        ),
        Feat(
            tr("Iron Legs"),
            count(events.Ran, lambda it: len(it.path)),
            lambda n: trn("Ran {n} space.", "Ran {n} spaces in all.", n),
            "flag",
        ),
    ]


def _seat(event: Event) -> int | None:
    return getattr(event, "seat", None)


def _bites_arranged(seat: int, move: Sequence[Event]) -> int:
    if not any(isinstance(event, events.FidoMoved) and event.seat == seat for event in move):
        return 0
    return sum(isinstance(event, events.Bitten) and event.seat != seat for event in move)
