"""Repainting only what changed between two frames."""

from collections.abc import Sequence

import pygame
from pygame import Rect, Surface

Stamp = tuple[Surface, int, int, int]
"""A surface, its top left corner in pixels, and its opacity from 0 to 255."""

_MOST_PATCHES = 96


def paint(target: Surface, stamps: Sequence[Stamp]) -> None:
    for surface, x, y, opacity in stamps:
        if opacity == 255:
            target.blit(surface, (x, y))
        else:
            # Cached surfaces are shared, so the opacity must not outlast this blit.
            usual = surface.get_alpha() if _see_through(surface) else None
            surface.set_alpha(opacity)
            target.blit(surface, (x, y))
            surface.set_alpha(usual)


def _see_through(surface: Surface) -> bool:
    return bool(surface.get_masks()[3])


class Painter:
    def __init__(self, ground: str) -> None:
        self._ground = pygame.Color(ground)
        self._shown: Sequence[Stamp] | None = None

    def forget(self) -> None:
        """The window's pixels are lost, so the next frame is painted whole."""
        self._shown = None

    def repaint(self, window: Surface, frame: Rect, stamps: Sequence[Stamp]) -> list[Rect]:
        """Bring `frame` of the window up to date, and give the parts that changed."""
        if self._shown is None:
            patches, changed = [frame], [window.fill(self._ground)]
        else:
            patches = changed = _patches(_changed(self._shown, stamps), frame)
        self._shown = stamps
        if not patches:
            return []
        areas = [_area(stamp) for stamp in stamps]
        for patch in patches:
            window.set_clip(patch)
            touching = patch.collidelistall(areas)
            for depth in reversed(range(len(touching))):
                surface, _, _, opacity = stamps[touching[depth]]
                if opacity == 255 and areas[touching[depth]].contains(patch):  # noqa: SIM102
                    if not _see_through(surface):
                        del touching[:depth]
                        break
            else:
                window.fill(self._ground)
            paint(window, [stamps[index] for index in touching])
        window.set_clip(None)
        return changed


def _area(stamp: Stamp) -> Rect:
    return Rect(stamp[1], stamp[2], *stamp[0].size)


def _changed(before: Sequence[Stamp], after: Sequence[Stamp]) -> set[Stamp]:
    if before == after:
        return set()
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


def _patches(changed: set[Stamp], frame: Rect) -> list[Rect]:
    patches: list[Rect] = []
    for stamp in changed:
        patch = _area(stamp).clip(frame)
        if not patch:
            continue
        while (index := patch.collidelist(patches)) >= 0:
            patch.union_ip(patches.pop(index))
        patches.append(patch)
    return [patches[0].unionall(patches)] if len(patches) > _MOST_PATCHES else patches
