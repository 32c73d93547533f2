"""The words that come in a game's box: its lid, its placard and its rulebook."""

from functools import cache
from typing import Annotated

from msgspec import Meta, Struct

from game.engine.files import ASSETS, load_toml


class Switch(Struct, frozen=True, forbid_unknown_fields=True):
    """A rule option offered at table set-up."""

    key: str
    label: str
    detail: str


class About(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    tagline: str
    players: str
    origin: str
    """The kiosk's placard: where the game comes from, and what we reconstructed."""
    captions: Annotated[tuple[str, ...], Meta(min_length=1)]
    """Lines that teach the game to someone watching it play itself."""
    switches: tuple[Switch, ...] = ()
    scores: str | None = None
    """The list in a result's `final` whose highest value is a player's best score."""


class Rule(Struct, frozen=True, forbid_unknown_fields=True):
    id: Annotated[str, Meta(pattern=r"^[PR]\d+$")]
    text: str

    @property
    def printed(self) -> bool:
        """Whether the rule is in the original leaflet, as opposed to being our ruling."""
        return self.id.startswith("P")


class Page(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    picture: str
    """An SVG under assets/, without its suffix, drawn 4:3."""
    intro: str = ""
    rules: tuple[Rule, ...] = ()


class Rulebook(Struct, frozen=True, forbid_unknown_fields=True):
    pages: Annotated[tuple[Page, ...], Meta(min_length=1)]


def folder(game: str) -> str:
    """The name of a game's package and of its folder under assets/."""
    return game.replace("-", "_")


@cache
def about(game: str) -> About:
    return load_toml(ASSETS / folder(game) / "about.toml", About)


@cache
def rulebook(game: str) -> Rulebook:
    return load_toml(ASSETS / folder(game) / "rulebook.toml", Rulebook)
