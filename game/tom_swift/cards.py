"""The Tom Swift Cards, the Score Cards and the Plan Cards."""

from typing import Annotated

from msgspec import Meta, Struct

from game.engine.files import check_words
from game.engine.language import tr
from game.engine.rules import Text
from game.tom_swift.board import AREAS, TEXT_LIMIT, Area

PLANS_PER_AREA = 4
"""One for each player at a full table."""
TITLE_LIMIT = 28
DECK_LIMIT = 200

Points = Annotated[int, Meta(ge=1, le=1000)]
Distance = Annotated[int, Meta(ge=1, le=1000)]


class _Effect(Struct, frozen=True, forbid_unknown_fields=True, tag_field="kind"):
    pass


class Forward(_Effect, frozen=True, tag="forward"):
    spaces: Distance


class Back(_Effect, frozen=True, tag="back"):
    spaces: Distance


class ToGun(_Effect, frozen=True, tag="to_gun"):
    """Go to the next Ray Gun, or back to the last if none lies ahead."""


class ToStart(_Effect, frozen=True, tag="to_start"):
    """Go forward to Start, completing the tour."""


class SendTo(_Effect, frozen=True, tag="send"):
    area: Area


class SwapPlaces(_Effect, frozen=True, tag="swap"):
    """Swap Travel Cards with a player of your choice."""


class Award(_Effect, frozen=True, tag="award"):
    """Take the top Score Card."""


class HelpingHand(_Effect, frozen=True, tag="helping_hand"):
    """Those with the fewest plans take a Score Card each; if all are level, a late starter.

    Three of these in the deck are what cancels the opener's head start.
    """


class RollAgain(_Effect, frozen=True, tag="roll_again"):
    pass


class MissTurn(_Effect, frozen=True, tag="miss_turn"):
    pass


Effect = (
    Forward
    | Back
    | ToGun
    | ToStart
    | SendTo
    | SwapPlaces
    | Award
    | HelpingHand
    | RollAgain
    | MissTurn
)


class SwiftCard(Struct, frozen=True, forbid_unknown_fields=True):
    """A Tom Swift Card. Its instruction is worded from its effect, by `narration`."""

    title: Text
    text: Text
    effect: Effect


class Decks(Struct, frozen=True, forbid_unknown_fields=True):
    score_cards: Annotated[tuple[Points, ...], Meta(min_length=1, max_length=1000)]
    plan_scores: dict[Area, tuple[Points, ...]]
    swift_cards: Annotated[tuple[SwiftCard, ...], Meta(min_length=1, max_length=1000)]

    def __post_init__(self) -> None:
        for area in AREAS:
            if (count := len(self.plan_scores.get(area, ()))) != PLANS_PER_AREA:
                raise ValueError(
                    tr(
                        "{area} needs {needed} plan scores, not {count}",
                        area=area,
                        needed=PLANS_PER_AREA,
                        count=count,
                    )
                )


def check_decks(decks: Decks) -> None:
    """The limits for new decks."""
    if max(len(decks.score_cards), len(decks.swift_cards)) > DECK_LIMIT:
        raise ValueError(tr("a deck has at most {most} cards", most=DECK_LIMIT))
    if all(isinstance(card.effect, Back | ToGun) for card in decks.swift_cards):
        raise ValueError(tr("every card can send a piece back, so a tour might never end"))
    for card in decks.swift_cards:
        check_words(card.title, TITLE_LIMIT)
        check_words(card.text, TEXT_LIMIT)
