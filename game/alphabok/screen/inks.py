"""AlphaBok's inks, and the names of its pictures."""

from game.ui.theme import WALNUT, Theme, mix

PINE = "#12545c"
DEEP = "#0e3136"
SAGE = "#a9d0c4"
RED = "#a82b17"
LINEN = "#dcd5c0"
FADED = mix(WALNUT, LINEN, 0.18)

THEME = Theme(dark=DEEP)


def art(name: str) -> str:
    return f"alphabok/art/{name}"
