"""Renders every screen and dialog: `python -m tools.art.contact_sheets FOLDER [AREA ...]`.

Each area gets a sheet for each size, with usual and with large text, and each screen a PNG.
"""

import os
import re
import sys
from pathlib import Path

import pygame

from game.engine import language
from game.engine.files import ASSETS
from tests.driver import Driver
from tests.tours import AREAS, SIZES, tour

_COLUMNS, _CELL, _CAPTION = 3, (640, 375), 26


def _sheet(pictures: list[tuple[str, pygame.Surface]]) -> pygame.Surface:
    font = pygame.Font(ASSETS / "fonts" / "FiraSans_400Regular.ttf", 17)
    across, down = _CELL[0] + 6, _CELL[1] + _CAPTION
    sheet = pygame.Surface((across * _COLUMNS, down * -(-len(pictures) // _COLUMNS)))
    for number, (name, picture) in enumerate(pictures):
        row, column = divmod(number, _COLUMNS)
        sheet.blit(font.render(name, True, "white"), (column * across + 4, row * down + 3))
        sheet.blit(picture, (column * across, row * down + _CAPTION))
    return sheet


def render(area: str, size: tuple[int, int], large_text: bool, folder: Path) -> int:
    """Gives the number of text faults."""
    title = f"{area}-{size[0]}x{size[1]}{'-large' * large_text}"
    (folder / title).mkdir(parents=True, exist_ok=True)
    driver = Driver(size, large_text=large_text)
    pictures, faults = [], 0
    for number, stop in enumerate(tour(area, driver)):
        name = f"{number:02}-{re.sub(r'[^a-z0-9]+', '-', stop.lower())}"
        screen = driver.screenshot(folder / title / f"{name}.png")
        small = screen.get_rect().fit(pygame.Rect((0, 0), _CELL)).size
        pictures.append((name, pygame.transform.smoothscale(screen, small)))
        for fault in driver.text_faults():
            faults += 1
            print(f"{title}/{name}: {fault}")
    pygame.image.save(_sheet(pictures), folder / f"{title}.png")
    return faults


def main(folder: str, *wanted: str) -> int:
    """`wanted` may name areas, and a language."""
    language.switch(language.best_of(wanted))
    areas = [each for each in wanted if each not in language.available()]
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    faults = sum(
        render(area, size, large_text, Path(folder))
        for area in areas or AREAS
        for size in SIZES
        for large_text in (False, True)
    )
    print(f"{faults} text faults; the sheets are in {folder}")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if sys.argv[1:] else __doc__)
