"""Errors that a player can cause. Each message is one line that names the cause."""


class BadInput(ValueError):
    """A flag, name, phrase or file that cannot be used."""


class IllegalMove(BadInput):
    """A move that the rules do not allow now. The match is unchanged."""


class BadSave(BadInput):
    """A saved game that cannot be opened. The file is left as it is."""
