"""A miss in words: where the marble went, what to change, and by about how much."""

import math
from collections.abc import Iterator

from game.engine.language import marked, tr
from game.tom_swift.gun import Flight, Range, Setting
from game.tom_swift.gun.goals import Goal, closest
from game.tom_swift.gun.tilts import LEAST_TILT
from game.tom_swift.range import wording
from game.ui.geometry import clamp

_ROUGH = (0, 0.5, 1, 1.5, 2, 3, 5, 10, 20, 40)
"""A large error is told only roughly, as an eye would judge it from the trail."""
_A_LOT = 3

# For each part and way: with figures, and then a little and a lot without them.
_CHANGES = {
    ("aim", -1): (
        marked("Aim about {n:g}° further left, at {to}."),
        marked("Aim a little further left."),
        marked("Aim much further left."),
    ),
    ("aim", 1): (
        marked("Aim about {n:g}° further right, at {to}."),
        marked("Aim a little further right."),
        marked("Aim much further right."),
    ),
    ("tilt", -1): (
        marked("Tilt about {n:g}° less, to {to}."),
        marked("Tilt a little less."),
        marked("Tilt much less."),
    ),
    ("tilt", 1): (
        marked("Tilt about {n:g}° more, to {to}."),
        marked("Tilt a little more."),
        marked("Tilt much more."),
    ),
}


def passing(table: Range, flight: Flight, goal: Goal, name: str) -> str:
    """How near the marble came, and on which side as the gun sees it."""
    paths = [track.path for track in goal.runners(flight) if len(track.path) > 1]
    if not paths or goal.sunk(flight):
        return ""
    hole = table.holes[goal.hole]
    (gap, step), path = min((closest(path, hole.centre), path) for path in paths)
    if gap < hole.radius:
        return ""
    if step == len(path) - 1:
        words = marked("It ended {n:.0f} centimetres from the {hole}.")
    elif path[step][1] < hole.y:
        words = marked("It passed {n:.0f} centimetres left of the {hole}.")
    else:
        words = marked("It passed {n:.0f} centimetres right of the {hole}.")
    return tr(words, n=max(2, gap), hole=name)


def changes(table: Range, tried: Setting, better: Setting | None, figures: bool) -> str:
    if better is None:
        return tr("No small change would do it. Try another way.")
    parts = " ".join(_changes(table, tried, better, figures))
    if not parts:
        return tr("The gun was set well, but the marble wobbled.")
    if table.lean or table.gusts:
        return tr("For that deal: {changes}", changes=parts)
    return parts


def _changes(table: Range, tried: Setting, better: Setting, figures: bool) -> Iterator[str]:
    gun = table.gun
    if abs(better.place - tried.place) >= 0.5:
        yield tr("Slide the gun to {place}.", place=wording.slide(round(better.place)))
    if turn := _roughly(better.aim - tried.aim):
        to = clamp(tried.aim + turn, -gun.max_aim, gun.max_aim)
        yield _change("aim", turn, wording.aim(to), figures)
    if tip := _roughly(better.tilt - tried.tilt):
        to = clamp(tried.tilt + tip, LEAST_TILT, gun.max_tilt)
        yield _change("tilt", tip, wording.degrees(to, 0.1), figures)
    if table.movers and abs(math.remainder(better.release - tried.release, table.cycle)) > 0.07:
        yield moment(table, better)


def moment(table: Range, setting: Setting) -> str:
    return tr("Shoot at moment {moment:.1f}.", moment=round(setting.release, 1) % table.cycle)


def _roughly(amount: float) -> float:
    return math.copysign(min(_ROUGH, key=lambda rough: abs(rough - abs(amount))), amount)


def _change(part: str, amount: float, to: str, figures: bool) -> str:
    exact, little, lot = _CHANGES[part, 1 if amount > 0 else -1]
    if figures:
        return tr(exact, n=abs(amount), to=to)
    return tr(lot if abs(amount) >= _A_LOT else little)
