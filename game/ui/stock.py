"""All that is kept from frame to frame for one size of window."""

from collections.abc import Hashable
from functools import lru_cache

from game.ui import pictures
from game.ui.picture_cache import PictureCache
from game.ui.poses import Poses
from game.ui.recording import Recording

_WASHES = 12


class Stock:
    def __init__(self, budget: float, scale: float) -> None:
        """`budget` is in pixels, for the pictures."""
        self.pictures = PictureCache(int(budget))
        self.poses = Poses(scale)
        self.wash = lru_cache(maxsize=_WASHES)(pictures.wash)
        self.recordings: dict[Hashable, Recording] = {}
