"""Remakes the README's pictures from the real scenes: `python -m tools.docs.readme_pictures`."""

import os
import tempfile
from pathlib import Path

import pygame
from PIL import Image

from game.tom_swift.gun.range_files import find_range
from tests.driver import Driver
from tests.gun.hands import shoot
from tests.gun.screens import practise
from tests.shells import open_home, played

IMAGES = Path(__file__).parents[2] / "docs" / "images"
_FAMILY = ["Ann", "Grandpa", "Mia", "Theo"]
_MOMENTS = {"tom-swift": 43, "marathon": 62, "alphabok": 44}
_GIF_SIZE, _GIF_STEP = (800, 450), 0.04


def _picture(driver: Driver) -> Image.Image:
    screen = driver.screenshot()
    return Image.frombytes("RGB", screen.size, pygame.image.tobytes(screen, "RGB"))


def _film_a_shot(driver: Driver) -> None:
    frames: list[Image.Image] = []
    update, clock = driver.app.update, 0.0

    def update_and_film(seconds: float) -> None:
        nonlocal clock
        steps = max(1, round(seconds / _GIF_STEP))
        for _ in range(steps):
            update(seconds / steps)
            clock += seconds / steps
            if clock >= len(frames) * _GIF_STEP:
                frames.append(_picture(driver).resize(_GIF_SIZE, Image.Resampling.LANCZOS))

    driver.app.update = update_and_film
    driver.wait(0.6)
    shoot(driver, "100")
    driver.settle()
    palette = frames[len(frames) * 2 // 3].quantize(255)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(
        IMAGES / "shot.gif", save_all=True, append_images=rest, duration=_GIF_STEP * 1000, loop=0
    )


def main(home: Path) -> None:
    driver = Driver((1600, 900))
    shell = open_home(driver, home)
    _picture(driver).save(IMAGES / "shelf.jpg", quality=88)
    for game, moves in _MOMENTS.items():
        shell.play(played(game, moves, _FAMILY, seed=4))
        driver.settle()
        _picture(driver).save(IMAGES / f"{game}.jpg", quality=88)
    shell.open_toy()
    driver.settle()
    _picture(driver).save(IMAGES / "arcade.jpg", quality=88)
    practise(driver, find_range("space"))
    _film_a_shot(driver)
    shell.finish_saving()


if __name__ == "__main__":
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
