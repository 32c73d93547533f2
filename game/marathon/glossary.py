"""What each space, card, knack and piece is called, and what it does."""

from collections.abc import Sequence

from game.engine.language import all_of, marked, tr, tr_as, trn
from game.marathon.setup import START, Card, Kind, Knack, KnackKind, Setup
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
    "start": marked("Everyone sets off from here."),
    "road": marked("Catch your breath."),
    "card": marked("Draw the top card and do as it says."),
    "drop": marked("Lose {runners} runners: hide a token or send it home."),
    "spin_drop": marked("Spin, and drop that many tokens."),
    "first_aid": marked("Bitten runners come back here. No tokens change hands."),
    "move_bus": marked("Put the Press Bus on another crossing."),
    "move_fido": marked("Put Fido on another space. He bites whoever is there."),
    "escort": marked("The escort is yours until someone else gets it."),
}
_KNACKS: dict[KnackKind, tuple[str, str]] = {
    "long_stride": (marked("Long Stride"), marked("On a double, may run {amount} more.")),
    "kick": (marked("Finishing Kick"), marked("When she is alone, a 1 counts as a {amount}.")),
    "biscuits": (marked("Dog Biscuits"), marked("A bite costs him {amount} spaces at most.")),
    "elbows": (marked("Sharp Elbows"), marked("Lands on a rival? Hands over an extra token.")),
    "press_pass": (marked("Press Pass"), marked("Nobody ever gets off the bus to join him.")),
    "fresh_socks": (marked("Fresh Socks"), marked("Loses {runners} by landing on First Aid.")),
}


def runners(setup: Setup, tokens: int, more: int = 0) -> str:
    return trn("{n:,} runner", "{n:,} runners", tokens * setup.numbers.runners_per_token + more)


def crowd(setup: Setup, tokens: int) -> str:
    """The size of a player's pack, counting their own runner."""
    return runners(setup, tokens, more=1) if tokens else tr("Running alone")


def _lost_on_a_space(setup: Setup) -> int:
    return setup.numbers.tokens_lost_on_a_space * setup.numbers.runners_per_token


def kind_title(setup: Setup, kind: Kind) -> str:
    return tr(_TITLES[kind], runners=_lost_on_a_space(setup))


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
    return kind_title(setup, space.kind)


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
        case "pick_up":
            return tr(
                "Take up to {runners} from the Press Area.", runners=runners(setup, card.amount)
            )
        case "give_to_leader":
            return tr("Hand {runners} to whoever is in front.", runners=runners(setup, 1))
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
    return f"{tr(card.story)} {card_instruction(setup, card)}".strip()


def knack_title(kind: KnackKind) -> str:
    return tr(_KNACKS[kind][0])


def explain_knack(setup: Setup, knack: Knack) -> str:
    return tr(_KNACKS[knack.kind][1], amount=knack.amount, runners=runners(setup, knack.amount))


def explain_runner(race: Race, seat: int) -> str:
    course, runner = race.setup.course, race.runners[seat]
    notes = [f"{crowd(race.setup, race.tokens[seat])}."]
    if runner is not None:
        town = course.town_at(race.positions[seat])
        notes.insert(0, tr("{runner}, in {town}.", runner=tr(course.runners[runner]), town=town))
    if knack := race.knack_of(seat):
        does = explain_knack(race.setup, knack)
        notes.append(tr("{knack}: {does}", knack=knack_title(knack.kind), does=does))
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


def explain_refusal(race: Race, space: int) -> str:
    """Why the bus or Fido cannot be put on a space."""
    if space == race.barred_space(race.seat):
        return tr("The Police Escort keeps Fido and the bus away.")
    if race.decision == "bus":
        if space == race.bus:
            return tr("The bus is here already, and must move.")
        return tr("The bus stops only on crossings.")
    if space == race.fido:
        return tr("Fido is here already, and must move.")
    if space in race.setup.course.crossings:
        return tr("Fido cannot go on a crossing.")
    return tr("Fido cannot go to {place}.", place=place_name(race.setup, space))


def place_name(setup: Setup, number: int) -> str:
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
