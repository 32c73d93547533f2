"""The board: four looped areas of named spaces."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from game.engine.files import check_words
from game.engine.language import tr
from game.engine.rules import Bends, Text

Area = Literal["space", "air", "undersea", "land"]
AREAS: tuple[Area, ...] = get_args(Area)
PLAN_LETTERS: dict[Area, str] = dict(zip(AREAS, "ABCD", strict=True))

TravelCard = Area | Literal["reserve"]
"""Names a Travel Card, and also the piece that it moves. The Reserve's piece is the green one."""
RESERVE: Literal["reserve"] = "reserve"
TRAVEL_CARDS: tuple[TravelCard, ...] = (*AREAS, RESERVE)

SpaceKind = Literal["start", "plain", "card", "gun", "send"]

WORLD_BOXES: dict[Area, tuple[int, int, int, int]] = {
    "space": (12, 12, 830, 412),
    "air": (1078, 12, 830, 412),
    "undersea": (12, 430, 830, 412),
    "land": (1078, 430, 830, 412),
}
"""The part of the table in which each loop's bends lie: left, top, width and height."""

START = 0
SHORTEST_LOOP, LONGEST_LOOP = 8, 40
NAME_LIMIT = 24
TEXT_LIMIT = 140


class Space(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    name: Text
    kind: SpaceKind
    to: Area | None = None
    """Where a "send" space sends you."""

    def __post_init__(self) -> None:
        if (self.kind == "send") != (self.to is not None):
            raise ValueError(
                tr("{name}: a send space needs `to`, and no other kind has it", name=self.name)
            )


class Loop(Struct, frozen=True, forbid_unknown_fields=True):
    vehicle: Text
    plan: Text
    """The part of the Dynasphere that this area's plan shows."""
    character: Text
    bends: Bends
    spaces: Annotated[tuple[Space, ...], Meta(max_length=1000)]

    def __post_init__(self) -> None:
        if self.places_of("start") != [START]:
            raise ValueError(tr("a loop's first space, and no other, is its Start"))
        if not self.places_of("gun"):
            raise ValueError(tr("a loop needs a Ray Gun space"))

    @property
    def length(self) -> int:
        return len(self.spaces)

    def places_of(self, kind: SpaceKind) -> list[int]:
        return [place for place, space in enumerate(self.spaces) if space.kind == kind]

    def next_gun(self, place: int) -> int:
        """The first Ray Gun ahead or, when they have all been passed, the last one."""
        guns = self.places_of("gun")
        return next((gun for gun in guns if gun > place), guns[-1])


class Board(Struct, frozen=True, forbid_unknown_fields=True):
    space: Loop
    air: Loop
    undersea: Loop
    land: Loop

    def __post_init__(self) -> None:
        for area in AREAS:
            for space in self[area].spaces:
                if space.to == area:
                    raise ValueError(
                        tr(
                            "{name} sends you to {area}, where it already lies",
                            name=space.name,
                            area=area,
                        )
                    )

    def __getitem__(self, area: Area) -> Loop:
        loop: Loop = getattr(self, area)
        return loop


def check_board(board: Board) -> None:
    """The limits for a new board."""
    for area in AREAS:
        check_loop(board[area])


def check_loop(loop: Loop) -> None:
    for name in (loop.vehicle, loop.plan, *(space.name for space in loop.spaces)):
        check_words(name, NAME_LIMIT)
    check_words(loop.character, TEXT_LIMIT)
    if not SHORTEST_LOOP <= loop.length <= LONGEST_LOOP:
        raise ValueError(
            tr(
                "a loop has {fewest} to {most} spaces, not {count}",
                fewest=SHORTEST_LOOP,
                most=LONGEST_LOOP,
                count=loop.length,
            )
        )
