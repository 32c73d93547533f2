"""Tom Swift, as it stands on the shelf."""

from game.engine.rules import Game
from game.tom_swift import rules
from game.tom_swift.moves import Move
from game.tom_swift.players import computer
from game.tom_swift.setup import Setup, new_setup
from game.tom_swift.state import State
from game.tom_swift.views import View

GAME: Game[Setup, State, Move, View] = Game(
    name="tom-swift",
    sizes=range(2, 5),
    rules=rules,
    setup_type=Setup,
    move_type=Move,
    new_setup=new_setup,
    computer=computer,
)
