"""A player's accuracy, which fills in while their saves are replayed behind the page."""

from collections import Counter
from collections.abc import Sequence

from game.engine.accuracy import ShotLog
from game.engine.household import Player, identified
from game.engine.save_folder import SavedGame
from game.engine.thinking import Job, Thinking

_SHARE_OF_A_FRAME = 0.4
_LONGEST_FRAME = 1 / 30


class Aim:
    """The counts are by hole, and by whether the player had a junior's help."""

    def __init__(self, player: Player, saves: Sequence[SavedGame], log: ShotLog) -> None:
        self.sunk: Counter[tuple[str, bool]] = Counter()
        self.taken: Counter[tuple[str, bool]] = Counter()
        self.progress = 0.0
        self._saves, self._log = saves, log
        self._job = Job(self._count(player.ids), _SHARE_OF_A_FRAME)

    @property
    def counting(self) -> bool:
        return not self._job.done

    def advance(self, seconds: float) -> None:
        # A slow frame must not earn a slower one.
        if self.counting and self._job.advance(min(seconds, _LONGEST_FRAME)):
            self.keep()

    def keep(self) -> None:
        self._log.keep(saved.summary for saved in self._saves)

    def _count(self, ids: Sequence[str]) -> Thinking[None]:
        for number, saved in enumerate(self._saves):
            self.progress, head = number / len(self._saves), saved.summary
            seats = enumerate(identified(head.seats))
            # No save says which of a minded seat's shots were the person's.
            own = [n for n, seat in seats if seat.player in ids and not head.was_minded(n)]
            for shots in (yield from self._log.shots(saved)) if own else ():
                if shots.seat in own:
                    key = shots.hole, head.seats[shots.seat].help == "junior"
                    self.sunk[key] += shots.sunk
                    self.taken[key] += shots.taken
            yield
