"""The veil that dims the table behind a card. It comes down like a blind, and goes up again."""

from collections.abc import Hashable, Mapping
from typing import ClassVar

from msgspec.structs import replace

from game.ui.board.sprite import Layer, Sprite
from game.ui.canvas import Canvas, Face
from game.ui.geometry import Box, clamp

VEIL = "veil"
"""The id of its sprite."""
_SECONDS = 0.16


class _Cloth(Face, frozen=True):
    lowered: float = 1
    direct: ClassVar[bool] = True

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.shade(0.6, box, "#06122e", self.lowered)


def veil(area: Box) -> Sprite:
    """What lies in the dark does not explain itself."""
    return replace(Sprite.filling(VEIL, _Cloth(), area, Layer.VEIL), covers=True)


class Blind:
    """Follows the veil as it is put on the table and taken off."""

    def __init__(self) -> None:
        self._lowered = 0.0
        self._last: Sprite | None = None

    def moving(self, sprites: Mapping[Hashable, Sprite]) -> bool:
        return self._lowered != (VEIL in sprites)

    def update(self, sprites: Mapping[Hashable, Sprite], seconds: float) -> None:
        self._last = sprites.get(VEIL, self._last)
        way = 1 if VEIL in sprites else -1
        self._lowered = clamp(self._lowered + way * seconds / _SECONDS, 0, 1)

    def over(self, sprites: Mapping[Hashable, Sprite]) -> Mapping[Hashable, Sprite]:
        """The sprites as they are to be drawn."""
        last = sprites.get(VEIL, self._last)
        if last is None or not self.moving(sprites):
            return sprites
        cloth = replace(last, face=_Cloth(self._lowered), covers=VEIL in sprites)
        return {**sprites, VEIL: cloth}
