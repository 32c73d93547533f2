"""Where things lie on the poster. The art is painted to these figures."""

from game.ui.geometry import Box, Point, Size
from game.ui.seat_panel import SeatPanels

ROAD_WIDTH = 76
GANTRY: Size = (140, 200)
KEY = Box(308, 8, 790, 162)
WARNING = Box(1124, 14, 492, 84)
SUN = (1782, 128)
DIAL = Box.around(SUN, 240)
DECK = Box.around((1168, 436), 70, 98)
LAST_CARD = DECK.moved(-82, 0)
LAST_CARD_PICTURE = Box(2, 22, 66, 48)
CARD: Size = (400, 560)
CARD_PICTURE = Box.around((200, 178), 280, 196)
PRESS_AREA = Box(1346, 420, 434, 168)
"""The yard, which holds the stand and the bus's bay."""
PRESS_STAND = Box(1358, 468, 250, 112)
BUS_PARK = (1692, 572)
HOMES = Box(1618, 604, 154, 116)
POLICE_STATION = (1092, 636)
FIDOS_HOUSE = (92, 486)
FURNITURE = (
    PRESS_AREA.inset(0, -12),
    HOMES,
    DIAL,
    Box.around((1128, 436), 170, 110),
    Box.around(POLICE_STATION, 150, 250),
    Box.around(FIDOS_HOUSE, 160, 150),
)
"""What is in the same place whatever the course, and must not be covered by its signs."""
PANELS = SeatPanels(Box(8, 886, 1904, 94), widest=620, reserved=58)

RUNNER: Size = (120, 150)
PIECE: Size = (144, 174)
"""A runner on the road, with their aura."""
FEET = 67
"""How far below the middle of a runner's picture the ground is."""
STATURES = (122, 109, 107, 132, 110, 100)
"""From each runner's feet to the top of their head."""
BUS: Size = (132, 92)
FIDO: Size = (132, 92)
ESCORT: Size = (95, 90)
FOLLOWERS: Size = (72, 68)
TOKEN: Size = (53, 50)

CEREMONY = Box(0, 0, 1920, 883)
"""Where the runners line up before the race, and take their prizes after it."""
HEADLINE = Box(260, 130, 1400, 92)
ENLARGED = 3
FIGURE: Size = (RUNNER[0] * ENLARGED, RUNNER[1] * ENLARGED)
GROUND = CEREMONY.bottom - 171
PODIUM, WREATH, BOWL = (286, 110), (430, 430), (172, 150)


def standing(x: float, lift: float = 0) -> Point:
    """The middle of a runner at a ceremony."""
    return x, GROUND - lift - FEET * ENLARGED


def token_spot(panel: Box, token: int, tokens: int) -> Point:
    """A big crowd closes ranks."""
    first, last = panel.x + 316, panel.right - 32
    return first + min(52, (last - first) / max(1, tokens - 1)) * token, panel.bottom - 29


def hiding_place(place: int, room: int) -> Point:
    """Unofficial Entries fill the front row of the Press Area first."""
    in_a_row = max(3, -(-room // 2))
    row, seat = divmod(place, in_a_row)
    return PRESS_STAND.x + 42 + (seat + row / 2) * 198 / in_a_row, PRESS_STAND.y + 75 - 33 * row


def on_panel(seat: int, seats: int) -> Point:
    """For a caption."""
    panel = PANELS.box(seat, seats)
    return panel.right - 116, panel.centre[1]
