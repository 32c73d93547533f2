"""`rumpus shot`."""

import itertools
from argparse import Namespace

from game.cli.common import print_json
from game.cli.values import MOST_SHOTS
from game.engine.errors import BadInput
from game.tom_swift.gun import check_shot, fire, load_table, steady_lift


def shot(flags: Namespace) -> None:
    table = load_table()
    aims, tilts, lifts = flags.aim, flags.tilt, flags.lift or [None]
    if len(aims) * len(tilts) * len(lifts) > MOST_SHOTS:
        raise BadInput(f"those ranges make more than the limit of {MOST_SHOTS:,} shots")
    # A range's ends are checked first, so that a bad one prints nothing but its error.
    for ends in itertools.product(*((each[0], each[-1]) for each in (aims, tilts, lifts))):
        check_shot(table, steady_lift(table.gun, *ends))
    if not flags.json:
        print(f"{'aim':>7} {'tilt':>6} {'lift':>6} {'cm/s':>7}  {'hole':<6}  rest (cm)")
    for aim, tilt, lift in itertools.product(aims, tilts, lifts):
        flight = fire(table, steady_lift(table.gun, aim, tilt, lift), flags.seed)
        hole, (x, y) = flight.outcome.hole, flight.outcome.rest
        if flags.json:
            print_json(
                {
                    "aim": aim,
                    "tilt": tilt,
                    "lift": lift,
                    "barrel_cm": flight.barrel_cm,
                    "exit_speed": flight.exit_speed,
                    "hole": hole,
                    "rest": [x, y],
                }
            )
        else:
            given = f"{aim:7g} {tilt:6g} {lift or '-':>6}"
            print(f"{given} {flight.exit_speed:7.1f}  {hole or 'miss':<6}  {x:.1f}, {y:.1f}")
