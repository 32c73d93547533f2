"""Measure Tom Swift's balance by computer games through the real gun.

    python -m tools.balance.tom_swift [--games N] [--seed N] [--only PART...]

Exits with 1 if a target is missed. The first run also searches the ranges, and keeps the answers.
"""

import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from statistics import fmean, median
from typing import NamedTuple

from rich.progress import track

from game.engine.chance import Chance
from game.engine.match import AnyMatch, new_match
from game.engine.rules import HOUSE_RULES, Options
from game.engine.seats import computer
from game.engine.simulation import on_all_cores
from game.engine.thinking import finish
from game.tom_swift.board import AREAS
from game.tom_swift.edition import GAME
from game.tom_swift.moves import Go, Move
from game.tom_swift.state import State
from game.tom_swift.view import View
from tools.balance import tom_swift_lines
from tools.balance.verdicts import Figure, asked_for, tabulate


class Lineup(NamedTuple):
    players: tuple[str, ...]
    """Levels, or the names of habits."""
    house: bool = False


TWO, FOUR = Lineup(("normal",) * 2), Lineup(("normal",) * 4)
HOUSE_FOUR = FOUR._replace(house=True)
CONTESTS = {
    Lineup(("hard", "normal")): (65, 100),
    Lineup(("normal", "easy")): (65, 100),
    Lineup(("normal", "guesser"), house=True): (65, 100),
    Lineup(("normal", "crawler"), house=True): (52, 100),
    Lineup(("racer", "farmer"), house=True): (45, 55),
}
PARTS = {
    "four": (FOUR, HOUSE_FOUR),
    "two": (TWO,),
    "levels": tuple(lineup for lineup in CONTESTS if not lineup.house),
    "choices": tuple(lineup for lineup in CONTESTS if lineup.house),
}

GIVE_UP_AFTER_TURNS = 5000


def _guns(view: View, moves: Sequence[Go]) -> list[Go]:
    return [move for move in moves if view.landing(move.spaces).kind == "gun"]


def _crawl(view: View, moves: Sequence[Go]) -> Go:
    """Onto the nearest gun, or else as slowly as may be while there is one ahead."""
    assert view.touring
    last_gun = view.setup.board[view.touring].places_of("gun")[-1]
    return (_guns(view, moves) or [moves[0 if view.reach(moves[0].spaces) < last_gun else -1]])[0]


HABITS: dict[str, Callable[[View, Sequence[Go]], Go]] = {
    "crawler": _crawl,
    "farmer": lambda view, moves: (_guns(view, moves) or [moves[-1]])[0],
    "racer": lambda view, moves: moves[-1],
}
"""Ways to choose a die. These and the guesser, who chooses all at random, shoot as normal does."""


def decide(match: AnyMatch, player: str, chance: Chance) -> Move:
    moves = match.legal_moves
    if player == "guesser" and moves:
        return chance.choice(moves)
    if player in HABITS and match.state.phase == "go":
        return HABITS[player](match.view(), moves)
    return finish(match.think())


class Played(NamedTuple):
    turns: int
    turns_with_a_choice: int
    """Of landing place, Travel Card or rival. Which hole to shoot at is not counted."""
    turns_with_unlike_choices: int
    """As above, leaving out a choice among spaces that are all of one kind."""
    by_finish: bool
    cards_accounted_for: bool
    winning_seats: Sequence[int]
    winning_places: Sequence[int]
    """In turn order, 0 being the opener."""


def every_card_is_accounted_for(state: State) -> bool:
    decks, hands = state.setup.decks, state.hands
    held = [card for hand in hands for card in hand.drawn + hand.paid]
    travel_cards = [hand.travel_card for hand in hands if hand.travel_card]
    return (
        sorted([*held, *state.score_deck]) == sorted(decks.score_cards)
        and Counter(state.swift_deck + state.discards) == Counter(decks.swift_cards)
        and len(set(travel_cards)) == len(travel_cards)
        and all(
            sorted([*state.plan_piles[area], *(h.plans[area] for h in hands if area in h.plans)])
            == sorted(decks.plan_scores[area])
            for area in AREAS
        )
    )


