"""What staff have set in the menu. It outlasts a restart, until they edit it in the config."""

from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from game.engine.notices import Complain
from game.engine.stored_file import StoredFile
from game.shell import catalog
from game.shell.kiosk.config import KioskConfig
from game.shell.kiosk.exhibits import on_show


class _Choices(Struct):
    volume: Annotated[int, Meta(ge=0, le=100)]
    games: tuple[str, ...]


class _Stored(Struct):
    configured: _Choices
    chosen: _Choices


class StaffChoices:
    def __init__(self, config: KioskConfig, path: Path | None, complain: Complain) -> None:
        self._configured, self._placards = _Choices(config.volume, config.games), config.placards
        self.volume, self.games = config.volume, config.games
        self._file = StoredFile(path, _Stored, complain) if path else None
        if self._file:
            stored = self._file.read(lambda: _Stored(self._configured, self._configured))
            if stored.configured.volume == config.volume:
                self.volume = stored.chosen.volume
            if stored.configured.games == config.games:
                self.games = tuple(each for each in stored.chosen.games if each in catalog.names())
            if stored.configured != self._configured:
                self._keep()
        self.exhibits = on_show(self.games, self._placards)

    def set_volume(self, volume: int) -> None:
        self.volume = volume
        self._keep()

    def flip(self, game: str) -> None:
        showing = set(self.games) ^ {game}
        in_order = dict.fromkeys((*self._configured.games, *catalog.names()))
        self.games = tuple(each for each in in_order if each in showing)
        self.exhibits = on_show(self.games, self._placards)
        self._keep()

    def _keep(self) -> None:
        if self._file:
            self._file.write(_Stored(self._configured, _Choices(self.volume, self.games)))
