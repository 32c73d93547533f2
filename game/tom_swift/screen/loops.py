"""The shape of each world's loop, which the scenery is painted around.

A loop is only a line: the spaces of a match's own board are spread along it at run time.
"""

from game.ui.curve import Curve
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

LOOPS = {area: Curve(bends, steps=12, closed=True) for area, bends in _BENDS.items()}


def along(area: str, share: float) -> tuple[Point, float]:
    """The point a share of the way round, and the heading there in degrees clockwise from east."""
    return LOOPS[area].at(share % 1), LOOPS[area].heading(share % 1)
