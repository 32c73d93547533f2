"""What the game says aloud. Until it is given a voice or a transcript, nothing comes of it."""

from collections.abc import Callable
from typing import Protocol

from game.engine.settings import Settings

_LETTERS_A_SECOND = 15
_SLOWEST = 2.5
"""How many times longer than expected a voice may take before the game stops waiting for it."""


class Voice(Protocol):
    @property
    def speaking(self) -> bool | None:
        """None if it cannot tell, as most screen readers cannot."""

    @property
    def missing(self) -> str:
        """How to get a voice, once it has been asked to speak and has found none."""

    def speak(self, words: str) -> None:
        """After whatever it is saying. It returns at once."""

    def stop(self) -> None: ...


class Speech:
    def __init__(self, settings: Settings, silenced: Callable[[], bool]) -> None:
        self._settings, self._silenced = settings, silenced
        self.voice: Voice | None = None
        self.transcribe: Callable[[str], object] | None = None
        """Given each line, even while the voice is silenced. With speech off, it gets them all."""
        self._expected = self._elapsed = 0.0

    @property
    def on(self) -> bool:
        return self._settings.speech != "off"

    @property
    def reader(self) -> bool:
        """Whether this is Screen reader mode."""
        return self._settings.speech == "screen_reader"

    @property
    def wanted(self) -> bool:
        """Whether words go anywhere, so that they are worth putting together."""
        return self.on or self.transcribe is not None

    @property
    def busy(self) -> bool:
        """Whether the voice is still at it."""
        if not self.voice or self.voice.missing or not self._expected:
            return False
        if self.voice.speaking is None:
            return self._elapsed < self._expected
        return self.voice.speaking and self._elapsed < self._expected * _SLOWEST

    def say(self, words: str, *, interrupt: bool = False, detail: bool = False) -> None:
        """A `detail` is for Screen reader mode only. `interrupt` cuts off what came before."""
        if not self.wanted or (detail and self._settings.speech == "read_aloud"):
            return
        line = " ".join(words.replace("\0", "").split())
        if not line:
            return
        if interrupt:
            self.stop()
        if self.transcribe:
            self.transcribe(line)
        if self.on and self.voice and not self._silenced():
            self._expected += 0.5 + len(line) / _LETTERS_A_SECOND
            self.voice.speak(line)

    def stop(self) -> None:
        if self.voice and self._expected:
            self.voice.stop()
        self._expected = self._elapsed = 0.0

    def update(self, seconds: float) -> None:
        if not self._expected:
            return
        self._elapsed += seconds
        if not self.on or self._silenced():
            self.stop()
        elif not self.busy:
            self._expected = self._elapsed = 0.0
