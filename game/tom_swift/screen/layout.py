"""Where everything lies on the table, in design units. The art is painted to these figures."""

from functools import cache

from game.tom_swift.board import AREAS, RESERVE, WORLD_BOXES, Area, TravelCard
from game.ui.geometry import Box, Point, Size
from game.ui.seat_panel import SeatPanels

BOARD = Box(0, 0, 1920, 854)
CENTRE: Point = (960, 430)
WORLD_SIZE: Size = (830, 412)
WORLDS = {area: Box(*box) for area, box in WORLD_BOXES.items()}

SMALL_CARD: Size = (70, 98)
DECK_CARD: Size = (90, 126)
SHOWN_CARD: Size = (170, 238)
STORY_CARD: Size = (484, 660)
SMALL_PLAN: Size = (92, 69)
PANEL_PLAN: Size = (52, 39)
SHOWN_PLAN: Size = (400, 300)
HELD_CARD: Size = (56, 78)
PIECE: Size = (138, 138)
IDLE_PIECE: Size = (112, 112)
"""Of one whose Travel Card nobody holds."""
DICE_TRAY: Size = (236, 128)
STORY_PICTURE = Box(22, 22, 440, 240)
DISCARD_PICTURE = Box(6, 7, 78, 43)
DYNASPHERE = Box.around(CENTRE, 800, 600)
PANELS = SeatPanels(Box(11, 860, 1898, 118), widest=560, reserved=176)

MIDDLE = Box(845, 12, 230, 830)
SWIFT_DECK: Point = (906, 294)
DISCARDS: Point = (1014, 294)
SCORE_DECK: Point = (906, 472)
ROUNDS = Box(958, 409, 115, 126)
RESERVE_CIRCLE: Point = (1010, 606)
GUN = Box(852, 711, 216, 128)
OVER_THE_ROLL_OFF = Box.around((CENTRE[0], 220), 1000, 140)
BETWEEN_TICKETS = Box.around(CENTRE, 760, 100)

# Each world's cards lie in its corner nearest the middle, and its name in the farthest.
TRAVEL_CARD_SPOTS: dict[TravelCard, Point] = {
    "space": (792, 362),
    "air": (1128, 362),
    "undersea": (792, 492),
    "land": (1128, 492),
    RESERVE: (896, 612),
}
PLAN_PILES: dict[Area, Point] = {
    "space": (700, 376),
    "air": (1220, 376),
    "undersea": (700, 478),
    "land": (1220, 478),
}
NAME_PLATES: dict[Area, Box] = {
    "space": Box(26, 26, 150, 48),
    "air": Box(1784, 26, 110, 48),
    "undersea": Box(26, 780, 214, 48),
    "land": Box(1754, 780, 140, 48),
}
WELLS = (
    (SWIFT_DECK, DECK_CARD),
    (DISCARDS, DECK_CARD),
    (SCORE_DECK, DECK_CARD),
    (TRAVEL_CARD_SPOTS[RESERVE], SMALL_CARD),
)

_ACROSS: dict[Area, Area] = {"space": "air", "air": "space", "undersea": "land", "land": "undersea"}


def name_plate(area: Area, least: float) -> Box:
    """It grows towards the middle of the board."""
    plate = NAME_PLATES[area]
    wide = max(plate.w, least)
    return plate._replace(x=plate.x if plate.x < CENTRE[0] else plate.right - wide, w=wide)


def over_panel(seat: int, seats: int) -> Point:
    panel = PANELS.box(seat, seats)
    return panel.centre[0], panel.y - 40


def lesson_room(touring: Area | None) -> Box:
    """Inside the loop of the world across from the one being toured, where it hides no space."""
    if touring is None:
        return Box.around((CENTRE[0], 660), 620, 170)
    across = _ACROSS[touring]
    return Box.around(WORLDS[across].centre, 590, 140).moved(10, 0)


def held_card(panel: Box) -> Point:
    return panel.right - 145, panel.centre[1]


def held_scores(panel: Box) -> Box:
    return Box.around((panel.x + 101, panel.y + 87), 29, 40)


def corner(panel: Box) -> Box:
    """For the Peek button, or a computer's level."""
    return Box(panel.x + 175, panel.y + 63, 116, 47)


def secrets_over(panel: Box) -> Box:
    return Box(panel.centre[0] - 260, panel.y - 394, 520, 380).kept_inside(BOARD.inset(8))


def quarter(area: Area, centre: Point, size: Size) -> Box:
    """Where an area's plan goes in a blueprint that is put together round `centre`."""
    row, column = divmod(AREAS.index(area), 2)
    return Box(centre[0] + (column - 1) * size[0], centre[1] + (row - 1) * size[1], *size)


@cache
def held_plan(panel: Box, area: Area) -> Box:
    return quarter(area, (panel.right - 59, panel.centre[1]), PANEL_PLAN)
