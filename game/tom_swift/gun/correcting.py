"""What a shot that missed should have been, for a player who cannot study its trail."""

from msgspec.structs import replace

from game.engine.thinking import Thinking
from game.tom_swift.gun.deal import Deal
from game.tom_swift.gun.goals import Goal
from game.tom_swift.gun.hands import line_to
from game.tom_swift.gun.search import PRACTISED, Search
from game.tom_swift.gun.shot import Shot
from game.tom_swift.gun.table import Range, Setting
from game.tom_swift.gun.tilts import LEAST_TILT, tilt_for

_WORTH_TRYING = 0.5
"""The practised hand's rate, below which a shot near the player's own gives way to a known one."""


def setting_of(table: Range, shot: Shot, exit_speed: float) -> Setting:
    """A lift by hand counts as the brisk one that gives the same speed."""
    brisk = len(shot.lift) <= 2
    tilt = shot.lift[-1][1] if brisk else round(tilt_for(table.gun, exit_speed), 1)
    return Setting(shot.place, shot.aim, max(LEAST_TILT, tilt), shot.release)


def corrected(table: Range, deal: Deal, goal: Goal, tried: Setting) -> Thinking[Setting | None]:
    """A shot that wins: if possible, one that needs only another aim and tilt."""
    known = table.level and table.level.solution
    if known and (known.place, round(known.release, 1)) == (tried.place, round(tried.release, 1)):
        return replace(known, release=tried.release)
    near = yield from Search(table, deal, goal).near(tried)
    if near and near.rate(table.gun, PRACTISED) >= _WORTH_TRYING:
        return near.setting
    if known:
        return known
    line = (yield from line_to(table, deal, goal)) or near
    return line.setting if line else None
