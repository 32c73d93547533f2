"""The ladder: a flight of rungs for each size of puzzle, with the owl on the next one."""

from functools import partial

from game.alphabok.puzzles import RUNGS_A_STAGE, Puzzle, ladder
from game.alphabok.screen.art import DEEP, FADED, PINE, RED, SAGE, art
from game.alphabok.screen.choices import DOT, Choices, size_of
from game.alphabok.screen.picker_art import PAGE, RAILS, RUNG, draw_mark
from game.engine.language import tr, trn
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.plates import Finish
from game.ui.targets import Target
from game.ui.text import Style
from game.ui.theme import BOLD, CREAM, MUSTARD, SPACE_AGE, TEXT, WALNUT, WHITE

_NEXT = PAGE._replace(h=128)
_FLOOR = Box(PAGE.x, PAGE.bottom - 100, PAGE.w, 100)
_PITCH = 64


class LadderPage:
    def __init__(self, choices: Choices) -> None:
        self._choices = choices
        self._rungs = ladder()
        self.next = choices.progress.next_rung()

    def draw(self, canvas: Canvas, leads: bool) -> None:
        """`leads` makes the next rung the screen's obvious step."""
        self._draw_next(canvas, leads)
        stages = range(0, len(self._rungs), RUNGS_A_STAGE)
        for first, foot in zip(stages, _FLOOR.columns(len(stages), 10), strict=True):
            rungs, x = self._rungs[first : first + RUNGS_A_STAGE], foot.centre[0]
            canvas.picture(art("picking/rails"), Box.around((x, foot.y + 4 - RAILS[1] / 2), *RAILS))
            self._draw_foot(canvas, rungs, foot)
            for step, rung in enumerate(rungs):
                box = Box.around((x, foot.y - 42 - step * _PITCH), *RUNG)
                self._draw_rung(canvas, rung, first + step + 1, box)

    def _draw_next(self, canvas: Canvas, leads: bool) -> None:
        canvas.plate(_NEXT, Finish(CREAM, 20, shadow=10, grain=True))
        canvas.picture(art("owl"), Box(_NEXT.x + 22, _NEXT.y + 10, 90, 108))
        top = Box(_NEXT.x + 132, _NEXT.y + 14, _NEXT.w - 500, 58)
        if rung := self.next:
            heading, detail = rung.phrase, self._choices.standing(rung.id) or size_of(rung)
            label = tr("Continue") if rung.id in self._choices.progress.begun else tr("Play")
            spot = Box(_NEXT.right - 344, _NEXT.y + 24, 320, 82)
            play = partial(self._choices.play, rung.id)
            look: widgets.Look = "primary" if leads else "plain"
            widgets.button(canvas, "next rung", label, spot, play, look=look, icon="play")
            detail = DOT.join([rung.title, detail])
        else:
            heading = tr("You have climbed the whole ladder!")
            detail = tr("Every rung solved unaided earns a star.")
        canvas.text(heading, top, Style(34, PINE, SPACE_AGE, "left"))
        canvas.text(detail, Box(top.x, top.bottom, top.w, 40), Style(26, FADED, TEXT, "left"))

    def _draw_foot(self, canvas: Canvas, rungs: tuple[Puzzle, ...], foot: Box) -> None:
        won = sum(rung.id in self._choices.progress.wins for rung in rungs)
        rows = len(rungs[0].open_rows)
        name = trn("{n} row", "{n} rows", rows) if any(rungs[0].laid) else tr("Every row")
        canvas.plate(foot, Finish(PINE, 16, MUSTARD if won == len(rungs) else DEEP, 3, shadow=8))
        top = Box(foot.x + 8, foot.y + 8, foot.w - 16, 48)
        canvas.text(name, top, Style(32, CREAM, SPACE_AGE))
        words = tr("{won} of {count}", won=won, count=len(rungs))
        canvas.text(words, Box(top.x, top.bottom, top.w, 34), Style(24, SAGE, BOLD))

    def _draw_rung(self, canvas: Canvas, rung: Puzzle, number: int, box: Box) -> None:
        choices, status = self._choices, self._choices.status(rung.id)
        tip = f"{rung.phrase}\n{choices.standing(rung.id) or size_of(rung)}"
        offer = partial(choices.offer, rung, rung.title)
        pointed = canvas.target(Target(("rung", number), box, rung.title, offer, tip, radius=10))
        if rung == self.next:
            plank, ink = "next", WHITE
        else:
            plank, ink = ("won", WALNUT) if status in ("won", "unaided") else ("new", PINE)
        canvas.picture(art(f"picking/rung_{plank}"), box)
        if pointed:
            canvas.plate(box.inset(1), Finish(None, 11, RED, 3))
        canvas.text(
            str(number), Box.around(box.centre, 64, 44).moved(0, -3), Style(30, ink, SPACE_AGE)
        )
        draw_mark(canvas, status, (box.right - 28, box.centre[1] - 3), 38)
        if rung == self.next:
            canvas.picture(art("owl"), Box(box.x + 2, box.y - 12, 48, 58))
