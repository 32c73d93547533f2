"""AlphaBok's inks, and the names of its pictures."""

from typing import get_args

from game.alphabok.credit import Rank
from game.alphabok.screen import layout
from game.alphabok.tiles import ALPHABET
from game.alphabok.view import Status
from game.ui.pictures import Picture
from game.ui.theme import WALNUT, Theme, mix

PINE = "#12545c"
DEEP = "#0e3136"
SAGE = "#a9d0c4"
RED = "#a82b17"
LINEN = "#dcd5c0"
FADED = mix(WALNUT, LINEN, 0.18)

THEME = Theme(dark=DEEP, tune="alphabok")


def art(name: str) -> str:
    return f"alphabok/art/{name}"


def emblem(rank: Rank) -> str:
    return art(f"ranks/{rank.name.lower()}")


_TILE = (layout.SQUARE, layout.SQUARE)
PICTURES = (
    Picture(art("middle"), layout.MIDDLE.size, backdrop=True),
    Picture(art("side"), layout.MIDDLE.size, backdrop=True),
    *(Picture(art(f"tiles/{letter}"), layout.TRAY_TILE) for letter in ALPHABET),
    *(
        Picture(art(f"{kind}/{letter}"), _TILE)
        for kind in ("tiles", "ghosts")
        for letter in ALPHABET
    ),
    *(Picture(art(f"marks/{status}"), layout.MARK) for status in (*get_args(Status), "pinned")),
    Picture(art("plaque"), layout.PLAQUE.size),
)
