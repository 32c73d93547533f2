"""The table as it was last set, which the next set-up starts from."""

from typing import Annotated

from msgspec import Meta, Struct

from game.engine.seats import Seat


class Choices(Struct):
    switches: list[str] = []
    board: str | None = None
    """The name of a file in the folder of boards."""
    programme: list[str] = []
    """An evening's games."""


class LastTable(Struct):
    version: Annotated[int, Meta(ge=1, le=1)] = 1
    seats: list[Seat] = []
    games: dict[str, Choices] = {}
