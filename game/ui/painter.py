"""Repainting only what changed between two frames, and of that only what can be seen."""

from collections.abc import Iterator, Sequence
from itertools import compress, count
from operator import ne

import pygame
from pygame import Rect, Surface

from game.ui.stamps import Stamp, paint, see_through

_MOST_PATCHES = 200
_COST_OF_A_PATCH = 6000
"""In pixels that could be painted instead."""
_BAND = 400_000
"""Pixels that are finished at a time, so that they stay in the processor's cache."""
_WORTH_CUTTING_ROUND = 20_000
"""Pixels that an opaque stamp must hide, if it hides only a part of a patch."""


class Painter:
    def __init__(self, ground: str) -> None:
        self._ground = pygame.Color(ground)
        self._shown: Sequence[Stamp] = ()
        self._areas: list[Rect] = []
        self._held: Sequence[Rect] = ()
        self._lost = True

    def forget(self) -> None:
        """The window's pixels are lost, so the next frame is painted whole."""
        self._shown, self._areas, self._lost = (), [], True

    def repaint(
        self, window: Surface, frame: Rect, stamps: Sequence[Stamp], held: Sequence[Rect] = ()
    ) -> list[Rect]:
        """Bring `frame` of the window up to date, but for what is `held`. Gives what changed."""
        before, self._shown = self._shown, stamps
        was_held, self._held = self._held, held
        head = _alike(before, stamps)
        tail = _alike(before[head:][::-1], stamps[head:][::-1])
        old, new = slice(head, len(before) - tail), stamps[head : len(stamps) - tail]
        self._areas[old] = map(_area, new)
        if self._lost:
            self._lost, patches, changed = False, [frame], [window.fill(self._ground)]
        else:
            stale = _outside([*map(_area, _changed(before[old], new)), *was_held], held)
            patches = changed = _outside(_patches(stale, frame), held)
        for patch in patches:
            rows = max(1, _BAND // patch.w)
            for y in range(patch.top, patch.bottom, rows):
                self._paint_patch(window, patch.clip(patch.x, y, patch.w, rows))
        window.set_clip(None)
        return changed

    def _paint_patch(self, window: Surface, patch: Rect) -> None:
        """From the topmost opaque stamp up, since nothing beneath that can show."""
        stamps, touching = self._shown, patch.collidelistall(self._areas)
        enough = min(patch.w * patch.h, _WORTH_CUTTING_ROUND)
        for depth in reversed(range(len(touching))):
            surface, _, _, opacity = stamps[touching[depth]]
            hidden = self._areas[touching[depth]].clip(patch)
            if hidden.w * hidden.h >= enough and opacity == 255 and not see_through(surface):
                for rest in _round(hidden, patch):
                    self._paint_patch(window, rest)
                window.set_clip(hidden)
                del touching[:depth]
                break
        else:
            window.set_clip(patch)
            window.fill(self._ground)
        paint(window, map(stamps.__getitem__, touching))


def _area(stamp: Stamp) -> Rect:
    return Rect(stamp[1:3], stamp[0].size)


def _alike(before: Sequence[Stamp], after: Sequence[Stamp]) -> int:
    """How many are the same from the start."""
    return next(compress(count(), map(ne, before, after)), min(len(before), len(after)))


def _round(part: Rect, whole: Rect) -> Iterator[Rect]:
    """What is left of the whole: above the part, below it, and at either side."""
    sides = (
        Rect(whole.x, whole.y, whole.w, part.y - whole.y),
        Rect(whole.x, part.bottom, whole.w, whole.bottom - part.bottom),
        Rect(whole.x, part.y, part.x - whole.x, part.h),
        Rect(part.right, part.y, whole.right - part.right, part.h),
    )
    return filter(None, sides)


def _changed(before: Sequence[Stamp], after: Sequence[Stamp]) -> set[Stamp]:
    changed = set(before) ^ set(after)
    kept_before = [stamp for stamp in before if stamp not in changed]
    kept_after = [stamp for stamp in after if stamp not in changed]
    if kept_before != kept_after:
        shorter = min(len(kept_before), len(kept_after))
        changed.update(kept_before[shorter:], kept_after[shorter:])
        for old, new in zip(kept_before, kept_after, strict=False):
            if old != new:
                changed.update((old, new))
    return changed


def _outside(areas: list[Rect], holes: Sequence[Rect]) -> list[Rect]:
    for hole in holes:
        areas = [
            rest
            for area in areas
            for rest in (_round(area.clip(hole), area) if area.colliderect(hole) else (area,))
        ]
    return areas


def _overlap_much(one: Rect, other: Rect) -> bool:
    both = one.clip(other)
    return both.w * both.h > 3 * _COST_OF_A_PATCH


def _patches(stale: list[Rect], frame: Rect) -> list[Rect]:
    """Two that overlap are joined, or cut apart, or both painted: whichever is quickest."""
    patches: list[Rect] = []
    for area in sorted(stale, key=lambda area: -area.w * area.h):
        patch = area.clip(frame)
        if not patch:
            continue
        for index in reversed(patch.collidelistall(patches)):
            other, both = patches[index], patch.union(patches[index])
            if both.w * both.h <= patch.w * patch.h + other.w * other.h + _COST_OF_A_PATCH:
                patch = both
                del patches[index]
        under = (patches[index] for index in patch.collidelistall(patches))
        patches += _outside([patch], [each for each in under if _overlap_much(each, patch)])
    return [patches[0].unionall(patches)] if len(patches) > _MOST_PATCHES else patches
