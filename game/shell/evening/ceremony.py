"""The end of an evening: each player steps up, last place first, and the champion gets the cup."""

from collections.abc import Callable
from functools import partial

from game.engine.evening import Evening
from game.engine.language import all_of, tr, trn
from game.shell.evening.scene import EveningScene, draw_medal, mood_in
from game.ui.animation import Script, Together, Tween, arch, ease_out, linear
from game.ui.app import App
from game.ui.bar import Button, Prompt, draw_bar, skip_button
from game.ui.canvas import Canvas
from game.ui.faces import Confetti
from game.ui.geometry import TABLE, Box
from game.ui.player_tiles import draw_name, draw_seated
from game.ui.text import Style
from game.ui.theme import BOLD, CREAM, NAVY, SPACE_AGE, WALNUT

_FLOOR = 912
_STEP_WIDTH = 330
_STEP_HEIGHTS = (300, 250, 215, 190)
"""As shell/step_1.svg and its fellows are drawn."""
_FACE, _CHAMPIONS_FACE = 200, 240
_CUP = (185, 222)


class Ceremony(EveningScene):
    def __init__(
        self,
        app: App,
        evening: Evening,
        scores: Callable[[], None],
        another: Callable[[], None],
        leave: Callable[[], None],
    ) -> None:
        super().__init__(app, evening, leave)
        self._scores, self._another = scores, another
        self._places = evening.standings()
        self._ranked = sorted(range(len(self.seats)), key=self._places.__getitem__)
        self._arrived = [0.0] * len(self.seats)
        self._cup = self._confetti = self._leap = 0.0
        self.put_on(self._show_all())

    def _show_all(self) -> Script:
        yield 0.6
        for seat in reversed(self._ranked):
            if self._places[seat] == 1:
                yield from self._drum_roll()
            self.app.sound.play("hop")
            yield Tween(0.45, partial(self._arrived.__setitem__, seat), ease_out)
            self.app.sound.play("land")
            yield 0.4
        self.app.sound.play("fanfare")
        self.app.sound.play("cheer")
        yield Together(self._cheer(), Tween(3.2, partial(setattr, self, "_confetti"), linear))

    def _drum_roll(self) -> Script:
        for _ in range(10):
            self.app.sound.play("tick")
            yield 0.07

    def _cheer(self) -> Script:
        yield Tween(0.7, partial(setattr, self, "_cup"), ease_out)
        for _ in range(3):
            yield Tween(0.45, partial(setattr, self, "_leap"), linear)

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop("shell/stage")
        # As on any podium, the winner stands between second and third.
        across = [*reversed(self._ranked[1::2]), *self._ranked[::2]]
        line = Box.around((TABLE.centre[0], _FLOOR), (_STEP_WIDTH + 8) * len(across), 0)
        for seat, spot in zip(across, line.columns(len(across)), strict=True):
            self._draw_step(canvas, seat, spot.centre[0])
        title = tr("Champion of the evening") if self._cup else tr("And the cup goes to…")
        canvas.text(title, Box(560, 40, 800, 84), Style(60, CREAM, SPACE_AGE, outline=NAVY))
        if 0 < self._confetti < 1:
            for area in TABLE.columns(2):
                canvas.face(Confetti(self._confetti), area)
        draw_bar(canvas, self._prompt(), [Button("shelf", tr("Shelf"), self.back, "shelf")])

    def _draw_step(self, canvas: Canvas, seat: int, x: float) -> None:
        place, arrived = self._places[seat], self._arrived[seat]
        tall = _STEP_HEIGHTS[place - 1]
        step = Box(x - _STEP_WIDTH / 2, _FLOOR - tall, _STEP_WIDTH, tall)
        canvas.picture(f"shell/step_{place}", step)
        draw_medal(
            canvas, place, str(place), (x, step.y + (tall - 74) / 2 + 2), min(120, tall - 124)
        )
        if not arrived:
            return
        side = _CHAMPIONS_FACE if place == 1 else _FACE
        lift = 420 * (1 - arrived) + (22 * arch(self._leap) if place == 1 else 0)
        centre = (x, step.y - side / 2 + 8 - lift)
        mood = mood_in(place, max(self._places))
        draw_seated(canvas, self.seats[seat], seat, centre, side, mood)
        if place == 1 and self._cup:
            top = centre[1] - side / 2 - _CUP[1] / 2 + 16 - 300 * (1 - self._cup)
            canvas.picture("shell/cup", Box.around((x, top), *_CUP), alpha=self._cup)
        name = Box(step.x + 26, step.bottom - 94, step.w - 52, 44)
        draw_name(canvas, self.seats[seat].name, name, Style(36, WALNUT))
        points = trn("{n} point", "{n} points", self.evening.total(seat))
        canvas.text(points, Box(name.x, name.bottom, name.w, 32), Style(26, WALNUT, BOLD))

    def _prompt(self) -> Prompt:
        if self.busy:
            return Prompt("", skip_button(self.skip), urgent=False)
        champions, games = self.evening.champions, len(self.evening.legs)
        names = all_of(self.seats[seat].name for seat in champions)
        if len(champions) > 1:
            words, detail = tr("The cup is shared!"), names
        else:
            words, wins = tr("{name} takes the cup!", name=names), self.evening.wins(champions[0])
            detail = trn("Won {won} of {n} game.", "Won {won} of {n} games.", games, won=wins)
        another = Button("another", tr("Another evening"), self._another, "replay", decides=True)
        return Prompt(
            words, another, detail, [Button("scores", tr("Scores"), self._scores, "stats")]
        )
