"""Sound effects. With no audio device, or before `open`, everything here is silent."""

import io
import threading
import wave
from collections.abc import Iterator
from contextlib import contextmanager

import pygame
from pygame.mixer import Channel, Sound

from game.engine.files import ASSETS
from game.engine.settings import Settings
from game.ui.geometry import clamp

_STEPS_IN_A_SEMITONE = 4


def _each_ear(level: float, pan: float) -> tuple[float, float]:
    return level * clamp(1 - pan, 0, 1), level * clamp(1 + pan, 0, 1)


def _sped_up(sound: Sound, ratio: float) -> Sound:
    """The same samples under another rate, which the mixer converts as it loads them."""
    opened = pygame.mixer.get_init()
    assert opened, "sounds are loaded only once the mixer is open"
    rate, bits, channels = opened
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((channels, abs(bits) // 8, round(rate * ratio), 0, "NONE", ""))
        writer.writeframes(sound.get_raw())
    file.seek(0)
    return Sound(file)


class Sounds:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._sounds: dict[str, Sound] = {}
        self._retuned: dict[tuple[str, int], Sound] = {}
        self._loop: Channel | None = None
        self.muted = self._hushed = False
        self._loader = threading.Thread(target=self._load, name="sounds")

    def open(self) -> None:
        try:
            pygame.mixer.init(44100, buffer=1024)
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
            self._retuned.clear()
            self._loop = None
            pygame.mixer.quit()

    def _load(self) -> None:
        for path in (ASSETS / "sounds").glob("*.ogg"):
            self._sounds[path.stem] = Sound(path)

    def _level(self, volume: float) -> float:
        silent = self.muted or self._hushed
        return 0.0 if silent else min(1.0, volume) * self._settings.volume / 100

    def play(self, name: str, volume: float = 1.0, pan: float = 0.0, semitones: float = 0) -> None:
        """`pan` runs from -1 on the left to 1 on the right. `semitones` raises the pitch."""
        level = self._level(volume)
        if level > 0 and name in self._sounds and (channel := self._tuned(name, semitones).play()):
            channel.set_volume(*_each_ear(level, pan))

    def _tuned(self, name: str, semitones: float) -> Sound:
        if not (steps := round(semitones * _STEPS_IN_A_SEMITONE)):
            return self._sounds[name]
        if (name, steps) not in self._retuned:
            ratio = 2 ** (steps / _STEPS_IN_A_SEMITONE / 12)
            self._retuned[name, steps] = _sped_up(self._sounds[name], ratio)
        return self._retuned[name, steps]

    def loop(self, name: str, volume: float, pan: float = 0.0) -> None:
        """Keep one sound going, such as the marble's rumble. Volume 0 stops it."""
        level = self._level(volume)
        if level <= 0 or not self._loop or name not in self._sounds:
            self.stop_loop()
            return
        if not self._loop.get_busy():
            self._loop.play(self._sounds[name], loops=-1)
        self._loop.set_volume(*_each_ear(level, pan))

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
