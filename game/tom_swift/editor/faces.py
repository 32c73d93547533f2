"""The editor's own pictures: each kind of part in small, the blueprint, and the marks on a tray."""

from game.tom_swift.gun import things
from game.tom_swift.gun.table import World
from game.tom_swift.range.art import ART, DEEP_RED, art
from game.tom_swift.range.fields import Region
from game.tom_swift.range.layout import ahead
from game.ui.canvas import Canvas, Face
from game.ui.geometry import Box
from game.ui.plates import Finish
from game.ui.theme import CREAM, MUSTARD, NAVY, NIGHT, WHITE

BLUEPRINT = "#1d4a8f"
_SQUARE = 23


class Sample(Face, frozen=True):
    """A kind of part as it looks in a world, with the way that it moves."""

    kind: str
    world: World

    def paint(self, canvas: Canvas, box: Box) -> None:
        at, side, zoom, kind = box.centre, box.w, box.w / 5.4, self.kind
        picture = art(self.world, {"bumper": "springy", "stream": "source"}.get(kind, kind))
        match kind:
            case "hole":
                canvas.picture(art(self.world, "hole_75"), Box.around(at, side * 1.9))
                canvas.picture(f"{ART}/hole", Box.around(at, side * 0.55))
            case "marble":
                canvas.picture(f"{ART}/marble_prize", Box.around(at, side * 0.55))
                canvas.picture(f"{ART}/gleam", Box.around(at, side * 0.55))
            case "hoop":
                canvas.picture(f"{ART}/hoop", Box.around(at, side * 1.15))
            case "peg":
                canvas.picture(picture, Box.around(at, side * 0.85))
            case "wall":
                for way in (-1, 1):
                    canvas.picture(
                        picture, Box.around(ahead(at, 0, way * side * 0.23), side * 0.48)
                    )
            case "orbiter":
                canvas.face(Region(things.Orbiter(0, 0, orbit=1.9), zoom), box)
                canvas.picture(
                    picture, Box.around(ahead(at, -45, side * 0.24), side * 0.66), turn=45
                )
            case "spinner":
                canvas.face(Region(things.Spinner(0, 0, length=4.8), zoom), box)
                _bar(canvas, picture, box, -35)
            case "swayer":
                fan = things.Swayer(0, 0, length=4.6, angle=-90, swing=32)
                canvas.face(Region(fan, zoom), Box.around(ahead(at, 90, side * 0.44), side * 2))
                _bar(canvas, picture, box.moved(side * 0.1, 0), -76)
            case "shuttle":
                _bar(canvas, picture, box.moved(0, -side * 0.12), 0)
                for way, icon in ((-1, "left"), (1, "right")):
                    spot = Box.around(ahead(at, 0, way * side * 0.2, side * 0.24), side * 0.3)
                    canvas.picture(f"icons/{icon}", spot, ink=CREAM)
            case _:
                canvas.picture(picture, box)


def _bar(canvas: Canvas, picture: str, box: Box, turn: float) -> None:
    """Stouter than life, which at this size would be a hair."""
    whole = Box.around(box.centre, box.w * 2.5, box.w * 2.5 / 4)
    canvas.picture(picture, whole, turn=turn, stretch=(0.4, 1))


class Blueprint(Face, frozen=True):
    radius: float = 20

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.plate(box, Finish(BLUEPRINT, self.radius, NAVY, 3, grain=True))
        if canvas.high_contrast:
            return
        room = box.inset(8)
        ruled = [f"M{room.x + x} {room.y}v{room.h}" for x in range(15, int(room.w), _SQUARE)]
        ruled += [f"M{room.x} {room.y + y}h{room.w}" for y in range(15, int(room.h), _SQUARE)]
        paint = f'stroke="{WHITE}" stroke-opacity="0.1" stroke-width="1.5"'
        canvas.shapes(f'<path d="{"".join(ruled)}" {paint}/>', box)


class Marquee(Face, frozen=True):
    """The dashes round the selected part, or without `corners` round the one pointed at."""

    corners: bool = True

    def paint(self, canvas: Canvas, box: Box) -> None:
        x, y, w, h = edge = box.inset(7)
        outline = f'<rect x="{x}" y="{y}" width="{w}" height="{h}" rx="4" fill="none"'
        ink = MUSTARD if self.corners else WHITE
        shapes = f'{outline} stroke="{NIGHT}" stroke-opacity="0.6" stroke-width="7"/>'
        shapes += f'{outline} stroke="{ink}" stroke-width="3.5" stroke-dasharray="10 6"/>'
        canvas.shapes(shapes, box)
        for across in (x, edge.right) if self.corners else ():
            for down in (y, edge.bottom):
                canvas.plate(Box.around((across, down), 14), Finish(MUSTARD, 3, NIGHT, 2))


class Badge(Face, frozen=True):
    icon: str
    fill: str = CREAM
    ink: str = NAVY

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.plate(box, Finish(self.fill, box.w, self.ink, 2.5))
        canvas.picture(f"icons/{self.icon}", box.inset(box.w * 0.19), ink=self.ink)


GRIP = Badge("move")
NOT_HERE = Badge("cross", DEEP_RED, WHITE)
