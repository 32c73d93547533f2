"""The decks, the plan piles and the round counter."""

from game.tom_swift import narration
from game.tom_swift.board import AREAS
from game.tom_swift.screen import faces, layout
from game.tom_swift.screen.faces import THEME, art
from game.tom_swift.screen.tableau import Tableau
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point
from game.ui.pictures import Finish
from game.ui.targets import Target
from game.ui.text import Style
from game.ui.theme import CREAM, MUSTARD, NAVY, SPACE_AGE, WHITE

_SWIFT_TIP = "Roll onto a yellow lightning space to turn up the top card, and do as it says."
_SCORE_TIP = "Shots are paid from the bottom of this deck, and other awards from the top."
_GUN_TIP = (
    "The Polar Ray Gun\nStop on a red Ray Gun space for one shot at five holes. "
    "With all four plans, a marble in the Finish ends the game."
)


def draw_piles(canvas: Canvas, table: Tableau) -> None:
    counts = (table.swift_cards_left, table.score_cards_left, *table.plans_left.values())
    canvas.again((table, counts, *table.discards[:1]), lambda: _draw_piles(canvas, table))


def _draw_piles(canvas: Canvas, table: Tableau) -> None:
    for name, at, count, title, tip in (
        ("swift_back", layout.SWIFT_DECK, table.swift_cards_left, "Tom Swift Cards", _SWIFT_TIP),
        ("score_back", layout.SCORE_DECK, table.score_cards_left, "Score Cards", _SCORE_TIP),
    ):
        _draw_deck(canvas, name, at, count)
        box = Box.around(at, *layout.DECK_CARD)
        canvas.target(Target(name, box, tip=f"{title}: {count} left\n{tip}"))
    if table.discards:
        card, box = table.discards[0], Box.around(layout.DISCARDS, *layout.DECK_CARD)
        faces.draw_face(canvas, faces.discard(card), box)
        tip = f"Last drawn: {card.title}\n{card.text}\n{narration.explain_card(card)}"
        canvas.target(Target("discards", box, tip=tip))
    for area in AREAS:
        box, left = Box.around(layout.PLAN_PILES[area], *layout.SMALL_PLAN), table.plans_left[area]
        for depth in reversed(range(1, left)):
            canvas.plate(box.moved(depth * 2, depth * 2), Finish(CREAM, 0, NAVY, 1))
        if left:
            faces.draw_face(canvas, faces.plan(area, layout.SMALL_PLAN), box)
        how = f"Come round to this area’s Start to win one. Each has a secret score. {left} left."
        canvas.target(
            Target(("plans", area), box, tip=f"{narration.plan_name(table.loops, area)}\n{how}")
        )
    canvas.target(Target("gun", layout.GUN, tip=_GUN_TIP))


def _draw_deck(canvas: Canvas, back: str, at: Point, count: int) -> None:
    box = Box.around(at, *layout.DECK_CARD)
    for depth in reversed(range(min(3, (count + 7) // 8))):
        canvas.picture(art(back), box.moved(depth * 2.5, depth * 2.5))


def draw_rounds(canvas: Canvas, number: int, limit: int | None) -> None:
    """The round that is being played or, in the short game, how many are left."""
    tip = f"Short game\nAfter round {limit} come one last shot each, and then the count."
    if limit is None:
        lines = [("Round", 22), (str(number), 50)]
        tip = "The game goes on until someone with four plans hits the Finish."
    elif number < limit:
        lines = [(str(limit - number + 1), 50), ("rounds", 22), ("left", 22)]
    else:
        lines = [("Last", 34), ("round" if number == limit else "shots", 26)]
    box = layout.ROUNDS
    closing = limit is not None and number >= limit
    canvas.plate(box, Finish(THEME.accent if closing else NAVY, 12, MUSTARD, 2))
    top = box.centre[1] - sum(size + 5 for _, size in lines) / 2
    for words, size in lines:
        canvas.text(words, Box(box.x + 6, top, box.w - 12, size + 5), Style(size, WHITE, SPACE_AGE))
        top += size + 5
    canvas.target(Target("rounds", box, tip=tip))
