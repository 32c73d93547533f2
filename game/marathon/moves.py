"""Every choice that a player makes. Saves keep these, so their tags and fields are fixed."""

from typing import TypeAlias

from msgspec import Struct


class _Move(Struct, frozen=True, forbid_unknown_fields=True, tag_field="do"):
    pass


class PickRunner(_Move, frozen=True, tag="pick_runner"):
    runner: int


class Spin(_Move, frozen=True, tag="spin"):
    """Spin to run, or to see how many tokens to drop."""


class Pace(_Move, frozen=True, tag="pace"):
    """Run one of the two numbers that were spun."""

    steps: int


class Give(_Move, frozen=True, tag="give"):
    """Give one token to a runner that was landed on."""

    receiver: int


class Drop(_Move, frozen=True, tag="drop_all"):
    """Hide so many of the tokens to be dropped, and send the rest out of the game."""

    hidden: int


class DropOne(_Move, frozen=True, tag="drop"):
    """How saves of revision 1 dropped tokens. It is no longer offered."""

    hide: bool


class MoveBus(_Move, frozen=True, tag="move_bus"):
    space: int


class MoveFido(_Move, frozen=True, tag="move_fido"):
    space: int


Move: TypeAlias = PickRunner | Spin | Pace | Give | Drop | DropOne | MoveBus | MoveFido
