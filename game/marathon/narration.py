"""Plain words for the log, the prompt line, and whatever a player points at."""

from collections.abc import Sequence
from typing import assert_never

from game.marathon import events
from game.marathon.course import (
    PRESS_AREA_ROOM,
    RUNNERS_PER_TOKEN,
    START,
    Card,
    Course,
    Kind,
    Setup,
)
from game.marathon.race import Race

PIECES = {
    "bus": (
        "Press Bus",
        "Land on it, or have it put on you, and you get everyone hiding in the Press Area.",
    ),
    "fido": ("Fido", "Land on him, or have him put on you, and you go back to First Aid."),
    "escort": (
        "Police Escort",
        "Keeps off Fido and the bus. A rival who would land on its runner loses the turn.",
    ),
    "press_area": (
        "Press Area",
        f"Up to {PRESS_AREA_ROOM} tokens hide here as Unofficial Entries, waiting for the bus.",
    ),
    "deck": ("Marathon Cards", "Land on a card space, obey the top card, and put it underneath."),
}
"""A title and an explanation for each thing on the board that is not a space."""

_SPACES: dict[Kind, tuple[str, str]] = {
    "start": ("Start", "Everyone sets off from here. No tokens change hands."),
    "road": ("Open Road", "Catch your breath."),
    "card": ("Marathon Card", "Draw the top card and do as it says."),
    "drop": ("Lose 100 Runners", "Lose 100 runners: hide a token or send it home."),
    "spin_drop": ("Spin to Lose Runners", "Spin, and drop that many tokens."),
    "first_aid": ("First Aid", "Bitten runners come back here. No tokens change hands."),
    "move_bus": ("Move the Press Bus", "Put the Press Bus on another crossing."),
    "move_fido": ("Move Fido", "Put Fido on another space. He bites whoever is there."),
    "escort": ("Police Escort", "The escort is yours until someone else gets it."),
}

_SPINS: dict[events.SpinPurpose, str] = {
    "opening": "{name} spins {number} to see who goes first.",
    "run": "{name} spins {number}.",
    "drop": "{name} spins {number} for tokens to drop.",
    "share": "{name} spins {number}. Low spins take what will not share evenly.",
}

_PICK_UPS: dict[events.PickUpCause, str] = {
    "landed": "{name} lands on the Press Bus and picks up {runners}.",
    "parked": "The Press Bus lets off {runners} beside {name}.",
    "hidden": "{name} is standing with the Press Bus, and so gets {runners} out of hiding.",
    "exposed": "Left by the Press Bus with no escort, {name} picks up {runners}.",
}

_REPRIEVES: dict[events.Reprieve, str] = {
    "escort_stops_fido": "The Police Escort keeps Fido off {name}.",
    "escort_stops_bus": "The Police Escort keeps the Unofficial Entries away from {name}.",
    "nobody_hiding": "The Press Bus opens its doors, but nobody is hiding.",
    "safe_space": "{name} has company, but no tokens change hands here.",
    "nothing_to_give": "{name} has company, but no token to give.",
    "nothing_to_drop": "{name} is already alone, with nobody to lose.",
    "nobody_to_rejoin": "Nobody has left the race, so nobody rejoins {name}.",
    "no_second_card": "A card brought {name} here, so there is no second card.",
    "already_escorted": "{name} already has the Police Escort.",
}


def crowd(tokens: int) -> str:
    """The size of a player's pack, counting their own runner."""
    return f"{tokens * RUNNERS_PER_TOKEN + 1:,} runners" if tokens else "Running alone"


def space_title(course: Course, number: int) -> str:
    if number == course.finish:
        return "Finish Line"
    space = course.spaces[number]
    if space.name:
        return space.name
    if space.crossing and space.kind == "road":
        return "Press Bus Crossing"
    return _SPACES[space.kind][0]


def explain_space(course: Course, number: int) -> str:
    if number == course.finish:
        return "Cross it first, with no tokens, to win the Laurel Wreath."
    space = course.spaces[number]
    notes = [] if space.kind == "road" else [_SPACES[space.kind][1]]
    if space.crossing:
        notes.append("The Press Bus can stop here, and Fido cannot.")
    if number == course.arrow_to:
        notes.append("The arrow from the last space rejoins the course here.")
    if number == course.last:
        town = course.town_at(course.arrow_to)
        notes.append(f"Step off alone to finish. With any tokens, take the arrow back to {town}.")
    return " ".join(notes) or _SPACES["road"][1]


