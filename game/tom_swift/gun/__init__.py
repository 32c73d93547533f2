"""The Polar Ray Gun's physics. The live shot, the computer's and `rumpus shot` all use `fire`."""

from game.tom_swift.gun.flight import WOBBLES, Flight, fire
from game.tom_swift.gun.hands import aim_at, hit_rate
from game.tom_swift.gun.shot import (
    Miss,
    Outcome,
    Shot,
    brisk_lift,
    check_shot,
    steady_lift,
)
from game.tom_swift.gun.table import HOLES, Gun, Hole, Table, load_table

__all__ = [
    "HOLES",
    "WOBBLES",
    "Flight",
    "Gun",
    "Hole",
    "Miss",
    "Outcome",
    "Shot",
    "Table",
    "aim_at",
    "brisk_lift",
    "check_shot",
    "fire",
    "hit_rate",
    "load_table",
    "steady_lift",
]
