"""The poster's inks: the house colours, and their overprints."""

import re

from tools.art.svg import CREAM, MUSTARD, NAVY, TEAL, VERMILION, WALNUT, mix

WHITE = "#fffaf0"
ORANGE = mix(VERMILION, MUSTARD, 0.5)
BRICK = mix(VERMILION, WALNUT, 0.3)
PINK = mix(VERMILION, WHITE, 0.6)
BLUSH = mix(VERMILION, WHITE, 0.8)
GRASS = "#8fb356"
MEADOW = mix(GRASS, "#f3dc7a", 0.5)
LEAF = mix(GRASS, TEAL, 0.6)
PINE = mix(LEAF, NAVY, 0.45)
WATER = mix(TEAL, WHITE, 0.3)
SLATE = mix(NAVY, CREAM, 0.16)
STONE = mix(CREAM, WALNUT, 0.22)
TAN = mix(ORANGE, WALNUT, 0.25)
HAZE = mix(CREAM, MEADOW, 0.25)
SKINS = ("#f4c9a0", "#e8b184", "#c98a5b", "#8a5634")
CLOTHES = (VERMILION, MUSTARD, NAVY, WHITE, TEAL, ORANGE, PINK, WHITE, VERMILION)


def shade(ink: str, depth: float = 0.22) -> str:
    return mix(ink, NAVY, depth)


def hazy(picture: str, depth: float = 0.4) -> str:
    """Scenery in paler inks, so that the road and the pieces stand out from it."""
    return re.sub(r'(?<=")#[0-9a-f]{6}', lambda ink: mix(ink[0], HAZE, depth), picture)


def tint(ink: str, depth: float = 0.3) -> str:
    return mix(ink, WHITE, depth)
