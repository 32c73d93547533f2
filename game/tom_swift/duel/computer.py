"""Computer duellists. Easy goes for any hole; normal also knocks marbles in, and hard away."""

import math
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.chance import Chance
from game.engine.rules import Player
from game.engine.seats import Level
from game.engine.thinking import Thinking
from game.tom_swift.duel.state import Duel
from game.tom_swift.gun import Deal, Range, Setting, Shot, shot_from
from game.tom_swift.gun.goals import Goal
from game.tom_swift.gun.hands import TREMORS, blind_shot, trembling
from game.tom_swift.gun.search import Effort, Search
from game.tom_swift.gun.table import Circle

_BUDGET = 15_000
"""Simulated steps for a whole turn, which is what keeps it inside a second."""
_EFFORT = Effort(5000, 9000, 0.5)
_KNOCKING_DISTANCE = 7.0
_MARBLE_AS_A_HOLE = 1.5


class _Plan(NamedTuple):
    gain: float
    table: Range
    deal: Deal
    goal: Goal


def computer(level: Level) -> Player[Duel, Shot]:
    return partial(_decide, level)


def _decide(level: Level, duel: Duel, chance: Chance) -> Thinking[Shot]:
    table = duel.setup.table
    if level == "random":
        return blind_shot(table, chance)
    plans = sorted(_plans(level, duel), key=lambda plan: -plan.gain)
    if level == "easy":
        plans = [plan._replace(gain=1) for plan in chance.shuffled(plans)]
    best: Setting | None = None
    worth, spent = 0.0, 0
    for plan in plans:
        if best and (worth >= plan.gain or spent > _BUDGET or level == "easy"):
            break
        # Once time is short, only the humblest plan is left to try.
        if spent > _BUDGET and plan is not plans[-1]:
            continue
        search = Search(plan.table, plan.deal, plan.goal, _EFFORT)
        line = yield from search.run()
        spent += search.spent
        if line and (likely := plan.gain * line.rate(table.gun, TREMORS[level])) > worth:
            best, worth = line.setting, likely
    return (
        shot_from(table, trembling(best, TREMORS[level], chance))
        if best
        else blind_shot(table, chance)
    )


def _plans(level: Level, duel: Duel) -> Iterator[_Plan]:
    table, numbers = duel.setup.table, duel.setup.numbers
    # On its last marble, a player who is behind has no use for a hole that leaves it so.
    totals = [score + duel.in_rings(seat) for seat, score in enumerate(duel.scores)]
    behind = max(totals) - totals[duel.seat] if duel.left[duel.seat] == 1 and level != "easy" else 0
    knocks = []
    for name, hole in table.holes.items():
        points = numbers.hole_points[name]
        yield _Plan(points * (0.1 if points < behind else 1), table, duel.deal, Goal(name))
        near = (marble for marble in duel.lying if marble.at[0] < hole.x)
        if any(math.dist(marble.at, hole.centre) < _KNOCKING_DISTANCE for marble in near):
            knocks.append(
                _Plan(points * numbers.knock_factor, table, duel.deal, Goal(name, knock=True))
            )
    if knocks and level != "easy":
        yield max(knocks, key=lambda plan: plan.gain)
    rivals = [marble for marble in duel.lying if marble.seat != duel.seat]
    if rivals and level == "hard":
        marble = max(rivals, key=lambda marble: duel.ring_value(marble.at))
        others = tuple(other.at for other in duel.lying if other is not marble)
        # A shot that would drop into a hole at that spot arrives hard enough to shift the marble.
        with suppress(ValueError):
            mark = replace(table, holes={"25": Circle(*marble.at, _MARBLE_AS_A_HOLE)})
            if gain := duel.ring_value(marble.at):
                yield _Plan(1.5 * gain, mark, replace(duel.deal, marbles=others), Goal("25"))
