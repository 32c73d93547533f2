"""Outside opening hours the screen is dark, and answers only the staff's corners."""

from game.ui.canvas import Canvas
from game.ui.geometry import SCREEN
from game.ui.scene import Scene


class AfterHours(Scene):
    def back(self) -> None:
        pass

    def draw(self, canvas: Canvas) -> None:
        canvas.veil(1, SCREEN, "#000000")
