"""One screen or dialog."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from game.ui.animation import Together
from game.ui.canvas import Canvas
from game.ui.intents import Intent
from game.ui.targets import Attention
from game.ui.theme import DEN

if TYPE_CHECKING:
    from game.ui.stage import Stage


class Scene(ABC):
    theme = DEN
    overlay = False
    """Drawn over the scene beneath, which is dimmed and stands still."""
    typing = False
    """Takes `Typed` intents, so letter keys are not shortcuts."""

    def __init__(self, stage: "Stage") -> None:
        self.stage = stage
        self.attention = Attention()
        self.effects = Together()
        """Animation that keeps nobody waiting: `self.effects.add(script)`."""

    @property
    def animating(self) -> bool:
        """While this is false and no input comes, the scene is not drawn again."""
        return bool(self.effects)

    @abstractmethod
    def draw(self, canvas: Canvas) -> None:
        """Draw everything and offer its targets. Not called every frame, so change nothing."""

    def update(self, seconds: float) -> None:
        """Let time pass. `seconds` is real time; `stage.pace` scales it for animation."""
        self.effects.advance(seconds * self.stage.pace, self.stage.settings.reduced_motion)

    def handle(self, intent: Intent) -> bool:
        """See an intent before the targets do. True keeps it from them."""
        return False

    def back(self) -> None:
        """Escape, or the pad's B or Start."""
        self.stage.pop()

    def uncovered(self) -> None:  # noqa: B027
        """The scene that lay over this one has gone."""

    def closed(self) -> None:  # noqa: B027
        """The scene has left the stage for good."""
