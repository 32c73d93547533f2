"""The board: four looped areas of named spaces."""

from typing import Literal, get_args

from msgspec import Struct

Area = Literal["space", "air", "undersea", "land"]
AREAS: tuple[Area, ...] = get_args(Area)
PLAN_LETTERS: dict[Area, str] = dict(zip(AREAS, "ABCD", strict=True))

TravelCard = Area | Literal["reserve"]
"""Names a Travel Card, and also the piece that it moves. The Reserve's piece is the green one."""
RESERVE: Literal["reserve"] = "reserve"
TRAVEL_CARDS: tuple[TravelCard, ...] = (*AREAS, RESERVE)

SpaceKind = Literal["start", "plain", "card", "gun", "send"]

START = 0
SHORTEST_LOOP, LONGEST_LOOP = 8, 40
NAME_LIMIT = 24
TEXT_LIMIT = 140


def check_words(words: str, limit: int) -> None:
    if len(words) > limit:
        raise ValueError(f"{words[:limit]!r} runs past the limit of {limit} characters")
    if not words.strip() or not words.isprintable():
        raise ValueError(f"{words!r} is blank or holds a character that cannot be shown")


class Space(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    name: str
    kind: SpaceKind
    to: Area | None = None
    """Where a "send" space sends you."""

    def __post_init__(self) -> None:
        check_words(self.name, NAME_LIMIT)
        if (self.kind == "send") != (self.to is not None):
            raise ValueError(f"{self.name}: a send space needs `to`, and no other kind has it")


class Loop(Struct, frozen=True, forbid_unknown_fields=True):
    vehicle: str
    plan: str
    """The part of the Dynasphere that this area's plan shows."""
    character: str
    spaces: tuple[Space, ...]

    def __post_init__(self) -> None:
        check_words(self.vehicle, NAME_LIMIT)
        check_words(self.plan, NAME_LIMIT)
        check_words(self.character, TEXT_LIMIT)
        if not SHORTEST_LOOP <= self.length <= LONGEST_LOOP:
            raise ValueError(
                f"a loop has {SHORTEST_LOOP} to {LONGEST_LOOP} spaces, not {self.length}"
            )
        if self.places_of("start") != [START]:
            raise ValueError("a loop's first space, and no other, is its Start")
        if not self.places_of("gun"):
            raise ValueError("a loop needs a Ray Gun space")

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
                    raise ValueError(f"{space.name} sends you to {area}, where it already lies")

    def __getitem__(self, area: Area) -> Loop:
        loop: Loop = getattr(self, area)
        return loop
