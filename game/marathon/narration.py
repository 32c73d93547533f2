"""Plain words for the log, the prompt line, and whatever a player points at."""

from collections.abc import Sequence
from typing import Any, assert_never

import msgspec

from game.engine.language import all_of, marked, tr, tr_as, trn
from game.engine.rules import Standing
from game.marathon import events
from game.marathon.setup import START, Card, Kind, Setup
from game.marathon.state import Race

_TITLES: dict[Kind, str] = {
    "road": marked("Open Road"),
    "card": marked("Marathon Card"),
    "drop": marked("Lose {runners} Runners"),
    "spin_drop": marked("Spin to Lose Runners"),
    "first_aid": marked("First Aid"),
    "move_bus": marked("Move the Press Bus"),
    "move_fido": marked("Move Fido"),
    "escort": marked("Police Escort"),
}
_SPACES: dict[Kind, str] = {
    "start": marked("Everyone sets off from here. No tokens change hands."),
    "road": marked("Catch your breath."),
    "card": marked("Draw the top card and do as it says."),
    "drop": marked("Lose {runners} runners: hide a token or send it home."),
    "spin_drop": marked("Spin, and drop that many tokens."),
    "first_aid": marked("Bitten runners come back here. No tokens change hands."),
    "move_bus": marked("Put the Press Bus on another crossing."),
    "move_fido": marked("Put Fido on another space. He bites whoever is there."),
    "escort": marked("The escort is yours until someone else gets it."),
}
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
}
_REPRIEVES: dict[events.Reprieve, str] = {
    "escort_stops_fido": marked("The Police Escort keeps Fido off {name}."),
    "escort_stops_bus": marked("The Police Escort keeps the Unofficial Entries away from {name}."),
    "nobody_hiding": marked("The Press Bus opens its doors, but nobody is hiding."),
    "safe_space": marked("{name} has company, but no tokens change hands here."),
    "nothing_to_give": marked("{name} has company, but no token to give."),
    "nothing_to_drop": marked("{name} is already alone, with nobody to lose."),
    "nobody_to_rejoin": marked("Nobody has left the race, so nobody rejoins {name}."),
    "no_second_card": marked("A card brought {name} here, so there is no second card."),
    "already_escorted": marked("{name} already has the Police Escort."),
}


def runners(setup: Setup, tokens: int, more: int = 0) -> str:
    return trn("{n:,} runner", "{n:,} runners", tokens * setup.numbers.runners_per_token + more)


def crowd(setup: Setup, tokens: int) -> str:
    """The size of a player's pack, counting their own runner."""
    return runners(setup, tokens, more=1) if tokens else tr("Running alone")


def _lost_on_a_space(setup: Setup) -> int:
    return setup.numbers.tokens_lost_on_a_space * setup.numbers.runners_per_token


def space_title(setup: Setup, number: int) -> str:
    if number == setup.course.finish:
        return tr("Finish Line")
    space = setup.course.spaces[number]
    if space.kind == "start":
        return tr_as("space", "Start")
    if space.name:
        return tr(space.name)
    if space.crossing and space.kind == "road":
        return tr("Press Bus Crossing")
    return tr(_TITLES[space.kind], runners=_lost_on_a_space(setup))


def explain_space(setup: Setup, number: int) -> str:
    course = setup.course
    if number == course.finish:
        return tr("Cross it first, with no tokens, to win the Laurel Wreath.")
    space = course.spaces[number]
    does = tr(_SPACES[space.kind], runners=_lost_on_a_space(setup))
    notes = [] if space.kind == "road" else [does]
    if space.crossing:
        notes.append(tr("The Press Bus can stop here, and Fido cannot."))
    if number == course.arrow_to:
        notes.append(tr("The arrow from the last space rejoins the course here."))
    if number == course.last:
        line = marked("Step off alone to finish. With any tokens, take the arrow back to {town}.")
        notes.append(tr(line, town=course.town_at(course.arrow_to)))
    return " ".join(notes) or does


