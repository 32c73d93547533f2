"""The kiosk's TOML file."""

from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct, field

from game.engine.errors import BadInput
from game.engine.files import blaming, read_toml
from game.shell import catalog
from game.shell.kiosk.hours import Hours

PIN_LENGTHS = range(4, 13)


class Access(Struct, frozen=True):
    """What the Access button starts from, for each visitor."""

    large_text: bool = False
    reduced_motion: bool = False
    steady_hand: bool = False
    low_reach: bool = False
    pace: float = 1.0


class KioskConfig(Struct, frozen=True):
    games: tuple[str, ...] = field(default_factory=catalog.names)
    idle_seconds: float = 60
    volume: int = 60
    pin: str | None = None
    minutes: float = 3
    title: str = ""
    logo: Path | None = None
    credit: str = ""
    placards: dict[str, str] = field(default_factory=dict)
    hours: Hours = field(default_factory=Hours)
    silent_attract: bool = False
    music: int = 0
    screen_position: int = 50
    access: Access = field(default_factory=Access)


class _Written(Struct, forbid_unknown_fields=True):
    games: list[str] | str = field(default_factory=lambda: list(catalog.names()))
    idle_seconds: Annotated[float, Meta(ge=1, le=86400)] = 60
    volume: Annotated[int, Meta(ge=0, le=100)] | Annotated[float, Meta(ge=0, le=100)] = 60
    pin: str | int | None = None


def load_config(path: Path) -> KioskConfig:
    with blaming(path):
        written = msgspec.convert(_tidy_keys(read_toml(path)), _Written, strict=False)
        pin = None if written.pin is None else _pin(str(written.pin).strip())
        return KioskConfig(
            _games(written.games), written.idle_seconds, _percent(written.volume), pin
        )


def _tidy_keys(table: dict[str, object]) -> dict[str, object]:
    """Keys in any letter case, with hyphens or underscores, under a [kiosk] title or not."""
    tidy: dict[str, object] = {}
    for written, value in table.items():
        key = written.lower().replace("-", "_").replace(" ", "_")
        entries = _tidy_keys(value) if key == "kiosk" and isinstance(value, dict) else {key: value}
        if twice := tidy.keys() & entries.keys():
            raise BadInput(f"`{min(twice)}` is given twice")
        tidy |= entries
    return tidy


def _games(written: list[str] | str) -> tuple[str, ...]:
    names = written.replace(";", ",").split(",") if isinstance(written, str) else written
    try:
        games = tuple(dict.fromkeys(catalog.game_name(name) for name in names if name.strip()))
    except BadInput as problem:
        raise BadInput(f"`games`: {problem}") from problem
    if boxless := set(games) - set(catalog.names()):
        raise BadInput(
            f"`games`: {min(boxless)} has no box; choose from {', '.join(catalog.names())}"
        )
    if not games:
        raise BadInput("`games` must name at least one game")
    return games


def _percent(volume: float) -> int:
    # Nobody means half of one per cent by 0.5.
    return round(volume * 100 if isinstance(volume, float) and volume <= 1 else volume)


def _pin(pin: str) -> str:
    if not (pin.isascii() and pin.isdigit() and len(pin) in PIN_LENGTHS):
        raise BadInput(f"`pin` must be {PIN_LENGTHS[0]} to {PIN_LENGTHS[-1]} digits")
    return pin
