"""The cards, as pictures with their words printed on."""

from game.tom_swift import cards, narration
from game.tom_swift.board import AREAS, PLAN_LETTERS, Area
from game.tom_swift.screen.layout import DECK_CARD, STORY_CARD
from game.ui.board import Face
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Size
from game.ui.pictures import Finish
from game.ui.text import Style
from game.ui.theme import (
    BOLD,
    CREAM,
    NAVY,
    SPACE_AGE,
    SPACE_AGE_ITALIC,
    TEXT,
    WHITE,
    Theme,
)

THEME = Theme(dark=NAVY)
SHADE = "#06122e"
STORY_PICTURE = Box(22, 22, 440, 240)
DISCARD_PICTURE = Box(6, 7, 78, 43)
STORIES = (
    *("forward", "back", "to_gun", "to_start", "swap", "award"),
    *("helping_hand", "roll_again", "miss_turn"),
    *(f"send_{area}" for area in AREAS),
)


def art(name: str) -> str:
    return f"tom_swift/art/{name}"


def _story(card: cards.SwiftCard) -> str:
    kind = card.effect.__struct_config__.tag
    where = f"_{card.effect.area}" if isinstance(card.effect, cards.SendTo) else ""
    return art(f"story_{kind}{where}")


def swift_card(card: cards.SwiftCard) -> Face:
    def draw(canvas: Canvas) -> None:
        canvas.plate(Box(0, 0, *STORY_CARD), Finish(CREAM, 26, NAVY, 4))
        canvas.picture(_story(card), STORY_PICTURE)
        canvas.plate(STORY_PICTURE.inset(-3), Finish(None, 6, NAVY, 4))
        canvas.text(card.title, Box(26, 274, 432, 78), Style(38, THEME.accent, SPACE_AGE_ITALIC))
        canvas.text(card.text, Box(34, 354, 416, 184), Style(27, NAVY, TEXT))
        # Between rules, not on a plate, which would be taken for a button.
        order = Box(30, 544, 424, 96)
        for y in (order.y, order.bottom):
            canvas.plate(Box(order.x, y, order.w, 4), Finish(THEME.accent, 2))
        canvas.text(
            narration.instruction(card), order.inset(4, 9).moved(0, 2), Style(36, NAVY, BOLD)
        )

    return Face(card, draw)


def discard(card: cards.SwiftCard) -> Face:
    """Too small to read, so it shows the picture, and rules for the words."""

    def draw(canvas: Canvas) -> None:
        canvas.plate(Box(0, 0, *DECK_CARD), Finish(CREAM, 7, NAVY, 1.5))
        canvas.picture(_story(card), DISCARD_PICTURE)
        canvas.plate(Box(17, 58, 56, 6), Finish(THEME.accent, 3))
        for top in (72, 80, 88):
            canvas.plate(Box(12, top, 66, 2), Finish(NAVY, 1), alpha=0.6)
        canvas.plate(Box(12, 104, 66, 7), Finish(NAVY, 3))

    return Face(("discard", _story(card)), draw)


def plan(area: Area, size: Size) -> Face:
    """The side of a Plan Card that everyone sees: its quarter of the blueprint."""

    def draw(canvas: Canvas) -> None:
        whole = Box(0, 0, *size)
        canvas.picture(art(f"plan_{area}"), whole)
        canvas.plate(whole, Finish(None, 0, CREAM, 1 + whole.w / 70))
        side = max(28, whole.h / 5)
        badge = Box(side / 5, side / 5, side, side)
        canvas.disc(badge.centre, side / 2, CREAM)
        canvas.text(PLAN_LETTERS[area], badge, Style(side * 0.7, NAVY, SPACE_AGE))

    return Face(("plan", area), draw)


def plan_score(area: Area, points: int, size: Size) -> Face:
    def draw(canvas: Canvas) -> None:
        whole = Box(0, 0, *size)
        canvas.picture(art("plan_face"), whole)
        upper, lower = whole.inset(2, whole.h * 0.1).rows(2)
        canvas.text(PLAN_LETTERS[area], upper, Style(whole.w * 0.32, WHITE, SPACE_AGE))
        canvas.text(str(points), lower, Style(whole.w * 0.38, NAVY, SPACE_AGE))

    return Face(("plan score", area, points), draw)


def score_card(points: int, size: Size) -> Face:
    def draw(canvas: Canvas) -> None:
        whole = Box(0, 0, *size)
        canvas.picture(art("score_face"), whole)
        spot = Box.around(whole.centre, max(whole.w * 0.72, 52), whole.w * 0.5)
        canvas.text(str(points), spot, Style(whole.w * 0.4, NAVY, SPACE_AGE))

    return Face(("score", points), draw)


def credit_note(points: int, size: Size) -> Face:
    def draw(canvas: Canvas) -> None:
        whole = Box(0, 0, *size)
        canvas.plate(whole, Finish(WHITE, 4, NAVY, 2))
        upper, lower = whole.inset(3, whole.h * 0.12).rows(2)
        canvas.picture("icons/pencil", upper.inset(3), ink=THEME.accent)
        canvas.text(str(points), lower, Style(whole.w * 0.36, NAVY, SPACE_AGE))

    return Face(("credit", points), draw)


def draw_face(canvas: Canvas, face: Face, box: Box, stretch: Size = (1, 1)) -> None:
    canvas.layer(face.key, box, face.draw, stretch=stretch)
