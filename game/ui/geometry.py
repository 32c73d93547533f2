"""Design units: every screen is laid out on 1920 by 1080, whatever the window's size."""

from typing import NamedTuple

Point = tuple[float, float]
Size = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @staticmethod
    def around(centre: Point, w: float, h: float | None = None) -> "Box":
        h = w if h is None else h
        return Box(centre[0] - w / 2, centre[1] - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> Point:
        return self.x + self.w / 2, self.y + self.h / 2

    @property
    def size(self) -> Size:
        return self.w, self.h

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.w - 2 * across, self.h - 2 * down)

    def moved(self, dx: float, dy: float) -> "Box":
        return Box(self.x + dx, self.y + dy, self.w, self.h)

    def columns(self, count: int, gap: float = 0) -> list["Box"]:
        w = (self.w - gap * (count - 1)) / count
        return [Box(self.x + n * (w + gap), self.y, w, self.h) for n in range(count)]

    def rows(self, count: int, gap: float = 0) -> list["Box"]:
        h = (self.h - gap * (count - 1)) / count
        return [Box(self.x, self.y + n * (h + gap), self.w, h) for n in range(count)]

    def holds(self, point: Point) -> bool:
        return self.x <= point[0] <= self.x + self.w and self.y <= point[1] <= self.y + self.h

    def overlaps(self, other: "Box") -> bool:
        across = self.x < other.right and other.x < self.right
        return across and self.y < other.bottom and other.y < self.bottom

    def kept_inside(self, outer: "Box") -> "Box":
        x = clamp(self.x, outer.x, outer.right - self.w)
        return Box(x, clamp(self.y, outer.y, outer.bottom - self.h), self.w, self.h)


SCREEN = Box(0, 0, 1920, 1080)
TABLE = Box(0, 0, 1920, 984)
BAR = Box(0, 984, 1920, 96)


def clamp(value: float, low: float, high: float) -> float:
    return max(low, min(high, value))


def lerp(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def between(start: Point, end: Point, share: float) -> Point:
    return lerp(start[0], end[0], share), lerp(start[1], end[1], share)


class Camera(NamedTuple):
    """Maps one plane onto another: a board's own units to the screen, or the screen to pixels."""

    zoom: float = 1.0
    origin: Point = (0.0, 0.0)

    @staticmethod
    def fitting(world: Box, into: Box) -> "Camera":
        zoom = min(into.w / world.w, into.h / world.h)
        (x, y), (middle_x, middle_y) = into.centre, world.centre
        return Camera(zoom, (x - middle_x * zoom, y - middle_y * zoom))

    def show(self, point: Point) -> Point:
        return self.origin[0] + point[0] * self.zoom, self.origin[1] + point[1] * self.zoom

    def show_box(self, box: Box) -> Box:
        return Box(*self.show((box.x, box.y)), box.w * self.zoom, box.h * self.zoom)

    def locate(self, shown: Point) -> Point:
        return (shown[0] - self.origin[0]) / self.zoom, (shown[1] - self.origin[1]) / self.zoom
