"""Each event of a match, acted out on the table."""

from collections.abc import Hashable, Sequence

from msgspec.structs import replace

from game.engine.rules import Event
from game.engine.seats import Seat
from game.tom_swift import cards, events, narration
from game.tom_swift.board import AREAS, RESERVE, START, Area, TravelCard
from game.tom_swift.screen import faces, layout
from game.tom_swift.screen.faces import art
from game.tom_swift.screen.motions import carry, tumble
from game.tom_swift.screen.tableau import Caption, Tableau
from game.tom_swift.state import Phase
from game.ui.animation import Script, Together, after
from game.ui.board import Face, Sprite, fade, flip, glide, pop
from game.ui.geometry import Box, Point, Size
from game.ui.sound import Sounds

DYNASPHERE = Box.around(layout.CENTRE, 800, 600)
_HEADLINE: Point = (960, 70)
_LETTERS_A_SECOND = 38
_BRISK = 0.65
"""A computer's pauses, as a share of a person's."""


class Show:
    def __init__(
        self, table: Tableau, sound: Sounds, seats: Sequence[Seat], next_phase: Phase
    ) -> None:
        self.table = table
        self.sound = sound
        self.seats = seats
        self.next_phase = next_phase

    def act_out(self, event: Event) -> Script:
        table = self.table
        match event:
            case events.OpeningRolled(seat, dice):
                yield from self.roll_to_open(seat, dice)
            case events.OpenerFound(seat):
                table.turn = seat
                yield from self.say(
                    f"{self.seats[seat].name} opens", layout.CENTRE, "chime", 1.3, 48
                )
                self.clear_roll_off()
            case events.TurnBegan(seat, number):
                yield from self.begin_turn(seat, number)
            case events.TurnMissed(seat):
                table.turn = seat
                table.clear_dice()
                yield from self.say("Misses this turn", self.over_panel(seat), "setback")
                table.hands[seat] = replace(table.hands[seat], delayed=False)
            case events.TravelCardDrawn(seat, card):
                yield from self.draw_travel_card(seat, card)
            case events.TravelCardChosen(seat, card):
                table.hand_to(seat, card)
                yield from self.deliver("card", card)
            case events.TravelCardHandedIn(seat, card):
                table.hand_to(seat, None)
                yield from self.deliver("card", card)
            case events.TravelCardsSwapped(seat, other, gave, took):
                table.hand_to(seat, took)
                if other is not None:
                    table.hand_to(other, gave)
                table.clear_dice()
                yield from self.deliver("swap", gave, took, seconds=0.8)
                yield from self.say(
                    "Swapped: you move this piece now"
                    if self.is_person
                    else "Swapped to this piece",
                    self.by_piece,
                    "token",
                    1.2,
                )
            case events.GreenPieceEntered(area):
                yield from self.fly_green_piece(area)
            case events.GreenPieceWentHome():
                yield from self.fly_green_piece(None)
            case events.DiceRolled(dice=dice):
                yield from self.roll(dice)
            case events.PieceMoved():
                yield from self.move_piece(event)
            case events.CardsReshuffled():
                yield from self.reshuffle()
            case events.CardDrawn(card=swift_card):
                yield from self.read_out(swift_card)
            case events.Sent(area=area):
                yield from self.say(f"Off to {narration.card_name(area)}!", self.by_piece, "whoosh")
            case events.AlreadyThere():
                yield from self.say("Already there", self.by_piece, "token")
            case events.NobodyToSwapWith():
                yield from self.say("Nobody to swap with", self.by_piece, "nope")
            case events.ExtraRollWon():
                yield from self.say("Roll again!", self.by_piece, "chime", 0.6)
            case events.Delayed(seat):
                table.hands[seat] = replace(table.hands[seat], delayed=True)
                yield from self.say("Held up for a turn", self.over_panel(seat), "setback")
            case events.PlanTaken(seat, area):
                yield from self.take_plan(seat, area)
            case events.ScoreCardDrawn(seat, credit=credit):
                words = f"{credit} in credit" if credit else "A secret Score Card"
                yield from self.pay(seat, 0 if credit else 1, words)
            case events.ShotPaid(seat, points, count):
                yield from self.pay(seat, count, f"+{points}" if count else f"{points} in credit")
            case events.BlueprintAssembled(seat):
                yield from self.assemble(seat)
            case events.GunReached():
                yield from self.say("Ray Gun: one shot!", self.by_piece, "chime", 0.8)
            case events.FinishedTooSoon():
                words = "It takes all four plans to finish, so play goes on"
                yield from self.say(words, layout.CENTRE, "token", 1.8, 36)
            case events.LastShotsCalled():
                yield from self.say(
                    "Time is up: one last shot each!", layout.CENTRE, "whistle", 2.4, 48
                )
            case events.GameEnded(finisher):
                words = "That was the last shot" if finisher is None else "The Finish!"
                yield from self.say(
                    f"{words}\nNow to count the cards", layout.CENTRE, "chime", 2, 48
                )

    @property
    def is_person(self) -> bool:
        return self.table.turn is not None and not self.seats[self.table.turn].computer

    def pause(self, seconds: float) -> float:
        return seconds if self.is_person else seconds * _BRISK

    @property
    def by_piece(self) -> Point:
        if self.table.moving is None:
            return layout.CENTRE
        x, y = self.table.piece_spot(self.table.moving)
        return x, y - 84 if y > 130 else y + 84

    def over_panel(self, seat: int) -> Point:
        panel = self.table.panel(seat)
        return panel.centre[0], panel.y - 40

    def say(
        self, words: str, at: Point, sound: str, seconds: float = 1.1, size: float = 28
    ) -> Script:
        self.sound.play(sound)
        self.table.captions["said"] = Caption(words, at, size)
        yield self.pause(seconds)
        del self.table.captions["said"]

    # Turns and dice

    def roll_to_open(self, seat: int, dice: events.Dice) -> Script:
        table = self.table
        table.turn, table.dimmed = None, True
        for area in AREAS:
            table.rest_card(area)
        table.captions["headline"] = Caption("The highest roll opens", (960, 300), 48)
        table.captions.pop(seat, None)
        x, y = self.over_panel(seat)
        pair = [
            table.aloft.put(("die", seat, n), Sprite(None, (x - 58 + 116 * n, y - 120), (110, 110)))
            for n in range(2)
        ]
        self.sound.play("dice")
        yield tumble(pair, dice)
        table.captions[seat] = Caption(str(sum(dice)), (x, y - 8), 40)
        yield 0.35

    def clear_roll_off(self) -> None:
        self.table.dimmed = False
        self.table.captions.clear()
        for seat in range(len(self.seats)):
            for number in range(2):
                self.table.aloft.remove(("die", seat, number))

    def begin_turn(self, seat: int, number: int) -> Script:
        table = self.table
        table.turn, table.round = seat, number
        table.clear_dice()
        self.sound.play("turn", 1 if self.is_person else 0.4)
        if self.next_phase == "draw":
            self.sound.play("shuffle")
            table.dimmed = True
            for card in table.fan():
                table.pick_up(card).art = art("travel_back")
            yield Together(
                *(
                    carry(table.aloft[card], spot, layout.SHOWN_CARD, 0.35)
                    for card, spot in table.fan().items()
                )
            )
        elif self.next_phase == "shoot":
            yield from self.say("To the gun!", self.over_panel(seat), "token", 0.9, 32)
        elif self.next_phase == "roll":
            table.offer_dice()
            yield Together(
                *(pop(table.board[key], 0.2) for key in ("dice", ("die", 0), ("die", 1)))
            )

    def roll(self, dice: events.Dice) -> Script:
        table = self.table
        table.pips = dice
        self.sound.play("dice")
        yield tumble([table.board["die", 0], table.board["die", 1]], dice)
        yield self.pause(0.35)

    # Pieces

    def move_piece(self, moved: events.PieceMoved) -> Script:
        table, card = self.table, moved.piece
        sprite = table.board["piece", card]
        sprite.depth = 4
        if moved.backward:
            self.sound.play("setback")
        for place in moved.path:
            table.pieces[card] = replace(table.pieces[card], place=place)
            table.face_forward(card)
            yield glide(
                sprite, table.piece_spot(card), 0.17 if self.is_person else 0.125, height=22
            )
            self.sound.play("hop")
        sprite.depth = 1
        table.rest_pieces()
        name = table.loops[moved.area].spaces[moved.path[-1]].name
        round_trip = moved.path[-1] == START and not moved.backward
        yield from self.say("Tour complete!" if round_trip else name, self.by_piece, "land", 0.75)

    def fly_green_piece(self, area: Area | None) -> Script:
        table = self.table
        table.pieces[RESERVE] = replace(table.pieces[RESERVE], area=area, place=START)
        self.sound.play("whoosh")
        yield glide(table.board["piece", RESERVE], table.piece_spot(RESERVE), 0.7, height=90)
        table.rest_pieces()
        self.sound.play("land")

    # Cards

    def deliver(self, sound: str, *travel_cards: TravelCard, seconds: float = 0.5) -> Script:
        """Fly Travel Cards to wherever they now belong."""
        table = self.table
        self.sound.play(sound)
        yield Together(
            *(
                carry(table.pick_up(card), table.card_spot(card), layout.SMALL_CARD, seconds, 70)
                for card in travel_cards
            )
        )
        for card in travel_cards:
            table.rest_card(card)

    def draw_travel_card(self, seat: int, card: Area) -> Script:
        table = self.table
        offered, drawn = table.fan(), table.aloft[card]
        # All the backs are alike, so the card drawn can be the one that was reached for.
        reached_for = table.aloft[table.reached_for or card]
        drawn.at, reached_for.at = reached_for.at, drawn.at
        self.sound.play("flip")
        yield from flip(drawn, art(f"travel_{card}"))
        below = (drawn.at[0], drawn.at[1] + 160)
        yield from self.say(narration.card_name(card), below, "token", 1, 36)
        table.hand_to(seat, card)
        table.dimmed = False
        for other in offered:
            table.aloft[other].art = art(f"travel_{other}")
        yield from self.deliver("card", *offered)

    def reshuffle(self) -> Script:
        table = self.table
        table.swift_cards_left, table.discards = len(table.discards), ()
        self.sound.play("shuffle")
        backs = [
            self.lift(("spent", n), art("swift_back"), layout.DISCARDS, layout.DECK_CARD)
            for n in range(5)
        ]
        yield Together(
            *(
                after(n * 0.1, glide(back, layout.SWIFT_DECK, height=40))
                for n, back in enumerate(backs)
            )
        )
        for number in range(len(backs)):
            table.aloft.remove(("spent", number))

    def lift(self, key: Hashable, picture: str | Face, at: Point, size: Size) -> Sprite:
        return self.table.aloft.put(key, Sprite(picture, at, size, 2))

    def read_out(self, card: cards.SwiftCard) -> Script:
        table = self.table
        table.swift_cards_left -= 1
        table.dimmed = True
        sprite = self.lift("story", art("swift_back"), layout.SWIFT_DECK, layout.DECK_CARD)
        self.sound.play("card")
        yield from carry(sprite, layout.CENTRE, layout.STORY_CARD, 0.3)
        self.sound.play("flip")
        yield from flip(sprite, faces.swift_card(card), 0.26)
        yield self.pause(1.8 + len(card.title + card.text) / _LETTERS_A_SECOND)
        table.dimmed = False
        yield from carry(sprite, layout.DISCARDS, layout.DECK_CARD, 0.25)
        table.aloft.remove("story")
        table.discards = (card, *table.discards)

    def pay(self, seat: int, count: int, words: str) -> Script:
        table = self.table

        def deal(number: int) -> Script:
            table.score_cards_left -= 1
            back = self.lift(
                ("paid", number), art("score_back"), layout.SCORE_DECK, layout.DECK_CARD
            )
            self.sound.play("card")
            yield from carry(back, layout.held_scores(table.panel(seat)), (29, 40), 0.55, 60)
            table.aloft.remove(("paid", number))
            hand = table.hands[seat]
            table.hands[seat] = replace(hand, score_cards=hand.score_cards + 1)

        yield Together(*(after(number * 0.15, deal(number)) for number in range(count)))
        yield from self.say(words, self.over_panel(seat), "token", 0.9, 32)

    # Plans

    def take_plan(self, seat: int, area: Area) -> Script:
        table = self.table
        table.plans_left[area] -= 1
        table.dimmed = True
        sprite = self.lift(
            "plan", faces.plan(area, layout.SHOWN_PLAN), layout.PLAN_PILES[area], layout.SMALL_PLAN
        )
        self.sound.play("card")
        yield from carry(sprite, layout.CENTRE, layout.SHOWN_PLAN, 0.4)
        yield from self.say(narration.plan_name(table.loops, area), (960, 640), "plan", 1.8, 40)
        table.dimmed = False
        yield from carry(
            sprite, layout.held_plan(table.panel(seat), area).centre, layout.PANEL_PLAN, 0.45
        )
        table.aloft.remove("plan")
        table.hands[seat] = replace(table.hands[seat], plans=(*table.hands[seat].plans, area))
        self.sound.play("token")

    def assemble(self, seat: int) -> Script:
        table = self.table
        table.dimmed = True
        table.captions["headline"] = Caption(
            f"{self.seats[seat].name} has all four plans", _HEADLINE, 40
        )
        for area in AREAS:
            held = layout.held_plan(table.panel(seat), area)
            part = self.lift(("part", area), art(f"plan_{area}"), held.centre, layout.PANEL_PLAN)
            self.sound.play("card")
            yield from carry(
                part,
                layout.quarter(area, layout.CENTRE, layout.SHOWN_PLAN).centre,
                layout.SHOWN_PLAN,
                0.45,
            )
            self.sound.play("token")
        self.sound.play("plan")
        yield 0.9
        built = table.aloft.put(
            "built", Sprite(art("dynasphere"), layout.CENTRE, DYNASPHERE[2:], 4, alpha=0)
        )
        yield fade(built, 1, 0.6)
        yield from self.say("The Polar Ray Dynasphere!", (960, 790), "fanfare", 2.4, 44)
        for key in ("built", *(("part", area) for area in AREAS)):
            table.aloft.remove(key)
        table.dimmed = False
        table.captions.clear()
