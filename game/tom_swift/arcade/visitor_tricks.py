"""A kiosk's short run of easy trick shots, with the aim and the path shown."""

from game.engine.language import tr, trn
from game.tom_swift.arcade.hall import Menu, draw_framed
from game.tom_swift.arcade.records import MOST_STARS
from game.tom_swift.arcade.trick import TrickScene, draw_stars, stars_in_words
from game.tom_swift.gun.range_files import load_range, shipped_levels
from game.tom_swift.range.picture import RangePicture
from game.ui import widgets
from game.ui.animation import Script
from game.ui.app import App
from game.ui.bar import Button, Prompt, draw_bar
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.shell_links import ToyVisit
from game.ui.text import Style
from game.ui.theme import BOLD, NAVY

EASY_LEVELS = ("land/hillside", "air/crosswind", "space/shy-planet", "undersea/go-with-the-flow")
"""Nothing moves in these, and they forgive a finger that misses the star."""
MARBLES = 4
_LEVELS_A_MINUTE = 1.5


def run_length(minutes: float) -> int:
    return max(2, min(len(EASY_LEVELS), round(minutes * _LEVELS_A_MINUTE)))


class TrickRun:
    """Each of its scenes takes the place of the last, over the lobby."""

    def __init__(self, app: App, visit: ToyVisit) -> None:
        self.app, self.visit = app, visit
        paths = shipped_levels()
        self.levels = [load_range(paths[id]) for id in EASY_LEVELS[: run_length(visit.minutes)]]
        self.stars: list[int] = []
        """For each level that is over."""

    @property
    def over(self) -> bool:
        return len(self.stars) == len(self.levels)

    def begin(self) -> None:
        self.stars = []
        self.app.push(_Leg(self))

    def score(self, stars: int) -> None:
        self.stars.append(stars)
        if self.over:
            self.visit.finished()

    def go_on(self) -> None:
        self.app.pop()
        self.app.push(_Result(self) if self.over else _Leg(self))


class _Leg(TrickScene):
    def __init__(self, run: TrickRun) -> None:
        self._run, self._number = run, len(run.stars)
        table = run.levels[self._number]
        super().__init__(run.app, table, "junior", run.app.pop, lambda win: run.score(win.stars))
        assert table.level and table.level.solution
        self.range.help.suggested = table.level.solution
        self.load = self.load._replace(place=table.level.solution.place)
        self.reload()

    def on_shot(self) -> None:
        if not (self._number or self.marbles):
            self._run.visit.started()

    def after_shot(self) -> Script:
        if self.over or self.marbles < MARBLES:
            yield from super().after_shot()
        else:
            self.over = True
            self._run.score(0)
            yield from self.answer()

    def extra_buttons(self) -> list[Button]:
        return []

    def ending(self) -> Prompt:
        label = tr("See your stars") if self._run.over else tr("Next level")
        go_on = Button("next", label, self._run.go_on, "right", decides=True)
        if not self.great_shot:
            return Prompt(tr("Out of marbles. That is how it is done!"), go_on)
        return super().ending()._replace(button=go_on, others=self.slow_motion_buttons())

    def draw_bar(self, canvas: Canvas, detail: str = "") -> None:
        detail = trn(
            "Trick shot {number} of {levels}. Aim at the star. You have {n} marble left.",
            "Trick shot {number} of {levels}. Aim at the star. You have {n} marbles left.",
            MARBLES - self.marbles,
            number=self._number + 1,
            levels=len(self._run.levels),
        )
        super().draw_bar(canvas, detail)


class _Result(Menu):
    def __init__(self, run: TrickRun) -> None:
        super().__init__(run.app)
        self._run = run
        self._pictures = [RangePicture.of(level) for level in run.levels]
        run.app.sound.play("fanfare")

    def _again(self) -> None:
        self.app.pop()
        self._run.begin()

    def draw(self, canvas: Canvas) -> None:
        run = self._run
        self.draw_wall(canvas, tr("Trick shots"))
        title = stars_in_words(sum(run.stars), MOST_STARS * len(run.levels))
        sheet = Box.around((960, 570), max(1100, 430 * len(run.levels) + 80), 560)
        room = widgets.panel(canvas, sheet, title)
        cells = Box.around(room.centre, 430 * len(run.levels) - 20, 410).columns(
            len(run.levels), 20
        )
        for level, picture, stars, cell in zip(
            run.levels, self._pictures, run.stars, cells, strict=True
        ):
            frame = draw_framed(canvas, picture, cell)
            name = Box(cell.x, frame.bottom + 8, cell.w, 64)
            canvas.text(tr(level.name), name, Style(34, NAVY, BOLD))
            draw_stars(canvas, Box(cell.x + 50, name.bottom + 4, cell.w - 100, 100), stars)
        done = Button("done", tr("Back to the arcade"), self.back, "target", decides=True)
        again = Button("again", tr("Play again"), self._again, "replay", decides=True)
        draw_bar(canvas, Prompt(tr("Now try for today’s best score."), done, others=[again]))
