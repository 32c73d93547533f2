"""The shape of each world's loop, which the scenery is painted around.

A loop is only a line: the spaces of a match's own board are spread along it at run time.
"""

import math
from bisect import bisect
from functools import cache
from itertools import accumulate, pairwise

from game.ui.geometry import Point

WORLD_SIZE = (830, 412)

# Clockwise from Start, measured from the world's top left corner.
_BENDS: dict[str, tuple[Point, ...]] = {
    "space": (
        (62, 268), (96, 172), (200, 104), (340, 60), (500, 44), (660, 54), (762, 104),
        (772, 186), (696, 252), (586, 316), (450, 358), (290, 370), (140, 350),
    ),
    "air": (
        (58, 150), (96, 70), (190, 46), (290, 66), (390, 46), (496, 54), (590, 98), (696, 112),
        (770, 186), (766, 292), (690, 362), (574, 354), (462, 370), (346, 358), (252, 312),
        (186, 252), (96, 226),
    ),
    "undersea": (
        (62, 150), (104, 68), (210, 48), (330, 70), (450, 48), (560, 68), (636, 140), (738, 176),
        (780, 268), (730, 356), (614, 368), (496, 346), (380, 368), (276, 344), (190, 296),
        (90, 254),
    ),
    "land": (
        (62, 268), (96, 180), (190, 140), (256, 66), (370, 46), (520, 46), (670, 48), (762, 88),
        (780, 184), (750, 276), (660, 308), (580, 356), (460, 368), (310, 368), (150, 358),
    ),
}  # fmt: skip
_SAMPLES_PER_BEND = 12


@cache
def outline(area: str) -> tuple[Point, ...]:
    """Close-set points on a Catmull-Rom curve through the bends, ending where it began."""
    bends = [complex(*bend) for bend in _BENDS[area]]
    padded = [bends[-1], *bends, *bends[:2]]
    shares = [step / _SAMPLES_PER_BEND for step in range(_SAMPLES_PER_BEND)]
    curve = [
        b + ((c - a) * t + (2 * a - 5 * b + 4 * c - d) * t**2 + (3 * (b - c) + d - a) * t**3) / 2
        for a, b, c, d in zip(padded, padded[1:], padded[2:], padded[3:], strict=False)
        for t in shares
    ]
    return tuple((point.real, point.imag) for point in [*curve, curve[0]])


@cache
def _distances(area: str) -> tuple[float, ...]:
    return (0.0, *accumulate(math.dist(*pair) for pair in pairwise(outline(area))))


def length(area: str) -> float:
    return _distances(area)[-1]


def along(area: str, share: float) -> tuple[Point, float]:
    """The point a share of the way round, and the heading there in degrees clockwise from east."""
    distances = _distances(area)
    wanted = share % 1 * distances[-1]
    after = bisect(distances, wanted)
    (x0, y0), (x1, y1) = outline(area)[after - 1 : after + 1]
    part = (wanted - distances[after - 1]) / (distances[after] - distances[after - 1])
    heading = math.degrees(math.atan2(y1 - y0, x1 - x0))
    return (x0 + (x1 - x0) * part, y0 + (y1 - y0) * part), heading
