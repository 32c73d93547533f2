"""Drawing sprites, lighting those on offer, and making targets of them."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping
from functools import partial

from msgspec.structs import replace

from game.ui.board.sprite import Offer, Offers, Sprite
from game.ui.canvas import Canvas, Recording
from game.ui.geometry import Box
from game.ui.pictures import Finish
from game.ui.targets import Gesture, Target

_SHADE = "#06122e"
_PLAIN, _LIT, _POINTED, _SHADED = range(4)


class Drawer:
    """Draws a sprite afresh only when its value, or its lighting, differs from the last frame's."""

    def __init__(self, grip: Callable[[Sprite, Offer], Gesture]) -> None:
        self._grip = grip
        self._look: Hashable = None
        self._drawn: dict[Hashable, tuple[Sprite, int, Recording]] = {}
        self._targets: dict[Hashable, tuple[tuple[object, ...], Target]] = {}

    def draw(
        self,
        canvas: Canvas,
        sprites: Mapping[Hashable, Sprite],
        offers: Offers,
        resting: Mapping[Hashable, Sprite],
    ) -> None:
        """`resting` gives those in flight as they will lie, which is where they are pressed."""
        earlier = self._drawn if canvas.look == self._look else {}
        self._look, self._drawn = canvas.look, {}
        pointed, targets = canvas.attention.pointed, list[Target]()
        shaded, extensions = _shaded(sprites, offers), _extensions(sprites, offers)
        for sprite in sorted(_with_riders_placed(sprites), key=_depth):
            name, offer, light = sprite.id, offers.get(sprite.id), _PLAIN
            if offer:
                if name == pointed and offer.pointed:
                    sprite = replace(sprite, face=offer.pointed)
                if offer.glows:
                    light = _POINTED if name == pointed else _LIT
            elif name in shaded:
                light = _SHADED
            last = earlier.get(name)
            if last and last[1] == light and (last[0] is sprite or last[0] == sprite):
                canvas.repeat(last[2])
            else:
                last = sprite, light, canvas.record(partial(_draw, canvas, sprite, light))
            self._drawn[name] = last
            if sprite.covers:
                box = sprite.box
                targets = [target for target in targets if not box.holds(target.box.centre)]
            if offer or sprite.tip:
                sprite = resting.get(name, sprite)
                targets.append(self._target(sprite, offer, extensions.get(name, [])))
        canvas.targets += targets
        if pointed in sprites and pointed in offers and (preview := offers[pointed].preview):
            (x, y), (dx, dy) = sprites[pointed].at, preview.at
            _draw(canvas, replace(preview, at=(x + dx, y + dy)), _PLAIN)
        if len(self._targets) > 2 * len(sprites):
            self._targets.clear()

    def _target(self, sprite: Sprite, offer: Offer | None, extensions: list[Box]) -> Target:
        last, made_from = self._targets.get(sprite.id), (sprite, offer, extensions)
        if last and last[0] == made_from:
            return last[1]
        offer = offer or Offer()
        tip = offer.tip or sprite.tip
        target = Target(
            sprite.id,
            sprite.hit_box,
            sprite.name,
            offer.action,
            f"{sprite.name}\n{tip}" if tip else "",
            offer.primary,
            radius=sprite.radius,
            repeats=offer.repeats,
            decides=offer.decides,
            only_by=offer.only_by,
            gesture=self._grip(sprite, offer) if offer.touch or offer.drop else offer.gesture,
            extensions=extensions,
        )
        self._targets[sprite.id] = made_from, target
        return target


def _depth(sprite: Sprite) -> tuple[int, float]:
    """Among pieces on places, what is lower on the screen is in front."""
    return sprite.layer, 0 if sprite.on is None else sprite.at[1]


def _with_riders_placed(sprites: Mapping[Hashable, Sprite]) -> list[Sprite]:
    return [
        sprite if sprite.rides is None else _riding(sprite, sprites[sprite.rides])
        for sprite in sprites.values()
    ]


def _riding(rider: Sprite, mount: Sprite) -> Sprite:
    """What rides beneath its mount, as a base does, stays on the ground in a hop."""
    (x, y), (dx, dy) = mount.at, rider.at
    height = mount.height if rider.layer > 0 else 0
    return replace(rider, at=(x + dx, y + dy), layer=mount.layer + rider.layer, height=height)


def _shaded(sprites: Mapping[Hashable, Sprite], offers: Offers) -> set[Hashable]:
    lit = {name for name, offer in offers.items() if offer.glows and name in sprites}
    lit |= {sprites[name].on for name in lit} - {None}
    groups = {sprites[name].group for name in lit} - {None}
    if not groups:
        return set()
    return {name for name, sprite in sprites.items() if sprite.group in groups} - lit


def _extensions(sprites: Mapping[Hashable, Sprite], offers: Offers) -> dict[Hashable, list[Box]]:
    """Choosing a piece is choosing the place that it stands on."""
    boxes = defaultdict(list)
    if offers:
        for sprite in sprites.values():
            if sprite.on in offers:
                boxes[sprite.on].append(sprite.hit_box)
    return boxes


def _draw(canvas: Canvas, sprite: Sprite, light: int) -> None:
    box = sprite.box.moved(0, -sprite.height) if sprite.height else sprite.box
    if sprite.covers:
        canvas.cover(box)
    canvas.art(sprite.face, box, alpha=sprite.alpha, turn=sprite.turn, stretch=sprite.stretch)
    if light == _SHADED:
        canvas.plate(sprite.hit_box.inset(-2), Finish(_SHADE, sprite.radius + 2), alpha=0.58)
    elif light != _PLAIN:
        canvas.glow(sprite.hit_box, sprite.radius, strong=light == _POINTED)
