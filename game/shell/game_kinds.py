"""The kind of game that was played, by which records are kept apart."""

from pathlib import Path

from game.engine.files import ASSETS
from game.engine.language import tr
from game.engine.match import AnyMatch
from game.engine.rules import OWN_BOARD, Options
from game.engine.statistics import Kind
from game.shell import catalog


def mark_own_board(match: AnyMatch, options: Options) -> None:
    """A duel's range is the player's own if it is a file that we did not ship."""
    if options.board and (path := Path(options.board)).is_file() and ASSETS not in path.parents:
        match.switches |= {OWN_BOARD}


def kind_in_words(kind: Kind) -> str:
    """A game with no box of its own was never printed."""
    usual = tr("As printed") if kind.game in catalog.names() else tr("Usual rules")
    marks = (
        (kind.short, tr("Short")),
        (kind.own_board, tr("Own board")),
        (kind.helped, tr("Helped")),
    )
    return " · ".join([tr("House rules") if kind.house else usual, *(w for on, w in marks if on)])
