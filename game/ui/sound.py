"""Sound effects. With no audio device, or before `open`, everything here is silent."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

import pygame
from pygame.mixer import Channel, Sound

from game.engine.files import ASSETS
from game.engine.settings import Settings


class Sounds:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._sounds: dict[str, Sound] = {}
        self._loop: Channel | None = None
        self.muted = self._hushed = False
        self._loader = threading.Thread(target=self._load, name="sounds")

    def open(self) -> None:
        try:
            pygame.mixer.init(44100, buffer=512)
        except pygame.error:
            return
        pygame.mixer.set_num_channels(16)
        pygame.mixer.set_reserved(1)
        self._loop = Channel(0)
        self._loader.start()

    def close(self) -> None:
        if self._loop:
            self._loader.join()
            self._sounds.clear()
            self._loop = None
            pygame.mixer.quit()

    def _load(self) -> None:
        for path in (ASSETS / "sounds").glob("*.ogg"):
            self._sounds[path.stem] = Sound(path)

    def _level(self, volume: float) -> float:
        silent = self.muted or self._hushed
        return 0.0 if silent else min(1.0, volume) * self._settings.volume / 100

    def play(self, name: str, volume: float = 1.0) -> None:
        level = self._level(volume)
        if level > 0 and name in self._sounds and (channel := self._sounds[name].play()):
            channel.set_volume(level)

    def loop(self, name: str, volume: float) -> None:
        """Keep one sound going, such as the marble's rumble. Volume 0 stops it."""
        level = self._level(volume)
        if level <= 0 or not self._loop or name not in self._sounds:
            self.stop_loop()
            return
        if not self._loop.get_busy():
            self._loop.play(self._sounds[name], loops=-1)
        self._loop.set_volume(level)

    def stop_loop(self) -> None:
        if self._loop:
            self._loop.stop()

    @contextmanager
    def hushed(self) -> Iterator[None]:
        """For skipping an animation, whose sounds would otherwise all play at once."""
        self._hushed = True
        try:
            yield
        finally:
            self._hushed = False
