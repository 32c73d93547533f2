"""Drawing sprites, lighting those on offer, and making targets of them."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping
from functools import partial, reduce
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from msgspec.structs import replace

from game.ui.board.sprite import Offer, Offers, Sprite
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.plates import Finish
from game.ui.recording import Recording
from game.ui.targets import Gesture, Target

_SHADE = "#06122e"
_PLAIN, _LIT, _POINTED, _SHADED = range(4)
_LAYER, _COVERS = attrgetter("layer"), attrgetter("covers")


class _Lighting(NamedTuple):
    """All that a sprite's picture and target depend on, besides the sprite."""

    offers: Offers
    pointed: Hashable
    shaded: set[Hashable]
    extensions: Mapping[Hashable, list[Box]]


class _Drawn(NamedTuple):
    sprite: Sprite
    light: int
    recording: Recording
    target: Target | None


class _Reach(NamedTuple):
    """What a layer hides from the pointer, and what it offers."""

    covers: list[Sprite]
    targets: list[Target]


class _DrawnLayer(NamedTuple):
    sprites: list[Sprite]
    recording: Recording
    reach: _Reach


class Drawer:
    """Draws a layer, or a sprite in it, afresh only when it differs from the last frame's."""

    def __init__(self, grip: Callable[[Sprite, Offer], Gesture]) -> None:
        self._grip = grip
        self._look: Hashable = None
        self._lighting = _Lighting({}, None, set(), {})
        self._relit = True
        self._layers: dict[int, _DrawnLayer] = {}
        self._drawn: dict[Hashable, _Drawn] = {}
        self._reaches: list[_Reach] = []
        self._targets: list[Target] = []

    def draw(
        self,
        canvas: Canvas,
        sprites: Mapping[Hashable, Sprite],
        offers: Offers,
        resting: Mapping[Hashable, Sprite],
    ) -> None:
        """`resting` gives those in flight as they will lie, which is where they are pressed."""
        pointed = canvas.attention.pointed
        lighting = _Lighting(
            offers, pointed, _shaded(sprites, offers), _extensions(sprites, offers)
        )
        restyled, self._look = canvas.look != self._look, canvas.look
        self._relit, self._lighting = restyled or lighting != self._lighting, lighting
        earlier, self._layers = {} if self._relit else self._layers, {}
        if restyled:
            self._drawn.clear()
        for layer, group in groupby(sorted(_with_riders_placed(sprites), key=_LAYER), _LAYER):
            members, drawn = list(group), earlier.get(layer)
            if drawn and drawn.sprites == members and not drawn.recording.rough:
                canvas.repeat(drawn.recording)
            else:
                reach = _Reach(list(filter(_COVERS, members)), [])
                in_depth = sorted(members, key=_depth)
                draw = partial(self._draw_sprites, canvas, in_depth, resting, reach.targets)
                drawn = _DrawnLayer(members, canvas.record(draw), reach)
            self._layers[layer] = drawn
        canvas.targets += self._within_reach()
        if pointed in sprites and pointed in offers and (preview := offers[pointed].preview):
            (x, y), (dx, dy) = sprites[pointed].at, preview.at
            _draw(canvas, replace(preview, at=(x + dx, y + dy)), _PLAIN)
        if self._relit or len(self._drawn) > len(sprites):
            self._drawn = {name: each for name, each in self._drawn.items() if name in sprites}

    def _within_reach(self) -> list[Target]:
        reaches = [drawn.reach for drawn in self._layers.values()]
        if reaches != self._reaches:
            self._reaches, self._targets = reaches, []
            for covers, targets in reaches:
                self._targets = reduce(_uncovered, covers, self._targets) + targets
        return self._targets

    def _draw_sprites(
        self,
        canvas: Canvas,
        sprites: list[Sprite],
        resting: Mapping[Hashable, Sprite],
        targets: list[Target],
    ) -> None:
        for sprite in sprites:
            last = self._drawn.get(sprite.id)
            if last and last.recording.rough:
                last = None
            if last and not self._relit and (last.sprite is sprite or last.sprite == sprite):
                canvas.repeat(last.recording)
            else:
                at_rest = resting.get(sprite.id, sprite)
                last = self._drawn[sprite.id] = self._draw_sprite(canvas, sprite, at_rest, last)
            if sprite.covers:
                targets[:] = _uncovered(targets, sprite)
            if last.target:
                targets.append(last.target)

    def _draw_sprite(
        self, canvas: Canvas, sprite: Sprite, at_rest: Sprite, last: _Drawn | None
    ) -> _Drawn:
        offers, pointed, shaded, extensions = self._lighting
        name, offer, light = sprite.id, offers.get(sprite.id), _PLAIN
        if offer:
            if name == pointed and offer.pointed:
                sprite = replace(sprite, face=offer.pointed)
            if offer.glows:
                light = _POINTED if name == pointed else _LIT
        elif name in shaded:
            light = _SHADED
        if last and last.light == light and last.sprite == sprite:
            canvas.repeat(recording := last.recording)
        else:
            recording = canvas.record(partial(_draw, canvas, sprite, light))
        target = None
        if offer or sprite.tip:
            target = self._target(at_rest, offer, extensions.get(name, []))
        return _Drawn(sprite, light, recording, target)

    def _target(self, sprite: Sprite, offer: Offer | None, extensions: list[Box]) -> Target:
        offer = offer or Offer()
        tip = offer.tip or sprite.tip
        return Target(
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


def _uncovered(targets: list[Target], cover: Sprite) -> list[Target]:
    box = cover.box
    return [target for target in targets if not box.holds(target.box.centre)]


def _depth(sprite: Sprite) -> float:
    """Among pieces on places, what is lower on the screen is in front."""
    return 0 if sprite.on is None else sprite.at[1]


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
    sprite.draw(canvas)
    if light == _SHADED:
        canvas.plate(sprite.hit_box.inset(-2), Finish(_SHADE, sprite.radius + 2), alpha=0.58)
    elif light != _PLAIN:
        canvas.glow(sprite.hit_box, sprite.radius, strong=light == _POINTED)
