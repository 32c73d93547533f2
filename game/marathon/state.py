"""How a race stands. Lists are indexed by seat."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from game.marathon.setup import Setup

Decision = Literal["runner", "spin", "drop_spin", "give", "drop", "bus", "fido", "over"]


# Nothing here can be in a cycle, and a match keeps every state: spare the garbage collector.
class Race(Struct, gc=False):
    """Everything that lies face up on the table."""

    setup: Setup
    opener: int
    seat: int
    """Whose turn it is. Every decision in a turn is theirs."""
    runners: list[int | None]
    positions: list[int]
    tokens: list[int]
    decision: Decision = "runner"
    turns: int = 0
    """Turns completed."""
    press_area: int = 0
    removed: int = 0
    bus: int | None = None
    """Its crossing, or None while it is in the Press Area."""
    fido: int | None = None
    """His space, or None while he is at his house."""
    escort: int | None = None
    """The escorted seat, or None while the escort is at the Police Station."""
    winners: tuple[int, ...] = ()
    spun: int | None = None
    """Where the needle last stopped."""
    last_card: int | None = None

    # The rest lasts only while a landing waits for a decision.
    card: int | None = None
    """The card drawn on this spin."""
    receivers: tuple[int, ...] = ()
    """Runners that were landed on and have not been given a token."""
    to_drop: int = 0
    has_hidden: bool = False

    @property
    def round(self) -> int:
        """The round in play, from 1; once the race is over, the one in which it ended."""
        return (self.turns - bool(self.winners)) // len(self.positions) + 1

    @property
    def press_area_full(self) -> bool:
        return self.press_area == self.setup.numbers.press_area_room

    def standing_on(self, space: int | None) -> list[int]:
        return [seat for seat, position in enumerate(self.positions) if position == space]

    def barred_space(self, seat: int) -> int | None:
        """The space that another runner's escort closes to this seat."""
        return None if self.escort is None or self.escort == seat else self.positions[self.escort]

    def copy(self) -> "Race":
        return replace(
            self, runners=self.runners[:], positions=self.positions[:], tokens=self.tokens[:]
        )


class State(Struct, frozen=True, gc=False):
    race: Race
    deck: tuple[int, ...]
    """Indices into the setup's cards, top first. This is the game's only secret."""
