"""What the app and its parts need of each other, so that none imports what imports it."""

from collections.abc import Callable, Sequence
from typing import Protocol

from game.engine.settings import Settings
from game.ui.announcer import Speaker
from game.ui.canvas import Canvas
from game.ui.guard import Guard
from game.ui.intents import (
    Device,
    Intent,
)
from game.ui.pictures import Picture
from game.ui.sound import Sounds
from game.ui.speech import Speech
from game.ui.surround import Surround
from game.ui.targets import Attention
from game.ui.theme import Theme


class SceneLike(Speaker, Protocol):
    """What the app needs of a scene. `Scene` explains each part."""

    theme: Theme
    overlay: bool
    typing: bool
    silent: bool
    reading_time: float
    plays_itself: bool
    attention: Attention
    pictures: Sequence[Picture]

    @property
    def animating(self) -> bool: ...
    @property
    def dismissible(self) -> bool: ...
    def draw(self, canvas: Canvas) -> None: ...
    def update(self, seconds: float) -> None: ...
    def handle(self, intent: Intent) -> bool: ...
    def back(self) -> None: ...
    def uncovered(self) -> None: ...
    def reworded(self) -> None: ...
    def closed(self) -> None: ...


class AppLike(Protocol):
    """What input and speech need of the app."""

    settings: Settings
    sound: Sounds
    speech: Speech
    guard: Guard
    surround: Surround | None
    toggle_fullscreen: Callable[[], None]
    save_settings: Callable[[], None] | None

    @property
    def scene(self) -> SceneLike: ...
    @property
    def canvas(self) -> Canvas: ...
    @property
    def device(self) -> Device: ...
    def notify(self, notice: str) -> None: ...
