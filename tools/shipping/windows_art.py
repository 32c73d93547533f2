"""The game's art in the formats that Windows and its installer take."""

from pathlib import Path

import pygame
from PIL import Image

from game.engine.assets import ASSETS
from game.shell import catalog

_ICON_SIDES = (256, 64, 48, 32, 24, 16)
_PANEL, _WALNUT, _MARGIN = (328, 628), "#3a2416", 24


def _drawn(svg: Path, size: tuple[int, int]) -> Image.Image:
    picture = pygame.image.load_sized_svg(svg, size)
    return Image.frombytes("RGBA", picture.size, pygame.image.tobytes(picture, "RGBA"))


def save_icon(file: Path) -> None:
    sizes = [(side, side) for side in _ICON_SIDES]
    largest, *others = (_drawn(ASSETS / "shell" / "icon.svg", size) for size in sizes)
    largest.save(file, sizes=sizes, append_images=others)


def save_panel(file: Path) -> None:
    """The games' lids, for the side of the installer's first and last pages."""
    panel, games = Image.new("RGB", _PANEL, _WALNUT), catalog.names()
    row = (panel.height - _MARGIN) // len(games)
    for place, game in enumerate(games):
        svg = catalog.listing(game).folder / "lid.svg"
        lid = _drawn(svg, (panel.width - 2 * _MARGIN, row - _MARGIN))
        corner = (panel.width - lid.width) // 2, place * row + (_MARGIN + row - lid.height) // 2
        panel.paste(lid, corner, lid)
    panel.save(file)
