"""Computer players. Each sees only its view, and imagines a deck of its own to look ahead."""

from heapq import nlargest
from statistics import fmean

from game.engine.chance import Chance
from game.engine.rules import Player
from game.engine.seats import Level
from game.engine.thinking import Thinking
from game.marathon.moves import Move, MoveBus, MoveFido
from game.marathon.outlook import Outlook, size_up
from game.marathon.rules import carry_out, legal_moves
from game.marathon.state import Race, State
from game.marathon.view import View

HARD_STEPS = 120
"""How many imagined moves the hard player may spend on its futures for one decision."""
_SHORTLIST = 3
_LONGEST_FUTURE = 20
"""Moves, which keeps each piece of thinking well under a millisecond."""
_PACE_SAMPLES = 8
"""Decks and spins that the hard player imagines for a landing whose end hangs on them."""
_SEEDS = 2**32


def computer(level: Level) -> Player[View, Move]:
    return _PLAYERS[level]


def play_at_random(view: View, chance: Chance) -> Thinking[Move]:
    yield from ()
    return chance.choice(view.moves) if len(view.moves) > 1 else view.moves[0]


def play_easy(view: View, chance: Chance) -> Thinking[Move]:
    """Pays attention one time in three."""
    return play_normal(view, chance) if chance.roll(3) == 1 else play_at_random(view, chance)


def play_normal(view: View, chance: Chance) -> Thinking[Move]:
    """Takes whatever looks best straight after the move."""
    if not _worth_a_thought(view):
        return (yield from play_at_random(view, chance))
    outlook = yield from size_up(view.race)
    scores = yield from _score(view, outlook, chance, wary=False)
    return max(scores, key=scores.__getitem__)


def play_hard(view: View, chance: Chance) -> Thinking[Move]:
    """Plays its likeliest moves forward through sampled futures, and takes the best on average."""
    if not _worth_a_thought(view):
        return (yield from play_at_random(view, chance))
    outlook = yield from size_up(view.race)
    if view.race.decision == "pace":
        return (yield from _best_pace(view, outlook, chance))
    scores = yield from _score(view, outlook, chance, wary=True)
    totals = dict.fromkeys(nlargest(_SHORTLIST, scores, key=scores.__getitem__), 0.0)
    seat, steps = view.race.seat, 0
    while steps < HARD_STEPS:
        # Every move meets the same deck and spins, so that luck cancels out.
        imagined, seed = _imagine(view.race, chance), chance.below(_SEEDS)
        for move in totals:
            future, spent = _play_ahead(imagined, move, outlook, Chance(seed))
            # So few futures are noisy, so the first impression keeps half of the vote.
            totals[move] += scores[move] + outlook.chance_of_winning(future, seat, wary=True)
            steps += spent
            yield
    return max(totals, key=totals.__getitem__)


def _worth_a_thought(view: View) -> bool:
    return len(view.moves) > 1 and view.race.decision != "runner"


def _imagine(race: Race, chance: Chance) -> State:
    """Few cards are drawn in a future, so the deck is cut rather than shuffled."""
    cards = len(race.setup.cards)
    cut = chance.below(cards)
    return State(race, (*range(cut, cards), *range(cut)))


def _score(
    view: View, outlook: Outlook, chance: Chance, *, wary: bool
) -> Thinking[dict[Move, float]]:
    """The chance of winning straight after each move. Shuffling breaks ties at random."""
    imagined = _imagine(view.race, chance)
    scores: dict[Move, float] = {}
    for move in chance.shuffled(view.moves):
        after = _land(imagined, move, chance)
        scores[move] = outlook.chance_of_winning(after.race, view.race.seat, wary=wary)
        yield
    return scores


def _land(state: State, move: Move, chance: Chance) -> State:
    """Make a move, and be rid of any tokens that it drops."""
    state, _ = carry_out(state, move, chance)
    while state.race.decision in ("drop_spin", "drop", "give"):
        state, _ = carry_out(state, legal_moves(state)[-1], chance)
    return state


def _best_pace(view: View, outlook: Outlook, chance: Chance) -> Thinking[Move]:
    """Follows each number to the end of the turn, Fido and the bus included."""
    race, worth = view.race, {}
    for move in view.moves:
        hopes: list[float] = []
        while len(hopes) < _PACE_SAMPLES:
            state = _imagine(race, chance)
            drawn, deck = chance.count, state.deck
            state, _ = carry_out(state, move, chance)
            for _ in range(_LONGEST_FUTURE):
                if state.race.turns == race.turns:
                    state, _ = carry_out(state, _rule_of_thumb(state, outlook), chance)
            hopes.append(outlook.chance_of_winning(state.race, race.seat, wary=True))
            yield
            if (drawn, deck) == (chance.count, state.deck):
                break
        worth[move] = fmean(hopes)
    return max(worth, key=worth.__getitem__)


def _play_ahead(state: State, move: Move, outlook: Outlook, chance: Chance) -> tuple[Race, int]:
    """One future of a move, to the end of the mover's next turn, and the steps that it took."""
    horizon = state.race.turns + len(state.race.positions)
    state, _ = carry_out(state, move, chance)
    steps = 1
    while not state.race.winners and state.race.turns <= horizon and steps < _LONGEST_FUTURE:
        state, _ = carry_out(state, _rule_of_thumb(state, outlook), chance)
        steps += 1
    return state.race, steps


def _rule_of_thumb(state: State, outlook: Outlook) -> Move:
    """How everyone is imagined to play: run far, and aim Fido and the bus at the best rival."""
    race, moves = state.race, legal_moves(state)
    if race.decision in ("fido", "bus"):
        put = MoveFido if race.decision == "fido" else MoveBus
        rivals = [seat for seat in range(len(race.positions)) if seat != race.seat]
        for rival in sorted(rivals, key=lambda seat: outlook.turns_left(race, seat)):
            if (move := put(race.positions[rival])) in moves:
                return move
        # With nobody to aim at, anywhere but on one's own runner will do.
        return moves[-1] if moves[0] == put(race.positions[race.seat]) else moves[0]
    return moves[-1] if race.decision in ("pace", "drop") else moves[0]


_PLAYERS: dict[Level, Player[View, Move]] = {
    "random": play_at_random,
    "easy": play_easy,
    "normal": play_normal,
    "hard": play_hard,
}
