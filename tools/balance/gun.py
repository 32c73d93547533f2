"""Measure the gun against its targets. Exits 1 if one is missed.

python -m tools.balance.gun [barrel] [memorising] [reading] [holes] [random_shots]
"""

import math
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import product
from statistics import fmean

from game.engine.chance import Chance
from game.engine.simulation import on_all_cores
from game.engine.thinking import finish
from game.tom_swift.gun import (
    HOLES,
    WOBBLES,
    Deal,
    Hole,
    Range,
    Setting,
    Shot,
    deal_for,
    fire,
    printed_range,
    shot_from,
    steady_lift,
)
from game.tom_swift.gun.goals import Goal
from game.tom_swift.gun.hands import TREMORS, line_to, trembling
from game.tom_swift.gun.range_files import find_range, shipped_ranges
from game.tom_swift.gun.rolling import LONGEST_ROLL, TIRES_AFTER
from game.tom_swift.gun.search import PRACTISED, THOROUGH, Search
from game.tom_swift.gun.table import GRAVITY, STEP
from tools.balance.verdicts import verdict

RANDOM_SHOTS, DEALS, TRIES = 10_000, 300, 2000


def barrel() -> Iterator[bool]:
    table = printed_range()

    def error(tilt: float) -> float:
        fall = table.gun.barrel_length * math.sin(math.radians(tilt))
        speed = fire(table, steady_lift(table.gun, 0, tilt, None)).exit_speed
        return abs(speed / math.sqrt(10 / 7 * GRAVITY * fall) - 1)

    worst = max(error(tenths / 10) for tenths in range(30, 301))
    yield verdict(worst <= 0.01, f"exit speed, 3° to 30°: at worst {worst:.3%} off the formula")


def rate(hole: Hole, hand: Callable[[Deal, Chance], Setting], tries: int, seed: str) -> float:
    """On the printed range, with a fresh deal and wobble for each try."""
    table, chance, hits = printed_range(), Chance(seed), 0
    for _ in range(tries):
        deal = deal_for(table, chance)
        shot = shot_from(table, hand(deal, chance))
        hits += fire(table, shot, chance.below(WOBBLES), deal).outcome.hole == hole
    return hits / tries


def _memorised(tries: int, setting: Setting) -> float:
    return rate("100", lambda deal, chance: setting, tries, f"memorised {tries}")


def memorising() -> Iterator[bool]:
    """A grid of shots, each repeated exactly. The best are measured again, on fresh deals."""
    hole = printed_range().holes["100"]
    grid = product((-8, -4, 0, 2, 4, 8), range(-4, 5), range(15, 25))
    shots = [Setting(place, hole.bearing(place) + off / 2, tilt) for place, off, tilt in grid]
    for tries, kept in ((40, 40), (300, 5), (TRIES, 1)):
        rates = dict(zip(shots, on_all_cores(partial(_memorised, tries), shots), strict=True))
        shots = sorted(shots, key=rates.__getitem__)[-kept:]
    best = rates[shots[0]]
    yield verdict(best <= 0.3, f"the best memorised shot sinks the 100 on {best:.1%}: {shots[0]}")


def _read(hole: Hole, hand: str) -> float:
    def reading(deal: Deal, chance: Chance) -> Setting:
        line = finish(line_to(printed_range(), deal, Goal(hole)))
        return trembling(
            line.setting if line else Setting(), (TREMORS | {"practised": PRACTISED})[hand], chance
        )

    return rate(hole, reading, TRIES, hole + hand)


def _by_every_hand(hole: Hole) -> dict[str, float]:
    return {hand: _read(hole, hand) for hand in ("practised", *TREMORS)}


def _rule_of_thumb(deal: Deal, chance: Chance) -> Setting:
    """What a person can learn: for each degree of lean, 4.5° of aim and 3° of tilt against it."""
    ahead, right = deal.lean
    meant = Setting(0, printed_range().holes["100"].bearing() - 4.5 * right, 18.5 - 3 * ahead)
    return trembling(meant, PRACTISED, chance)


def reading() -> Iterator[bool]:
    for hole, rates in zip(HOLES, on_all_cores(_by_every_hand, HOLES), strict=True):
        figures = ", ".join(f"{hand} {share:.0%}" for hand, share in rates.items())
        yield verdict(
            hole != "100" or rates["practised"] >= 0.6, f"reading the deal, {hole}: {figures}"
        )
    print(f"       the 100 by a rule of thumb: {rate('100', _rule_of_thumb, TRIES, 'thumb'):.0%}")


def _sinkable(job: tuple[str, Hole]) -> float:
    table, hole = find_range(job[0]), job[1]
    deals = Counter(deal_for(table, Chance(seed)) for seed in range(DEALS))

    def sunk(deal: Deal) -> bool:
        line = finish(Search(table, deal, Goal(hole), THOROUGH).run())
        return bool(
            line and fire(table, shot_from(table, line.setting), None, deal).outcome.hole == hole
        )

    return sum(times for deal, times in deals.items() if sunk(deal)) / DEALS


def holes() -> Iterator[bool]:
    for name in shipped_ranges():
        jobs = [(name, hole) for hole in find_range(name).holes]
        shares = dict(zip(jobs, on_all_cores(_sinkable, jobs), strict=True))
        figures = ", ".join(f"{hole} {share:.1%}" for (_, hole), share in shares.items())
        yield verdict(min(shares.values()) >= 0.99, f"{name}, sunk on {DEALS} deals: {figures}")


def random_shot(table: Range, chance: Chance) -> Shot:
    """Any place, aim and moment, with a lift that is steady, slow, or jerks up and down."""
    gun = table.gun
    place, aim = (most * chance.uniform(-1, 1) for most in (table.area.slide, gun.max_aim))
    if chance.below(3) == 0:
        lift = tuple((n / 10, chance.uniform(0, gun.max_tilt)) for n in range(12))
    else:
        speed = chance.choice([None, chance.uniform(0.1, 10), chance.uniform(10, 90)])
        lift = steady_lift(gun, aim, chance.uniform(0, gun.max_tilt), speed).lift
    return Shot(place, aim, lift, chance.uniform(0, table.cycle))


def _rolls(name: str) -> tuple[int, list[float]]:
    """How many marbles reached a rail's face with their centres, and how long each rolled."""
    table, chance, escaped, times = find_range(name), Chance(name), 0, []
    near, far, side = 0.11 - table.area.depth, table.length - 0.11, table.width / 2 - 0.11
    for wobble in range(RANDOM_SHOTS):
        path = fire(table, random_shot(table, chance), wobble, deal_for(table, chance)).path
        escaped += any(not near < x < far or abs(y) > side for x, y in path)
        times.append(len(path) * STEP)
    return escaped, times


def random_shots() -> Iterator[bool]:
    names = list(shipped_ranges())
    for name, (escaped, times) in zip(names, on_all_cores(_rolls, names), strict=True):
        tired = sum(time > TIRES_AFTER for time in times)
        yield verdict(
            escaped == 0 and max(times) < LONGEST_ROLL,
            f"{name}, {RANDOM_SHOTS:,} random shots: {escaped} escaped; "
            f"mean roll {fmean(times):.2f} s, longest {max(times):.2f} s; "
            f"{tired} outlasted the forces",
        )


PARTS = {part.__name__: part for part in (barrel, memorising, reading, holes, random_shots)}

if __name__ == "__main__":
    verdicts = [met for name in sys.argv[1:] or PARTS for met in PARTS[name]()]
    sys.exit(not all(verdicts))
