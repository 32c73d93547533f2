"""The sprite board, on which every game lays its places, pieces, tiles and cards."""

from game.ui.board.board import Board
from game.ui.board.sprite import Backdrop, Layer, Offer, Offers, Spot, Sprite
from game.ui.board.track import Track

__all__ = ["Backdrop", "Board", "Layer", "Offer", "Offers", "Spot", "Sprite", "Track"]