def card_instruction(setup: Setup, card: Card) -> str:
    match card.effect:
        case "forward":
            return trn("Run ahead {n} space.", "Run ahead {n} spaces.", card.amount)
        case "back":
            return trn("Go back {n} space.", "Go back {n} spaces.", card.amount)
        case "drop":
            return tr("Lose {runners}.", runners=runners(setup, card.amount))
        case "rejoin":
            return tr("Take back {runners} who left the race.", runners=runners(setup, card.amount))
        case "move_bus":
            return tr("Move the Press Bus.")
        case "move_fido":
            return tr("Move Fido.")
        case "escort":
            return tr("Take the Police Escort.")
        case "first_aid":
            return tr("Go back to First Aid.")
        case "spin_again":
            return tr("Spin again.")


def explain_card(setup: Setup, card: Card) -> str:
    return f"{tr(card.story)} {card_instruction(setup, card)}"


def explain_runner(race: Race, seat: int) -> str:
    course, runner = race.setup.course, race.runners[seat]
    notes = [f"{crowd(race.setup, race.tokens[seat])}."]
    if runner is not None:
        town = course.town_at(race.positions[seat])
        notes.insert(0, tr("{runner}, in {town}.", runner=tr(course.runners[runner]), town=town))
    if race.escort == seat:
        notes.append(tr("Has the Police Escort."))
    return " ".join(notes)


def explain_placing(race: Race, space: int, names: Sequence[str]) -> str:
    """What putting the bus or Fido on a space would do."""
    exposed = [names[seat] for seat in race.standing_on(space) if seat != race.escort]
    if race.decision == "fido":
        if exposed:
            return tr("Fido will bite {names}!", names=all_of(exposed))
        return tr("Fido will wait here for whoever lands.")
    if not exposed:
        return tr("The bus will wait here for whoever lands.")
    if not race.press_area:
        return tr("No runners are hiding, so none would join {names}.", names=all_of(exposed))
    hiding = runners(race.setup, race.press_area)
    return tr(
        "{runners} are hiding, and would join {names}.", runners=hiding, names=all_of(exposed)
    )


def prompt(race: Race, names: Sequence[str]) -> str:
    """Whose turn it is and what they can do."""
    name = names[race.seat]
    match race.decision:
        case "runner":
            return tr("{name}, pick your runner.", name=name)
        case "spin":
            return tr("{name}, spin to run.", name=name)
        case "drop_spin":
            return tr("{name}, spin for how many tokens to drop.", name=name)
        case "give":
            return tr("{name}, choose who gets a token.", name=name)
        case "drop":
            return trn(
                "{name}, hide a token in the Press Area or send it home.",
                "{name}, hide a token in the Press Area or send it home ({n} to go).",
                race.to_drop,
                name=name,
            )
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
        blanks |= {"place": _place(setup, space), "town": course.town_at(space)}
    blanks["runners"] = runners(setup, getattr(event, "count", getattr(event, "tokens", 1)))
    match event:
        case events.TurnBegan():
            return None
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
            line, does = (
                marked("{name} draws “{title}”: {instruction}"),
                card_instruction(setup, card),
            )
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
        case events.Spun():
            return tr("{name} spins…", name=names[event.seat])
    return None


def wreath(winners: Sequence[int], names: Sequence[str]) -> str:
    return trn(
        "{names} wins the Laurel Wreath!",
        "{names} share the Laurel Wreath!",
        len(winners),
        names=all_of(names[seat] for seat in winners),
    )


def _place(setup: Setup, number: int) -> str:
    course = setup.course
    if number == course.finish:
        return tr("the Finish Line")
    if number == START:
        return tr_as("space", "Start")
    space, town = course.spaces[number], course.town_at(number)
    if space.kind == "first_aid":
        return tr("First Aid in {town}", town=town)
    if space.name:
        return tr("space {number} ({name})", number=number, name=tr(space.name))
    return tr("space {number} in {town}", number=number, town=town)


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
