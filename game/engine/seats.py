"""Who sits at the table: people by name, computers by level."""

import unicodedata
from collections.abc import Iterable, Sequence
from itertools import count
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.engine.errors import BadInput
from game.engine.language import marked, tr

Level = Literal["random", "easy", "normal", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)

LEVEL_NAMES: dict[Level, str] = {
    "random": marked("Random"),
    "easy": marked("Easy"),
    "normal": marked("Normal"),
    "hard": marked("Hard"),
}
Help = Literal["junior", "regular", "expert"]
HELP_NAMES: dict[Help, str] = {
    "junior": marked("Junior"),
    "regular": marked("Regular"),
    "expert": marked("Expert"),
}
NAME_LIMIT = 24
COMPUTER_NAMES = ("Sparky", "Gizmo", "Dynamo", "Widget")
PORTRAITS = (
    *("fox", "owl", "bear", "cat", "rabbit", "frog"),
    *("penguin", "lion", "panda", "mouse", "pig", "koala"),
)
_COMPUTER_PREFIX = "cpu:"
_ROOM_BEFORE_A_NUMBER = 190


Name = Annotated[str, Meta(min_length=1, max_length=200)]
"""A name as it is stored. What may be typed is narrower, and is up to `person`."""


class Seat(Struct, frozen=True, omit_defaults=True):
    """A person, a computer (`level`), or a person whose seat a computer minds (`stand_in`)."""

    name: Name
    level: Level | None = None
    stand_in: Level | None = None
    player: str | None = None
    """A person's id in the household."""
    help: Help = "regular"
    """How much a person is helped, in a game that has help to give."""
    portrait: str | None = None

    @property
    def computer(self) -> Level | None:
        """The level that makes this seat's moves, or None while a person does."""
        return self.level or self.stand_in

    @property
    def spelling(self) -> str:
        """The seat as it is written after `--players`."""
        return f"{_COMPUTER_PREFIX}{self.level}" if self.level else self.name


def person(typed: str) -> Seat:
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    if len(name) > NAME_LIMIT:
        raise BadInput(
            tr(
                "a name may have {limit} characters, and this one has {length}",
                limit=NAME_LIMIT,
                length=len(name),
            )
        )
    kinds = {unicodedata.category(character) for character in name}
    if kinds & {"Cc", "Cs", "Zl", "Zp"}:
        raise BadInput(tr("the name {name!r} holds a character that cannot be shown", name=name))
    # Cn is a character that is newer than this Python's tables, such as a recent emoji.
    if not any(kind[0] in "LNPS" or kind == "Cn" for kind in kinds):
        raise BadInput(tr("a name cannot be empty"))
    return Seat(name)


def guest(place: int) -> Seat:
    return Seat(tr("Player {number}", number=place + 1))


def computer(level: Level, place: int) -> Seat:
    return Seat(COMPUTER_NAMES[place % len(COMPUTER_NAMES)], level)


def without_help(seats: Iterable[Seat]) -> list[Seat]:
    """For a game that has none to give, where a junior's win counts like anyone's."""
    return [replace(seat, help="regular") for seat in seats]


def unlike(name: str, others: Iterable[str]) -> str:
    """The name, with a number after it if it would be taken for one of the others."""
    taken = {other.casefold() for other in others}
    if name.casefold() not in taken:
        return name
    numbered = (f"{name[:_ROOM_BEFORE_A_NUMBER]} ({number})" for number in count(2))
    return next(each for each in numbered if each.casefold() not in taken)


def told_apart(seats: Sequence[Seat]) -> list[Seat]:
    """As they are shown: the second Sam is "Sam (2)". A computer gives way to a person."""
    shown, seen = list(seats), set()
    for number, seat in sorted(enumerate(seats), key=lambda each: bool(each[1].level)):
        if seat.name.casefold() in seen:
            shown[number] = replace(seat, name=unlike(seat.name, (each.name for each in shown)))
        seen.add(seat.name.casefold())
    return shown


def parse_seats(listed: str) -> list[Seat]:
    """Read a list such as `Ann,cpu:hard`."""
    return [_parse_seat(entry.strip(), place) for place, entry in enumerate(listed.split(","))]


def _parse_seat(entry: str, place: int) -> Seat:
    if not entry.lower().startswith(_COMPUTER_PREFIX):
        return person(entry)
    wanted = entry[len(_COMPUTER_PREFIX) :].strip().lower()
    for level in LEVELS:
        if level == wanted:
            return computer(level, place)
    raise BadInput(f"no computer level is called {wanted!r}; choose from {', '.join(LEVELS)}")


def check_table(seats: Sequence[Seat], sizes: range) -> None:
    if len(seats) not in sizes:
        wanted = f"{sizes[0]} to {sizes[-1]} players" if len(sizes) > 1 else f"{sizes[0]} player"
        raise BadInput(f"this game is for {wanted}, not {len(seats)}")
