"""The sprite board: the places, pieces, tiles and cards of any game, and how they move."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from game.ui.animation import Easing, Script, Tween, arch, ease_in, ease_out, overshoot, smooth
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Camera, Point, Size, between, lerp
from game.ui.targets import Target
from game.ui.theme import NIGHT


class Face(NamedTuple):
    """Art drawn by code, such as a card with words on it. See `Canvas.layer`."""

    key: Hashable
    draw: Callable[[Canvas], object]


@dataclass(slots=True, eq=False)
class Sprite:
    art: str | Face | None
    """An SVG's name, a Face, or None for a place that is part of the backdrop."""
    at: Point
    size: Size
    depth: float = 0
    """Higher is drawn later. Among equals, what is lower on the screen is in front."""
    tip: str = ""
    radius: float = 14
    """Of its glow's corners; half its side for a round thing."""
    shadow: bool = False
    ink: str | None = None
    alpha: float = 1
    turn: float = 0
    stretch: Size = (1, 1)
    height: float = 0
    """How far it is off the board, in mid-hop."""


class SpriteBoard:
    def __init__(self, camera: Camera | None = None) -> None:
        self.camera = camera or Camera()
        self.sprites: dict[Hashable, Sprite] = {}

    def __getitem__(self, key: Hashable) -> Sprite:
        return self.sprites[key]

    def put(self, key: Hashable, sprite: Sprite) -> Sprite:
        self.sprites[key] = sprite
        return sprite

    def remove(self, key: Hashable) -> None:
        self.sprites.pop(key, None)

    def box(self, sprite: Sprite) -> Box:
        """Where a sprite rests on the screen."""
        zoom = self.camera.zoom
        return Box.around(self.camera.show(sprite.at), sprite.size[0] * zoom, sprite.size[1] * zoom)

    def draw(
        self, canvas: Canvas, lit: Mapping[Hashable, Callable[[], object]] | None = None
    ) -> None:
        """Draw every sprite. Those in `lit` glow, and do their action when chosen."""
        lit = lit or {}
        first_lit = next(iter(lit), None)
        for key, sprite in self._back_to_front():
            box = self.box(sprite)
            if sprite.art is not None:
                self._draw_sprite(canvas, sprite, sprite.art, box)
            action = lit.get(key)
            if action or sprite.tip:
                radius = sprite.radius * self.camera.zoom
                target = Target(key, box, action, sprite.tip, key == first_lit, radius=radius)
                pointed = canvas.target(target)
                if action:
                    canvas.glow(box, radius, strong=pointed)

    def _back_to_front(self) -> list[tuple[Hashable, Sprite]]:
        return sorted(self.sprites.items(), key=lambda item: (item[1].depth, item[1].at[1]))

    def _draw_sprite(self, canvas: Canvas, sprite: Sprite, art: str | Face, box: Box) -> None:
        alpha, turn, stretch = sprite.alpha, sprite.turn, sprite.stretch
        if sprite.shadow:
            canvas.layer(
                "shadow",
                Box.around((box.centre[0], box.y + box.h * 0.88), box.w * 0.7),
                lambda inner: inner.disc((box.w * 0.35, box.w * 0.35), box.w * 0.34, NIGHT),
                alpha=0.3 * alpha,
                stretch=(1, 0.34),
            )
        if sprite.height:
            box = box.moved(0, -sprite.height * self.camera.zoom)
        if isinstance(art, str):
            canvas.picture(art, box, ink=sprite.ink, alpha=alpha, turn=turn, stretch=stretch)
        else:
            canvas.layer(art.key, box, art.draw, alpha=alpha, turn=turn, stretch=stretch)


def glide(
    sprite: Sprite,
    to: Point,
    seconds: float = 0.35,
    *,
    height: float = 0,
    scale: float | None = None,
    turn: float | None = None,
    ease: Easing = smooth,
) -> Tween:
    """Move a sprite from where it is now, in an arc of `height`, growing or turning on the way."""
    start, start_stretch, start_turn = sprite.at, sprite.stretch, sprite.turn

    def apply(share: float) -> None:
        sprite.at = between(start, to, share)
        sprite.height = height * max(0, arch(share))
        if scale is not None:
            sprite.stretch = between(start_stretch, (scale, scale), share)
        if turn is not None:
            sprite.turn = lerp(start_turn, turn, share)

    return Tween(seconds, apply, ease)


def flip(sprite: Sprite, art: str | Face, seconds: float = 0.3) -> Script:
    """Turn a card over to show other art."""
    wide, tall = sprite.stretch

    def narrow(share: float) -> None:
        sprite.stretch = (wide * (1 - share), tall)

    yield Tween(seconds / 2, narrow, ease_in)
    sprite.art = art
    yield Tween(seconds / 2, lambda share: narrow(1 - share), ease_out)


def fade(sprite: Sprite, alpha: float, seconds: float = 0.25) -> Tween:
    start = sprite.alpha

    def apply(share: float) -> None:
        sprite.alpha = lerp(start, alpha, share)

    return Tween(seconds, apply)


def pop(sprite: Sprite, seconds: float = 0.3, start: float = 0.3) -> Tween:
    """Spring up to full size."""

    def apply(share: float) -> None:
        scale = lerp(start, 1, share)
        sprite.stretch = (scale, scale)

    return Tween(seconds, apply, overshoot)
