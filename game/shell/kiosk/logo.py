"""A museum's logo: found, measured and loaded with no window."""

import io
import struct
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from game.engine.errors import BadInput
from game.engine.files import MEGABYTE
from game.shell.kiosk.config_keys import Written
from game.shell.kiosk.config_lines import BACKSLASHES

if TYPE_CHECKING:
    from pygame import Surface

MOST_MEGABYTES = 10
LONGEST_SIDE = 4096
_SUFFIXES = (".png", ".jpg", ".jpeg", ".svg")
_JPEG_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_NO_PICTURE = "is damaged, or is not really a PNG, JPEG or SVG picture; export it again"


def read_logo(written: Written) -> Path | None:
    if not isinstance(written.value, str):
        raise BadInput("must be the name of a picture file, in quotes")
    if not (name := written.value.strip(" ")):
        return None
    if any(letter < " " for letter in name):
        # Between double quotes, the \t of C:\temp has become a tab.
        raise BadInput(f"cannot be followed: {BACKSLASHES}")
    path = written.folder / name.replace("\\", "/")
    with suppress(RuntimeError):
        path = Path(name).expanduser() if name.startswith("~") else path
    if path.suffix.lower() not in _SUFFIXES:
        raise BadInput("must name a picture that ends in .png, .jpg or .svg")
    if not load_logo(path, (256, 256)).get_bounding_rect():
        raise BadInput("would show nothing; in an SVG, turn lettering into outlines, or use a PNG")
    return path


def load_logo(path: Path, size: tuple[int, int]) -> "Surface":
    """As large as fits `size` without distortion. Raises BadInput, for the file may be gone."""
    import pygame

    try:
        with path.open("rb") as file:
            data = file.read(MOST_MEGABYTES * MEGABYTE + 1)
    except FileNotFoundError as problem:
        raise BadInput(f"is not there: no file {path} was found") from problem
    except OSError as problem:
        raise BadInput(f"cannot be read from {path}: {problem.strerror}") from problem
    if len(data) > MOST_MEGABYTES * MEGABYTE:
        raise BadInput(f"is larger than {MOST_MEGABYTES} MB; save a smaller copy")
    try:
        if path.suffix.lower() == ".svg":
            return pygame.image.load_sized_svg(io.BytesIO(data), size)
        if max(_pixels(data)) > LONGEST_SIDE:
            raise BadInput(f"is over {LONGEST_SIDE} pixels wide or high; save a smaller copy")
        picture = pygame.image.load(io.BytesIO(data))
        if picture.get_bitsize() < 24 or picture.get_colorkey():
            paletted, picture = picture, pygame.Surface(picture.size, pygame.SRCALPHA)
            picture.blit(paletted)
        scale = min(size[0] / picture.width, size[1] / picture.height)
        fitted = [max(1, round(side * scale)) for side in picture.size]
        return pygame.transform.smoothscale(picture, fitted)
    except (pygame.error, struct.error) as problem:
        raise BadInput(_NO_PICTURE) from problem


def _pixels(data: bytes) -> tuple[int, ...]:
    """From the header, since a small file can unpack to more than the memory holds."""
    if data.startswith(b"\x89PNG"):
        return struct.unpack_from(">II", data, 16)
    if not data.startswith(b"\xff\xd8"):
        raise BadInput(_NO_PICTURE)
    place = 2
    while True:
        marker, length = struct.unpack_from(">xBH", data, place)
        if marker in _JPEG_FRAMES:
            return struct.unpack_from(">HH", data, place + 5)
        place += 1 if marker == 0xFF else 2 + length
