"""A range as sprites: its ground, its holes and everything on it, fitted to any box."""

import math
from collections.abc import Hashable, Iterable, Iterator, Mapping
from functools import cached_property, lru_cache
from typing import ClassVar

from msgspec.structs import replace

from game.engine.language import tr
from game.tom_swift.gun import Deal, Hole, Range
from game.tom_swift.gun import things as kinds
from game.tom_swift.gun.things import Mover, Thing
from game.tom_swift.gun.tilts import run_from
from game.tom_swift.range import fields, layout
from game.tom_swift.range.art import ART, art
from game.tom_swift.range.layout import FIELD, SCALE, ahead
from game.ui.animation import ease_out
from game.ui.board import Backdrop, Layer, Sprite
from game.ui.canvas import Canvas, Face
from game.ui.faces import Plate, Words
from game.ui.geometry import TABLE, Box, Point, Size
from game.ui.pictures import Picture
from game.ui.plates import Finish
from game.ui.text import Style
from game.ui.theme import CREAM, MUSTARD, NAVY, NIGHT, SPACE_AGE, SPACE_AGE_ITALIC, VERMILION

GROUND, FITTED = Layer.SCENERY + 2, Layer.PLACES + 1
DRIFT_STEP = 1 / 30

_WORLD, _BURST, _RIM = 14.0, 17.0, 6.0
"""The sides of those pictures, in centimetres."""
_HOLE_AND_RIM = 2.56
_ROUND_THING, _REGION = 3.0, 300 / 140
"""A picture's side, in radii of what it shows."""
_BAR_PICTURE, _BAR_LENGTH = (12.0, 3.0), 11.2
_RING_TILTS = (5, 10, 15, 20, 25)


def frame() -> list[Sprite]:
    """The cabinet round the range, with the gun's name on it."""
    style = Style(55, VERMILION, SPACE_AGE_ITALIC, "left", shadows=(NAVY,))
    name = Words(tr("Polar Ray Gun").upper(), style)
    return [
        Sprite.filling("frame", Backdrop(f"{ART}/frame"), TABLE, Layer.SCENERY),
        Sprite.filling("gun's name", name, layout.NAME, Layer.SCENERY + 1),
    ]


_RIBBON, _WORDED_RIBBON, _RIBBON_TAIL = (140, 46), (168, 46), 30
_COIN = 52


class Ribbon(Face, frozen=True):
    words: str

    def paint(self, canvas: Canvas, box: Box) -> None:
        wider = box.w / _RIBBON[0]
        canvas.picture(f"{ART}/ribbon", box, stretch=(wider, 1))
        style = Style(36 if self.words.isdigit() else 27, NAVY, SPACE_AGE_ITALIC)
        canvas.text(self.words.upper(), Box(19 * wider, 2, 102 * wider, 37), style)


class Coin(Face, frozen=True):
    points: int

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.plate(box, Finish(NAVY, box.w / 2, MUSTARD, 2.5))
        canvas.text(str(self.points), box.inset(4), Style(28, MUSTARD, SPACE_AGE_ITALIC))


class RingLabel(Face, frozen=True):
    tilt: int

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.plate(box, Finish(NAVY, 16, MUSTARD, 1.5))
        canvas.text(f"{self.tilt}°", box.inset(6, 1), Style(22, MUSTARD, SPACE_AGE))


class Dots(Face, frozen=True):
    spots: tuple[Point, ...]
    size: Size
    finish: Finish
    direct: ClassVar[bool] = True

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.dots(self.spots, self.size, self.finish)


class _Cropped(Face, frozen=True):
    """Something larger than its sprite, of which only the part on the tray shows."""

    face: str | Face
    whole: Box
    mirrored: bool

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.art(self.face, self.whole, stretch=(-1 if self.mirrored else 1, 1))


class _WallRun(Face, frozen=True):
    tile: str

    def paint(self, canvas: Canvas, box: Box) -> None:
        for number in range(math.ceil(box.w / (box.h - 1))):
            canvas.picture(self.tile, Box(number * (box.h - 1), 0, box.h, box.h))


