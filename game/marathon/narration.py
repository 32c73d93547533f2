"""Plain words for the log and the prompt line."""

from collections.abc import Sequence
from typing import Any, assert_never

import msgspec

from game.engine.language import all_of, marked, tr, trn
from game.engine.rules import Standing
from game.marathon import events
from game.marathon.glossary import card_instruction, knack_title, place_name, runners
from game.marathon.setup import START, Setup
from game.marathon.state import Race

_SPINS: dict[events.SpinPurpose, str] = {
    "opening": marked("{name} spins {number} to see who goes first."),
    "run": marked("{name} spins {number}."),
    "drop": marked("{name} spins {number} for tokens to drop."),
    "share": marked("{name} spins {number}. Low spins take what will not share evenly."),
}
_PICK_UPS: dict[events.PickUpCause, str] = {
    "landed": marked("{name} lands on the Press Bus and picks up {runners}."),
    "parked": marked("The Press Bus lets off {runners} beside {name}."),
    "hidden": marked("{name} is standing with the Press Bus, and so gets {runners} out of hiding."),
    "exposed": marked("Left by the Press Bus with no escort, {name} picks up {runners}."),
    "card": marked("{name} picks up {runners} from the Press Area."),
}
_REPRIEVES: dict[events.Reprieve, str] = {
    "escort_stops_fido": marked("The Police Escort keeps Fido off {name}."),
    "escort_stops_bus": marked("The Police Escort keeps the Unofficial Entries away from {name}."),
    "nobody_hiding": marked("The Press Bus opens its doors, but nobody is hiding."),
    "nobody_to_pick_up": marked("Nobody is hiding in the Press Area, so nobody joins {name}."),
    "already_leading": marked("{name} is in front, with no leader to hand runners to."),
    "deck_used_up": marked("{name} has obeyed every card this turn, and draws no more."),
    "safe_space": marked("No tokens change hands where {name} stands."),
    "nothing_to_give": marked("{name} has company, but no token to give."),
    "nothing_to_drop": marked("{name} is already alone, with nobody to lose."),
    "nobody_to_rejoin": marked("Nobody has left the race, so nobody rejoins {name}."),
    "no_second_card": marked("A card brought {name} here, so there is no second card."),
    "already_escorted": marked("{name} already has the Police Escort."),
}


def prompt(race: Race, names: Sequence[str]) -> str:
    """Whose turn it is and what they can do."""
    name = names[race.seat]
    match race.decision:
        case "runner":
            return tr("{name}, pick your runner.", name=name)
        case "spin":
            return tr("{name}, spin to run.", name=name)
        case "pace":
            low, high = race.paces
            return tr("{name}, run {low} or {high}?", name=name, low=low, high=high)
        case "drop_spin":
            return tr("{name}, spin for how many tokens to drop.", name=name)
        case "give":
            return tr("{name}, choose who gets a token.", name=name)
        case "drop":
            line = marked("{name}, hide {runners} in the Press Area or send them home.")
            return tr(line, name=name, runners=runners(race.setup, race.to_drop))
        case "bus":
            return tr("{name}, choose a crossing for the Press Bus.", name=name)
        case "fido":
            return tr("{name}, choose a space for Fido.", name=name)
        case "over":
            return wreath(race.winners, names)


