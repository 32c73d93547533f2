"""What lies in front of each player, and their own look at its secret side."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence

from game.engine.language import all_of, tr
from game.engine.seats import LEVEL_NAMES, Level, Seat
from game.tom_swift import glossary
from game.tom_swift.board import AREAS, PLAN_LETTERS, Area
from game.tom_swift.events import Secrets
from game.tom_swift.screen import faces, layout
from game.tom_swift.screen.art import THEME, art
from game.tom_swift.screen.faces import EMPTY_SLOT
from game.tom_swift.view import HandView, View
from game.ui import widgets
from game.ui.board import Layer, Sprite
from game.ui.canvas import Canvas, Face
from game.ui.faces import Plate, Words
from game.ui.geometry import Box
from game.ui.reading import sentences
from game.ui.text import Style
from game.ui.theme import BOLD, NAVY, SPACE_AGE, TEXT

_ON_PANEL = Layer.PANELS + 1


class LevelTag(Face, frozen=True):
    level: Level

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.picture("icons/computer", Box.around((14, box.centre[1]), 26), ink=NAVY)
        words = Box(30, 6, box.w - 30, box.h - 12)
        canvas.text(tr(LEVEL_NAMES[self.level]), words, Style(22, NAVY, TEXT, "left"))


def sprites(view: View, seats: tuple[Seat, ...], portraits: Sequence[str]) -> Iterator[Sprite]:
    for seat, hand in enumerate(view.hands):
        panel = layout.PANELS.box(seat, len(seats))
        active = seat == view.to_move
        yield from layout.PANELS.sprites(seat, seats, active, _summary(view, hand), portraits[seat])
        slot = Plate(EMPTY_SLOT)
        yield Sprite(
            ("card slot", seat), slot, layout.HELD_CARD, layout.held_card(panel), _ON_PANEL
        )
        scores = layout.held_scores(panel)
        pile = art("score_back") if hand.score_cards else slot
        yield Sprite.filling(("scores", seat), pile, scores, _ON_PANEL)
        count = Words(f"×{hand.score_cards}", Style(24, NAVY, BOLD, "left"))
        yield Sprite.filling(
            ("count", seat), count, Box(scores.right + 4, scores.y + 4, 54, 32), _ON_PANEL
        )
        if hand.delayed:
            at = panel.x + 26, panel.bottom - 26
            yield Sprite(("delay", seat), art("hourglass"), (40, 40), at, _ON_PANEL)
        if level := seats[seat].level:
            yield Sprite.filling(("level", seat), LevelTag(level), layout.corner(panel), _ON_PANEL)
        for quarter, area in zip(AREAS, _plan_slots(view, hand), strict=False):
            plan = faces.Plan(area) if area and area in hand.plans else faces.MissingPlan(area)
            box = layout.held_plan(panel, quarter)
            yield Sprite.filling(("plan", seat, quarter), plan, box, _ON_PANEL)


def _plan_slots(view: View, hand: HandView) -> Sequence[Area | None]:
    """One for each plan that is needed. If any will do, they fill in the order won."""
    if view.setup.needs_every_plan:
        return AREAS
    return [*hand.plans, *[None] * (view.setup.plans_needed - len(hand.plans))]


def plan_slot(view: View, seat: int, area: Area) -> Hashable:
    """The sprite where a seat's plan lies, or is about to."""
    slots = _plan_slots(view, view.hands[seat])
    return "plan", seat, AREAS[slots.index(area if area in slots else None)]


def _summary(view: View, hand: HandView) -> str:
    card = hand.travel_card
    lines = [
        tr("Holds the {card} Travel Card.", card=glossary.card_name(card))
        if card
        else tr("Holds no Travel Card."),
        tr("Plans: {count} of {all}.", count=len(hand.plans), all=view.setup.plans_needed),
        tr("Score Cards, face down: {count}.", count=hand.score_cards),
    ]
    return "\n".join([*lines, tr("Will miss a turn.")] if hand.delayed else lines)


def draw_peek_button(canvas: Canvas, seat: int, box: Box, size: float = 22) -> None:
    tip = "" if canvas.attention.held else tr("Hold to see your own scores. Others, look away!")
    widgets.button(
        canvas, ("peek", seat), tr("Peek"), box, None, icon="eye", tip=tip, hold=True, size=size
    )


def draw_secrets(canvas: Canvas, sheet: Box, secrets: Secrets, credit: int) -> None:
    """The faces of a player's cards."""
    room = widgets.panel(canvas, sheet).inset(-10, -6)
    total = tr("Your total: {points}", points=secrets.total)
    canvas.text(total, room._replace(h=50), Style(40, THEME.accent, SPACE_AGE))
    slots = Box(room.x + 40, room.y + 58, room.w - 80, 115).columns(4, 12)
    for area, slot in zip(AREAS, slots, strict=True):
        if area in secrets.plans:
            canvas.face(faces.PlanScore(secrets.plans[area], area), slot)
        else:
            canvas.plate(slot, EMPTY_SLOT)
            canvas.text(tr("No {letter}", letter=PLAN_LETTERS[area]), slot, Style(22, NAVY, TEXT))
    values = Counter(sorted((*secrets.drawn, *secrets.paid), reverse=True))
    listed = [
        str(value) if count == 1 else f"{value}\u00a0×\u00a0{count}"
        for value, count in values.items()
    ]
    words = (
        tr("Score Cards: {cards}.", cards=all_of(listed)) if listed else tr("No Score Cards yet.")
    )
    if credit:
        words += " " + tr("Credit:\u00a0{points}.", points=credit)
    plans = (
        tr("Plan {letter}: {points}", letter=PLAN_LETTERS[area], points=points)
        for area, points in secrets.plans.items()
    )
    canvas.say(sentences([total, *plans, words]), "reader")
    canvas.text(words, Box(room.x, room.y + 182, room.w, 130), Style(26, NAVY, BOLD))
