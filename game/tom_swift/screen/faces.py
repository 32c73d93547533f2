"""The printed board and the cards, as pictures with their words on."""

from itertools import product
from typing import ClassVar

from game.engine.language import tr, tr_as, trn
from game.engine.rules import Bends
from game.tom_swift import cards, glossary
from game.tom_swift.board import AREAS, PLAN_LETTERS, Area
from game.tom_swift.screen import layout
from game.tom_swift.screen.art import SCENERY, THEME, art, story
from game.ui.board import Track
from game.ui.canvas import Canvas, Face
from game.ui.geometry import Box
from game.ui.plates import Finish
from game.ui.text import Style
from game.ui.theme import (
    BOLD,
    CREAM,
    MUSTARD,
    NAVY,
    SPACE_AGE,
    SPACE_AGE_ITALIC,
    TEAL,
    TEXT,
    VERMILION,
    WALNUT,
    WHITE,
    mix,
)

EMPTY_SLOT = Finish(mix(CREAM, NAVY, 0.08), 5, mix(CREAM, NAVY, 0.35), 1.5)
_LANE_INKS: dict[Area, tuple[str, str]] = {
    "space": (mix(NAVY, TEAL, 0.45), mix(TEAL, WHITE, 0.45)),
    "air": (NAVY, WHITE),
    "undersea": (NAVY, mix(TEAL, WHITE, 0.78)),
    "land": (mix(VERMILION, NAVY, 0.6), CREAM),
}
_ARROW_PITCH = 76


class PrintedBoard(Face, frozen=True):
    """All that lies under the spaces. Each loop is its shape and its number of spaces."""

    loops: tuple[tuple[Bends, int], ...]
    opaque: ClassVar[bool] = True

    def paint(self, canvas: Canvas, box: Box) -> None:
        table_edge = Box(0, layout.BOARD.bottom, box.w, 130).inset(-2)
        canvas.plate(table_edge, Finish(WALNUT, 0, grain=True))
        canvas.shade(1, layout.BOARD.moved(0, -1), CREAM)
        canvas.backdrops(SCENERY)
        for area, (bends, spaces) in zip(AREAS, self.loops, strict=True):
            _paint_lane(canvas, area, Track(area, bends, spaces, closed=True), spaces)
            name = glossary.card_name(area).upper()
            plate = layout.name_plate(area, canvas.least_width(name, SPACE_AGE_ITALIC) * 1.15 + 32)
            canvas.plate(plate, Finish(CREAM, 24, NAVY, 3, shadow=5))
            canvas.text(name, plate.inset(16, 6), Style(30, NAVY, SPACE_AGE_ITALIC))
        _paint_middle(canvas)


def _paint_lane(canvas: Canvas, area: Area, track: Track, spaces: int) -> None:
    line = " ".join(f"{x:.1f},{y:.1f}" for x, y in track.curve.points[:-1:4])
    strokes = (
        f'<polygon points="{line}" fill="none" stroke="{ink}" stroke-width="{width}" '
        'stroke-linejoin="bevel"/>'
        for ink, width in zip(reversed(_LANE_INKS[area]), (31, 26), strict=True)
    )
    canvas.shapes("".join(strokes), layout.WORLDS[area])
    arrows = max(1, int(track.curve.length / spaces / _ARROW_PITCH))
    for place, number in product(range(spaces), range(1, arrows + 1)):
        gap = place + number / (arrows + 1)
        arrow = Box.around(track.at(gap), 22 * track.scale)
        canvas.picture(art("arrow"), arrow, turn=track.heading(gap))


def _paint_middle(canvas: Canvas) -> None:
    left, _, width, _ = layout.MIDDLE.inset(12)
    for word, top, ink in (("TOM", 22, CREAM), ("SWIFT", 78, MUSTARD)):
        canvas.text(word, Box(left, top, width, 54), Style(56, ink, SPACE_AGE_ITALIC, outline=NAVY))
    for words, top, tall in (
        (tr("Tom Swift Cards"), 179, 51),
        (tr("Score Cards"), 358, 51),
        (tr("Reserve"), 535, 28),
        (tr("Polar Ray Gun"), 660, 51),
    ):
        room = Box(left + 2, top, width, tall)
        canvas.text(words, room, Style(22, NAVY, SPACE_AGE, "left"))


class StartRibbon(Face, frozen=True):
    direct: ClassVar[bool] = True

    def paint(self, canvas: Canvas, box: Box) -> None:
        word = tr_as("space", "Start").upper()
        wide = max(box.w, canvas.least_width(word, SPACE_AGE) + 14)
        box = Box.around(box.centre, wide, box.h).kept_inside(layout.BOARD.inset(4))
        canvas.plate(box, Finish(NAVY, 7, CREAM, 2))
        canvas.text(word, box.inset(5, 2), Style(22, WHITE, SPACE_AGE))


class Halo(Face, frozen=True):
    """Under a piece whose Travel Card is held. It is brightest under the one to be moved."""

    to_move: bool
    direct: ClassVar[bool] = True

    def paint(self, canvas: Canvas, box: Box) -> None:
        if self.to_move:
            canvas.plate(box.inset(-7), Finish(MUSTARD, box.w, shadow=24, halo=MUSTARD))
        else:
            canvas.plate(box, Finish(WHITE, box.w, shadow=16, halo=WHITE))


class DiceTray(Face, frozen=True):
    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.plate(box, Finish(NAVY, 30), alpha=0.8)
        canvas.plate(box, Finish(None, 30, CREAM, 3))


