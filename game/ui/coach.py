"""Teaching a game while it is played."""

from collections.abc import Callable, Hashable, Iterable
from typing import NamedTuple

from game.engine.language import marked, tr
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.intents import Device
from game.ui.key_names import tr_keys

_HOW_TO_ASK = {
    Device.MOUSE: marked("Point at any space to learn more."),
    Device.TOUCH: marked("Touch any space to learn more."),
    Device.KEYBOARD: marked("Press {inspect_key}, then {arrows}, to learn about any space."),
    Device.GAMEPAD: marked("Press {inspect_button}, then {pad}, to learn about any space."),
}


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


def how_to_ask(device: Device) -> str:
    return tr_keys(_HOW_TO_ASK[device])


def teaching_toggle(canvas: Canvas, box: Box, on: bool, flip: Callable[[], object]) -> None:
    label, detail = tr("Teach me as I play"), tr("Tips explain each step as it comes up.")
    widgets.toggle(canvas, "guided", label, detail, box, on, flip)
