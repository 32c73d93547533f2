"""Finding a shot by trying it: the computers, a junior's help and `rumpus check` all use this.

A search starts from straight lines, and then from the best of an even scatter of trial shots. It
corrects each by how it missed, until one wins, and then measures how much room that one leaves.
"""

import math
from collections.abc import Iterator
from itertools import count, islice
from typing import NamedTuple

from msgspec.structs import astuple, replace

from game.engine.thinking import Thinking
from game.tom_swift.gun.deal import Deal, lying
from game.tom_swift.gun.goals import Goal, bounces, closest
from game.tom_swift.gun.rolling import Roll, drop_speed
from game.tom_swift.gun.table import Gun, Range, Setting
from game.tom_swift.gun.things import Point, along
from game.tom_swift.gun.tilts import LEAST_TILT, speed_from, tilt_for

_ARRIVAL = 0.55
"""The share of a hole's greatest speed at which a marble is best brought to it."""
_ROUGH_STRIDE = 3
_SCATTER, _BEST_OF_SCATTER = 24, 2
_CORRECTIONS = 6
_HALVINGS = 3
_ON_STRAIGHT_LINES = 7000
_SETTING_UP = 40
"""What laying out a range costs, in steps."""
_EVEN_STEPS = tuple(1.1673039782614187**-n for n in range(1, 5))
"""Multiples of these fill four dimensions evenly, as those of the golden ratio fill one."""


class Tremor(NamedTuple):
    """A hand's standard deviations: degrees of aim, a share of the tilt, and seconds."""

    aim: float
    tilt: float
    release: float = 0.0


PRACTISED = Tremor(0.3, 0.04, 0.05)


class Line(NamedTuple):
    """A shot that wins, and how far each part of it may be out by itself and still win."""

    setting: Setting
    room: Tremor

    def rate(self, gun: Gun, tremor: Tremor) -> float:
        """About how often a hand would bring it off."""
        # A marble's speed goes as the root of the tilt, so its wobble counts double.
        aim = math.hypot(tremor.aim, gun.wobble_aim)
        tilt = math.hypot(tremor.tilt, 2 * gun.wobble_speed)
        spreads = zip(self.room, (aim, tilt, tremor.release), strict=True)
        return math.prod(math.erf(room / (spread * 2**0.5)) for room, spread in spreads if spread)


class Effort(NamedTuple):
    """In simulated steps, so that the same question always gets the same answer."""

    to_improve: int
    to_find: int
    good_enough: float
    """The practised hand's rate at which to stop looking."""


QUICK = Effort(14_000, 24_000, 0.6)
THOROUGH = Effort(0, 600_000, 0)


class _Miss(NamedTuple):
    aside: float
    """Centimetres by which the hole lay to the marble's right."""
    excess: float
    """Centimetres too far that it would have rolled."""
    astray: float
    """How far it was from doing the rest of a trick."""

    @property
    def size(self) -> float:
        return abs(self.aside) + 0.3 * abs(self.excess) + self.astray