class Deck(Face, frozen=True):
    back: str
    thickness: int
    direct: ClassVar[bool] = True

    def paint(self, canvas: Canvas, box: Box) -> None:
        for depth in reversed(range(self.thickness)):
            canvas.picture(art(self.back), box.moved(depth * 2.5, depth * 2.5))


class PlanPile(Face, frozen=True):
    area: Area
    left: int
    direct: ClassVar[bool] = True

    def paint(self, canvas: Canvas, box: Box) -> None:
        for depth in reversed(range(1, self.left)):
            canvas.plate(box.moved(depth * 2, depth * 2), Finish(CREAM, 0, NAVY, 1))
        if self.left:
            canvas.face(Plan(self.area), box)


class Rounds(Face, frozen=True):
    """The round that is being played or, in the short game, how many are left."""

    number: int
    limit: int | None

    def paint(self, canvas: Canvas, box: Box) -> None:
        number, limit = self.number, self.limit
        if limit is None:
            words = tr("Round\n{number}", number=number)
        elif number < limit:
            words = trn("{n}\nround\nleft", "{n}\nrounds\nleft", limit - number + 1)
        else:
            words = tr("Last\nround") if number == limit else tr("Last\nshots")
        closing = limit is not None and number >= limit
        canvas.plate(box, Finish(THEME.accent if closing else NAVY, 12, MUSTARD, 2))
        small = 28 if closing else 22
        lines = [(line, 50 if line.isdigit() else small) for line in words.split("\n")]
        top = box.centre[1] - sum(size + 5 for _, size in lines) / 2
        for line, size in lines:
            style = Style(size, WHITE, SPACE_AGE if line.isdigit() else BOLD)
            canvas.text(line, Box(3, top + 1, box.w - 6, size + 3), style)
            top += size + 5


class SwiftCard(Face, frozen=True):
    card: cards.SwiftCard

    def paint(self, canvas: Canvas, box: Box) -> None:
        card, title = self.card, Style(38, THEME.accent, SPACE_AGE_ITALIC)
        canvas.plate(box, Finish(CREAM, 26, NAVY, 4))
        canvas.picture(story(card), layout.STORY_PICTURE)
        canvas.plate(layout.STORY_PICTURE.inset(-3), Finish(None, 6, NAVY, 4))
        canvas.text(tr(card.title), Box(26, 274, 432, 78), title)
        canvas.text(tr(card.text), Box(34, 354, 416, 184), Style(27, NAVY, TEXT))
        # Between rules, not on a plate, which would be taken for a button.
        order = Box(30, 544, 424, 96)
        for y in (order.y, order.bottom):
            canvas.plate(Box(order.x, y, order.w, 4), Finish(THEME.accent, 2))
        instruction = glossary.instruction(card)
        canvas.text(instruction, order.inset(4, 9).moved(0, 2), Style(36, NAVY, BOLD))


class Discard(Face, frozen=True):
    """Too small to read, so it shows the picture, and rules for the words."""

    picture: str

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.plate(box, Finish(CREAM, 7, NAVY, 1.5))
        canvas.picture(self.picture, layout.DISCARD_PICTURE)
        canvas.plate(Box(17, 58, 56, 6), Finish(THEME.accent, 3))
        for top in (72, 80, 88):
            canvas.plate(Box(12, top, 66, 2), Finish(NAVY, 1), alpha=0.6)
        canvas.plate(Box(12, 104, 66, 7), Finish(NAVY, 3))


class Plan(Face, frozen=True):
    """The side of a Plan Card that everyone sees: its quarter of the blueprint."""

    area: Area

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.picture(art(f"plan_{self.area}"), box)
        canvas.plate(box, Finish(None, 0, CREAM, 1 + box.w / 70))
        side = max(28, box.h / 5)
        badge = Box(side / 5, side / 5, side, side)
        canvas.disc(badge.centre, side / 2, CREAM)
        canvas.text(PLAN_LETTERS[self.area], badge, Style(side * 0.7, NAVY, SPACE_AGE))


class MissingPlan(Face, frozen=True):
    area: Area | None
    """None if any will do."""

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.plate(box.inset(1), EMPTY_SLOT)
        letter = PLAN_LETTERS[self.area] if self.area else "?"
        canvas.text(letter, box, Style(22, mix(NAVY, CREAM, 0.22), TEXT))


class PlanScore(Face, frozen=True):
    points: int
    area: Area

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.picture(art("plan_face"), box)
        upper, lower = box.inset(2, box.h * 0.1).rows(2)
        canvas.text(PLAN_LETTERS[self.area], upper, Style(box.w * 0.32, WHITE, SPACE_AGE))
        canvas.text(str(self.points), lower, Style(box.w * 0.38, NAVY, SPACE_AGE))


class ScoreCard(Face, frozen=True):
    points: int

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.picture(art("score_face"), box)
        spot = Box.around(box.centre, max(box.w * 0.72, 52), box.w * 0.5)
        canvas.text(str(self.points), spot, Style(box.w * 0.4, NAVY, SPACE_AGE))


class CreditNote(Face, frozen=True):
    points: int

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.plate(box, Finish(WHITE, 4, NAVY, 2))
        upper, lower = box.inset(3, box.h * 0.12).rows(2)
        canvas.picture("icons/pencil", upper.inset(3), ink=THEME.accent)
        canvas.text(str(self.points), lower, Style(box.w * 0.36, NAVY, SPACE_AGE))
