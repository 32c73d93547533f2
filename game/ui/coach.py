"""Teaching a game while it is played."""

from collections.abc import Callable, Hashable, Iterable
from typing import NamedTuple

from game.engine.language import tr
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.geometry import Box


class Lesson(NamedTuple):
    id: Hashable
    """None for advice that is given whenever it applies."""
    words: str


class Coach:
    """Gives each lesson once. The people share a screen, so they learn together."""

    def __init__(self) -> None:
        self._learned: set[Hashable] = set()

    def pick(self, lessons: Iterable[Lesson]) -> Lesson | None:
        """The first that is still new."""
        return next((lesson for lesson in lessons if lesson.id not in self._learned), None)

    def learned(self, lesson: Lesson | None) -> None:
        if lesson and lesson.id is not None:
            self._learned.add(lesson.id)


def teaching_toggle(canvas: Canvas, box: Box, on: bool, flip: Callable[[], object]) -> None:
    label, detail = tr("Teach me as I play"), tr("Tips explain each step as it comes up.")
    widgets.toggle(canvas, "guided", label, detail, box, on, flip)
