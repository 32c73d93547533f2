"""What the shell tells a game's scene about the occasion, and the doors it offers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from typing import Protocol

from game.engine.match import AnyMatch
from game.engine.rules import Options
from game.engine.saves import Summary
from game.engine.seats import Seat


class Mode(Enum):
    PLAY = auto()
    DEMO = auto()
    """Computers play; the shell draws the bar and takes the input."""
    REPLAY = auto()
    """As a demo, but the shell also supplies the moves."""


def _nothing() -> None:
    pass


@dataclass
class Sitting:
    match: AnyMatch
    mode: Mode = Mode.PLAY
    guided: bool = False
    folder: Path | None = None
    """Where the player keeps files of their own; None in the kiosk, demos and replays."""
    slow_shots: bool = False
    """The replay viewer's slow motion."""
    save: Callable[[], None] = _nothing
    pause: Callable[[], None] = _nothing
    again: Callable[[], None] = _nothing
    """A rematch, or for a solitaire the choice of another puzzle."""
    leave: Callable[[], None] = _nothing
    earlier_games: Callable[[], Sequence[Summary]] = tuple
    """The other saved games of this title, newest first."""


class Lobby(Protocol):
    """What a game's own set-up screen may ask of the shell."""

    @property
    def folder(self) -> Path | None:
        """Where the player keeps files of their own."""

    def saved_games(self, game: str) -> Sequence[tuple[Path, Summary]]:
        """Finished and unfinished, newest first."""

    def start(
        self, game: str, seats: Sequence[Seat], options: Options, *, guided: bool = False
    ) -> None:
        """Begin a match. Raises BadInput if it cannot be set up."""

    def resume(self, save: Path) -> None: ...

    def discard(self, save: Path) -> None: ...

    def read_rules(self, game: str) -> None: ...
