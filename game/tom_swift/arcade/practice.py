"""Free practice: a fresh deal for every shot, and a running score. Nothing here is stored."""

from collections.abc import Callable

from game.engine import language
from game.engine.language import tr
from game.engine.seats import Help
from game.tom_swift.arcade.gallery import Gallery
from game.tom_swift.arcade.tally import LONGEST_STREAK, TOUR_BONUS, Tally
from game.tom_swift.glossary import hole_names
from game.tom_swift.gun import HOLES, Flight, Range, deal_for
from game.tom_swift.range import console
from game.tom_swift.range.art import art
from game.tom_swift.range.layout import HEADER
from game.tom_swift.range.playback import Fired
from game.tom_swift.setup import standard_setup
from game.ui.app import App
from game.ui.bar import Button
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.plates import Finish
from game.ui.text import Style
from game.ui.theme import BOLD, CREAM, MUSTARD, NAVY, SPACE_AGE


class PracticeScene(Gallery):
    def __init__(
        self,
        app: App,
        table: Range,
        help: Help,
        leave: Callable[[], None],
        seed: int | None = None,
        teaching: bool = False,
    ) -> None:
        """With `teaching`, the answer is told until the first marble has dropped."""
        points = standard_setup().numbers.hole_points
        super().__init__(app, table, lambda: hole_names(points), help, leave, seed)
        self._values = {hole: points[hole] for hole in HOLES if hole in table.holes}
        self.load = self.load._replace(teaching=teaching)
        self.range.finish_pays = points["finish"]
        self.range.ear.lit = lambda: self.tally.called
        self.start()

    def start(self) -> None:
        self.tally = Tally(self._values, self.chance)
        self.over, self.great_shot, self.best_paid = False, None, 0
        self._deal_afresh()
        self.reload()

    def _deal_afresh(self) -> None:
        self.load = self.load._replace(deal=deal_for(self.table, self.chance))
        self._has_spare = self.help == "junior"

    def count(self, fired: Fired, flight: Flight) -> None:
        forgiven = self._has_spare and not flight.outcome.hole
        if paid := self.tally.count(flight, forgiven):
            self.load = self.load._replace(teaching=False)
            if self.is_great(paid):
                self.great_shot, self.best_paid = (fired, None), paid
            self.app.speech.say(f"{self.tally.news} {self.score_in_words}", detail=True)
            if not self.tally.visited:
                self.app.sound.play("fanfare")
        if forgiven:
            self._has_spare = False
        else:
            self._deal_afresh()

    @property
    def score_in_words(self) -> str:
        return tr("Score: {score:,}.", score=self.tally.score)

    def briefing(self) -> str:
        left = (self.range.names[hole] for hole in self._values if hole not in self.tally.visited)
        tour = tr("The lit hole pays double. Still to hit: {holes}.", holes=", ".join(left))
        return f"{self.score_in_words} {tour}"

    def is_great(self, paid: int) -> bool:
        return True

    def extra_buttons(self) -> list[Button]:
        return self.slow_motion_buttons()

    def draw(self, canvas: Canvas) -> None:
        self.range.draw(canvas, self.tally.called)
        self._draw_scoreboard(canvas)
        self.draw_bar(canvas, self.detail)

    @property
    def detail(self) -> str:
        return ""

    @property
    def hits(self) -> str:
        return tr("{hits} of {shots}", hits=self.tally.hits, shots=self.tally.shots)

    def draw_third_dial(self, canvas: Canvas, box: Box) -> None:
        console.dial(canvas, box, tr("HITS"), self.hits)

    def _draw_scoreboard(self, canvas: Canvas) -> None:
        tally = self.tally
        row = HEADER._replace(y=HEADER.y + 2, h=88)
        score, streak, last = Box(row.x, row.y, 816, row.h).columns(3, 12)
        console.dial(canvas, score, tr("SCORE"), language.figure(tally.score))
        console.dial(canvas, streak, tr("NEXT HIT"), f"× {min(tally.streak + 1, LONGEST_STREAK)}")
        self.draw_third_dial(canvas, last)
        self._draw_tour(canvas, Box(last.right + 12, row.y, row.right - last.right - 12, row.h))
        called = tr("The {hole} is lit, and pays double.", hole=self.range.names[tally.called])
        tour = tr("Hit every hole for {points} more. A bank shot pays triple.", points=TOUR_BONUS)
        words = f"{tally.news}  {called}" if tally.news else f"{called} {tour}"
        line = Box(row.x + 6, row.bottom + 5, row.w - 12, 36)
        canvas.text(words, line, Style(27, NAVY, BOLD, "left"))

    def _draw_tour(self, canvas: Canvas, box: Box) -> None:
        canvas.plate(box, Finish(NAVY, 16, MUSTARD, 2))
        label = Box(box.x + 18, box.y + 6, 136, box.h - 12)
        canvas.text(tr("GRAND\nTOUR"), label, Style(22, CREAM, SPACE_AGE, "left"))
        worlds = Box(label.right, box.y, box.right - label.right - 12, box.h)
        for hole, cell in zip(self._values, worlds.columns(len(self._values)), strict=True):
            visited = hole in self.tally.visited
            world = art(self.table.world, f"hole_{hole}")
            canvas.picture(world, Box.around(cell.centre, 120), alpha=1 if visited else 0.35)
            if visited:
                canvas.disc(cell.centre, 15, NAVY)
                canvas.picture("icons/check", Box.around(cell.centre, 22), ink=CREAM)