class Search:
    def __init__(self, table: Range, deal: Deal, goal: Goal, effort: Effort = QUICK) -> None:
        self._table, self._deal, self._goal, self._effort = table, deal, goal, effort
        self._hole = table.holes[goal.hole]
        self._arrival = _ARRIVAL * drop_speed(table.gun, self._hole)
        self._best: Line | None = None
        self._best_rate = 0.0
        self.spent = 0

    @property
    def _done(self) -> bool:
        effort = self._effort
        if self._best is None:
            return self.spent >= effort.to_find
        return self.spent >= effort.to_improve or self._best_rate >= effort.good_enough

    def run(self) -> Thinking[Line | None]:
        for start in self._straight_lines():
            if self._done or self.spent > _ON_STRAIGHT_LINES:
                break
            yield from self._follow_up(start)
        scatter = self._scatter()
        while not self._done:
            tried = []
            for start in islice(scatter, _SCATTER):
                miss = yield from self._miss(start, _ROUGH_STRIDE)
                tried.append((miss.size, astuple(start)))
            for _, parts in sorted(tried)[:_BEST_OF_SCATTER]:
                if not self._done:
                    yield from self._follow_up(Setting(*parts))
        return self._best

    def near(self, start: Setting) -> Thinking[Line | None]:
        """Only by correcting one shot, from the same place."""
        yield from self._follow_up(start)
        return self._best

    # Where to start.

    def _straight_lines(self) -> Iterator[Setting]:
        table, slide = self._table, self._table.area.slide
        side = math.copysign(slide, self._hole.y)
        for number, place in enumerate(dict.fromkeys((0.0, side, -side))):
            release = table.cycle * number * 0.3 if table.movers else 0
            for mark in islice(self._marks(), 2):
                if self._legal(start := self._straight_at(*mark, place, release)) == start:
                    yield start

    def _straight_at(self, mark: Point, beyond: float, place: float, release: float) -> Setting:
        table, (x, y) = self._table, mark
        run = math.hypot(x, y - place) + beyond
        speed = math.sqrt(self._arrival**2 + 2 * table.resistance * run)
        tilt = tilt_for(table.gun, speed + table.thickness * run * 0.6)
        return Setting(place, math.degrees(math.atan2(y - place, x)), tilt, release)

    def _marks(self) -> Iterator[tuple[Point, float]]:
        """Where to send the marble, and how far it is from there to the hole."""
        hole = self._hole.centre
        if not self._goal.knock:
            yield hole, 0
            return
        for at in sorted(lying(self._table, self._deal), key=lambda at: math.dist(at, hole)):
            away = math.degrees(math.atan2(at[1] - hole[1], at[0] - hole[0]))
            yield along(at, away, 2 * self._table.gun.marble_radius), 1.3 * math.dist(at, hole)

    def _scatter(self) -> Iterator[Setting]:
        """By turns, a batch that stays near the straight line and one that goes anywhere."""
        table, gun = self._table, self._table.gun
        mark, beyond = next(self._marks(), (self._hole.centre, 0.0))
        for number in count():
            across, aim, tilt, moment = ((0.5 + number * step) % 1 for step in _EVEN_STEPS)
            place = float(math.trunc((table.area.slide + 0.99) * (2 * across - 1)))
            place = max(-table.area.slide, min(table.area.slide, place))
            release = table.cycle * moment if table.movers else 0
            if number // _SCATTER % 2:
                aim, tilt = gun.max_aim * (2 * aim - 1), gun.max_tilt * (0.2 + 0.8 * tilt)
            else:
                straight = self._straight_at(mark, beyond, place, release)
                aim, tilt = straight.aim + 36 * (aim - 0.5), straight.tilt * (0.8 + 0.6 * tilt)
            yield self._legal(Setting(place, aim, tilt, release))

    # Trying.

    def _roll(self, setting: Setting, covered: bool = False, stride: int = 1) -> Thinking[Roll]:
        roll = Roll(
            self._table,
            setting.place,
            setting.aim,
            speed_from(self._table.gun, setting.tilt),
            self._deal,
            setting.release,
            covered=self._goal.hole if covered else None,
            stride=stride,
            at_once=False,
        )
        yield from roll.run()
        self.spent += roll.steps + _SETTING_UP
        return roll

    def _wins(self, setting: Setting, stride: int = 1) -> Thinking[bool]:
        if self._legal(setting) != setting:
            return False
        return self._goal.met((yield from self._roll(setting, False, stride)))

    def _legal(self, setting: Setting) -> Setting:
        gun = self._table.gun
        aim = max(-gun.max_aim, min(gun.max_aim, setting.aim))
        return replace(setting, aim=aim, tilt=max(LEAST_TILT, min(gun.max_tilt, setting.tilt)))

    def _miss(self, setting: Setting, stride: int = 1) -> Thinking[_Miss]:
        goal, hole = self._goal, self._hole
        roll = yield from self._roll(setting, True, stride)
        astray = sum(max(0, closest(roll.path, h.centre)[0] - h.radius) for h in goal.hoops)
        astray += 4 * max(0, goal.banks - bounces(roll))
        paths = [track.path for track in goal.runners(roll) if len(track.path) > 1]
        if not paths:
            marks = (closest(roll.path, at)[0] for at in lying(self._table, self._deal))
            return _Miss(0, 0, astray + 30 + min(marks, default=0))
        (_, step), path = min((closest(path, hole.centre), path) for path in paths)
        (from_x, from_y), (x, y) = path[max(1, step) - 1], path[max(1, step)]
        moved = math.hypot(x - from_x, y - from_y) or 1e-9
        ahead_x, ahead_y = (x - from_x) / moved, (y - from_y) / moved
        to_go = (hole.x - x) * ahead_x + (hole.y - y) * ahead_y
        spare = ((moved / roll.step) ** 2 - self._arrival**2) / (2 * self._table.resistance)
        return _Miss(ahead_x * (hole.y - y) - ahead_y * (hole.x - x), spare - to_go, astray)

    def _follow_up(self, start: Setting) -> Thinking[None]:
        setting = yield from self._corrected(start)
        if setting and (yield from self._wins(setting)):
            line = yield from self._with_room(setting)
            rate = line.rate(self._table.gun, PRACTISED)
            if rate > self._best_rate and (yield from self._wins(line.setting)):
                self._best, self._best_rate = line, rate

    def _corrected(self, setting: Setting) -> Thinking[Setting | None]:
        """Broyden's method on the aim and the tilt. None if it leads nowhere."""
        miss = yield from self._miss(setting)
        slopes = []
        for part, nudge in (("aim", 0.3), ("tilt", -0.4)):
            other = yield from self._miss(
                replace(setting, **{part: getattr(setting, part) + nudge})
            )
            slopes += [(other.aside - miss.aside) / nudge, (other.excess - miss.excess) / nudge]
        a, c, b, d = slopes
        best, least, setbacks = setting, miss.size, 0
        for _ in range(_CORRECTIONS):
            if least < 0.25 or setbacks == 2 or abs(a * d - b * c) < 1e-6:
                break
            turn = (b * miss.excess - d * miss.aside) / (a * d - b * c)
            tip = (c * miss.aside - a * miss.excess) / (a * d - b * c)
            damping = min(1, 8 / (math.hypot(turn, tip) or 1))
            to = self._legal(
                replace(
                    setting, aim=setting.aim + turn * damping, tilt=setting.tilt + tip * damping
                )
            )
            turn, tip = to.aim - setting.aim, to.tilt - setting.tilt
            after = yield from self._miss(to)
            square = turn**2 + tip**2 or 1
            aside = (after.aside - miss.aside - a * turn - b * tip) / square
            excess = (after.excess - miss.excess - c * turn - d * tip) / square
            a, b, c, d = a + aside * turn, b + aside * tip, c + excess * turn, d + excess * tip
            setting, miss = to, after
            if miss.size < least:
                best, least = setting, miss.size
            else:
                setbacks += 1
        return best if least < 3 else None

    # Measuring.

    def _with_room(self, setting: Setting) -> Thinking[Line]:
        """Move a winning shot to the middle of the room that it has."""
        widest = {
            "aim": 1.6 * math.degrees(self._hole.radius / self._hole.distance(setting.place)),
            "tilt": 0.6 * setting.tilt,
            "release": 0.5 if self._table.movers else 0,
        }
        # Longer steps bend a bounce, but hardly change a clear run.
        roll = yield from self._roll(setting)
        stride = 1 if roll.contacts[0].hole is None else 2
        room = dict.fromkeys(widest, math.inf)
        for part, most in widest.items():
            if most:
                above = yield from self._edge(setting, part, most, stride)
                below = yield from self._edge(setting, part, -most, stride)
                middle = replace(setting, **{part: getattr(setting, part) + (above + below) / 2})
                if (yield from self._wins(middle)):
                    setting, room[part] = middle, (above - below) / 2
                else:
                    room[part] = min(above, -below) / 2
        # In the round figures that `shot_from` would fire.
        place, aim, tilt, release = astuple(setting)
        setting = Setting(
            place, round(aim, 2), round(tilt, 1), round(release % self._table.cycle, 3)
        )
        return Line(setting, Tremor(room["aim"], room["tilt"] / setting.tilt, room["release"]))

    def _edge(self, setting: Setting, part: str, most: float, stride: int) -> Thinking[float]:
        good, bad = 0.0, most
        for _ in range(_HALVINGS):
            trial = (good + bad) / 2
            moved = replace(setting, **{part: getattr(setting, part) + trial})
            wins = yield from self._wins(moved, stride)
            good, bad = (trial, bad) if wins else (good, trial)
        return good + (bad - good) * (0.5 if good else 0.25)
