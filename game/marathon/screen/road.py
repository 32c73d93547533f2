"""Where things lie on the poster. The scenery is painted around this same road."""

import math
from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate, pairwise

from game.ui.geometry import Box, Point

WIDTH = 76
START_GANTRY = (92, 142)
FINISH_GANTRY = (1160, 150)
SUN = (1782, 128)
DECK = (1168, 436)
PRESS_AREA = Box(1360, 446, 250, 136)
HOMES = Box(1640, 416, 140, 108)
BUS_PARK = (1690, 606)
POLICE_STATION = (1092, 636)
FIDOS_HOUSE = (92, 486)
STAGE = Box(0, 0, 1920, 883)
"""Where the runners line up before the race, and take their prizes after it."""

# fmt: off
_BENDS = (
    (92, 330), (270, 318), (460, 346), (650, 322), (830, 330), (965, 385), (985, 490),
    (880, 556), (700, 548), (510, 566), (320, 556), (150, 590), (88, 700), (180, 796),
    (380, 806), (590, 784), (800, 802), (1010, 806), (1190, 790), (1330, 730), (1450, 690),
    (1570, 742), (1700, 796), (1815, 735), (1846, 590), (1826, 440), (1720, 350),
    (1560, 336), (1400, 346), (1270, 338), (1160, 330),
)
# fmt: on


class Curve:
    """A smooth line through some points (Catmull-Rom), measured along its length."""

    def __init__(self, bends: Sequence[Point], steps: int = 24) -> None:
        padded = [bends[0], *bends, bends[-1]]
        self.points = [
            _between(padded[n : n + 4], step / steps)
            for n in range(len(bends) - 1)
            for step in range(steps)
        ] + [bends[-1]]
        self._marks = [0.0, *accumulate(math.dist(a, b) for a, b in pairwise(self.points))]
        self.length = self._marks[-1]

    def at(self, share: float, aside: float = 0) -> Point:
        """The point `share` of the way along, moved `aside` to the traveller's right."""
        n = self._stretch(share)
        (x, y), turn = self.points[n], math.radians(self.heading(share))
        ahead = share * self.length - self._marks[n]
        cos, sin = math.cos(turn), math.sin(turn)
        return x + ahead * cos - aside * sin, y + ahead * sin + aside * cos

    def heading(self, share: float) -> float:
        """Degrees clockwise from rightwards."""
        n = self._stretch(share)
        (ax, ay), (bx, by) = self.points[n : n + 2]
        return math.degrees(math.atan2(by - ay, bx - ax))

    def _stretch(self, share: float) -> int:
        return min(max(bisect(self._marks, share * self.length) - 1, 0), len(self.points) - 2)


def _between(around: Sequence[Point], t: float) -> Point:
    x, y = (
        b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
        for a, b, c, d in zip(*around, strict=True)
    )
    return x, y


ROAD = Curve(_BENDS)
