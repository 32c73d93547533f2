"""A whole range in miniature, for a menu."""

import msgspec

from game.tom_swift.gun import Range
from game.tom_swift.range.scenery import Scenery
from game.ui.canvas import Canvas, Face
from game.ui.geometry import Box


class RangePicture(Face, frozen=True):
    """Its box should be shaped as the tray is, 67 by 38."""

    encoded: bytes

    @staticmethod
    def of(table: Range) -> "RangePicture":
        return RangePicture(msgspec.json.encode(table))

    def paint(self, canvas: Canvas, box: Box) -> None:
        scenery = Scenery(msgspec.json.decode(self.encoded, type=Range), box)
        sprites = [*scenery.still(), *scenery.untouched(), scenery.gun(0, 0)]
        for sprite in sorted(sprites, key=lambda sprite: sprite.layer):
            canvas.art(sprite.face, sprite.box, turn=sprite.turn, stretch=sprite.stretch)
