"""The Polar Ray Gun's physics. The live shot, the computer's and `rumpus shot` all use `fire`."""

from game.tom_swift.gun.deal import CALM, Deal, deal_for
from game.tom_swift.gun.flight import WOBBLES, Flight, fire
from game.tom_swift.gun.range_files import printed_range
from game.tom_swift.gun.shot import Miss, Outcome, Shot, check_shot, steady_lift
from game.tom_swift.gun.table import HOLES, Gun, Hole, Range, Setting
from game.tom_swift.gun.tilts import shot_from

__all__ = [
    "CALM",
    "HOLES",
    "WOBBLES",
    "Deal",
    "Flight",
    "Gun",
    "Hole",
    "Miss",
    "Outcome",
    "Range",
    "Setting",
    "Shot",
    "check_shot",
    "deal_for",
    "fire",
    "printed_range",
    "shot_from",
    "steady_lift",
]
