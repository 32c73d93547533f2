"""One screen or dialog."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.intents import Intent
from game.ui.pictures import Picture
from game.ui.reading import Place
from game.ui.targets import Attention
from game.ui.theme import DEN


class Scene(ABC):
    theme = DEN
    overlay = False
    """Drawn over the scene beneath, which is dimmed and stands still."""
    typing = False
    """Takes `Typed` intents, so letter keys are not shortcuts."""
    silent = False
    """Plays to an empty room, so speech leaves it alone."""
    plays_itself = False
    """Is watched with no input, so the screen must not blank."""
    reading_time = 0.0
    """Seconds for which it may be studied without a touch, however soon a kiosk gives up."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.attention = Attention()
        self.pictures: Sequence[Picture] = ()
        """Large pictures that it, or the scene that follows, will need. They are made ahead."""

    @property
    def animating(self) -> bool:
        """While this is false and no input comes, the scene is not drawn again."""
        return False

    @property
    def dismissible(self) -> bool:
        """Whether a tap outside its panel does as `back` does."""
        return False

    @property
    def waits_for_a_person(self) -> bool:
        return True

    @abstractmethod
    def draw(self, canvas: Canvas) -> None:
        """Draw everything and offer its targets. Not called every frame, so change nothing."""

    def update(self, seconds: float) -> None:  # noqa: B027
        """Let time pass. `seconds` is real time; `app.pace` scales it for animation."""

    def handle(self, intent: Intent) -> bool:
        """See an intent before the targets do. True keeps it from them."""
        return False

    def standings(self) -> Sequence[str]:
        """For speech: where everyone stands. With none, the whole screen is read."""
        return ()

    def stops(self) -> Sequence[Place]:
        """For speech: the stops on a walk over the board. With none, the screen's lines are."""
        return ()

    def back(self) -> None:
        """Escape, or the pad's B or Start."""
        self.app.pop()

    def uncovered(self) -> None:  # noqa: B027
        """The scene that lay over this one has gone."""

    def reworded(self) -> None:  # noqa: B027
        """The language has changed, so any words that were kept are out of date."""

    def closed(self) -> None:  # noqa: B027
        """The scene has left for good."""
