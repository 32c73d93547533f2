"""The one-minute challenge: practice against the clock, with a table of best scores."""

import math
from collections.abc import Callable

from game.engine import language
from game.engine.language import clock, tr, trn
from game.tom_swift.arcade.practice import PracticeScene
from game.tom_swift.arcade.records import PLACES, Records
from game.tom_swift.gun import Range
from game.tom_swift.range import console
from game.tom_swift.range.art import DEEP_RED
from game.tom_swift.range.layout import FIELD
from game.ui import widgets
from game.ui.app import App
from game.ui.bar import Button, Prompt
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.plates import Finish
from game.ui.text import Style
from game.ui.theme import BOLD, CREAM, MUSTARD, NAVY, SPACE_AGE, SPACE_AGE_ITALIC, mix

CHALLENGE_SECONDS = 60
LISTENERS_CLOCK = 1 / 6
"""Hearing the deal and keying a shot takes many times as long as a glance and a pull."""

_LAST_CALL = 10
_CALLED_AT = (45, 30, 20, 10, 5)
_HASTE = 1.5


class TimedRound(PracticeScene):
    """The minute itself. Each kind keeps its scores, and shows them, in its own way."""

    # What each kind supplies.

    @property
    def best(self) -> int:
        raise NotImplementedError

    def keep(self, score: int) -> int | None:
        """Gives its place in the table, from 0, if it earns one."""
        raise NotImplementedError

    def draw_sheet(self, canvas: Canvas) -> None:
        raise NotImplementedError

    @property
    def clock_rate(self) -> float:
        return LISTENERS_CLOCK if self.app.speech.reader and not self.showing else 1

    # The round.

    def start(self) -> None:
        self.seconds_left: float = CHALLENGE_SECONDS
        self.place: int | None = None
        super().start()

    def is_great(self, paid: int) -> bool:
        return paid >= self.best_paid

    def extra_buttons(self) -> list[Button]:
        return []

    @property
    def _clock_runs(self) -> bool:
        return not self.over and bool(self.tally.shots or self.showing)

    @property
    def may_skip(self) -> bool:
        """A roll takes its time, or hammering a key would fire any number of shots."""
        return self.over or self.range.verdict is not None

    @property
    def pace(self) -> float:
        """Everyone's minute holds as many shots, whatever their setting for speed."""
        return self.app.pace if self.over else _HASTE

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not self._clock_runs:
            return
        before = math.ceil(self.seconds_left)
        self.seconds_left = max(0, self.seconds_left - seconds * self.clock_rate)
        if math.ceil(self.seconds_left) != before:
            self.app.redraw()
            if before <= _LAST_CALL:
                self.app.sound.play("tick")
            if any(self.seconds_left <= call < before for call in _CALLED_AT):
                self.app.speech.say(self._time_left, detail=True)
        # A marble that is already on its way still counts.
        if not (self.seconds_left or self.showing or self.range.controls.lift):
            self._time_up()

    @property
    def _time_left(self) -> str:
        return trn("{n} second left.", "{n} seconds left.", math.ceil(self.seconds_left))

    def briefing(self) -> str:
        slow = tr("The clock runs slowly while you set the gun.")
        return f"{self._time_left} {slow} {super().briefing()}"

    def _time_up(self) -> None:
        self.over, self.place = True, self.keep(self.tally.score)
        self.reload()
        self.app.sound.play("fanfare")
        rank = tr("Your rank: {rank}", rank=self.tally.rank)
        self.app.speech.say(f"{self.score_in_words} {rank}")
        self.app.redraw()

    def ending(self) -> Prompt:
        again = Button("again", tr("Play again"), self.start, "replay", decides=True)
        best = [each._replace(label=tr("Best shot, slowly")) for each in self.slow_motion_buttons()]
        words = tr("A new best score!") if self.place == 0 else tr("Time is up! Can you beat it?")
        return Prompt(words, again, others=best)

    @property
    def detail(self) -> str:
        if self._clock_runs:
            return ""
        if self.best:
            return tr(
                "You have one minute, from your first shot. The best is {score:,}.",
                score=self.best,
            )
        return tr("You have one minute, from your first shot.")

    def draw_third_dial(self, canvas: Canvas, box: Box) -> None:
        left = math.ceil(self.seconds_left)
        console.dial(canvas, box, tr("TIME"), clock(left), left <= _LAST_CALL)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.over and not self.showing:
            canvas.veil(0.6, FIELD, NAVY)
            self.draw_sheet(canvas)

    def draw_result(self, canvas: Canvas, room: Box) -> None:
        tally = self.tally
        canvas.text(
            language.figure(tally.score),
            room._replace(h=170),
            Style(140, DEEP_RED, SPACE_AGE_ITALIC),
        )
        rank = Box(room.x, room.y + 180, room.w, 70)
        canvas.text(tr("Your rank: {rank}", rank=tally.rank), rank, Style(44, NAVY, SPACE_AGE))
        figures = (
            (tr("HITS"), self.hits),
            (tr("BEST STREAK"), str(tally.best_streak)),
            (tr("BEST SCORE"), language.figure(self.best)),
        )
        cells = Box(room.x, room.bottom - 126, room.w, 122).columns(len(figures), 12)
        for (label, figure), cell in zip(figures, cells, strict=True):
            console.dial(canvas, cell, label, figure)


class ChallengeScene(TimedRound):
    """At home, where scores are kept for good under the players' names."""

    def __init__(
        self, app: App, range_id: str, table: Range, records: Records, leave: Callable[[], None]
    ) -> None:
        self._range_id, self._records = range_id, records
        self._table = records.best_scores(range_id)
        super().__init__(app, table, records.seat.help, leave)

    @property
    def best(self) -> int:
        return max((each.points for each in self._table), default=0)

    def keep(self, score: int) -> int | None:
        place = self._records.keep_score(self._range_id, score)
        self._table = self._records.best_scores(self._range_id)
        return place

    def draw_sheet(self, canvas: Canvas) -> None:
        sheet = Box.around(FIELD.centre, 1280, 520)
        room = widgets.panel(canvas, sheet, tr("One-minute challenge"))
        self.draw_result(canvas, room._replace(w=620))
        self._draw_table(canvas, Box(room.x + 660, room.y, room.w - 660, room.h))

    def _draw_table(self, canvas: Canvas, room: Box) -> None:
        title = tr("Juniors’ best scores") if self.help == "junior" else tr("Best scores")
        canvas.text(title, room._replace(h=46), Style(32, NAVY, SPACE_AGE))
        for place, row in enumerate(Box(room.x, room.y + 54, room.w, room.h - 58).rows(PLACES, 6)):
            canvas.plate(row, Finish(mix(CREAM, MUSTARD, 0.9 if place == self.place else 0.22), 10))
            figure = Style(30, NAVY, SPACE_AGE)
            canvas.text(str(place + 1), row._replace(w=48), figure)
            for score in self._table[place : place + 1]:
                name = Box(row.x + 52, row.y + 2, row.w - 178, row.h - 4)
                canvas.text(score.name, name, Style(28, NAVY, BOLD, "left"))
                points = Box(row.right - 122, row.y, 110, row.h)
                canvas.text(language.figure(score.points), points, figure._replace(align="right"))
