"""Where everything lies on the table, in design units. The art is painted to these figures."""

from game.tom_swift.board import RESERVE, Area, TravelCard
from game.tom_swift.screen.loops import WORLD_SIZE, Point, along

Box = tuple[float, float, float, float]

BOARD: Box = (0, 0, 1920, 854)
CENTRE: Point = (960, 427)
WORLD_CORNERS: dict[Area, Point] = {
    "space": (12, 12),
    "air": (1078, 12),
    "undersea": (12, 430),
    "land": (1078, 430),
}

MIDDLE: Box = (842, 12, 236, 830)
DECK_CARD: Point = (90, 126)
SMALL_CARD: Point = (70, 98)
SMALL_PLAN: Point = (92, 69)
SWIFT_DECK: Point = (906, 288)
DISCARDS: Point = (1014, 288)
SCORE_DECK: Point = (906, 456)
RESERVE_CIRCLE: Point = (998, 616)
GUN: Box = (852, 712, 216, 128)

# Each world's cards lie in its corner nearest the middle, and its name in the farthest.
TRAVEL_CARD_SPOTS: dict[TravelCard, Point] = {
    "space": (792, 362),
    "air": (1128, 362),
    "undersea": (792, 492),
    "land": (1128, 492),
    RESERVE: (894, 616),
}
PLAN_PILES: dict[Area, Point] = {
    "space": (700, 377),
    "air": (1220, 377),
    "undersea": (700, 477),
    "land": (1220, 477),
}
NAME_PLATES: dict[Area, Point] = {
    "space": (122, 50),
    "air": (1798, 50),
    "undersea": (122, 804),
    "land": (1798, 804),
}
WELLS = (
    (SWIFT_DECK, DECK_CARD),
    (DISCARDS, DECK_CARD),
    (SCORE_DECK, DECK_CARD),
    (TRAVEL_CARD_SPOTS[RESERVE], SMALL_CARD),
)


def world(area: Area) -> Box:
    return (*WORLD_CORNERS[area], *WORLD_SIZE)


def on_loop(area: Area, share: float) -> tuple[Point, float]:
    """The spot a share of the way round an area's loop, and the heading there."""
    left, top = WORLD_CORNERS[area]
    (x, y), heading = along(area, share)
    return (left + x, top + y), heading
