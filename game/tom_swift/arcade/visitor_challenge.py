"""The challenge in a kiosk, where a score goes on the day's table under an emblem."""

from functools import partial

from game.engine.day_scores import DayScore
from game.engine.language import tr
from game.tom_swift.arcade.challenge import TimedRound
from game.tom_swift.gun import Range
from game.tom_swift.gun.range_files import PRINTED
from game.tom_swift.range.layout import FIELD
from game.ui import widgets
from game.ui.app import App
from game.ui.bar import Button, Prompt
from game.ui.canvas import Canvas
from game.ui.day_table import draw_day_scores, draw_emblem
from game.ui.geometry import Box
from game.ui.plates import Finish
from game.ui.portraits import ANIMALS
from game.ui.shell_links import ToyVisit
from game.ui.targets import Target
from game.ui.text import Style
from game.ui.theme import BOLD, MUSTARD, NAVY, SPACE_AGE

STEADY_CLOCK = 1 / 3
"""Setting the gun by taps takes about three times as long as pulling it back."""

_RESULT_HEIGHT, _SIGNING_HEIGHT = 406, 190


class VisitorChallenge(TimedRound):
    def __init__(self, app: App, board: str, table: Range, visit: ToyVisit) -> None:
        self._board, self._visit = board, visit
        self._signature = ""
        super().__init__(app, table, "regular", app.pop, teaching=board == PRINTED)

    def on_shot(self) -> None:
        if not self.tally.shots:
            self._visit.started()

    @property
    def clock_rate(self) -> float:
        steady = self.app.settings.steady_hand and not self.showing
        return min(super().clock_rate, STEADY_CLOCK if steady else 1)

    @property
    def detail(self) -> str:
        if self.app.settings.steady_hand and not self.tally.shots:
            return tr("You have one minute. The clock runs slowly while you set the gun.")
        return super().detail

    @property
    def best(self) -> int:
        return max((each.points for each in self._visit.scores.best(self._board)), default=0)

    def keep(self, score: int) -> int | None:
        """It is signed at once with a free emblem, so whoever walks away loses nothing."""
        scores = self._visit.scores
        taken = {each.signature for each in scores.best(self._board)}
        self._signature = self.chance.choice([each for each in ANIMALS if each not in taken])
        self._visit.finished()
        return scores.add(self._board, DayScore(score, self._signature))

    def _sign(self, place: int, signature: str) -> None:
        self.app.sound.play("token")
        self._signature = signature
        self._visit.scores.sign(self._board, place, signature)

    def ending(self) -> Prompt:
        prompt = super().ending()
        ranges = Button("ranges", tr("Other ranges"), self.back, "target", decides=True)
        prompt = prompt._replace(others=[*prompt.others, ranges])
        if self.place is None:
            return prompt
        words = tr("You are on today’s table!") if self.place else tr("The best score today!")
        return prompt._replace(text=words)

    def draw_sheet(self, canvas: Canvas) -> None:
        tall = _RESULT_HEIGHT + 114 + (0 if self.place is None else _SIGNING_HEIGHT)
        sheet = Box.around(FIELD.centre, 1310, tall).moved(0, 8)
        room = widgets.panel(canvas, sheet, tr(self.table.name))
        self.draw_result(canvas, Box(room.x, room.y, 720, _RESULT_HEIGHT))
        title = Box(room.x + 790, room.y, room.w - 810, 46)
        canvas.text(tr("Today’s best"), title, Style(34, NAVY, SPACE_AGE))
        table = Box(title.x, title.bottom + 8, title.w, _RESULT_HEIGHT - 58)
        draw_day_scores(canvas, table, self._visit.scores.best(self._board), self.place)
        if self.place is not None:
            below = Box(room.x, room.y + _RESULT_HEIGHT + 22, room.w, _SIGNING_HEIGHT - 22)
            self._draw_emblems(canvas, below, self.place)

    def _draw_emblems(self, canvas: Canvas, room: Box, place: int) -> None:
        words = tr("Pick an emblem to sign your score.")
        canvas.text(words, room._replace(h=48), Style(34, NAVY, BOLD))
        cells = Box(room.x, room.y + 58, room.w, room.h - 58).columns(len(ANIMALS))
        for (animal, name), cell in zip(ANIMALS.items(), cells, strict=True):
            sign, spot = partial(self._sign, place, animal), Box.around(cell.centre, cell.w)
            pointed = canvas.target(Target(("emblem", animal), cell, tr(name), sign, radius=50))
            if animal == self._signature:
                canvas.plate(spot.inset(-4), Finish(MUSTARD, spot.w, NAVY, 3, shadow=6))
            draw_emblem(canvas, animal, spot.inset(7).moved(0, -5 if pointed else 0))
