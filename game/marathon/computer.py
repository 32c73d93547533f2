"""Computer players. Each sees only its view."""

from game.engine.chance import Chance
from game.engine.rules import Player, Thinking
from game.engine.seats import Level
from game.marathon.moves import Move
from game.marathon.race import View


def play_at_random(view: View, chance: Chance) -> Thinking[Move]:
    yield from ()
    return chance.choice(view.moves) if len(view.moves) > 1 else view.moves[0]


def computer(level: Level) -> Player[View, Move]:
    return play_at_random
