"""Started from Windows' Start menu, the program has no stdout or stderr. This stands in."""

import io
from contextlib import suppress

from game.engine.data_folder import data_folder_path
from game.engine.errors import BadInput

LOG_BYTES = 250_000


class ConsoleLog(io.TextIOBase):
    """console.log in the data folder, which is made only once there is something to say."""

    def __init__(self) -> None:
        self.last_words = ""

    def write(self, text: str) -> int:
        self.last_words = text.strip() or self.last_words
        # There is nowhere left to say that the log itself cannot be written.
        with suppress(OSError, BadInput):
            path = data_folder_path() / "console.log"
            path.parent.mkdir(parents=True, exist_ok=True)
            if path.exists() and path.stat().st_size > LOG_BYTES:
                path.replace(path.with_suffix(".log.1"))
            with path.open("a", encoding="utf-8", errors="replace") as file:
                file.write(text)
        return len(text)

    def show_last_words(self) -> None:
        import pygame

        words = self.last_words.removeprefix("rumpus: ")
        pygame.display.message_box("Rumpus Room", words, message_type="error")
