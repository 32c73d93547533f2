"""Finding room beside the road, on any course, for a sign or a card that speaks of a space."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from game.marathon.screen import layout
from game.ui.board import Track
from game.ui.geometry import Box, Point, Size

_LAND = Box(4, 180, 1912, 702)
_UNDER_THE_COACH = Box(8, 138, 1904, 738)
_HALF_ROAD = layout.ROAD_WIDTH / 2
_SIDES = ((0, 1), (1, 0), (-1, 0), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1))
"""Below the road comes first, because runners hide what is above it."""


class Verge:
    """Hands out room that is clear of the road, and of all that it has handed out before."""

    def __init__(self, road: Track, taken: Iterable[Box]) -> None:
        self._road, self._taken = road, list(taken)
        self._tarmac = road.curve.points[::3]

    def claim(self, size: Size, places: Iterable[float], *, low: bool = False) -> Box | None:
        """Beside one of these places, if any has room. A `low` one is nowhere above the road."""
        gaps = _HALF_ROAD + 5, _HALF_ROAD + 18, _HALF_ROAD + 34
        sides = [side for side in _SIDES if side[1] > 0] if low else _SIDES
        rings = [_around(self._road.at(place), size, gaps, sides) for place in places]
        boxes: Iterable[Box] = chain.from_iterable(zip(*rings, strict=True))
        for box in boxes:
            if self._is_free(box):
                self._taken.append(box.inset(-4))
                return box
        return None

    def _is_free(self, box: Box) -> bool:
        return (
            box.kept_inside(_LAND) == box
            and not any(box.overlaps(other) for other in self._taken)
            and not any(map(box.inset(6 - _HALF_ROAD).holds, self._tarmac))
        )


def least_in_the_way(size: Size, space: Point, things: Sequence[tuple[Box, float]]) -> Box:
    """Room near a space that covers least of some things, each with how much it matters."""

    def cost(box: Box) -> float:
        hidden = sum(weight * _shared_area(box, thing) for thing, weight in things)
        return hidden + 25 * math.dist(box.centre, space)

    boxes = (
        box.moved(across, 0).kept_inside(_UNDER_THE_COACH)
        for box in _around(space, size, (66, 130, 200, 290))
        for across in (0, -size[0] / 3, size[0] / 3)
    )
    return min(boxes, key=cost)


def _around(
    point: Point, size: Size, gaps: Sequence[float], sides: Sequence[Point] = _SIDES
) -> Iterator[Box]:
    (x, y), (w, h) = point, size
    for across, down in sides:
        for gap in gaps:
            gap *= 0.7 if across and down else 1
            yield Box.around((x + across * (gap + w / 2), y + down * (gap + h / 2)), w, h)


def _shared_area(one: Box, other: Box) -> float:
    wide = min(one.right, other.right) - max(one.x, other.x)
    tall = min(one.bottom, other.bottom) - max(one.y, other.y)
    return max(0, wide) * max(0, tall)
