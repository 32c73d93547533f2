"""How cards and dice move."""

from collections.abc import Sequence

from game.tom_swift.screen.faces import art
from game.ui.animation import Script, Tween, arch, ease_out, linear
from game.ui.board import Sprite, glide
from game.ui.geometry import Point, Size

_TUMBLING_FACES = (3, 6, 2, 5, 1, 4)


def carry(card: Sprite, to: Point, size: Size, seconds: float, height: float = 0) -> Script:
    """Fly a card to a new place and size. It is drawn at the larger, so that it stays sharp."""
    start, larger = card.size, max(card.size, size)
    card.size, card.stretch = larger, (start[0] / larger[0],) * 2
    card.depth += 1
    yield glide(card, to, seconds, height=height, scale=size[0] / larger[0])
    card.size, card.stretch = size, (1, 1)


def tumble(dice: Sequence[Sprite], pips: Sequence[int]) -> Tween:
    """Toss dice so that they spin, bounce twice and settle where they lay."""

    def apply(share: float) -> None:
        bounce, through = divmod(share**1.4 * 3, 1)
        for number, (die, final) in enumerate(zip(dice, pips, strict=True)):
            passing = _TUMBLING_FACES[(int(share * 11) + number * 3) % 6]
            die.art = art(f"die_{final if share > 0.72 else passing}")
            die.height = arch(through) * (58 + number * 14) / 3**bounce
            # In steps, so that every throw reuses the same few turned pictures.
            die.turn = round((1 - ease_out(share)) * 45) * (12 if number else -12)

    return Tween(0.6, apply, linear)
