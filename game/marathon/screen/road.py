"""Where things lie on the poster. The scenery is painted around this same road."""

from game.ui.curve import Curve
from game.ui.geometry import Box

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


ROAD = Curve(_BENDS)
