"""The practice range and its one-minute challenge. Nothing here is stored."""

import math
import secrets
from collections.abc import Callable

from game.engine.chance import Chance
from game.engine.language import clock, tr
from game.tom_swift.gun import HOLES, WOBBLES, Flight, Shot, fire
from game.tom_swift.narration import hole_name
from game.tom_swift.range.close_up import CloseUp
from game.tom_swift.range.layout import FIELD, HEADER
from game.tom_swift.range.scenery import ART, DEEP_RED, PICTURES
from game.tom_swift.range.tally import LONGEST_STREAK, TOUR_BONUS, Tally
from game.tom_swift.range.wording import verdict
from game.tom_swift.setup import standard_setup
from game.ui import widgets
from game.ui.animation import Run, Script
from game.ui.app import App
from game.ui.bar import Button, Prompt, draw_bar, skip_button
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.intents import Action, Intent, Key, Press
from game.ui.pictures import Finish
from game.ui.scene import Scene
from game.ui.text import Style
from game.ui.theme import BOLD, CREAM, MUSTARD, NAVY, SPACE_AGE, SPACE_AGE_ITALIC, Theme

CHALLENGE_SECONDS = 60
_LAST_CALL = 10
_CHALLENGE_HASTE = 1.5
_RESULT_PAUSE = 0.8
"""Seconds before the result takes input, so that one last press cannot dismiss it unseen."""


