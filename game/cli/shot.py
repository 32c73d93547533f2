"""`rumpus shot`."""

import itertools
import math
from argparse import Namespace

from msgspec.structs import replace

from game.cli.common import print_json
from game.cli.values import MOST_SHOTS
from game.engine.chance import Chance
from game.engine.errors import BadInput
from game.tom_swift.gun import CALM, Shot, check_shot, deal_for, fire, steady_lift
from game.tom_swift.gun.deal import whole_lean
from game.tom_swift.gun.range_files import find_range


def shot(flags: Namespace) -> None:
    table = find_range(flags.range)

    def lifted(place: float, release: float, aim: float, tilt: float, lift: float | None) -> Shot:
        return replace(steady_lift(table.gun, aim, tilt, lift, place), release=release)

    deals = flags.deal or [None]
    sweeps = flags.place, flags.release, flags.aim, flags.tilt, flags.lift or [None]
    if math.prod(map(len, (deals, *sweeps))) > MOST_SHOTS:
        raise BadInput(f"those ranges make more than the limit of {MOST_SHOTS:,} shots")
    # A range's ends are checked first, so that a bad one prints nothing but its error.
    for ends in itertools.product(*((each[0], each[-1]) for each in sweeps)):
        check_shot(table, lifted(*ends))
    given = {"deal": flags.deal, "place": any(flags.place), "release": any(flags.release)}
    more = [name for name, shown in given.items() if shown]
    if not flags.json:
        lead = "".join(f"{name:>8} " for name in more)
        print(f"{lead}{'aim':>7} {'tilt':>6} {'lift':>6} {'cm/s':>7}  {'hole':<6}  rest (cm)")
    for seed, place, release, aim, tilt, lift in itertools.product(deals, *sweeps):
        deal = CALM if seed is None else deal_for(table, Chance(seed))
        flight = fire(table, lifted(place, release, aim, tilt, lift), flags.seed, deal)
        hole, (x, y) = flight.outcome.hole, flight.outcome.rest
        asked = {"deal": seed, "place": place, "release": release}
        if flags.json:
            dealt = {"lean": whole_lean(table, deal), "strength": deal.strength}
            print_json(
                {
                    "aim": aim,
                    "tilt": tilt,
                    "lift": lift,
                    "barrel_cm": flight.barrel_cm,
                    "exit_speed": flight.exit_speed,
                    "hole": hole,
                    "rest": [x, y],
                    **{name: asked[name] for name in more},
                    **(dealt if flags.deal else {}),
                }
            )
        else:
            lead = "".join(f"{asked[name]:8} " for name in more)
            lead += f"{aim:7g} {tilt:6g} {lift or '-':>6}"
            print(f"{lead} {flight.exit_speed:7.1f}  {hole or 'miss':<6}  {x:.1f}, {y:.1f}")
