"""Tom Swift, as it stands on the shelf."""

from game.engine.chance import Chance
from game.engine.rules import Game, Options
from game.engine.thinking import BackgroundJob
from game.tom_swift import narration, rules
from game.tom_swift.advance import advance
from game.tom_swift.computer import computer
from game.tom_swift.gun.attempts import attempt
from game.tom_swift.moves import Move
from game.tom_swift.setup import REVISION, Setup, check_own_board, new_setup
from game.tom_swift.state import State
from game.tom_swift.story import story
from game.tom_swift.view import View
from game.tom_swift.visit import fitted


def setup_for(options: Options, chance: Chance) -> Setup:
    setup = new_setup(options, chance)
    return fitted(setup, options.visit) if options.visit else setup


GAME: Game[Setup, State, Move, View] = Game(
    name="tom-swift",
    sizes=range(2, 5),
    rules=rules,
    advance=advance,
    setup_type=Setup,
    move_type=Move,
    new_setup=setup_for,
    computer=computer,
    standing=narration.standing,
    revision=REVISION,
    attempt=attempt,
    job=BackgroundJob,
    story=story,
    check_board=check_own_board,
)