class PracticeScene(Scene):
    theme = Theme(dark=NAVY)

    def __init__(
        self,
        app: App,
        leave: Callable[[], None],
        challenge: bool = False,
        seed: int | None = None,
    ) -> None:
        super().__init__(app)
        self.pictures, self._setup = PICTURES, standard_setup()
        self.range = CloseUp(app, self._setup, self._fire)
        self._leave = leave
        self._chance = Chance(secrets.randbits(32) if seed is None else seed)
        self._best = 0
        self._start(challenge)

    def _start(self, challenge: bool) -> None:
        self.challenge = challenge
        self.tally = Tally(self._chance)
        self.seconds_left: float = CHALLENGE_SECONDS
        self.over = False
        self._clock_runs = False
        self._showing: Run | None = None
        self.attention.focus, self.attention.inspecting = None, False
        self.range.reset(aiming=True)

    def _fire(self, shot: Shot) -> None:
        wobble = self._chance.below(WOBBLES)
        self._clock_runs = self.challenge
        self._showing = Run(self._show(shot, wobble, fire(self._setup.table, shot, wobble)))
        self._showing.advance(0, still=False)

    def _show(self, shot: Shot, wobble: int, flight: Flight) -> Script:
        yield from self.range.play(shot, wobble, flight.outcome, landed=lambda: self._count(flight))
        self.range.reset(aiming=True)

    def _count(self, flight: Flight) -> None:
        self.tally.count(flight)
        if flight.outcome.hole and not self.tally.visited:
            self.app.sound.play("fanfare")

    def _time_up(self) -> Script:
        self.over = True
        self._best = max(self._best, self.tally.score)
        self.range.reset()
        self.attention.focus, self.attention.inspecting = None, False
        self.app.sound.play("fanfare")
        yield _RESULT_PAUSE

    def _skip(self) -> None:
        if self._showing:
            with self.app.sound.hushed():
                self._showing.advance(math.inf, still=True)
            self._showing = None
            self.app.redraw()

    @property
    def animating(self) -> bool:
        return self._showing is not None or self.range.animating

    def update(self, seconds: float) -> None:
        if self._showing:
            pace = self.app.pace * (_CHALLENGE_HASTE if self.challenge and not self.over else 1)
            still = self.app.settings.reduced_motion
            if self._showing.advance(seconds * pace, still) is not None:
                self._showing = None
        self.range.update(seconds)
        if self._clock_runs:
            self._run_clock(seconds)

    def _run_clock(self, seconds: float) -> None:
        before = math.ceil(self.seconds_left)
        self.seconds_left = max(0, self.seconds_left - seconds)
        if math.ceil(self.seconds_left) != before:
            self.app.redraw()
            if before <= _LAST_CALL:
                self.app.sound.play("tick")
        # A marble that is already rolling still counts.
        if not (self.seconds_left or self._showing or self.range.controls.lift):
            self._clock_runs = False
            self._showing = Run(self._time_up())
            self._showing.advance(0, still=False)

    def handle(self, intent: Intent) -> bool:
        if self._showing and self.over:
            return isinstance(intent, Press | Key)
        if self._showing:
            match intent:
                case Press(at) if not ((under := self.app.target_at(at)) and under.usable):
                    # The press goes on to start the next shot, so a quick hand never waits.
                    self._skip()
                case Key(Action.SPACE):
                    self._skip()
                    return True
        return self.range.handle(intent)

    def back(self) -> None:
        self.app.sound.play("back")
        self._leave()

    def draw(self, canvas: Canvas) -> None:
        self.range.draw(canvas, lit=self.tally.called if self.range.outcome is None else None)
        self._draw_scoreboard(canvas)
        if self.over:
            self._draw_result(canvas)
        draw_bar(canvas, self._prompt(), [Button("leave", tr("Leave"), self.back, "door")])

    def _prompt(self) -> Prompt:
        practice = Button("practice", tr("Free practice"), lambda: self._start(False), decides=True)
        if self.over:
            again = Button(
                "again", tr("Play again"), lambda: self._start(True), "replay", decides=True
            )
            return Prompt(tr("Time is up! Can you beat it?"), again, others=[practice])
        challenge = Button("challenge", tr("Challenge"), lambda: self._start(True), "clock")
        others = [] if self.challenge else [challenge]
        if self._showing:
            skip = skip_button(self._skip)
            return Prompt(self._commentary(), skip, others=others, urgent=False)
        prompt = self.range.prompt()
        waiting = self.challenge and not self._clock_runs
        detail = tr("You have one minute, from your first shot.") if waiting else prompt.detail
        return prompt._replace(detail=detail, others=[*others, *prompt.others])

    @property
    def _hits(self) -> str:
        return tr("{hits} of {shots}", hits=self.tally.hits, shots=self.tally.shots)

    def _commentary(self) -> str:
        outcome = self.range.outcome
        return verdict(self._setup, outcome)[0] if outcome else tr("There it goes…")

    def _draw_scoreboard(self, canvas: Canvas) -> None:
        tally = self.tally
        row = HEADER._replace(y=HEADER.y + 2, h=88)
        score, streak, last = Box(row.x, row.y, 852, row.h).columns(3, 12)
        _dial(canvas, score, tr("SCORE"), f"{tally.score:,}")
        _dial(canvas, streak, tr("NEXT HIT"), f"× {min(tally.streak + 1, LONGEST_STREAK)}")
        if self.challenge:
            left = math.ceil(self.seconds_left)
            _dial(canvas, last, tr("TIME"), clock(left), left <= _LAST_CALL)
        else:
            _dial(canvas, last, tr("HITS"), self._hits)
        self._draw_tour(canvas, Box(last.right + 12, row.y, row.right - last.right - 12, row.h))
        called = tr(
            "The {hole} is lit, and pays double.", hole=hole_name(self._setup, tally.called)
        )
        tour = tr(
            "Hit all five holes for {points} more. A bank shot pays triple.", points=TOUR_BONUS
        )
        words = f"{tally.news}  {called}" if tally.news else f"{called} {tour}"
        line = Box(row.x + 6, row.bottom + 5, row.w - 12, 36)
        canvas.text(words, line, Style(27, NAVY, BOLD, "left"))

    def _draw_tour(self, canvas: Canvas, box: Box) -> None:
        canvas.plate(box, Finish(NAVY, 16, MUSTARD, 2))
        label = Box(box.x + 18, box.y + 6, 100, box.h - 12)
        canvas.text(tr("GRAND\nTOUR"), label, Style(22, CREAM, SPACE_AGE, "left"))
        worlds = Box(label.right, box.y, box.right - label.right - 12, box.h)
        for hole, cell in zip(HOLES, worlds.columns(len(HOLES)), strict=True):
            visited = hole in self.tally.visited
            world = Box.around(cell.centre, 106)
            canvas.picture(f"{ART}/world_{hole}", world, alpha=1 if visited else 0.35)
            if visited:
                canvas.disc(cell.centre, 15, NAVY)
                canvas.picture("icons/check", Box.around(cell.centre, 22), ink=CREAM)

    def _draw_result(self, canvas: Canvas) -> None:
        tally = self.tally
        canvas.veil(0.6, FIELD, NAVY)
        room = widgets.panel(canvas, Box.around(FIELD.centre, 820, 500), tr("One-minute challenge"))
        style = Style(140, DEEP_RED, SPACE_AGE_ITALIC)
        canvas.text(f"{tally.score:,}", room._replace(h=160), style)
        rank = Box(room.x, room.y + 166, room.w, 70)
        canvas.text(tr("Your rank: {rank}", rank=tally.rank), rank, Style(48, NAVY, SPACE_AGE))
        figures = (
            (tr("HITS"), self._hits),
            (tr("BEST STREAK"), str(tally.best_streak)),
            (tr("BEST SCORE"), f"{self._best:,}"),
        )
        cells = Box(room.x, room.bottom - 110, room.w, 96).columns(len(figures), 12)
        for (label, figure), cell in zip(figures, cells, strict=True):
            _dial(canvas, cell, label, figure)


def _dial(canvas: Canvas, box: Box, label: str, figure: str, urgent: bool = False) -> None:
    canvas.plate(box, Finish(DEEP_RED if urgent else NAVY, 16, MUSTARD, 2))
    canvas.text(label, Box(box.x + 8, box.y + 6, box.w - 16, 26), Style(22, CREAM, SPACE_AGE))
    style = Style(46, CREAM if urgent else MUSTARD, SPACE_AGE_ITALIC)
    canvas.text(figure, Box(box.x + 8, box.y + 34, box.w - 16, box.h - 40), style)


def open_toy(app: App, leave: Callable[[], None], in_kiosk: bool) -> Scene:
    return PracticeScene(app, leave, challenge=in_kiosk)
