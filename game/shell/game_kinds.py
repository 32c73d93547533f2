"""The kind of game that was played, by which records are kept apart."""

from game.engine.language import tr
from game.engine.statistics import Kind
from game.shell import catalog


def kind_in_words(kind: Kind) -> str:
    """A game with no box of its own was never printed."""
    usual = tr("As printed") if kind.game in catalog.names() else tr("Usual rules")
    marks = (
        (kind.short, tr("Short")),
        (kind.own_board, tr("Own board")),
        (kind.helped, tr("Helped")),
    )
    return " · ".join([tr("House rules") if kind.house else usual, *(w for on, w in marks if on)])
