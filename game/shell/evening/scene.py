"""What the scoreboard and the ceremony share: medals, and a show that can be skipped."""

import math
from collections.abc import Callable

from game.engine.evening import Evening
from game.engine.seats import told_apart
from game.ui.animation import Run, Script
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point
from game.ui.intents import Intent, Press
from game.ui.plates import Finish
from game.ui.portraits import Mood
from game.ui.scene import Scene
from game.ui.text import Style
from game.ui.theme import CREAM, MUSTARD, SPACE_AGE, WALNUT, mix

_METALS = (MUSTARD, "#cfd3d8", "#dba06c", CREAM)


class EveningScene(Scene):
    def __init__(self, app: App, evening: Evening, leave: Callable[[], None]) -> None:
        super().__init__(app)
        self.evening, self.seats, self.leave = evening, told_apart(evening.seats), leave
        self._show: Run | None = None

    def put_on(self, script: Script) -> None:
        self._show = Run(script)

    @property
    def busy(self) -> bool:
        return self._show is not None

    @property
    def animating(self) -> bool:
        return self.busy

    def update(self, seconds: float) -> None:
        still = self.app.settings.reduced_motion
        if self._show and self._show.advance(seconds * self.app.pace, still) is not None:
            self._show, self.attention.focus = None, None

    def skip(self) -> None:
        with self.app.sound.hushed():
            self.update(math.inf)

    def handle(self, intent: Intent) -> bool:
        if self.busy and isinstance(intent, Press):
            under = self.app.target_at(intent.at)
            if not (under and under.usable):
                self.skip()
                return True
        return False

    def back(self) -> None:
        self.app.sound.play("back")
        self.leave()


def mood_in(place: int, last: int) -> Mood:
    return "happy" if place == 1 else "sad" if place == last else "calm"


def draw_medal(canvas: Canvas, place: int, words: str, centre: Point, side: float) -> None:
    metal, box = _METALS[place - 1], Box.around(centre, side)
    canvas.plate(box, Finish(metal, side, mix(metal, WALNUT, 0.6), 3, shadow=5))
    canvas.plate(box.inset(side * 0.1), Finish(None, side, mix(metal, WALNUT, 0.25), 2))
    canvas.text(words, box.inset(side * 0.1), Style(side * 0.44, WALNUT, SPACE_AGE))
