"""Measures text in the high-contrast look: `python -m tools.art.text_contrast [AREA ...]`.

Each screen is painted with its words and without them, and the pixels are compared.
"""

import os
import sys
from unittest import mock

import numpy as np
import pygame
from numpy.typing import NDArray

from game.ui import canvas
from tests.driver import Driver
from tests.tours import AREAS, tour

LEAST = 7.0
"""WCAG's enhanced contrast."""

_SHARES = np.arange(256) / 255
_LINEAR = np.where(_SHARES <= 0.04045, _SHARES / 12.92, ((_SHARES + 0.055) / 1.055) ** 2.4)


def _luminance(screen: pygame.Surface, area: pygame.Rect) -> NDArray[np.float64]:
    pixels = pygame.surfarray.array3d(screen.subsurface(area))
    return np.asarray(_LINEAR[pixels] @ (0.2126, 0.7152, 0.0722)) + 0.05


def contrasts(driver: Driver) -> list[tuple[str, float]]:
    """Each text on show, with the ratio of its ink to the worst tenth of what lies behind it.

    As in WCAG, the labels of greyed-out buttons do not count.
    """
    app = driver.app
    written, drawn = driver.screenshot().copy(), app.canvas
    with mock.patch.object(canvas, "render", lambda *_: pygame.Surface((0, 0))):
        app.drop_pictures()
        bare = driver.screenshot().copy()
    app.drop_pictures()
    greyed = [each.box for each in drawn.targets if not each.usable and not each.tip]
    found = []
    for writing in drawn.writings():
        area = drawn.pixels(writing.box).clip(written.get_rect())
        inked, ground = _luminance(written, area), _luminance(bare, area)
        letters = inked != ground
        if letters.any() and not any(box.holds(writing.box.centre) for box in greyed):
            darker, lighter = np.percentile(ground[letters], (10, 90))
            ratio = max(darker / inked[letters].min(), inked[letters].max() / lighter)
            found.append((writing.text, float(ratio)))
    return found


def main(*areas: str) -> int:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    screens = texts = faint = 0
    for area in areas or AREAS:
        driver = Driver((1280, 720))
        for stop in tour(area, driver):
            # A kiosk sets its own, for each visitor.
            driver.app.settings.high_contrast = True
            driver.app.redraw()
            screens += 1
            for text, ratio in contrasts(driver):
                texts += 1
                if ratio < LEAST:
                    faint += 1
                    print(f"{area}, {stop}: {ratio:.1f} {text!r}")
    print(f"{faint} of {texts} texts on {screens} screens are under {LEAST:g}:1")
    return bool(faint)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
