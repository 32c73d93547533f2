"""Background music, streamed from its file. It is silent unless the mixer is open.

The fades are stepped here, a frame at a time: after the mixer's own `fadeout`, loading the next
tune would block until the fade was over.
"""

from pygame import mixer

from game.engine.files import ASSETS
from game.engine.settings import Settings

_FADE_IN_SECONDS, _FADE_OUT_SECONDS = 1.2, 0.7
_LEVELS = 128
"""Of volume, that the mixer tells apart."""


class Music:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.playing: str | None = None
        self.muted = False
        self._fade = self._volume = 0.0

    def follow(self, tune: str, seconds: float) -> None:
        """Let time pass, with `tune` as the one that ought to be playing."""
        level = 0 if self.muted else self._settings.volume * self._settings.music_volume / 100**2
        if not mixer.get_init():
            self.playing, self._fade = None, 0.0
        elif self.playing:
            staying = level > 0 and tune == self.playing
            step = seconds / _FADE_IN_SECONDS if staying else -seconds / _FADE_OUT_SECONDS
            self._fade = min(1.0, max(0.0, self._fade + step))
            # Setting it waits for the mixer, which may be decoding.
            if (volume := round(level * self._fade**2 * _LEVELS) / _LEVELS) != self._volume:
                self._set_volume(volume)
            if not (staying or self._fade):
                mixer.music.unload()
                self.playing = None
        elif level > 0:
            mixer.music.load(ASSETS / "music" / f"{tune}.ogg")
            self._set_volume(0)
            mixer.music.play(loops=-1)
            self.playing = tune

    def _set_volume(self, volume: float) -> None:
        self._volume = volume
        mixer.music.set_volume(volume)
