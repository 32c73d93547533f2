"""Boston Marathon, ready for the shelf."""

from game.engine.chance import Chance
from game.engine.rules import Game, Options
from game.marathon import rules
from game.marathon.computer import computer
from game.marathon.course import Setup, standard_setup
from game.marathon.moves import Move
from game.marathon.race import State, View


def new_setup(options: Options, chance: Chance) -> Setup:
    return standard_setup("short_game" in options.switches)


GAME: Game[Setup, State, Move, View] = Game(
    name="marathon",
    sizes=range(2, 5),
    rules=rules,
    setup_type=Setup,
    move_type=Move,
    new_setup=new_setup,
    computer=computer,
)
