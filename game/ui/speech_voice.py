"""The player's screen reader, or else the system's voice, worked from a thread of its own."""

import sys
import threading
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING, NamedTuple

from game.engine import language
from game.engine.language import marked, tr

if TYPE_CHECKING:
    from prism import Backend

_POLL_SECONDS = 0.05
_COMMAND = "pip install prismatoid"
_NO_LIBRARY = marked("Speech is not installed. Run “{command}”, then start again.")
_NO_VOICE = {
    "win32": marked("No voice was found. Add one in Windows’ Speech settings, then start again."),
    "darwin": marked("No voice was found. Add one in Accessibility settings, then start again."),
    "linux": marked(
        "No voice was found. Install speech-dispatcher and espeak-ng, then start again."
    ),
}


class _Line(NamedTuple):
    number: int
    words: str
    """Empty to fall silent."""
    language: str


class SystemVoice:
    """The thread starts, and the library is imported, only once there is something to say."""

    def __init__(self) -> None:
        self._lines: SimpleQueue[_Line | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._work, name="speech", daemon=True)
        self._given = self._stopped_at = 0
        # Only the thread writes these.
        self._said = 0
        self._can_tell = True
        self._advice = ""

    @property
    def speaking(self) -> bool | None:
        return self._said < self._given if self._can_tell else None

    @property
    def missing(self) -> str:
        return self._advice and tr(self._advice, command=_COMMAND)

    def speak(self, words: str) -> None:
        if self._advice:
            return
        self._given += 1
        self._lines.put(_Line(self._given, words, language.current()))
        if self._given == 1:
            self._thread.start()

    def stop(self) -> None:
        self._stopped_at = self._given
        self.speak("")

    def close(self) -> None:
        if self._thread.is_alive():
            self.stop()
            self._lines.put(None)
            self._thread.join(1)

    def _work(self) -> None:
        try:
            import prism
        except ImportError:
            self._advice = _NO_LIBRARY
            return
        context = prism.Context()
        while True:
            try:
                backend = context.create_best()
            except (ValueError, prism.PrismError):
                self._advice = _NO_VOICE.get(sys.platform, _NO_VOICE["linux"])
                return
            # A screen reader may quit in mid-game. Whatever is then the best takes over.
            with suppress(prism.PrismError):
                self._serve(backend)
                return

    def _serve(self, backend: "Backend") -> None:
        features, spoken_in, handed = backend.features, "", self._said
        self._can_tell = features.supports_is_speaking
        while True:
            if self._said < handed and not (self._can_tell and backend.speaking):
                self._said = handed
            try:
                line = self._lines.get(timeout=_POLL_SECONDS if self._said < handed else None)
            except Empty:
                continue
            if line is None:
                return
            handed = line.number
            if not line.words:
                if features.supports_stop and (not self._can_tell or backend.speaking):
                    backend.stop()
            elif line.number > self._stopped_at:
                # A screen reader keeps the voice that its user chose.
                if line.language != spoken_in and features.supports_set_voice:
                    _choose_voice(backend, spoken_in := line.language)
                backend.output(line.words)


def _choose_voice(backend: "Backend", code: str) -> None:
    """The voice in use if it speaks the language, or else the most usual one that does."""
    voices = range(backend.voices_count)
    tags = [backend.get_voice_language(n).lower().replace("_", "-") for n in voices]
    fluent = [n for n in voices if tags[n].partition("-")[0] == code]
    if fluent and backend.voice not in fluent:
        usual = (code, f"{code}-{code}", "en-us")
        backend.voice = min(fluent, key=lambda n: tags[n] not in usual)
