"""Turning and stretching pictures: roughly while a large one moves, and smoothly once it rests."""

import math
from collections.abc import Hashable
from functools import partial
from typing import NamedTuple

from pygame import Surface, transform

from game.ui.geometry import Size
from game.ui.picture_cache import PictureCache
from game.ui.stamps import Scaled

_LARGE = 150_000
"""Pixels at 1080p. It is less where they are finer, since roughness then shows less."""
_FRAMES_TO_REST = 4
_DRAFTED_PIXELS = 1_500_000
_SMALL, _SMALL_POSES, _OTHER_POSES = 30_000, 7_000_000, 2_000_000
"""Pixels. The small things of a range go round and round, so their every pose is worth keeping."""


class _Pose(NamedTuple):
    w: int
    h: int
    half_degrees: int

    def drafted(self, surface: Surface) -> Surface | Scaled:
        if self.half_degrees or min(self.w, self.h) < 0:
            return self.struck(surface, smooth=False)
        return Scaled(surface, (max(1, self.w), max(1, self.h)))

    def struck(self, surface: Surface, smooth: bool = True) -> Surface:
        w, h, half_degrees = self
        if min(w, h) < 0:
            surface = transform.flip(surface, w < 0, h < 0)
        if (size := (max(1, abs(w)), max(1, abs(h)))) != surface.size:
            surface = (transform.smoothscale if smooth else transform.scale)(surface, size)
        if half_degrees and smooth:
            return transform.rotozoom(surface, -half_degrees / 2, 1)
        return transform.rotate(surface, -half_degrees / 2) if half_degrees else surface


def _trimmed(pose: _Pose, surface: Surface) -> Surface:
    """Less its clear margins, which turning would spread. Its middle stays where it was."""
    surface = pose.struck(surface)
    whole = surface.get_rect()
    inked = surface.get_bounding_rect().inflate(4, 4).clip(whole)
    across, down = min(inked.x, whole.w - inked.right), min(inked.y, whole.h - inked.bottom)
    return surface.subsurface(whole.inflate(-2 * across, -2 * down))


class Poses:
    """They are kept apart from other pictures, which an animation's frames would crowd out."""

    def __init__(self, scale: float) -> None:
        self._large = _LARGE / scale**2
        self._small, self._other = PictureCache(_SMALL_POSES), PictureCache(_OTHER_POSES)
        self._drafts: dict[Hashable, tuple[Surface | Scaled, int]] = {}

    def of(
        self, key: Hashable, surface: Surface, turn: float, stretch: Size, rough_will_do: bool
    ) -> tuple[Surface | Scaled, bool]:
        """Also tells whether it is a rough draft, which should be asked for again next frame."""
        w, h = surface.size
        pose = _Pose(round(w * stretch[0]), round(h * stretch[1]), round(turn * 2) % 720)
        cache = self._small if w * h <= _SMALL else self._other
        if smooth := cache.find((key, pose)):
            return smooth, False
        source, key = key, (key, pose)
        if pose.half_degrees:
            # What turns keeps its stretch from frame to frame.
            flat = pose._replace(half_degrees=0)
            surface = cache.get((source, pose.w, pose.h), partial(_trimmed, flat, surface))
            pose = _Pose(*surface.size, pose.half_degrees)
        if rough_will_do and w * h > self._large:
            earlier = self._drafts.pop(key, None)
            draft, frames = earlier or (pose.drafted(surface), 0)
            if frames < _FRAMES_TO_REST:
                self._make_room()
                self._drafts[key] = draft, frames + 1
                return draft, True
        return cache.get(key, partial(pose.struck, surface)), False

    def _make_room(self) -> None:
        drafts = self._drafts
        while sum(math.prod(draft.size) for draft, _ in drafts.values()) > _DRAFTED_PIXELS:
            del drafts[next(iter(drafts))]