class Scenery:
    def __init__(self, table: Range, into: Box = FIELD) -> None:
        self.table, self._into = table, into
        self.camera = layout.camera_for(table, into)
        self.tray = layout.tray_box(table, self.camera)
        self.zoom = self.camera.zoom
        self._dust, self._motes = lru_cache(1)(self._lay_dust), lru_cache(1)(self._lay_motes)

    def square(self, centimetres: float) -> Size:
        return (centimetres * self.zoom,) * 2

    def _art(self, name: str) -> str:
        return art(self.table.world, name)

    def pictures(self) -> list[Picture]:
        """Those that are slow to make."""
        worlds = (Picture(self._art(f"hole_{h}"), self.square(_WORLD)) for h in self.table.holes)
        return [
            Picture(f"{ART}/frame", TABLE.size, backdrop=True),
            Picture(self._art("field"), FIELD.size, backdrop=True),
            *worlds,
            Picture(f"{ART}/halo", self.square(_WORLD)),
            Picture(f"{ART}/burst", self.square(_BURST)),
            Picture(f"{ART}/gun", self.gun(0, 0).size),
            Picture(f"{ART}/gun_side", layout.SIDE_GUN_SIZE),
        ]

    # What stays where it is.

    def still(self) -> Iterator[Sprite]:
        """Ribbons, lying marbles and hoops are the caller's."""
        yield Sprite.filling("ground", Backdrop(self._art("field")), self._into, Layer.SCENERY + 1)
        yield from self._margins()
        yield from self._firing_line()
        for number, thing in enumerate(self.table.contents):
            yield from self.thing(number, thing)
        for name, hole in self.table.holes.items():
            at, world = self.camera.show(hole.centre), self._art(f"hole_{name}")
            yield Sprite(("world", name), world, self.square(_WORLD), at, Layer.PLACES)
            size = self.square(hole.radius * _HOLE_AND_RIM)
            yield Sprite(("hole", name), f"{ART}/hole", size, at, FITTED)

    def ribbons(
        self, names: Mapping[Hole, str], marbles: Iterable[Point], finish_pays: int | None = None
    ) -> Iterator[Sprite]:
        """One whose words a lying marble would hide goes round its hole, if there is more room."""
        size = self.square(2 * self.table.gun.marble_radius)
        lying = [Box.around(self.camera.show(at), *size) for at in marbles]
        boxes = {name: self.ribbon_sides(name)[0] for name in self.table.holes}
        holes = [self.hole_box(name) for name in boxes]
        for name in boxes:
            others = [*holes, *(box for other, box in boxes.items() if other != name)]
            usual, *spare = self.ribbon_sides(name)
            boxes[name] = min(
                (usual, *(box for box in spare if not any(map(box.overlaps, others)))),
                key=lambda box: sum(map(box.inset(_RIBBON_TAIL, 6).overlaps, lying)),
            )
            yield Sprite.filling(("value", name), Ribbon(names[name]), boxes[name], FITTED + 1)
        if finish_pays and "finish" in boxes:
            yield self._coin(boxes["finish"], finish_pays, lying)

    def _coin(self, ribbon: Box, points: int, lying: list[Box]) -> Sprite:
        """On the clearer tail of a ribbon that names its hole instead of saying what it pays."""
        room, y = self._into.inset(-20), ribbon.centre[1] - 2
        tails = (Box.around((x, y), _COIN) for x in (ribbon.right, ribbon.x))
        box = min(tails, key=lambda b: (b.kept_inside(room) != b, sum(map(b.overlaps, lying))))
        return Sprite.filling("coin", Coin(points), box, FITTED + 1)

    def hole_box(self, name: Hole) -> Box:
        hole = self.table.holes[name]
        return Box.around(self.camera.show(hole.centre), *self.square(2 * hole.radius))

    @cached_property
    def rims(self) -> list[Box]:
        """Each hole with the art that lies close round it."""
        centres = (self.camera.show(hole.centre) for hole in self.table.holes.values())
        return [Box.around(centre, *self.square(_RIM)) for centre in centres]

    @cached_property
    def obstacles(self) -> list[Box]:
        """Round all that a marble may strike or must pass, and wherever a mover goes."""
        marble = self.square(2 * self.table.gun.marble_radius)
        boxes = [Box.around(self.camera.show(at), *marble) for at in self.table.marbles]
        for thing in self.table.contents:
            match thing:
                case kinds.Wall(length=length, angle=angle):
                    w, h = (abs(side) + 1 for side in ahead((0, 0), angle, length))
                case kinds.Peg() | kinds.Bumper() | kinds.Planet() | kinds.Hoop():
                    w = h = 2 * thing.radius
                case _ if isinstance(thing, Mover):
                    w, h = fields.region_size(thing)
                case _:
                    continue
            boxes.append(Box.around(self.camera.show(thing.centre), w * self.zoom, h * self.zoom))
        return boxes

    def ribbon_sides(self, name: Hole) -> list[Box]:
        """Where a hole's ribbon may go, the usual place first."""
        hole = self.table.holes[name]
        x, y = self.camera.show(hole.centre)
        rise = max(3.3 * self.zoom, hole.radius * self.zoom * 1.3 + 24)
        size = _RIBBON if name.isdigit() else _WORDED_RIBBON
        room = self._into.inset(-20)
        sides = [Box.around((x, y + down), *size) for down in (-rise, rise)]
        # Against a rail it would be pushed back over its own hole.
        roomy = [box for box in sides if room.y - 20 < box.y and box.bottom < room.bottom + 20]
        return [box.kept_inside(room) for box in roomy or sides]

    def _margins(self) -> Iterator[Sprite]:
        """A range of other proportions leaves part of the tray bare, behind rails of its own."""
        tray, into = self.tray, self._into
        if tray.w < into.w - 2:
            bare = [
                into._replace(w=tray.x - into.x),
                Box(tray.right, into.y, tray.x - into.x, into.h),
            ]
        elif tray.h < into.h - 2:
            bare = [
                into._replace(h=tray.y - into.y),
                Box(into.x, tray.bottom, into.w, tray.y - into.y),
            ]
        else:
            return
        for number, box in enumerate(bare):
            yield Sprite.filling(("bare", number), Plate(Finish(VERMILION, 0, CREAM)), box, FITTED)

    def _firing_line(self) -> Iterator[Sprite]:
        (x, y), k, tray = self.camera.origin, self.zoom / SCALE, self.tray
        dashes = max(1, round(tray.h / (28 * k)))
        spots = tuple((x, tray.y + tray.h * (n + 0.5) / dashes) for n in range(dashes))
        yield Sprite(
            "firing line", Dots(spots, (4 * k, 16 * k), Finish(VERMILION, 0)), (1, 1), layer=GROUND
        )
        run = 2 * self.table.area.slide * self.zoom
        brass = Plate(Finish(MUSTARD, 11 * k, NIGHT, 2.5 * k))
        yield Sprite("slide", brass, (22 * k, run + 68 * k), (x, y), GROUND)
        yield Sprite("slot", Plate(Finish(NIGHT, 4 * k)), (8 * k, run + 52 * k), (x, y), GROUND)

    def rings(self) -> Iterator[Sprite]:
        """How far a brisk lift to each of a few tilts would roll, on a level and empty board."""
        origin, tray, labelled = self.camera.origin, self.tray, list[Box]()
        taken = [box for name in self.table.holes for box in self.ribbon_sides(name)]
        taken += self.rims + self.obstacles
        for tilt in (tilt for tilt in _RING_TILTS if tilt <= self.table.gun.max_tilt):
            radius = run_from(self.table, tilt) * self.zoom
            steps = max(1, round(radius * 0.055))
            arc = (ahead(origin, 72 * n / steps, radius) for n in range(-steps, steps + 1))
            spots = tuple(spot for spot in arc if tray.inset(8).holds(spot))
            yield Sprite(
                ("ring", tilt), Dots(spots, (4, 4), Finish(MUSTARD, 2)), (1, 1), layer=GROUND
            )
            boxes = (Box.around(spot, 56, 32) for spot in spots if tray.inset(30, 20).holds(spot))
            if box := next((b for b in boxes if not any(map(b.overlaps, taken + labelled))), None):
                labelled.append(box)
                label = Sprite.filling(("ring label", tilt), RingLabel(tilt), box, GROUND + 1)
                tip = tr(
                    "A quick lift to {tilt}° rolls this far on a level, empty table.", tilt=tilt
                )
                yield label.explained(tr("Guide ring"), tip)

    def thing(self, number: int, thing: Thing) -> Iterator[Sprite]:
        """All of a thing that does not move."""
        at, name = self.camera.show(thing.centre), ("thing", number)
        if isinstance(thing, kinds.Stream | kinds.Planet | Mover):
            w, h = (side * self.zoom for side in fields.region_size(thing))
            region = fields.Region(replace(thing, x=0, y=0), self.zoom)
            yield from self._cropped(("region", number), region, Box.around(at, w, h))
        match thing:
            case kinds.Peg() | kinds.Bumper() | kinds.Planet():
                size = self.square(thing.radius * _ROUND_THING)
                yield Sprite(name, self._art(self._picture_of(thing)), size, at, FITTED)
            case kinds.Wall(length=length, angle=angle):
                size = (length + 2 * kinds.HALF_THICKNESS) * self.zoom, 2 * self.zoom
                yield Sprite(name, _WallRun(self._art("wall")), size, at, FITTED, turn=angle)
            case kinds.Patch() | kinds.Whirl():
                box = Box.around(at, thing.radius * _REGION * self.zoom)
                mirrored = isinstance(thing, kinds.Whirl) and thing.push < 0
                yield from self._cropped(name, self._art(thing.kind), box, mirrored)
            case kinds.Stream(length=length, width=width):
                angle, size = thing.angle + 180 * (thing.push < 0), self.square(min(5, width))
                end = Box.around(ahead(at, angle, -length * self.zoom / 2), *size)
                source = Sprite.filling(
                    name, self._art("source"), end.kept_inside(self.tray), GROUND + 1
                )
                yield replace(source, turn=angle)

    def _picture_of(self, thing: kinds.Peg | kinds.Bumper | kinds.Planet) -> str:
        if isinstance(thing, kinds.Planet) and self.table.world in ("polar", "space"):
            planets = [each for each in self.table.things if isinstance(each, kinds.Planet)]
            return ("planet", "planet_2", "planet_3")[planets.index(thing) % 3]
        return "springy" if isinstance(thing, kinds.Bumper) else thing.kind

    def _cropped(
        self, name: Hashable, face: str | Face, whole: Box, mirrored: bool = False
    ) -> Iterator[Sprite]:
        tray = self.tray
        x, y = max(whole.x, tray.x), max(whole.y, tray.y)
        seen = Box(x, y, min(whole.right, tray.right) - x, min(whole.bottom, tray.bottom) - y)
        if seen.w >= 1 and seen.h >= 1:
            yield Sprite.filling(name, _Cropped(face, whole.moved(-x, -y), mirrored), seen, GROUND)

    # What changes.

    def movers(self, clock: float) -> Iterator[Sprite]:
        for number, thing in enumerate(self.table.contents):
            if isinstance(thing, Mover):
                at, angle = thing.stance(clock / self.table.cycle)
                if isinstance(thing, kinds.Orbiter):
                    size, long = self.square(thing.radius * _ROUND_THING), 1.0
                else:
                    size = _BAR_PICTURE[0] * self.zoom, _BAR_PICTURE[1] * self.zoom
                    long = (thing.length + 2 * kinds.HALF_THICKNESS) / _BAR_LENGTH
                spot = self.camera.show(at)
                sprite = Sprite(("thing", number), self._art(thing.kind), size, spot, FITTED + 2)
                yield replace(sprite, turn=round(angle), stretch=(long, 1))

    def drift(self, deal: Deal, seconds: float) -> Iterator[Sprite]:
        """They are slow, so the dust and the motes take turns to move."""
        steps = seconds / DRIFT_STEP
        yield self._dust(deal, int(steps) * DRIFT_STEP)
        yield self._motes(deal, int(steps + 0.5) * DRIFT_STEP)

    def _lay_dust(self, deal: Deal, seconds: float) -> Sprite:
        specks = fields.dust(self.table, deal, self.camera, seconds)
        face = fields.Motes(f"{ART}/speck", 44 * self.zoom / SCALE, specks)
        return Sprite("dust", face, (1, 1), layer=GROUND + 2)

    def _lay_motes(self, deal: Deal, seconds: float) -> Sprite:
        motes = fields.force_motes(self.table, deal, self.camera, seconds)
        face = fields.Motes(self._art("mote"), 28 * self.zoom / SCALE, motes)
        return Sprite("motes", face, (1, 1), layer=GROUND + 2)

    def hoop(self, number: int, hoop: kinds.Hoop, passed: bool = False) -> Sprite:
        picture = f"{ART}/hoop_lit" if passed else f"{ART}/hoop"
        size, at = self.square(hoop.radius * _ROUND_THING), self.camera.show(hoop.centre)
        return Sprite(("hoop", number), picture, size, at, FITTED)

    def untouched(self) -> Iterator[Sprite]:
        """The movers, hoops and lying marbles before any shot."""
        yield from self.movers(0)
        yield from (self.hoop(number, hoop) for number, hoop in enumerate(self.table.hoops))
        size = self.square(2 * self.table.gun.marble_radius)
        for number, at in enumerate(self.table.marbles):
            yield Sprite(("marble", number + 1), f"{ART}/marble_prize", size, self.camera.show(at))

    def halo(self, hole: Hole) -> Sprite:
        return Sprite("halo", f"{ART}/halo", self.square(_WORLD), layer=-1, rides=("world", hole))

    def burst(self, hole: Hole, shown: float) -> Sprite:
        size = 0.4 + 0.6 * round(ease_out(shown) * 12) / 12
        burst = Sprite(("burst", hole), f"{ART}/burst", self.square(_BURST), layer=-2)
        return replace(burst, rides=("world", hole), stretch=(size, size))

    def gun(self, place: float, aim: float) -> Sprite:
        turn, k = round(aim * 2) / 2, self.zoom / SCALE
        w, h = layout.GUN_SIZE
        at = ahead(self.camera.show((0, place)), turn, (10 - w / 2) * k)
        return Sprite("gun", f"{ART}/gun", (w * k, h * k), at, turn=turn)
