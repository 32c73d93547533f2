"""Errors that a player can cause. Each message is one line that names the cause."""

from game.engine.language import tr


class BadInput(ValueError):
    """A flag, name, phrase or file that cannot be used."""


class IllegalMove(BadInput):
    """A move that the rules do not allow now. The match is unchanged."""


class BadSave(BadInput):
    """A saved game that cannot be opened. The file is left as it is."""


class TooLarge(BadInput):
    def __init__(self, megabytes: int) -> None:
        super().__init__(tr("larger than the limit of {size} MB", size=megabytes))


class TooNew(BadInput):
    def __init__(self, sign: str) -> None:
        super().__init__(f"saved by a newer Rumpus Room ({sign})")