def play(job: tuple[Lineup, int]) -> Played:
    (players, house), seed = job
    tom_swift_lines.recall()
    levels = ("normal" if name in (*HABITS, "guesser") else name for name in players)
    seats = [computer(level, seat) for seat, level in enumerate(levels)]
    match = new_match(GAME, seats, seed, Options(frozenset([HOUSE_RULES] * house)))
    chance, choices, unlike = Chance(f"guesses {seed}"), set(), set()
    while (seat := match.to_move) is not None and match.state.turn < GIVE_UP_AFTER_TURNS:
        if len(moves := match.legal_moves) > 1:
            view = match.view()
            choices.add(match.state.turn)
            if len({view.landing(m.spaces).kind if isinstance(m, Go) else m for m in moves}) > 1:
                unlike.add(match.state.turn)
        match.play(decide(match, players[seat], chance))
    line = match.result_line()
    return Played(
        turns=line.turns,
        turns_with_a_choice=len(choices),
        turns_with_unlike_choices=len(unlike),
        by_finish=line.final["finisher"] is not None,
        cards_accounted_for=all(every_card_is_accounted_for(p.state) for p in match.positions),
        winning_seats=match.state.winners,
        winning_places=line.winners,
    )


def win_rate(winners: Sequence[Sequence[int]], player: int) -> float:
    """As a percentage. A shared win is split between its winners."""
    return 100 * sum(1 / len(shared) for shared in winners if player in shared) / len(winners)


def figures(played: dict[Lineup, list[Played]]) -> Iterator[Figure]:
    every = [game for games in played.values() for game in games]
    yield Figure("Games played", len(every))
    yield Figure("Games not ended by a Finish shot", sum(not g.by_finish for g in every), high=0)
    yield Figure("Games with a card astray", sum(not g.cards_accounted_for for g in every), high=0)
    yield Figure("Most turns in a game", max(game.turns for game in every))
    for lineup, games in played.items():
        rules = "House" if lineup.house else "Printed"
        if lineup in CONTESTS:
            rate = win_rate([game.winning_seats for game in games], 0)
            yield Figure(
                f"{rules}: % won by {' against '.join(lineup.players)}", rate, *CONTESTS[lineup]
            )
        else:
            yield from _of_equals(f"{rules}, {len(lineup.players)} normal", lineup, games)
    if FOUR in played and HOUSE_FOUR in played:
        printed, house = (fmean(game.turns for game in played[each]) for each in (FOUR, HOUSE_FOUR))
        yield Figure("House turns, as % of printed", 100 * house / printed, high=130)


def _of_equals(table: str, lineup: Lineup, games: list[Played]) -> Iterator[Figure]:
    seats, turns = len(lineup.players), sum(game.turns for game in games)
    length, share = ((50, 100), (22, 28)) if seats == 4 else ((), (45, 55))
    yield Figure(f"{table}: median turns", median(game.turns for game in games), *length)
    choices = 100 * sum(game.turns_with_a_choice for game in games) / turns
    yield Figure(f"{table}: % of turns with a choice", choices, 70 if lineup.house else None)
    unlike = 100 * sum(game.turns_with_unlike_choices for game in games) / turns
    yield Figure(f"{table}: % not just among like spaces", unlike)
    for place in range(seats):
        rate = win_rate([game.winning_places for game in games], place)
        yield Figure(f"{table}: % won by position {place + 1}", rate, *share)


def main() -> int:
    parts, seeds = asked_for(__doc__, PARTS, games=2000, seed=1)
    lineups = [lineup for part in parts for lineup in PARTS[part]]
    jobs = [(lineup, seed) for lineup in lineups for seed in seeds]
    played: dict[Lineup, list[Played]] = {lineup: [] for lineup in lineups}
    tom_swift_lines.search_ahead()
    results = track(on_all_cores(play, jobs), "Playing", total=len(jobs), transient=True)
    for (lineup, _), game in zip(jobs, results, strict=True):
        played[lineup].append(game)
    return tabulate(list(figures(played)), seeds)


if __name__ == "__main__":
    sys.exit(main())
