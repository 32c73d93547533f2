"""What a seat is shown before it shoots: more for a junior, and less for an expert."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache

from game.tom_swift.gun import Deal, Hole, Setting, fire, shot_from
from game.tom_swift.gun.tilts import speed_from, tilt_for
from game.tom_swift.range import marks
from game.tom_swift.range.controls import Controls
from game.tom_swift.range.layout import ahead
from game.tom_swift.range.lifting import HELD_PACE
from game.tom_swift.range.scenery import Scenery
from game.ui.board import Layer, Sprite
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point
from game.ui.theme import MUSTARD

_SUNK_INK = "#8ff0a4"
_NEAR_A_HOLE = 8.0
"""Centimetres, within which the pointer is taken to mean it."""
_SUGGESTION_RANGE = 30.0
"""Centimetres from the muzzle, which leaves room to pull back."""
_NEAR_BY = 12.0
"""Centimetres from the muzzle, short of every shipped level's holes."""
_USUAL_LIFT = 1.5
"""Real seconds. The tilt that a lesson tells suits a lift of this long, give or take one."""


class HelpView:
    def __init__(self, scenery: Scenery, controls: Controls) -> None:
        self._scenery, self._table, self._controls = scenery, scenery.table, controls
        self._path = lru_cache(maxsize=1)(self._trace)
        self.suggested: Setting | None = None
        """A shot whose aim is marked, though not its tilt."""

    def sprites(self, deal: Deal) -> Iterator[Sprite]:
        controls, setting = self._controls, self._controls.setting
        if controls.help == "junior":
            hole = controls.settled.hole
            if hole and controls.by_pulling and not (controls.pull or controls.wheeled):
                setting = controls.answers[hole]
            yield Sprite("path", self._path(setting, deal), (1, 1), layer=Layer.PIECES - 1)
        elif controls.help == "regular":
            muzzle = self._scenery.camera.show((0, setting.place))
            yield Sprite("aim", marks.AimLine(setting.aim), (1, 1), muzzle, Layer.PIECES - 1)

    def _trace(self, setting: Setting, deal: Deal) -> marks.Trail:
        flight, show = (
            fire(self._table, shot_from(self._table, setting), None, deal),
            self._scenery.camera.show,
        )
        dots = (marks.trail_dots([*map(show, track.path)])[1:] for track in flight.tracks)
        ink = _SUNK_INK if any(track.hole for track in flight.tracks) else MUSTARD
        return marks.Trail(
            tuple(dot for run in dots for _, dot in run), show(flight.outcome.rest), ink
        )

    def _meant(self) -> Hole | None:
        """The hole whose answer is told."""
        controls, holes = self._controls, self._table.holes
        if controls.help == "junior":
            return controls.settled.hole
        if not controls.by_pulling:
            aim, place = controls.hand.aim, controls.hand.place
            return min(
                controls.answers, key=lambda h: abs(holes[h].bearing(place) - aim), default=None
            )
        if controls.pointer is None:
            return None
        at = controls.camera.locate(controls.pointer)
        gaps = ((math.dist(at, holes[hole].centre), hole) for hole in controls.answers)
        gap, hole = min(gaps, default=(math.inf, None))
        return hole if gap < _NEAR_A_HOLE else None

    def told_tilt(self, hole: Hole | None = None) -> float | None:
        """Only a junior and a first lesson are given any answers."""
        controls, gun = self._controls, self._table.gun
        if not (hole := hole or self._meant()):
            return None
        tilt = controls.answers[hole].tilt
        if controls.by_pulling and controls.help != "junior" and not controls.wheeled:
            tilt = tilt_for(gun, speed_from(gun, tilt), _USUAL_LIFT * HELD_PACE)
        return round(tilt)

    def aim_point(self, hole: Hole) -> Point:
        """Where to press for a hole: on it for a junior, and otherwise uphill of it."""
        controls, circle = self._controls, self._table.holes[hole]
        if controls.help == "junior":
            return controls.camera.show(circle.centre)
        answer = controls.answers[hole]
        spot = ahead((0, answer.place), answer.aim, circle.distance(answer.place))
        return controls.camera.show(spot)

    @property
    def suggested_spot(self) -> Point | None:
        if not (shot := self.suggested):
            return None
        return self._controls.camera.show(ahead((0, shot.place), shot.aim, _SUGGESTION_RANGE))

    def draw(
        self, canvas: Canvas, ribbons: Sequence[Sprite], first_shot: bool, touch: bool
    ) -> None:
        controls = self._controls
        pointer, aim, meant = controls.pointer, controls.hand.aim, self._meant()
        unsure = first_shot or bool(controls.answers)
        if meant and controls.help != "junior":
            marks.star(canvas, self.aim_point(meant))
        if self.suggested_spot:
            marks.star(canvas, self.suggested_spot, 50)
        if pointer and controls.pulled_on_table and (controls.held or controls.lift):
            if controls.help == "expert":
                marks.cord(canvas, pointer, aim, controls.pull)
            else:
                marks.ruler(canvas, pointer, aim, controls.pull, self.told_tilt())
        elif (
            controls.by_pulling
            and unsure
            and not (controls.wheeled or controls.held or controls.lift)
        ):
            self._draw_hint(canvas, ribbons, touch)
        if pointer:
            marks.sight(canvas, pointer)

    def _draw_hint(self, canvas: Canvas, ribbons: Sequence[Sprite], touch: bool) -> None:
        controls, scenery = self._controls, self._scenery
        spot, good = controls.pointer or self.suggested_spot, self.told_tilt()
        if spot is None and self._table.level:
            # Any hole would be a trap or a false lead, so the example is the gun's own line.
            spot = scenery.camera.show(ahead((0, controls.hand.place), controls.hand.aim, _NEAR_BY))
            marks.sight(canvas, spot)
        elif spot is None:
            example = sorted(self._table.holes.items(), key=lambda each: each[1].x)[-2:][0][0]
            told = example in controls.answers
            centre = scenery.camera.show(self._table.holes[example].centre)
            spot = self.aim_point(example) if told else centre
            good = self.told_tilt(example) if told else None
            (marks.star if told and controls.help != "junior" else marks.sight)(canvas, spot)
        x, y = scenery.camera.show((0, controls.hand.place))
        aim = math.degrees(math.atan2(spot[1] - y, spot[0] - x))
        keep_clear = [*scenery.rims, *(ribbon.box for ribbon in ribbons), Box.around(spot, 90)]
        marks.pull_hint(canvas, spot, aim, good, (keep_clear, scenery.obstacles), touch)
