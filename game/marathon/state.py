"""How a race stands. Lists are indexed by seat."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from game.marathon.setup import Knack, KnackKind, Setup

Decision = Literal["runner", "spin", "pace", "drop_spin", "give", "drop", "bus", "fido", "over"]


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
    also_spun: int | None = None
    """Where the second needle did, if the last spin was a double one."""
    last_card: int | None = None

    # The rest lasts only while a landing waits for a decision.
    paces: tuple[int, ...] = ()
    """The numbers that may be run, lowest first."""
    cards_drawn: int = 0
    receivers: tuple[int, ...] = ()
    """Runners that were landed on and have not been given a token."""
    to_drop: int = 0
    has_hidden: bool = False

    @property
    def round(self) -> int:
        """The round in play, from 1; once the race is over, the one in which it ended."""
        return (self.turns - bool(self.winners)) // len(self.positions) + 1

    @property
    def room_to_hide(self) -> int:
        return self.setup.numbers.press_area_room - self.press_area

    def knack_of(self, seat: int) -> Knack | None:
        runner, knacks = self.runners[seat], self.setup.knacks
        return knacks[runner] if knacks and runner is not None else None

    def knack(self, seat: int, kind: KnackKind) -> Knack | None:
        """The seat's knack, if it is of this kind."""
        knack = self.knack_of(seat)
        return knack if knack and knack.kind == kind else None

    def landing(self, steps: int) -> int:
        """Where a count would end for the runner whose turn it is."""
        return self.setup.course.destination(
            self.positions[self.seat], steps, self.tokens[self.seat]
        )

    def in_reach(self, seat: int) -> bool:
        """Whether the seat is alone, and one spin from the line."""
        course, stride = self.setup.course, self.knack(seat, "long_stride")
        longest = course.spinner + (stride.amount if stride else 0)
        return not self.tokens[seat] and 0 < course.finish - self.positions[seat] <= longest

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
