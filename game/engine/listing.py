"""How a game describes itself to the shell: its `about.toml` and its `rulebook.toml`.

The shelf reads these without importing the game, which keeps the launch quick.
"""

from functools import cached_property
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from game.engine.files import load_toml


class _Data(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Switch(_Data, frozen=True):
    """A rule option offered at table set-up."""

    key: str
    label: str
    detail: str


class ControlsPage(_Data, frozen=True):
    id: str
    title: str
    rows: tuple[tuple[str, str, str, str], ...]
    """What to do, and how by pointer, keyboard and gamepad, with blanks for `tr_keys`."""
    typing: bool = False
    """Whether letters are text on that screen."""


class Toy(_Data, frozen=True):
    """A part of a game that stands on the shelf by itself."""

    module: str
    """Within the game's package. See the catalog for what it must supply."""
    picture: str
    label: str
    kiosk_label: str
    kiosk_invitation: str
    attract_game: str
    """The game that shows it off in the kiosk's attract loop."""
    placard: str
    """For the kiosk: what it is, and where it comes from."""


class About(_Data, frozen=True, kw_only=True):
    name: str
    """As the command line and saves spell it."""
    package: str
    shelf_place: int | None = None
    """None for a game that has no box of its own, and is reached through a toy."""
    title: str
    tagline: str
    players: str
    origin: str
    """The kiosk's placard: where the game comes from, and what we reconstructed."""
    captions: Annotated[tuple[str, ...], Meta(min_length=1)]
    """Lines that teach the game to someone watching it play itself."""
    stays_english: str = ""
    """What is not translated, in a sentence, for those who play in another language."""
    house_rules: str = ""
    """What they change, in a line. Empty if the game has none."""
    switches: tuple[Switch, ...] = ()
    scores: str | None = None
    """The list in a result's `final` whose highest value is a player's best score."""
    takes_phrase: bool = False
    takes_board: bool = False
    evening_boards: tuple[str, ...] = ()
    """The boards that it takes by turns, each time that it comes up in an evening."""
    gives_help: bool = False
    """Whether a seat can be a junior's or an expert's."""
    own_setup: bool = False
    """Whether it has a `screen/setup.py` to use in place of the shell's set-up screen."""
    controls: tuple[ControlsPage, ...] = ()
    toy: Toy | None = None


class Rule(_Data, frozen=True):
    id: Annotated[str, Meta(pattern=r"^[PRH]\d+$")]
    text: str

    @property
    def printed(self) -> bool:
        """Whether the rule is in the original leaflet, as opposed to being ours."""
        return self.id.startswith("P")


class Page(_Data, frozen=True):
    title: str
    picture: str
    """Drawn 4:3."""
    intro: str = ""
    rules: tuple[Rule, ...] = ()


class Entry(_Data, frozen=True):
    picture: str
    title: str
    text: str


class Primer(_Data, frozen=True):
    """How to play, on the one page that a rulebook opens with."""

    intro: str
    steps: Annotated[tuple[Entry, ...], Meta(min_length=3, max_length=4)]
    """Their pictures are drawn 4:3."""
    key: Annotated[tuple[Entry, ...], Meta(max_length=10)]
    """What is on the board. Their pictures are drawn square."""


class Rulebook(_Data, frozen=True, kw_only=True):
    primer: Primer | None = None
    pages: Annotated[tuple[Page, ...], Meta(min_length=1)]


class Listing:
    """A game's folder of words and pictures."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.about = load_toml(folder / "about.toml", About)

    @cached_property
    def rulebook(self) -> Rulebook:
        return load_toml(self.folder / "rulebook.toml", Rulebook)

    def picture(self, name: str) -> str:
        return str(self.folder / name)

    @property
    def lid(self) -> str:
        return self.picture("lid")
