"""Measure the gun against its targets: `python -m tools.balance.gun`. Exits 1 if one is missed."""

import gc
import math
import statistics
import sys
import time
from itertools import pairwise

from game.engine.chance import Chance
from game.tom_swift.gun import HOLES, Flight, Shot, Table, brisk_lift, fire, load_table, steady_lift
from game.tom_swift.gun.hands import Tremor, sweet_spots
from game.tom_swift.gun.table import GRAVITY, STEP
from tools.balance.gun_map import TILTS, measured_rate

GUN = load_table().gun

RANDOM_SHOTS = 10_000
BUDGET_MS = 15
YARDSTICK = Tremor(aim=1.5, tilt=0.15)


def verdict(met: bool, figure: str) -> bool:
    print("met   " if met else "MISSED", figure)
    return met


def timed(table: Table, shot: Shot, wobble: int | None) -> tuple[Flight, float]:
    """A shot and its milliseconds. As in `timeit`, garbage is collected between timings."""
    gc.disable()
    start = time.process_time()
    flight = fire(table, shot, wobble)
    cost = (time.process_time() - start) * 1000
    gc.enable()
    return flight, cost


def barrel(table: Table) -> bool:
    def error(tilt: float) -> float:
        formula = math.sqrt(10 / 7 * GRAVITY * GUN.barrel_length * math.sin(math.radians(tilt)))
        return abs(fire(table, steady_lift(GUN, 0, tilt, None)).exit_speed / formula - 1)

    worst = max(error(tenths / 10) for tenths in range(30, 301))
    return verdict(worst <= 0.01, f"exit speed, 3° to 30°: at worst {worst:.3%} off the formula")


def random_shot(table: Table, chance: Chance) -> Shot:
    """Any place and aim, with a lift that is steady, slow, or jerks up and down."""
    place = chance.uniform(-table.area.slide, table.area.slide)
    aim = chance.uniform(-GUN.max_aim, GUN.max_aim)
    if chance.below(3) == 0:
        return Shot(place, aim, tuple((n / 10, chance.uniform(0, GUN.max_tilt)) for n in range(12)))
    lift = chance.choice([None, chance.uniform(0.1, 10), chance.uniform(10, 90)])
    return steady_lift(GUN, aim, chance.uniform(0, GUN.max_tilt), lift, place)


def random_shots(table: Table) -> bool:
    chance = Chance("report")
    escaped, longest, costs = 0, 0.0, []
    for wobble in range(RANDOM_SHOTS):
        flight, cost = timed(table, random_shot(table, chance), wobble)
        costs.append(cost)
        longest = max(longest, len(flight.path) * STEP)
        escaped += any(
            not -table.area.depth < x < table.length or abs(y) > table.width / 2
            for x, y in flight.path
        )
    ends = f"{escaped} left the table; the longest rolled for {longest:.2f} s"
    median, rare = statistics.median(costs), statistics.quantiles(costs, n=1000)[-1]
    speed = f"median {median:.1f} ms, 99.9th percentile {rare:.1f} ms, slowest {max(costs):.1f} ms"
    contained = verdict(escaped == 0, f"{RANDOM_SHOTS:,} random shots: {ends}")
    return verdict(max(costs) <= BUDGET_MS, f"a whole shot: {speed}") and contained


def slowest_shot(table: Table) -> bool:
    """The dearest shot is a barrel that creeps upwards for as long as the simulation waits."""
    creeping = (steady_lift(GUN, 0, GUN.max_tilt, 0.05 + n / 1000) for n in range(20))
    cost = statistics.median(timed(table, shot, None)[1] for shot in creeping)
    return verdict(cost <= BUDGET_MS, f"the slowest possible lift: {cost:.1f} ms")


def skill(table: Table) -> bool:
    met, rates = [], {}
    for hole in HOLES:
        spot = sweet_spots()[hole]
        aim = table.holes[hole].bearing() + spot.aside
        tilts = TILTS.tolist()
        hits = [
            tilt for tilt in tilts if fire(table, brisk_lift(GUN, aim, tilt)).outcome.hole == hole
        ]
        rates[hole] = measured_rate(table, hole, aim, spot.tilt, YARDSTICK)
        steady = measured_rate(table, hole, aim, spot.tilt, YARDSTICK, wobble=False)
        figure = (
            f"{hole}: at aim {aim:.2f}° drops from {hits[0]}° to {hits[-1]}° of tilt; "
            f"hit rate {rates[hole]:.0%} ({steady:.0%} without wobble)"
        )
        met.append(verdict(tilts[0] < hits[0] and hits[-1] < tilts[-1], figure))
    falling = all(rates[near] > rates[far] for near, far in pairwise(HOLES[:4]))
    banded = rates["25"] >= 0.8 and 0.2 <= rates["100"] <= 0.4 and 0.35 <= rates["finish"] <= 0.6
    return verdict(falling and banded, "hit rates fall in order, within their bands") and all(met)


def main() -> int:
    table = load_table()
    fastest = fire(table, steady_lift(GUN, 0, GUN.max_tilt, None)).exit_speed
    print(f"       the fastest marble moves {fastest * STEP / GUN.marble_radius:.2f} radii a step")
    results = [measure(table) for measure in (barrel, random_shots, slowest_shot, skill)]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