def log_line(event: events.RaceEvent, setup: Setup, names: Sequence[str]) -> str | None:
    """What happened and why, or None for an event that needs no words."""
    if isinstance(event, events.TimeCalled):
        return f"{tr('Time! Fewest tokens, then furthest along.')} {wreath(event.winners, names)}"
    course = setup.course
    blanks: dict[str, object] = {"name": names[event.seat]}
    if (space := getattr(event, "space", None)) is not None:
        blanks |= {"place": place_name(setup, space), "town": course.town_at(space)}
    blanks["runners"] = runners(setup, getattr(event, "count", getattr(event, "tokens", 1)))
    match event:
        case events.TurnBegan() | events.Paced(chose=False):
            return None
        case events.SpunTwice(first=first, second=second):
            return tr("{name} spins {first} and {second}.", first=first, second=second, **blanks)
        case events.Paced():
            return tr("{name} chooses to run {steps}.", steps=event.steps, **blanks)
        case events.KnackUsed():
            return tr("{name} has a knack: {knack}!", knack=knack_title(event.kind), **blanks)
        case events.InReach():
            return tr("{name} is alone, and one spin from the line!", **blanks)
        case events.Spun():
            return tr(_SPINS[event.purpose], number=event.number, **blanks)
        case events.Opened():
            return tr("{name} spun highest and goes first.", **blanks)
        case events.RunnerPicked():
            return tr("{name} runs as {runner}.", runner=tr(course.runners[event.runner]), **blanks)
        case events.Ran() if event.space > event.origin:
            return tr("{name} runs to {place}.", **blanks)
        case events.Ran():
            return tr("{name} goes back to {place}.", **blanks)
        case events.TookArrow():
            return tr(
                "{name} cannot finish with {runners} in tow, and takes the arrow back to {town}.",
                **blanks,
            )
        case events.Blocked():
            line = marked("{name} cannot land on {other}’s Police Escort, and stays put.")
            return tr(line, other=names[event.escorted], **blanks)
        case events.Bitten():
            return tr("Fido bites {name}!", **blanks)
        case events.SentBack() if event.space == START:
            return tr("{name} limps back to Start, with no First Aid behind.", **blanks)
        case events.SentBack():
            return tr("{name} limps back to {place}.", **blanks)
        case events.Gave(by_card=True):
            line = marked("{name} hands {runners} to {other}, who is in front.")
            return tr(line, other=names[event.receiver], **blanks)
        case events.Gave():
            line = marked("{name} lands on {other} and hands over {runners}.")
            return tr(line, other=names[event.receiver], **blanks)
        case events.MustDrop():
            return tr("{name} loses {runners} at {place}.", **blanks)
        case events.Dropped(hidden=True):
            return tr("{name} hides {runners} in the Press Area.", **blanks)
        case events.Dropped(press_area_full=True):
            return tr("The Press Area is full, so {name} sends {runners} home.", **blanks)
        case events.Dropped():
            return tr("{name} sends {runners} home.", **blanks)
        case events.PickedUp():
            return tr(_PICK_UPS[event.cause], **blanks)
        case events.Rejoined():
            return tr("{runners} who had gone home rejoin {name}.", **blanks)
        case events.CardDrawn():
            card = setup.cards[event.card]
            line = marked("{name} draws “{title}”: {instruction}")
            does = card_instruction(setup, card)
            return tr(line, title=tr(card.title), instruction=does, **blanks)
        case events.BusMoved():
            return tr("{name} moves the Press Bus to the crossing in {town}.", **blanks)
        case events.FidoMoved():
            return tr("{name} sends Fido to {place}.", **blanks)
        case events.EscortTaken(previous=int(other)):
            return tr("{name} takes the Police Escort from {other}.", other=names[other], **blanks)
        case events.EscortTaken():
            return tr("{name} takes the Police Escort from the Police Station.", **blanks)
        case events.Spared():
            return tr(_REPRIEVES[event.reason], **blanks)
        case events.Finished():
            return tr("{name} crosses the line alone and wins the Laurel Wreath!", **blanks)
        case _:
            assert_never(event)


def teaser(event: events.RaceEvent, names: Sequence[str]) -> str | None:
    """What to say while the needle turns, as the log's line would give the number away."""
    match event:
        case events.Spun(purpose="opening"):
            return tr("{name} spins to see who goes first…", name=names[event.seat])
        case events.Spun() | events.SpunTwice():
            return tr("{name} spins…", name=names[event.seat])
    return None


def wreath(winners: Sequence[int], names: Sequence[str]) -> str:
    return trn(
        "{names} wins the Laurel Wreath!",
        "{names} share the Laurel Wreath!",
        len(winners),
        names=all_of(names[seat] for seat in winners),
    )


def standing(final: dict[str, Any], finished: bool) -> Standing:
    tokens, spaces = (msgspec.convert(final.get(key), list[int]) for key in ("tokens", "positions"))
    return Standing(
        [
            trn("space {space}, {n} token", "space {space}, {n} tokens", held, space=space)
            if held
            else tr("space {space}, alone", space=space)
            for held, space in zip(tokens, spaces, strict=True)
        ]
    )
