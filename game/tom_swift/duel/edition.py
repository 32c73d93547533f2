"""The duel, as the engine plays it."""

from game.engine.rules import Game
from game.engine.thinking import BackgroundJob
from game.tom_swift.duel import narration, rules
from game.tom_swift.duel.computer import computer
from game.tom_swift.duel.setup import Setup, new_setup
from game.tom_swift.duel.state import Duel, advance
from game.tom_swift.duel.story import story
from game.tom_swift.gun import Shot
from game.tom_swift.gun.attempts import attempt

GAME: Game[Setup, Duel, Shot, Duel] = Game(
    name="duel",
    sizes=range(2, 5),
    rules=rules,
    advance=advance,
    setup_type=Setup,
    move_type=Shot,
    new_setup=new_setup,
    computer=computer,
    standing=narration.standing,
    story=story,
    attempt=attempt,
    job=BackgroundJob,
)
