"""What the table sees happen, in order. Together they account for every change to a race."""

from typing import ClassVar, Literal, TypeAlias

from game.engine.rules import Event
from game.marathon.setup import KnackKind

SpinPurpose = Literal["opening", "run", "drop", "share"]
PickUpCause = Literal["landed", "parked", "hidden", "exposed", "card"]
Reprieve = Literal[
    "escort_stops_fido",
    "escort_stops_bus",
    "nobody_hiding",
    "nobody_to_pick_up",
    "already_leading",
    "safe_space",
    "nothing_to_give",
    "nothing_to_drop",
    "nobody_to_rejoin",
    "no_second_card",
    "deck_used_up",
    "already_escorted",
]


class Spun(Event, frozen=True):
    reveals: ClassVar[bool] = True
    seat: int
    number: int
    purpose: SpinPurpose


class SpunTwice(Event, frozen=True):
    reveals: ClassVar[bool] = True
    seat: int
    first: int
    second: int


class Paced(Event, frozen=True):
    """The runner sets off on one of two numbers, which they `chose` unless both came to one."""

    seat: int
    steps: int
    chose: bool = True


class KnackUsed(Event, frozen=True):
    seat: int
    kind: KnackKind


class Opened(Event, frozen=True):
    """The seat won the opening spin-off."""

    seat: int


class RunnerPicked(Event, frozen=True):
    seat: int
    runner: int


class TurnBegan(Event, frozen=True):
    seat: int
    round: int


class Ran(Event, frozen=True):
    """A stretch along the road, forward or back. The arrow splits a count into stretches."""

    seat: int
    origin: int
    space: int

    @property
    def path(self) -> range:
        """Each space stepped on, ending with `space`."""
        step = 1 if self.space > self.origin else -1
        return range(self.origin + step, self.space + step, step)


class TookArrow(Event, frozen=True):
    """One step from the last space to `space`, because the runner still holds `tokens`."""

    seat: int
    space: int
    tokens: int


class Blocked(Event, frozen=True):
    """The runner stays put, because the escorted runner stands on `space`."""

    seat: int
    space: int
    escorted: int


class Bitten(Event, frozen=True):
    seat: int
    space: int


class SentBack(Event, frozen=True):
    """To First Aid, or to Start if there is none behind."""

    seat: int
    origin: int
    space: int


class Gave(Event, frozen=True):
    """One token passed to a runner that was landed on, or that a card named."""

    seat: int
    receiver: int
    by_card: bool = False


class MustDrop(Event, frozen=True):
    """A space or card takes `count` tokens. Dropped then says where they go."""

    seat: int
    count: int
    space: int


class Dropped(Event, frozen=True):
    """Tokens hid in the Press Area or left the game."""

    seat: int
    count: int
    hidden: bool
    press_area_full: bool = False


class PickedUp(Event, frozen=True):
    """Tokens went from the Press Area to a runner."""

    seat: int
    count: int
    cause: PickUpCause


class Rejoined(Event, frozen=True):
    """Tokens that had left the game came back to a runner."""

    seat: int
    count: int


class CardDrawn(Event, frozen=True):
    reveals: ClassVar[bool] = True
    seat: int
    card: int
    """An index into the setup's cards."""


class BusMoved(Event, frozen=True):
    seat: int
    origin: int | None
    space: int


class FidoMoved(Event, frozen=True):
    seat: int
    origin: int | None
    space: int


class EscortTaken(Event, frozen=True):
    seat: int
    previous: int | None


class Spared(Event, frozen=True):
    """Something that a player might expect did not happen. Nothing changes."""

    seat: int
    reason: Reprieve


class InReach(Event, frozen=True):
    """A runner ends a turn alone, and one spin from the line."""

    seat: int


class Finished(Event, frozen=True):
    seat: int


class TimeCalled(Event, frozen=True):
    """The last round of a race with a round limit is over."""

    winners: tuple[int, ...]


RaceEvent: TypeAlias = (
    Spun
    | SpunTwice
    | Paced
    | KnackUsed
    | Opened
    | RunnerPicked
    | TurnBegan
    | Ran
    | TookArrow
    | Blocked
    | Bitten
    | SentBack
    | Gave
    | MustDrop
    | Dropped
    | PickedUp
    | Rejoined
    | CardDrawn
    | BusMoved
    | FidoMoved
    | EscortTaken
    | Spared
    | InReach
    | Finished
    | TimeCalled
)
