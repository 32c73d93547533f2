"""Tom Swift, as it stands on the shelf."""

from game.engine.rules import Game
from game.tom_swift import narration, rules
from game.tom_swift.advance import advance
from game.tom_swift.computer import computer
from game.tom_swift.moves import Move
from game.tom_swift.setup import REVISION, Setup, new_setup
from game.tom_swift.state import State
from game.tom_swift.view import View

GAME: Game[Setup, State, Move, View] = Game(
    name="tom-swift",
    sizes=range(2, 5),
    rules=rules,
    advance=advance,
    setup_type=Setup,
    move_type=Move,
    new_setup=new_setup,
    computer=computer,
    standing=narration.standing,
    revision=REVISION,
    thinking_share=0.25,
)
