"""Boston Marathon, ready for the shelf."""

from game.engine.rules import Game
from game.marathon import narration, rules
from game.marathon.advance import advance
from game.marathon.computer import computer
from game.marathon.moves import Move
from game.marathon.own_course import check_board, new_setup
from game.marathon.setup import REVISION, Setup
from game.marathon.state import State
from game.marathon.story import story
from game.marathon.view import View

GAME: Game[Setup, State, Move, View] = Game(
    name="marathon",
    sizes=range(2, 5),
    rules=rules,
    advance=advance,
    setup_type=Setup,
    move_type=Move,
    new_setup=new_setup,
    computer=computer,
    standing=narration.standing,
    revision=REVISION,
    story=story,
    check_board=check_board,
)
