"""What the shell lends to a game's screens."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Protocol

from game.engine.data_folder import DataFolder
from game.engine.day_scores import DayScores
from game.engine.listing import Listing
from game.engine.rules import Options
from game.engine.save_folder import SavedGame
from game.engine.saves import Summary
from game.engine.seats import Seat


def _nothing() -> None:
    pass


@dataclass
class MatchOptions:
    """How a match is being shown, and the ways out of it."""

    guided: bool = False
    slow_motion: bool = False
    longest_wait: float | None = None
    """Seconds between people's decisions at the usual pace. The table speeds up to keep to it."""
    folder: Path | None = None
    """Where the player keeps files of their own; None in the kiosk, demos and replays."""
    earlier_games: Sequence[Summary] = ()
    """The games of this title that the first seat's player finished there, latest first."""
    pause: Callable[[], None] = _nothing
    again: Callable[[], None] = _nothing
    """A rematch, or for a solitaire the choice of another puzzle."""
    again_label: str | None = None
    """In place of the game's own word for it."""
    leave: Callable[[], None] = _nothing
    replay: Callable[[], None] | None = None
    """Watch this game again, once it is over."""


class ToyRow(NamedTuple):
    name: str
    stars: int
    most_stars: int
    best_score: int | None


class ToyRecord(NamedTuple):
    """What the toy adds to a player's page."""

    holes: Mapping[str, str]
    """The name of each hole that an `Attempt` may speak of."""
    unaided: Sequence[ToyRow]
    helped: Sequence[ToyRow]


@dataclass(frozen=True)
class ToyVisit:
    """What a kiosk lends to the toy."""

    scores: DayScores
    minutes: float
    """About how long a game should last."""
    started: Callable[[], None]
    """A round has begun, with its first shot."""
    finished: Callable[[], None]
    """That round has been played to its end."""
    leave: Callable[[], None] | None
    """None where there is no shelf to go back to."""


class Library(Protocol):
    """What a set-up screen, or a list of saved games, may ask of the shell."""

    @property
    def folder(self) -> Path | None:
        """Where the player keeps files of their own."""

    @property
    def data(self) -> DataFolder: ...

    def listing(self, game: str) -> Listing: ...

    def set_up(self, game: str, options: Options | None = None) -> None:
        """Open a game's set-up screen, with some choices already made."""

    def saved_games(self, game: str | None = None) -> Sequence[SavedGame]:
        """Finished and unfinished, the one last played first."""

    def start(
        self, game: str, seats: Sequence[Seat], options: Options, *, guided: bool = False
    ) -> None:
        """Begin a match. Raises BadInput if it cannot be set up."""

    def resume(self, save: Path) -> None: ...

    def watch(self, save: Path) -> None: ...

    def discard(self, saved: SavedGame) -> None: ...

    def read_rules(self, game: str) -> None: ...
