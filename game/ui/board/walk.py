"""The board as a row of places, for someone who goes over it by ear."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping

from game.ui.board.sprite import Sprite
from game.ui.reading import Place, sentences


def places_of(
    sprites: Mapping[Hashable, Sprite], own_piece: Hashable, headings: Mapping[Hashable, str]
) -> Iterator[Place]:
    """All that explains itself, in the order laid out, each after the pieces that stand on it."""
    explained = {name: sprite for name, sprite in sprites.items() if sprite.name and sprite.tip}
    company = defaultdict(list)
    for sprite in explained.values():
        company[sprite.on].append(sprite)
    for name, sprite in explained.items():
        if sprite.on not in explained:
            pieces = company[name]
            names = [headings.get(name, ""), *(piece.name for piece in pieces)]
            if not any(sprite.name in piece.name for piece in pieces):
                names.append(sprite.name)
            here = any(piece.id == own_piece for piece in pieces)
            yield Place(sentences([*names, sprite.tip]), bool(pieces) or name in headings, here)
