"""Asking whether a range can be won, a little in each frame, and putting the answer in words."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.engine.language import all_of, tr, trn
from game.engine.thinking import Job, Thinking
from game.tom_swift.gun import Hole, Range, Setting, fire, shot_from
from game.tom_swift.gun.things import Point
from game.tom_swift.gun.winning import ways_to_win

_FRAME, _SHARE = 1 / 60, 0.6
"""A slow frame earns no more thinking than a quick one, or it would make the next slower still."""


class Way(NamedTuple):
    setting: Setting
    paths: Sequence[Sequence[Point]]
    """Of the marble that is shot, and of any that it knocks."""


Ways = dict[Hole, Way | None]


def _traced(table: Range) -> Thinking[Ways]:
    settings = yield from ways_to_win(table)
    ways: Ways = dict.fromkeys(settings)
    for hole, setting in settings.items():
        if setting:
            yield
            tracks = fire(table, shot_from(table, setting)).tracks
            ways[hole] = Way(setting, [track.path for track in tracks if len(track.path) > 1])
    return ways


class Inquiry:
    def __init__(self, table: Range) -> None:
        self.table = table
        self.ways: Ways | None = None
        self.age = 0.0
        """Seconds since it was asked, and then since it was answered."""
        self._job = Job(_traced(table if table.level else table.open_play), _SHARE)

    def advance(self, seconds: float) -> bool:
        """Tells whether the answer has just come."""
        self.age += seconds
        if self.ways is None and self._job.advance(_FRAME):
            self.ways, self.age = self._job.answer, 0.0
            return True
        return False

    @property
    def won(self) -> bool:
        return self.ways is not None and all(self.ways.values())

    def in_words(self, names: Mapping[Hole, str]) -> tuple[str, str]:
        """A headline and a second line. A search that gives up has proved nothing."""
        if self.ways is None:
            return tr("Looking for a winning shot…"), tr("A hard range can take a minute.")
        if self.won and self.table.level:
            return tr("Yes, it can be won!"), tr(
                "The dots show how. The shot is kept as its answer."
            )
        if self.won:
            words = trn(
                "Yes, the hole can be sunk!", "Yes, all {n} holes can be sunk!", len(self.ways)
            )
            words = tr("Yes, both holes can be sunk!") if len(self.ways) == 2 else words
            return words, tr("The dots show how, with no lean and no gusts.")
        doubt = tr("There may still be one. Try it yourself, or make it easier.")
        if self.table.level:
            return tr("No winning shot was found."), doubt
        missed = all_of(names[hole] for hole, way in self.ways.items() if not way)
        return tr("No shot was found for the {holes}.", holes=missed), doubt