def card_instruction(card: Card) -> str:
    match card.effect:
        case "forward":
            return f"Run ahead {_some(card.amount, 'space')}."
        case "back":
            return f"Go back {_some(card.amount, 'space')}."
        case "drop":
            return f"Lose {_runners(card.amount)}."
        case "rejoin":
            return f"Take back {_runners(card.amount)} who left the race."
        case "move_bus":
            return "Move the Press Bus."
        case "move_fido":
            return "Move Fido."
        case "escort":
            return "Take the Police Escort."
        case "first_aid":
            return "Go back to First Aid."
        case "spin_again":
            return "Spin again."


def explain_card(card: Card) -> str:
    return f"{card.story} {card_instruction(card)}"


def prompt(race: Race, names: Sequence[str]) -> str:
    """Whose turn it is and what they can do."""
    name = names[race.seat]
    match race.decision:
        case "runner":
            return f"{name}, pick your runner."
        case "spin":
            return f"{name}, spin to run."
        case "drop_spin":
            return f"{name}, spin for how many tokens to drop."
        case "give":
            return f"{name}, choose who gets a token."
        case "drop":
            left = f" ({race.to_drop} to go)" if race.to_drop > 1 else ""
            return f"{name}, hide a token in the Press Area or send it home{left}."
        case "bus":
            return f"{name}, choose a crossing for the Press Bus."
        case "fido":
            return f"{name}, choose a space for Fido."
        case "over":
            return _wreath(race.winners, names)


def log_line(event: events.RaceEvent, setup: Setup, names: Sequence[str]) -> str | None:
    """What happened and why, or None for an event that needs no words."""
    if isinstance(event, events.TimeCalled):
        return f"Time! Fewest tokens, then furthest along: {_wreath(event.winners, names)}"
    course, name = setup.course, names[event.seat]
    match event:
        case events.TurnBegan():
            return None
        case events.Spun():
            return _SPINS[event.purpose].format(name=name, number=event.number)
        case events.Opened():
            return f"{name} spun highest and goes first."
        case events.RunnerPicked():
            return f"{name} runs as {course.runners[event.runner]}."
        case events.Ran():
            verb = "runs" if event.space > event.origin else "goes back"
            return f"{name} {verb} to {_place(course, event.space)}."
        case events.TookArrow():
            return (
                f"{name} cannot finish with {_runners(event.tokens)} in tow, "
                f"and takes the arrow back to {course.town_at(event.space)}."
            )
        case events.Blocked():
            return f"{name} cannot land on {names[event.escorted]}’s Police Escort, and stays put."
        case events.Bitten():
            return f"Fido bites {name}!"
        case events.SentBack():
            why = ", with no First Aid behind" if event.space == START else ""
            return f"{name} limps back to {_place(course, event.space)}{why}."
        case events.Gave():
            return f"{name} lands on {names[event.receiver]} and hands over {_runners(1)}."
        case events.MustDrop():
            return f"{name} loses {_runners(event.count)} at {_place(course, event.space)}."
        case events.Dropped(hidden=True):
            return f"{name} hides {_runners(1)} in the Press Area."
        case events.Dropped(press_area_full=True):
            return f"The Press Area is full, so {name} sends {_runners(1)} home."
        case events.Dropped():
            return f"{name} sends {_runners(1)} home."
        case events.PickedUp():
            return _PICK_UPS[event.cause].format(name=name, runners=_runners(event.count))
        case events.Rejoined():
            return f"{_runners(event.count)} who had gone home rejoin {name}."
        case events.CardDrawn():
            card = setup.cards[event.card]
            return f"{name} draws “{card.title}”: {card_instruction(card)}"
        case events.BusMoved():
            town = course.town_at(event.space)
            return f"{name} moves the Press Bus to the crossing in {town}."
        case events.FidoMoved():
            return f"{name} sends Fido to {_place(course, event.space)}."
        case events.EscortTaken():
            source = "the Police Station" if event.previous is None else names[event.previous]
            return f"{name} takes the Police Escort from {source}."
        case events.Spared():
            return _REPRIEVES[event.reason].format(name=name)
        case events.Finished():
            return f"{name} crosses the line alone and wins the Laurel Wreath!"
        case _:
            assert_never(event)


def _wreath(winners: Sequence[int], names: Sequence[str]) -> str:
    verb = "wins" if len(winners) == 1 else "share"
    return f"{' and '.join(names[seat] for seat in winners)} {verb} the Laurel Wreath!"


def _place(course: Course, number: int) -> str:
    if number == course.finish:
        return "the Finish Line"
    if number == START:
        return "Start"
    space, town = course.spaces[number], course.town_at(number)
    if space.kind == "first_aid":
        return f"First Aid in {town}"
    return f"space {number} ({space.name})" if space.name else f"space {number} in {town}"


def _runners(tokens: int) -> str:
    return f"{tokens * RUNNERS_PER_TOKEN:,} runners"


def _some(count: int, thing: str) -> str:
    return f"{count} {thing}" if count == 1 else f"{count} {thing}s"
