"""What follows from a move, rule by rule."""

from typing import assert_never

from game.engine.chance import Chance
from game.engine.rules import Event, clockwise_from
from game.tom_swift import cards, events
from game.tom_swift.board import RESERVE, START, Area, Loop, TravelCard
from game.tom_swift.gun import CALM, WOBBLES, Outcome, Shot, deal_for
from game.tom_swift.gun.flight import fire_in_play
from game.tom_swift.scoring import draw_score_card, pay_for_shot
from game.tom_swift.setup import Setup
from game.tom_swift.state import Phase, State

Next = Phase | None
"""The same player's next decision, or None when the turn is over."""


def throw_dice(setup: Setup, chance: Chance) -> events.Dice:
    return chance.roll(setup.numbers.die_sides), chance.roll(setup.numbers.die_sides)


class Turn:
    """Plays one move on a state of its own, and notes what the table sees."""

    def __init__(self, state: State, chance: Chance) -> None:
        self.state = state
        self.chance = chance
        self.events: list[Event] = []
        self.tell = self.events.append

    @property
    def seat(self) -> int:
        return self.state.seat

    @property
    def piece(self) -> TravelCard:
        """The Travel Card in hand, and so the piece to move (P2)."""
        card = self.state.hand.travel_card
        assert card is not None
        return card

    @property
    def area(self) -> Area:
        area = self.state.area_of(self.piece)
        assert area is not None
        return area

    @property
    def loop(self) -> Loop:
        return self.state.setup.board[self.area]

    @property
    def place(self) -> int:
        return self.state.places[self.piece]

    # Passing the turn

    def begin(self) -> Phase:
        state, hand = self.state, self.state.hand
        self.tell(events.TurnBegan(self.seat, state.round))
        if state.has_enough_plans(hand) and not hand.assembled:
            hand.assembled = True
            self.tell(events.BlueprintAssembled(self.seat))
        if hand.assembled or state.last_shots:
            return self.go_to_the_gun()
        if hand.travel_card:
            return "roll"
        return "draw" if state.round == 1 else "choose"

    def pass_on(self) -> Phase:
        state = self.state
        if state.last_shots and state.turn % len(state.hands) == 0:
            return self.count_up()
        state.turn += 1
        while state.hand.delayed and not state.last_shots:
            state.hand.delayed = False
            self.tell(events.TurnMissed(self.seat))
            state.turn += 1
        if state.last_shots and self.seat == state.opener:
            for hand in state.hands:
                hand.delayed = False
            self.tell(events.LastShotsCalled())
        return self.begin()

    def count_up(self) -> Phase:
        state = self.state
        state.phase = "over"
        secrets = tuple(hand.secrets for hand in state.hands)
        self.tell(events.GameEnded(state.finisher, secrets, state.winners))
        return state.phase

    # Travel Cards

    def draw_travel_card(self) -> Next:
        card = self.chance.choice(self.state.free_areas)
        self.state.hand.travel_card = card
        self.tell(events.TravelCardDrawn(self.seat, card))
        return "roll"

    def deal_travel_cards(self) -> None:
        for hand in self.state.hands:
            hand.travel_card = self.chance.choice(self.state.free_areas)

    def choose_travel_card(self, area: Area, reserve: bool) -> Next:
        hand = self.state.hand
        hand.travel_card = RESERVE if reserve else area
        self.tell(events.TravelCardChosen(self.seat, self.piece, area, area not in hand.plans))
        if reserve:
            self.state.green_area = area
            self.tell(events.GreenPieceEntered(area))
        return "roll"

    def hand_in_travel_card(self) -> None:
        card = self.piece
        self.state.hand.travel_card = None
        self.tell(events.TravelCardHandedIn(self.seat, card))
        self.recall_green_piece()

    def swap_for(self, wanted: TravelCard) -> None:
        """Swap with the card's holder, or with the board. No piece moves (P8)."""
        given, other = self.piece, self.state.holder(wanted)
        if other is not None:
            self.state.hands[other].travel_card = given
        self.state.hand.travel_card = wanted
        self.tell(events.TravelCardsSwapped(self.seat, other, given, wanted))
        self.recall_green_piece()

    def recall_green_piece(self) -> None:
        """The green piece goes home once the Reserve card is back on the board (R1)."""
        state = self.state
        if state.green_area and state.holder(RESERVE) is None:
            self.tell(events.GreenPieceWentHome(state.green_area, state.places[RESERVE]))
            state.green_area = None
            state.places[RESERVE] = START

    def send_to(self, area: Area) -> None:
        if area == self.area:
            self.tell(events.AlreadyThere(self.seat, area))
        else:
            self.tell(events.Sent(self.seat, area))
            self.swap_for(area)

    def offer_swap(self) -> Next:
        match self.state.travelling_rivals:
            case []:
                self.tell(events.NobodyToSwapWith(self.seat))
            case [only_rival]:
                self.swap_places(only_rival)
            case _:
                return "swap"
        return None

    def swap_places(self, rival: int) -> None:
        wanted = self.state.hands[rival].travel_card
        assert wanted is not None
        self.swap_for(wanted)

    # Moving

    def roll(self) -> Next:
        self.state.dice = dice = throw_dice(self.state.setup, self.chance)
        self.tell(events.DiceRolled(self.seat, dice))
        if len(self.state.distances) > 1:
            return "go"
        return self.travel(sum(dice), by_card=False)

    def travel(self, spaces: int, by_card: bool = True) -> Next:
        """Move forward, or back if `spaces` is negative. Start stops both (P5, R5)."""
        origin, length = self.place, self.loop.length
        target = max(START, min(length, origin + spaces))
        step = 1 if spaces > 0 else -1
        path = tuple(place % length for place in range(origin + step, target + step, step))
        self.state.places[self.piece] = path[-1]
        self.tell(events.PieceMoved(self.seat, self.piece, self.area, origin, path, spaces < 0))
        if target == length:
            self.state.passed_a_gun = False
            self.complete_tour()
            return None
        if self.state.setup.visit and set(path) & set(self.loop.places_of("gun")):
            self.state.passed_a_gun = True
        return self.land(by_card)

    def land(self, by_card: bool) -> Next:
        space = self.loop.spaces[self.place]
        if space.kind == "gun":
            self.tell(events.GunReached(self.seat))
            return self.go_to_the_gun()
        if space.kind == "card" and not by_card:
            return self.obey(self.draw_swift_card().effect)
        if space.to:
            self.send_to(space.to)
        return None

    def complete_tour(self) -> None:
        state, area, plans = self.state, self.area, self.state.hand.plans
        if area in plans:
            self.tell(draw_score_card(state, self.seat, "tour"))
        else:
            plans[area] = state.plan_piles[area][0]
            state.plan_piles[area] = state.plan_piles[area][1:]
            self.tell(events.PlanTaken(self.seat, area, len(plans)))
        for _ in range(state.setup.tour_cards):
            self.tell(draw_score_card(state, self.seat, "bonus"))
        self.hand_in_travel_card()

    # Tom Swift Cards

    def draw_swift_card(self) -> cards.SwiftCard:
        state = self.state
        if not state.swift_deck:
            state.swift_deck, state.discards = tuple(self.chance.shuffled(state.discards)), ()
            self.tell(events.CardsReshuffled())
        card = state.swift_deck[0]
        state.swift_deck, state.discards = state.swift_deck[1:], (card, *state.discards)
        self.tell(events.CardDrawn(self.seat, card))
        return card

    def obey(self, effect: cards.Effect) -> Next:
        match effect:
            case cards.Forward(spaces):
                return self.travel(spaces)
            case cards.Back(spaces):
                return self.travel(-spaces)
            case cards.ToGun():
                return self.travel(self.loop.next_gun(self.place) - self.place)
            case cards.ToStart():
                return self.travel(self.loop.length)
            case cards.SwapPlaces():
                return self.offer_swap()
            case cards.RollAgain():
                self.tell(events.ExtraRollWon(self.seat))
                return "roll"
            case cards.SendTo(area):
                self.send_to(area)
            case cards.Award():
                self.tell(draw_score_card(self.state, self.seat, "card"))
            case cards.HelpingHand():
                self.help_those_behind()
            case cards.MissTurn():
                self.state.hand.delayed = True
                self.tell(events.Delayed(self.seat))
            case _:
                assert_never(effect)
        return None

    def help_those_behind(self) -> None:
        plans = [len(hand.plans) for hand in self.state.hands]
        if min(plans) == max(plans):
            self.tell(draw_score_card(self.state, self.late_starter(), "started_last"))
            return
        for seat in clockwise_from(self.seat, len(plans)):
            if plans[seat] == min(plans):
                self.tell(draw_score_card(self.state, seat, "fewest_plans"))

    def late_starter(self) -> int:
        """The last to start. If they drew the card, the one before, unless that is the opener."""
        *earlier, last = clockwise_from(self.state.opener, len(self.state.hands))
        shares = self.state.setup.revision >= 3 and last == self.seat and len(earlier) > 1
        return earlier[-1] if shares else last

    # The Polar Ray Gun

    def shoot_in_passing(self) -> Next:
        if not self.state.passed_a_gun:
            return None
        self.tell(events.GunReached(self.seat, in_passing=True))
        return self.go_to_the_gun()

    def go_to_the_gun(self) -> Phase:
        """The table leans a little, differently for each shot (R10)."""
        state, before = self.state, self.state.deal
        state.passed_a_gun = False
        state.deal, state.second_marble = deal_for(state.table, self.chance), False
        if state.deal != CALM or before != CALM:
            self.tell(events.Dealt(self.seat, state.deal))
        return "shoot"

    def shoot(self, shot: Shot) -> Next:
        state = self.state
        wobble = self.chance.below(WOBBLES)
        outcome = self.chance.observe(
            lambda: fire_in_play(state.table, shot, wobble, state.deal).outcome, Outcome
        )
        self.tell(events.ShotFired(self.seat, shot, wobble, state.deal, outcome, state.range_area))
        if not outcome.hole and state.setup.help(self.seat) == "junior" and not state.second_marble:
            state.second_marble = True
            self.tell(events.SecondMarbleGiven(self.seat))
            return "shoot"
        if outcome.hole:
            self.tell(pay_for_shot(state, state.setup.numbers.hole_points[outcome.hole]))
        if outcome.hole == "finish" and not state.last_shots:
            if state.has_enough_plans(state.hand):
                state.finisher = self.seat
                return self.count_up()
            self.tell(events.FinishedTooSoon(self.seat))
        return None
