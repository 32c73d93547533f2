"""A person's choices, worded and laid on the board where they apply."""

from collections.abc import Callable, Sequence
from functools import partial

from game.tom_swift import narration
from game.tom_swift.board import AREAS, PLAN_LETTERS, RESERVE, Area, TravelCard
from game.tom_swift.moves import Choose, Swap
from game.tom_swift.screen import faces, layout
from game.tom_swift.screen.faces import SHADE, THEME, art
from game.tom_swift.views import View
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.pictures import Finish
from game.ui.targets import Target
from game.ui.text import Style
from game.ui.theme import BOLD, CREAM, MUSTARD, NAVY, SPACE_AGE, TEXT, WHITE, mix

Offer = Choose | Swap


def card_of(view: View, offer: Offer) -> TravelCard:
    """The Travel Card that the player would come away with."""
    if isinstance(offer, Choose):
        return RESERVE if offer.reserve else offer.area
    card = view.hands[offer.seat].travel_card
    assert card is not None
    return card


def _tour(view: View, offer: Offer) -> tuple[Area, int]:
    """The area that the player would then be in, and the spaces left to its Start."""
    piece = view.pieces[card_of(view, offer)]
    area = offer.area if isinstance(offer, Choose) else piece.area
    assert area is not None
    return area, view.setup.board[area].length - piece.place


def nearest_plan(view: View, seat: int, offers: Sequence[Offer]) -> Offer:
    """The plain choice, for the bar's button: the shortest way to a plan that is lacking."""

    def cost(offer: Offer) -> tuple[bool, int]:
        area, to_go = _tour(view, offer)
        return area in view.hands[seat].plans, to_go

    return min(offers, key=cost)


def label(view: View, offer: Offer) -> str:
    if isinstance(offer, Choose) and offer.reserve:
        return f"Reserve for {narration.card_name(offer.area)}"
    name = narration.card_name(card_of(view, offer))
    return f"Take {name}" if isinstance(offer, Choose) else f"Swap for {name}"


def draw_offers(
    canvas: Canvas, view: View, seat: int, offers: Sequence[Offer], play: Callable[[Offer], object]
) -> None:
    """A ticket in the middle of each world on offer. The other worlds are dimmed."""
    for area in AREAS:
        here = [offer for offer in offers if _tour(view, offer)[0] == area]
        world = layout.WORLDS[area]
        if not here:
            canvas.plate(world.inset(2), Finish(SHADE, 22), alpha=0.55)
            continue
        tickets = Box.around(world.centre, 420, 144 * len(here) - 20).rows(len(here), 20)
        for offer, box in zip(here, tickets, strict=True):
            pointed = canvas.target(Target(offer, box, partial(play, offer), radius=18))
            _draw_ticket(canvas, view, seat, offer, box, pointed)


def _draw_ticket(
    canvas: Canvas, view: View, seat: int, offer: Offer, box: Box, pointed: bool
) -> None:
    area, to_go = _tour(view, offer)
    owned = area in view.hands[seat].plans
    canvas.cover(box)
    canvas.plate(box, Finish(mix(WHITE, MUSTARD, 0.25) if pointed else CREAM, 18))
    canvas.glow(box, 18, strong=pointed)
    card = Box.around((box.x + 50, box.centre[1]), *layout.SMALL_CARD)
    canvas.picture(art(f"travel_{card_of(view, offer)}"), card)
    words = Box(box.x + 100, box.y + 10, box.w - 112, 42)
    if isinstance(offer, Swap):
        widgets.emblem(canvas, offer.seat, (card.right - 8, card.bottom - 12), 36)
    canvas.text(
        label(view, offer), words, Style(32, NAVY if owned else THEME.accent, SPACE_AGE, "left")
    )
    if not owned:
        plan = Box.around((box.right - 54, box.bottom - 41), 76, 57)
        faces.draw_face(canvas, faces.plan(area, (plan.w, plan.h)), plan)
    prize = "Wins a Score Card" if owned else f"Wins Plan {PLAN_LETTERS[area]}"
    canvas.text(prize, words._replace(y=box.y + 52, h=32), Style(26, NAVY, BOLD, "left"))
    distance = f"{to_go} {'space' if to_go == 1 else 'spaces'} to go"
    canvas.text(distance, words._replace(y=box.y + 84, h=30), Style(23, NAVY, TEXT, "left"))
