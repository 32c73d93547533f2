"""`rumpus puzzle`."""

from argparse import Namespace
from datetime import date

from game.alphabok.puzzles import daily
from game.alphabok.short_game import dealt_puzzle
from game.cli.common import chosen_seed, print_json
from game.engine.chance import Chance
from game.engine.errors import BadInput


def puzzle(flags: Namespace) -> None:
    if flags.open:
        dealt = dealt_puzzle(flags.open, Chance(chosen_seed(flags)))
    elif flags.seed is None:
        dealt = daily(flags.date or date.today())
    else:
        raise BadInput("--seed goes with --open; a day's puzzle is the same for everyone")
    if flags.json:
        keys = ("phrase", "laid", "tiles", "solution")
        print_json({key: getattr(dealt, key) for key in keys})
        return
    print(dealt.phrase, end="\n\n")
    for number, (laid, word) in enumerate(zip(dealt.laid, dealt.solution, strict=True), start=1):
        print(f"{number:2}  {laid or word[0].upper() + ' ...'}")
    print(f"\nTiles to place: {' '.join(dealt.tiles.upper())}")
