"""Each event of a match, acted out on the table."""

from msgspec.structs import replace

from game.engine.rules import Event
from game.tom_swift import events, narration
from game.tom_swift.board import AREAS, RESERVE, START, Area
from game.tom_swift.screen import layout
from game.tom_swift.screen.card_show import CardShow
from game.tom_swift.screen.faces import art
from game.tom_swift.screen.motions import carry, tumble
from game.tom_swift.screen.presenter import Presenter
from game.tom_swift.screen.tableau import Caption
from game.tom_swift.state import Phase
from game.ui.animation import Script, Together
from game.ui.board import Sprite, glide, pop

_ROLL_OFF_HEADLINE = (960, 360)


class Show(Presenter):
    def act_out(self, event: Event, next_phase: Phase) -> Script:
        table, cards = self.table, CardShow(self.table, self.sound, self.seats)
        match event:
            case events.OpeningRolled(seat, dice):
                yield from self.roll_to_open(seat, dice)
            case events.OpenerFound(seat):
                table.turn = seat
                words = f"{self.seats[seat].name} opens"
                table.captions.pop("headline", None)
                yield from self.say(words, _ROLL_OFF_HEADLINE, "chime", 1.6, 48)
                self.clear_roll_off()
            case events.TurnBegan(seat, number):
                yield from self.begin_turn(seat, number, next_phase)
            case events.TurnMissed(seat):
                table.turn = seat
                table.clear_dice()
                yield from self.say("Misses this turn", self.over_panel(seat), "setback")
                table.hands[seat] = replace(table.hands[seat], delayed=False)
            case events.TravelCardDrawn(seat, card):
                yield from cards.draw_travel_card(seat, card)
            case events.TravelCardChosen(seat, card):
                table.hand_to(seat, card)
                yield from cards.deliver("card", card)
            case events.TravelCardHandedIn(seat, card):
                table.hand_to(seat, None)
                yield from cards.deliver("card", card)
            case events.TravelCardsSwapped(seat, other, gave, took):
                table.hand_to(seat, took)
                if other is not None:
                    table.hand_to(other, gave)
                table.clear_dice()
                yield from cards.deliver("swap", gave, took, seconds=0.8)
                words = "You move this piece now" if self.is_person else "Moves this piece now"
                yield from self.say(words, self.by_piece, "token", 1.2)
            case events.GreenPieceEntered(area):
                yield from self.fly_green_piece(area)
            case events.GreenPieceWentHome():
                yield from self.fly_green_piece(None)
            case events.DiceRolled(dice=dice):
                yield from self.roll(dice)
            case events.PieceMoved():
                yield from self.move_piece(event)
            case events.CardsReshuffled():
                yield from cards.reshuffle()
            case events.CardDrawn(card=swift_card):
                yield from cards.read_out(swift_card)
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
                yield from cards.take_plan(seat, area)
            case events.ScoreCardDrawn(seat, credit=credit):
                words = f"{credit} in credit" if credit else "A secret Score Card"
                yield from cards.pay(seat, 0 if credit else 1, words)
            case events.ShotPaid(seat, points, count):
                yield from cards.pay(seat, count, f"+{points}" if count else f"{points} in credit")
            case events.BlueprintAssembled(seat):
                yield from cards.assemble(seat)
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

    # Turns and dice

    def roll_to_open(self, seat: int, dice: events.Dice) -> Script:
        table = self.table
        table.turn, table.dimmed = None, True
        for area in AREAS:
            table.rest_card(area)
        table.captions["headline"] = Caption("The highest roll opens", _ROLL_OFF_HEADLINE, 48)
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

    def begin_turn(self, seat: int, number: int, next_phase: Phase) -> Script:
        table = self.table
        table.turn, table.round = seat, number
        table.clear_dice()
        self.sound.play("turn", 1 if self.is_person else 0.4)
        if next_phase == "draw":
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
        elif next_phase == "shoot":
            yield from self.say("To the gun!", self.over_panel(seat), "token", 0.9, 32)
        elif next_phase == "roll":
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
