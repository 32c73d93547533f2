"""What stands round every scene and watches over it, as a kiosk's cabinet does."""

from typing import Protocol

from game.ui.canvas import Canvas
from game.ui.geometry import Box, Size
from game.ui.intents import Intent


class Surround(Protocol):
    def place(self, window: Size) -> tuple[float, Box]:
        """The pixels in each of its own units, and where in those units the scenes go."""

    def handle(self, intent: Intent) -> bool:
        """It sees input first. True keeps that from the scene."""

    def update(self, seconds: float) -> None: ...

    def draw_round(self, canvas: Canvas) -> None:
        """In its own units. Its targets join those of whichever scene is on top."""

    def draw_over(self, canvas: Canvas) -> None:
        """In the scenes' units, after everything else."""
