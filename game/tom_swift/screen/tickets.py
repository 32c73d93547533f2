"""A person's choice of Travel Card, as a ticket in the middle of each world on offer."""

from collections.abc import Sequence

from game.engine.language import tr, trn
from game.tom_swift import glossary
from game.tom_swift.board import PLAN_LETTERS, RESERVE, Area, TravelCard
from game.tom_swift.moves import Choose, Swap
from game.tom_swift.screen import faces, layout
from game.tom_swift.screen.art import THEME, art
from game.tom_swift.view import View
from game.ui import widgets
from game.ui.board import Layer, Sprite
from game.ui.canvas import Canvas, Face
from game.ui.geometry import Box
from game.ui.plates import Finish
from game.ui.text import Style
from game.ui.theme import BOLD, CREAM, MUSTARD, NAVY, SPACE_AGE, TEXT, WHITE, mix

Choice = Choose | Swap

_LINE = 32


class Ticket(Face, frozen=True):
    label: str
    card: TravelCard
    """What the player would come away with."""
    area: Area
    to_go: int
    owned: bool
    """Whether the player has this area's plan already."""
    rival: int | None
    bonus: int
    """Score Cards that the tour pays on top."""
    pointed: bool = False

    @property
    def prizes(self) -> list[str]:
        if self.owned:
            return [trn("Wins {n} Score Card", "Wins {n} Score Cards", 1 + self.bonus)]
        plan = tr("Wins Plan {letter}", letter=PLAN_LETTERS[self.area])
        on_top = trn("and {n} Score Card", "and {n} Score Cards", self.bonus)
        return [plan, on_top] if self.bonus else [plan]

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.plate(box, Finish(mix(WHITE, MUSTARD, 0.25) if self.pointed else CREAM, 18))
        card = Box.around((50, box.centre[1]), *layout.SMALL_CARD)
        canvas.picture(art(f"travel_{self.card}"), card)
        if self.rival is not None:
            widgets.emblem(canvas, self.rival, (card.right - 8, card.bottom - 12), 36)
        words = Box(100, 10, box.w - 112, 42)
        heading = Style(32, NAVY if self.owned else THEME.accent, SPACE_AGE, "left")
        canvas.text(self.label, words, heading)
        if not self.owned:
            plan = Box.around((box.right - 54, box.bottom - 41), 76, 57)
            canvas.face(faces.Plan(self.area), plan)
        for number, prize in enumerate(self.prizes):
            line = words._replace(y=52 + _LINE * number, h=_LINE)
            canvas.text(prize, line, Style(26, NAVY, BOLD, "left"))
        distance = trn("{n} space to go", "{n} spaces to go", self.to_go)
        canvas.text(distance, words._replace(y=box.h - 40, h=30), Style(23, NAVY, TEXT, "left"))


def ticket(view: View, choice: Choice) -> Ticket:
    if isinstance(choice, Swap):
        card, rival = view.hands[choice.seat].travel_card, choice.seat
        assert card is not None
        area = view.pieces[card].area
        label = tr("Swap for {card}", card=glossary.card_name(card))
    else:
        card, area, rival = RESERVE if choice.reserve else choice.area, choice.area, None
        name = glossary.card_name(area)
        label = (
            tr("Reserve for {area}", area=name) if choice.reserve else tr("Take {area}", area=name)
        )
    assert area is not None
    to_go = view.setup.board[area].length - view.pieces[card].place
    owned = area in view.hands[view.to_move or 0].plans
    return Ticket(label, card, area, to_go, owned, rival, view.setup.tour_cards)


def sprite(view: View, choice: Choice) -> Sprite:
    face = ticket(view, choice)
    tall = 92 + _LINE * len(face.prizes)
    return Sprite(
        choice,
        face,
        (470, tall),
        layer=Layer.VEIL,
        on=("world", face.area),
        fan=(0, tall + 20),
        name=face.label,
        radius=18,
        covers=True,
    )


def nearest_plan(view: View, choices: Sequence[Choice]) -> Choice:
    """The plain choice, for the bar's button: the shortest way to a plan that is lacking."""
    return min(choices, key=lambda choice: ((t := ticket(view, choice)).owned, t.to_go))
