"""A junior's help: an aim and a tilt that settle on a hole when they are near it."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.thinking import Thinking
from game.tom_swift.gun.deal import Deal
from game.tom_swift.gun.goals import Goal
from game.tom_swift.gun.hands import line_to
from game.tom_swift.gun.table import Hole, Range, Setting

NEAR_AIM = 4.0
"""Degrees from the straight line to a hole."""
NEAR_TILT = 0.25
"""A share of the right tilt."""


class Settled(NamedTuple):
    setting: Setting
    hole: Hole | None = None
    """That the aim has settled on."""


def find_answers(table: Range, deal: Deal, answers: dict[Hole, Setting]) -> Thinking[None]:
    """Fill in a shot for each hole that has one, as each is found."""
    for hole in table.holes:
        if line := (yield from line_to(table, deal, Goal(hole))):
            answers[hole] = line.setting


def settle(table: Range, answers: Mapping[Hole, Setting], hand: Setting) -> Settled:
    """Pointing at a hole is enough: the gun slides and turns to allow for the deal."""
    offs = ((abs(table.holes[hole].bearing(hand.place) - hand.aim), hole) for hole in answers)
    off, hole = min(offs, default=(NEAR_AIM, None))
    if hole is None or off > NEAR_AIM:
        return Settled(hand)
    answer = answers[hole]
    near = abs(hand.tilt / answer.tilt - 1) <= NEAR_TILT
    return Settled(answer if near else replace(answer, tilt=hand.tilt), hole)
