"""What lies in front of each player, and their own look at its secret side."""

from collections import Counter

from game.engine.seats import Seat
from game.tom_swift import narration
from game.tom_swift.board import AREAS, PLAN_LETTERS
from game.tom_swift.screen import faces, layout
from game.tom_swift.screen.faces import THEME, art
from game.tom_swift.views import HandView, Secrets
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.geometry import TABLE, Box
from game.ui.pictures import Finish
from game.ui.targets import Target
from game.ui.text import Style
from game.ui.theme import BOLD, CREAM, MUSTARD, NAVY, SEAT_INKS, SPACE_AGE, TEXT, WHITE, mix

_EMPTY = Finish(mix(CREAM, NAVY, 0.08), 5, mix(CREAM, NAVY, 0.35), 1.5)


def draw_panel(
    canvas: Canvas, box: Box, number: int, seat: Seat, hand: HandView, *, turn: bool, peeks: bool
) -> None:
    def paint(inner: Canvas) -> None:
        _paint(inner, box._replace(x=0, y=0), number, seat, hand, turn, peeks)

    if turn:
        canvas.plate(box.inset(-3), Finish(None, 17, MUSTARD, 4, 8, MUSTARD))
    shown = (hand.plans, hand.score_cards, hand.delayed)
    canvas.layer(("panel", number, seat, shown, turn, peeks), box, paint)
    canvas.target(Target(("panel", number), box, tip=f"{seat.name}\n{_summary(hand)}"))
    if peeks:
        tip = "" if canvas.attention.held else "Hold to see your own scores. Others, look away!"
        widgets.button(
            canvas,
            "Peek",
            _corner(box),
            None,
            icon="eye",
            key=("peek", number),
            tip=tip,
            hold=True,
            size=22,
        )


def _corner(panel: Box) -> Box:
    return Box(panel.x + 222, panel.y + 65, 126, 46)


def _paint(
    canvas: Canvas, box: Box, number: int, seat: Seat, hand: HandView, turn: bool, peeks: bool
) -> None:
    canvas.plate(box, Finish(WHITE if turn else mix(CREAM, NAVY, 0.06), 14, SEAT_INKS[number], 4))
    canvas.plate(Box.around(layout.held_card(box), *layout.SMALL_CARD), _EMPTY)
    widgets.emblem(canvas, number, (99, 35), 36)
    canvas.text(seat.name, Box(120, 8, 240, 56), Style(28, NAVY, BOLD, "left"))
    x, y = layout.held_scores(box)
    if hand.score_cards:
        canvas.picture(art("score_back"), Box.around((x, y), 29, 40))
    else:
        canvas.plate(Box.around((x, y), 29, 40), _EMPTY)
    canvas.text(f"× {hand.score_cards}", Box(x + 20, y - 16, 62, 32), Style(24, NAVY, BOLD, "left"))
    if hand.delayed:
        canvas.picture(art("hourglass"), Box.around((202, y), 40))
    if not peeks and seat.computer:
        spot = _corner(box)
        canvas.picture("icons/computer", Box.around((spot.x + 14, y), 26), ink=NAVY)
        canvas.text(
            seat.computer.capitalize(),
            Box(spot.x + 34, y - 16, 98, 32),
            Style(22, NAVY, TEXT, "left"),
        )
    for area in AREAS:
        slot = layout.held_plan(box, area)
        if area in hand.plans:
            faces.draw_face(canvas, faces.plan(area, layout.PANEL_PLAN), slot)
        else:
            canvas.plate(slot.inset(1), _EMPTY)
            canvas.text(PLAN_LETTERS[area], slot, Style(22, mix(NAVY, CREAM, 0.28), TEXT))


def _summary(hand: HandView) -> str:
    card = hand.travel_card
    lines = [
        f"Holds the {narration.card_name(card)} Travel Card." if card else "Holds no Travel Card.",
        f"Plans: {len(hand.plans)} of {len(AREAS)}.",
        f"Points that everyone saw won: {hand.winnings}.",
        f"Score Cards that nobody else has seen: {hand.unseen_cards}.",
    ]
    return "\n".join([*lines, "Will miss a turn."] if hand.delayed else lines)


def draw_secrets(canvas: Canvas, panel: Box, secrets: Secrets, credit: int) -> None:
    """The faces of a player's cards, on a sheet above their panel."""
    sheet = Box(panel.centre[0] - 260, panel.y - 394, 520, 380).kept_inside(TABLE.inset(8))
    room = widgets.panel(canvas, sheet).inset(-10, -6)
    canvas.text(
        f"Your total: {secrets.total}", room._replace(h=50), Style(40, THEME.accent, SPACE_AGE)
    )
    for area, slot in zip(
        AREAS, Box(room.x + 40, room.y + 58, room.w - 80, 115).columns(4, 12), strict=True
    ):
        if area in secrets.plans:
            faces.draw_face(
                canvas, faces.plan_score(area, secrets.plans[area], (slot.w, slot.h)), slot
            )
        else:
            canvas.plate(slot, _EMPTY)
            canvas.text(f"No {PLAN_LETTERS[area]}", slot, Style(22, NAVY, TEXT))
    values = Counter(sorted((*secrets.drawn, *secrets.paid), reverse=True))
    listed = [
        str(value) if count == 1 else f"{value}\u00a0×\u00a0{count}"
        for value, count in values.items()
    ]
    words = f"Score Cards: {', '.join(listed) or 'none yet'}." + (
        f" Credit:\u00a0{credit}." if credit else ""
    )
    canvas.text(words, Box(room.x, room.y + 182, room.w, 130), Style(26, NAVY, BOLD))
