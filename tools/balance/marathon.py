"""Measure Boston Marathon's balance against its targets: `python -m tools.balance.marathon`."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from statistics import fmean, median
from typing import NamedTuple

from game.engine.match import new_match
from game.engine.rules import HOUSE_RULES, SHORT_GAME, Event, Options
from game.engine.seats import parse_seats
from game.engine.simulation import on_all_cores, play_out
from game.marathon import events
from game.marathon.edition import GAME
from game.marathon.forecast import forecast
from game.marathon.setup import standard_setup
from game.marathon.state import Race
from tools.balance.verdicts import Figure, asked_for, tabulate
from tools.endurance.marathon_soak import ended_at_the_line, tokens_add_up

PRINTED, HOUSE = frozenset[str](), frozenset({HOUSE_RULES})
RULES = {"Printed": PRINTED, "House": HOUSE}
FOUR = ("normal",) * 4
BIG_HAND = 3


class Job(NamedTuple):
    levels: Sequence[str]
    switches: frozenset[str]
    seed: int


class Outcome(NamedTuple):
    """What one race came to."""

    turns: int
    sound: bool
    """Whether it ended at the line, with no token lost or made on the way."""
    winning_place: int
    winning_seat: int
    runners: Sequence[int | None]
    turns_with_a_choice: int
    turns_with_a_choice_of_events: int
    """Those in which the numbers differed by more than the space that they led to."""
    winner_took_arrow: bool
    hand_emptied_by_a_spin: int
    """The winner's biggest hand that one E.R.G. or TV spin emptied."""
    bites: int
    bus_delivered: bool
    escort_acted: bool


def escort_acted(event: Event) -> bool:
    """Merely holding the escort does not count: it must block a rival or ward off a hazard."""
    return isinstance(event, events.Blocked) or (
        isinstance(event, events.Spared) and event.reason.startswith("escort_stops")
    )


def differ_in_events(race: Race) -> bool:
    return len({forecast(race, steps).happenings for steps in race.paces}) > 1


def run_race(job: Job) -> Outcome:
    seats = parse_seats(",".join(f"cpu:{level}" for level in job.levels))
    match = play_out(new_match(GAME, seats, job.seed, Options(job.switches)))
    races = [position.state.race for position in match.positions]
    seen = [event for position in match.positions for event in position.events]
    result, winner = match.result_line(), races[-1].winners[0]
    choices = [race for race in races if race.decision == "pace"]
    emptied = (
        before.tokens[winner]
        for before, after in zip(races, match.positions[1:], strict=False)
        if before.decision == "drop_spin" and before.seat == winner
        if after.events[0].number >= before.tokens[winner]
    )
    return Outcome(
        result.turns,
        ended_at_the_line(races[-1]) and all(map(tokens_add_up, races)),
        result.winners[0],
        winner,
        races[-1].runners,
        len({race.turns for race in choices}),
        len({race.turns for race in choices if job.levels == FOUR and differ_in_events(race)}),
        any(isinstance(event, events.TookArrow) and event.seat == winner for event in seen),
        max(emptied, default=0),
        sum(isinstance(event, events.Bitten) for event in seen),
        any(isinstance(event, events.PickedUp) and event.cause != "card" for event in seen),
        any(map(escort_acted, seen)),
    )


@cache
def races(levels: Sequence[str], switches: frozenset[str], seeds: range) -> list[Outcome]:
    return list(on_all_cores(run_race, [Job(levels, switches, seed) for seed in seeds]))


def percent(flags: Iterable[bool]) -> float:
    return 100 * fmean(flags)


def fairness(name: str, run: Sequence[Outcome]) -> Iterator[Figure]:
    yield Figure(f"{name}: % ended at the line, tokens whole", percent(o.sound for o in run), 100)
    for place in range(4):
        wins = percent(o.winning_place == place for o in run)
        yield Figure(f"{name}: % won from place {place + 1} in turn order", wins, 22, 28)


def course_figures(seeds: range) -> Iterator[Figure]:
    for name, switches in RULES.items():
        run = races(FOUR, switches, seeds)
        turns, arrows = median(o.turns for o in run), percent(o.winner_took_arrow for o in run)
        printed = switches == PRINTED
        yield Figure(f"{name}: median turns", turns, *((60, 110) if printed else ()))
        yield Figure(f"{name}: % of winners took the arrow", arrows, *((25, 50) if printed else ()))
        yield Figure(f"{name}: % over within 200 turns", percent(o.turns <= 200 for o in run), 99)
        yield from fairness(name, run)
        for label, flags in (
            ("of winners emptied a hand in a spin", (o.hand_emptied_by_a_spin > 0 for o in run)),
            ("did so with 3 or more", (o.hand_emptied_by_a_spin >= BIG_HAND for o in run)),
            ("in which the bus gave tokens", (o.bus_delivered for o in run)),
            ("in which the escort acted", (o.escort_acted for o in run)),
        ):
            yield Figure(f"{name}: % {label}", percent(flags))
        yield Figure(f"{name}: bites a game", fmean(o.bites for o in run))
    by_print, house = (races(FOUR, switches, seeds) for switches in RULES.values())
    turns = sum(o.turns for o in house)
    yield Figure("House turns to printed", turns / sum(o.turns for o in by_print), high=1.3)
    choices = sum(o.turns_with_a_choice for o in house)
    yield Figure("House: % of turns with a choice of landings", 100 * choices / turns, 70)
    choices = sum(o.turns_with_a_choice_of_events for o in house)
    yield Figure("House: % with a choice of what happens there", 100 * choices / turns)


def knack_figures(seeds: range) -> Iterator[Figure]:
    for name, switches in (("House", HOUSE), ("Short house", HOUSE | {SHORT_GAME})):
        run = races(FOUR, switches, seeds)
        for runner, knack in enumerate(standard_setup(house_rules=True).knacks):
            wins = [o.runners[o.winning_seat] == runner for o in run if runner in o.runners]
            yield Figure(f"{name}: % won by {knack.kind}, of {len(wins):,}", percent(wins), 21, 29)


def short_figures(seeds: range) -> Iterator[Figure]:
    for rules, switches in RULES.items():
        name, short = f"Short {rules.lower()}", switches | {SHORT_GAME}
        yield from fairness(name, races(FOUR, short, seeds))
        for players in GAME.sizes:
            run = races(FOUR[:players], short, seeds)
            each = median(o.turns / players for o in run)
            yield Figure(f"{name}, {players} players: median turns each", each, high=12)
            ended = percent(o.sound for o in run)
            yield Figure(f"{name}, {players} players: % ended at the line", ended, 95)


def level_figures(seeds: range) -> Iterator[Figure]:
    for rules, level, rivals, least in [
        ("House", "hard", ("random",), 80),
        ("House", "hard", ("easy",), 65),
        ("House", "hard", ("normal",), 55),
        ("Printed", "hard", ("random",) * 3, 32),
    ]:
        wins = percent(o.winning_seat == 0 for o in races((level, *rivals), RULES[rules], seeds))
        yield Figure(f"{rules}: % won by {level} against {len(rivals)} {rivals[0]}", wins, least)


PARTS = {
    "course": course_figures,
    "knacks": knack_figures,
    "short": short_figures,
    "levels": level_figures,
}


def main() -> int:
    parts, seeds = asked_for(__doc__, PARTS, games=3200, seed=0)
    return tabulate([figure for part in parts for figure in PARTS[part](seeds)], seeds)


if __name__ == "__main__":
    raise SystemExit(main())
