"""`rumpus solve`."""

from argparse import Namespace

from game.alphabok.solve import solve_phrase
from game.cli.common import print_json
from game.cli.terminal import complain
from game.engine.data_folder import data_folder_path

NO_SOLUTION = 1


def solve(flags: Namespace) -> int:
    solved = solve_phrase(flags.phrase, flags.keep, flags.seed or 0, data_folder_path())
    if solved.outcome != "found":
        complain(f"{solved.outcome}: {solved.reason}")
        return NO_SOLUTION
    if flags.json:
        print_json({"words": solved.words, "kept": solved.kept, "seconds": solved.seconds})
    else:
        print("\n".join(solved.words))
        kept = f", keeping {solved.kept} of your words" if flags.keep else ""
        print(f"\nAll 200 letters used, in {solved.seconds:.2f} s{kept}.")
    return 0
