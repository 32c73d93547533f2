"""The deck, the last card drawn, and the card that is held up to be read."""

import re
from functools import cache

from game.engine.files import ASSETS
from game.marathon import narration
from game.marathon.course import Card
from game.marathon.screen import art
from game.marathon.screen.road import DECK
from game.ui.animation import Script, Together
from game.ui.board import Face, Sprite, SpriteBoard, fade, flip, glide
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point
from game.ui.sound import Sounds
from game.ui.targets import Target
from game.ui.text import Style
from game.ui.theme import BOLD, NAVY, SEVENTIES, WHITE

_BACK = art.picture("cards/back")
_WHOLE = Box(0, 0, 400, 560)
_PICTURE = Box.around((200, 178), 280, 196)
_PILE = Box.around(DECK, 70, 98)
_LAST = _PILE.moved(-82, 0)
_TONES = {
    "back": "bad",
    "rejoin": "bad",
    "first_aid": "bad",
    "move_bus": "mischief",
    "move_fido": "mischief",
}


@cache
def illustration(title: str) -> str:
    """A card's own picture, or a plain runner for a card from some other deck."""
    name = art.picture("cards/" + "_".join(re.findall("[a-z]+", title.lower())))
    return name if (ASSETS / f"{name}.svg").is_file() else art.picture("cards/runner")


def _frame(card: Card) -> str:
    return art.picture(f"cards/face_{_TONES.get(card.effect, 'good')}")


def _face(card: Card) -> Face:
    def paint(canvas: Canvas) -> None:
        canvas.picture(_frame(card), _WHOLE)
        canvas.text(card.title, Box(28, 20, 344, 56), Style(38, WHITE, SEVENTIES))
        canvas.picture(illustration(card.title), _PICTURE)
        canvas.text(card.story, Box(26, 296, 348, 158), Style(26, NAVY))
        canvas.text(narration.card_instruction(card), Box(28, 462, 344, 78), Style(32, WHITE, BOLD))

    return Face(card, paint)


class Cards:
    def __init__(self, sound: Sounds) -> None:
        self._sound = sound
        self._hand = SpriteBoard()
        self._last: Card | None = None
        self._drawn: Card | None = None

    def lay_out(self, last: Card | None) -> None:
        self._hand.sprites.clear()
        self._last, self._drawn = last, None

    def turn_over(self, card: Card, at: Point, seconds: float) -> Script:
        """Hold the top card up for so many seconds, then leave it beside the deck."""
        self._drawn = card
        small = _PILE.w / _WHOLE.w
        held = self._hand.put("card", Sprite(_BACK, DECK, _WHOLE[2:], stretch=(small, small)))
        self._sound.play("card")
        yield glide(held, at, 0.3, scale=1)
        self._sound.play("flip")
        yield from flip(held, _face(card), 0.26)
        yield seconds
        yield Together(glide(held, _LAST.centre, 0.22, scale=small), fade(held, 0.4, 0.22))
        self.lay_out(card)

    def draw_deck(self, canvas: Canvas) -> None:
        canvas.preload(_BACK, _WHOLE)
        for depth in (8, 4, 0):
            canvas.picture(_BACK, _PILE.moved(depth, depth))
        canvas.target(Target("deck", _PILE, tip="\n".join(narration.PIECES["deck"])))
        if card := self._last:
            canvas.picture(_frame(card), _LAST)
            canvas.picture(illustration(card.title), Box(_LAST.x + 2, _LAST.y + 22, 66, 48))
            tip = f"Last card: {card.title}\n{narration.explain_card(card)}"
            canvas.target(Target("last card", _LAST, tip=tip))

    def draw_hand(self, canvas: Canvas) -> None:
        if self._drawn:
            canvas.preload(_frame(self._drawn), _WHOLE)
            canvas.preload(illustration(self._drawn.title), _PICTURE)
        for held in self._hand.sprites.values():
            canvas.cover(self._hand.box(held))
            canvas.target(Target("card", self._hand.box(held)))  # Mutes the spaces beneath.
        self._hand.draw(canvas)
