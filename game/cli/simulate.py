"""`rumpus simulate`."""

from argparse import Namespace
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial
from statistics import median

from game.cli.common import chosen_seed, game_options, print_json
from game.engine.errors import BadInput
from game.engine.match import ResultLine, new_match
from game.engine.rules import Options
from game.engine.seats import Seat, computer
from game.engine.simulation import on_all_cores, play_out
from game.shell import catalog


def simulate(flags: Namespace) -> None:
    game, options = catalog.find_game(flags.game), game_options(flags)
    seats = flags.players or [computer("normal", place) for place in range(game.sizes[-1])]
    for seat in seats:
        if not seat.level:
            raise BadInput(
                f"only computers can be simulated, such as cpu:normal, not {seat.name!r}"
            )
    first = chosen_seed(flags)
    # Bad seats or a bad phrase are refused here, before any worker starts.
    new_match(game, seats, first, options)
    play = partial(_play, flags.game, seats, options)
    results = on_all_cores(play, range(first, first + flags.games))
    if flags.json:
        for result in results:
            print_json(result)
    else:
        _report(results, flags.games, seats, first)


def _play(game: str, seats: Sequence[Seat], options: Options, seed: int) -> ResultLine:
    return play_out(new_match(catalog.find_game(game), seats, seed, options)).result_line()


def _report(results: Iterable[ResultLine], games: int, seats: Sequence[Seat], seed: int) -> None:
    from rich.console import Console
    from rich.progress import track
    from rich.table import Table

    by_player = dict.fromkeys((seat.spelling for seat in seats), 0.0)
    by_place = [0.0] * len(seats)
    turns = []
    screen = Console(stderr=True)
    unseen = not screen.is_terminal
    for result in track(results, "Playing", games, console=screen, transient=True, disable=unseen):
        turns.append(result.turns)
        for place in result.winners:
            by_player[result.players[place]] += 1 / len(result.winners)
            by_place[place] += 1 / len(result.winners)
    table = Table("", "Wins", "Share", caption="A tie is a shared win.")
    seated = Counter(seat.spelling for seat in seats)
    for player, wins in by_player.items():
        table.add_row(f"{player} × {seated[player]}", f"{wins:,.1f}", f"{wins / games:.1%}")
    table.add_section()
    for place, wins in enumerate(by_place, start=1):
        table.add_row(f"Turn order {place}", f"{wins:,.1f}", f"{wins / games:.1%}")
    print(f"{games:,} games from seed {seed}. Turns: median {median(turns):g}, most {max(turns)}.")
    Console().print(table)
