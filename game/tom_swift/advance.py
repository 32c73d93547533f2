"""The table's view after each event, so that a screen needs no state of its own."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from game.engine.rules import Event
from game.tom_swift import events
from game.tom_swift.board import RESERVE, START, TravelCard
from game.tom_swift.view import View


def advance(view: View, event: Event) -> View:
    view = replace(view, phase=None)
    match event:
        case events.OpeningRolled(seat, dice):
            return replace(view, to_move=None, opening_rolls=view.opening_rolls | {seat: dice})
        case events.OpenerFound(seat):
            return replace(view, to_move=seat)
        case events.TurnBegan(seat, number):
            return replace(view, to_move=seat, round=number, dice_out=False, opening_rolls={})
        case events.TurnMissed(seat):
            return _hand(replace(view, to_move=seat, dice_out=False), seat, delayed=False)
        case events.TravelCardDrawn(seat, card) | events.TravelCardChosen(seat, card):
            return _holding(view, {seat: card})
        case events.TravelCardHandedIn(seat):
            return _holding(replace(view, dice_out=False), {seat: None})
        case events.TravelCardsSwapped(seat, other, gave, took):
            cards = {seat: took} if other is None else {seat: took, other: gave}
            return _holding(replace(view, dice_out=False), cards)
        case events.GreenPieceEntered(area):
            return _piece(view, RESERVE, area=area)
        case events.GreenPieceWentHome():
            return _piece(view, RESERVE, area=None, place=START)
        case events.DiceRolled(dice=dice):
            return replace(view, dice=dice, dice_out=True)
        case events.PieceMoved(piece=piece, path=path):
            return _piece(view, piece, place=path[-1])
        case events.CardsReshuffled():
            return replace(view, swift_cards_left=len(view.discards), discards=())
        case events.CardDrawn(card=drawn):
            left = view.swift_cards_left - 1
            return replace(view, swift_cards_left=left, discards=(drawn, *view.discards))
        case events.Delayed(seat):
            return _hand(view, seat, delayed=True)
        case events.PlanTaken(seat, area):
            view = replace(view, plans_left=view.plans_left | {area: view.plans_left[area] - 1})
            return _hand(view, seat, plans=(*view.hands[seat].plans, area))
        case events.ScoreCardDrawn(seat, credit=0):
            view = _hand(view, seat, unseen_cards=view.hands[seat].unseen_cards + 1)
            return _paid(view, seat, points=0, cards=1)
        case events.ScoreCardDrawn(seat, credit=credit):
            return _paid(view, seat, credit, cards=0)
        case events.ShotPaid(seat, points, count):
            return _paid(view, seat, points, count)
        case events.Dealt(deal=deal):
            return replace(view, deal=deal)
        case events.BlueprintAssembled(seat):
            return _hand(view, seat, assembled=True)
        case events.LastShotsCalled():
            hands = tuple(replace(hand, delayed=False) for hand in view.hands)
            return replace(view, hands=hands, last_shots=True)
        case events.GameEnded(finisher, secrets, winners):
            pairs = zip(view.hands, secrets, strict=True)
            hands = tuple(replace(hand, secrets=faces) for hand, faces in pairs)
            return replace(view, to_move=None, hands=hands, finisher=finisher, winners=winners)
    return view


def _hand(view: View, seat: int, **changes: Any) -> View:
    changed = replace(view.hands[seat], **changes)
    return replace(view, hands=(*view.hands[:seat], changed, *view.hands[seat + 1 :]))


def _piece(view: View, card: TravelCard, **changes: Any) -> View:
    return replace(view, pieces=view.pieces | {card: replace(view.pieces[card], **changes)})


def _holding(view: View, cards: Mapping[int, TravelCard | None]) -> View:
    for seat, card in cards.items():
        view = _hand(view, seat, travel_card=card)
    holders = {hand.travel_card: seat for seat, hand in enumerate(view.hands)}
    pieces = {card: replace(piece, holder=holders.get(card)) for card, piece in view.pieces.items()}
    return replace(view, pieces=pieces)


def _paid(view: View, seat: int, points: int, cards: int) -> View:
    """Points that no card pays are written down as credit."""
    hand = view.hands[seat]
    return _hand(
        replace(view, score_cards_left=view.score_cards_left - cards),
        seat,
        score_cards=hand.score_cards + cards,
        winnings=hand.winnings + points,
        credit=hand.credit + (0 if cards else points),
    )
