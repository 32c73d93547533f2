"""The range in words, as it lies from the gun. It tells nothing that the picture does not show."""

import math
from collections.abc import Iterator, Mapping

from game.engine.language import marked, tr
from game.tom_swift.gun import Deal, Hole, Range
from game.tom_swift.gun import things as kinds
from game.tom_swift.gun.deal import whole_lean
from game.tom_swift.gun.things import Mover, Point, Thing, along, gap_to
from game.tom_swift.gun.tilts import LEAST_TILT, run_from
from game.tom_swift.range import gauges, wording

_NAMES = {
    "peg": marked("a peg"),
    "bumper": marked("a bumper"),
    "wall": marked("a wall"),
    "marble": marked("a gold marble"),
    "hoop": marked("a hoop"),
    "planet": marked("a planet"),
    "stream": marked("a stream"),
    "whirl": marked("a whirl"),
    "patch": marked("a slow patch"),
    "orbiter": marked("a circling ball"),
    "spinner": marked("a turning bar"),
    "swayer": marked("a swinging bar"),
    "shuttle": marked("a sliding bar"),
}
_STEEP = 0.6
_AIM_FOR_LEAN, _TILT_FOR_LEAN = 200, 1000
"""Over the table's resistance, about what a degree of lean is worth in degrees and in per cent."""


def _hour(angle: float) -> int:
    return round(angle / 30) % 12 or 12


class Survey:
    def __init__(
        self, table: Range, names: Mapping[Hole, str], place: float, figures: bool
    ) -> None:
        """`figures` are those of the gauges and the guide rings, which an expert does without."""
        self._table, self._names, self._place, self._figures = table, names, place, figures

    def _bearing(self, at: Point) -> float:
        return math.degrees(math.atan2(at[1] - self._place, at[0]))

    def _distance(self, at: Point) -> float:
        return math.dist((0, self._place), at)

    def locate(self, name: str, at: Point) -> str:
        return tr(
            "{name}: {bearing}, {distance:.0f} centimetres away.",
            name=name[:1].upper() + name[1:],
            bearing=wording.aim(round(self._bearing(at) * 2) / 2),
            distance=self._distance(at),
        )

    # Holes.

    def holes(self) -> list[Hole]:
        """From left to right."""
        holes = self._table.holes
        return sorted(holes, key=lambda hole: holes[hole].bearing(self._place))

    def hole(self, hole: Hole) -> str:
        at = self._table.holes[hole].centre
        parts = [self.locate(tr("The {hole}", hole=self._names[hole]), at)]
        if self._figures and (tilt := self._tilt_to_roll(self._distance(at))):
            parts.append(tr("A tilt of {tilt:g}° just reaches it.", tilt=tilt))
        met = (thing for thing in self._things() if self._in_line(thing, at))
        if names := dict.fromkeys(tr(_NAMES[thing.kind]) for thing in met):
            parts.append(tr("On the way: {things}.", things=", ".join(names)))
        return " ".join(parts)

    def _tilt_to_roll(self, distance: float) -> float | None:
        halves = range(int(2 * LEAST_TILT), int(2 * self._table.gun.max_tilt) + 1)
        return next((n / 2 for n in halves if run_from(self._table, n / 2) >= distance), None)

    def _in_line(self, thing: Thing, to: Point) -> bool:
        gone, marble = 0.0, self._table.gun.marble_radius
        while gone < self._distance(to):
            gap = _gap(thing, along((0, self._place), self._bearing(to), gone), marble)
            if gap < marble:
                return True
            gone += max(marble, gap - marble)
        return False

    # Everything else.

    def _things(self) -> list[Thing]:
        return sorted(self._table.contents, key=lambda thing: self._distance(thing.centre))

    def things(self, clock: float) -> Iterator[str]:
        """The nearest first."""
        for thing in self._things():
            if isinstance(thing, Mover):
                every = self._table.cycle / (abs(thing.turns) or 1)
                repeats = tr("It repeats every {seconds:.1f} seconds.", seconds=every)
                yield f"{self.mover(thing, clock)} {repeats}"
            else:
                yield f"{self.locate(tr(_NAMES[thing.kind]), thing.centre)} {_habit(thing)}".strip()

    def mover(self, mover: Mover, clock: float) -> str:
        at, angle = mover.stance(clock / self._table.cycle)
        where = self.locate(tr(_NAMES[mover.kind]), at)
        return where if isinstance(mover, kinds.Orbiter) else f"{where} {_lie(angle)}"

    def deal(self, deal: Deal) -> str:
        parts = list(self._lean(*whole_lean(self._table, deal)))
        if pips := gauges.pips(self._table, deal):
            force = gauges.force_name(self._table)
            parts.append(tr("{force}: {n} out of {most}.", force=force, n=pips, most=gauges.PIPS))
        return " ".join(parts)

    def _lean(self, ahead: float, right: float) -> Iterator[str]:
        if not (lean := math.hypot(ahead, right)):
            yield tr("The table is level.")
        elif not self._figures:
            hour = _hour(math.degrees(math.atan2(right, ahead)))
            if lean > _STEEP:
                yield tr("The table leans steeply, down towards {hour} o’clock.", hour=hour)
            else:
                yield tr("The table leans gently, down towards {hour} o’clock.", hour=hour)
        else:
            if across := round(abs(right), 1):
                if right > 0:
                    yield tr("Downhill is {n:g}° to the right.", n=across)
                else:
                    yield tr("Downhill is {n:g}° to the left.", n=across)
            if lengthways := round(abs(ahead), 1):
                if ahead > 0:
                    yield tr("The table falls {n:g}° ahead.", n=lengthways)
                else:
                    yield tr("The table rises {n:g}° ahead.", n=lengthways)

    def rule_of_thumb(self) -> str:
        if not (self._table.lean and self._figures):
            return ""
        return tr(
            "For each degree of lean, aim about {aim}° uphill, "
            "or change the tilt by about {share} per cent.",
            aim=max(1, round(_AIM_FOR_LEAN / self._table.resistance)),
            share=5 * max(1, round(_TILT_FOR_LEAN / self._table.resistance / 5)),
        )


def _gap(thing: Thing, at: Point, marble: float) -> float:
    """No more than the way from a point to where a thing can be felt."""
    match thing:
        case kinds.Stream():
            return 0 if any(thing.force_at(*at)) else marble
        case kinds.Planet() | kinds.Whirl() | kinds.Patch():
            return math.dist(at, thing.centre) - thing.extent + marble
        case kinds.Hoop():
            return math.dist(at, thing.centre) - thing.radius + marble
        case kinds.Marble():
            return math.dist(at, thing.centre) - marble
    return gap_to(thing, at)


def _lie(angle: float) -> str:
    return tr("It lies from {one} to {other} o’clock.", one=_hour(angle + 180), other=_hour(angle))


def _habit(thing: Thing) -> str:
    match thing:
        case kinds.Wall():
            return _lie(thing.angle)
        case kinds.Planet():
            return (
                tr("It pulls the marble in.") if thing.pull > 0 else tr("It pushes the marble off.")
            )
        case kinds.Stream():
            towards = thing.angle + 180 * (thing.push < 0)
            return tr("It pushes towards {hour} o’clock.", hour=_hour(towards))
        case kinds.Whirl():
            return tr("It turns clockwise.") if thing.push > 0 else tr("It turns anticlockwise.")
    return ""
