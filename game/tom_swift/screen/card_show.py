"""Cards and plans being drawn, read out, paid and put together."""

from collections.abc import Hashable

from msgspec.structs import replace

from game.tom_swift import cards, narration
from game.tom_swift.board import AREAS, Area, TravelCard
from game.tom_swift.screen import faces, layout
from game.tom_swift.screen.faces import art
from game.tom_swift.screen.motions import carry
from game.tom_swift.screen.presenter import Presenter
from game.tom_swift.screen.tableau import Caption
from game.ui.animation import Script, Together, after
from game.ui.board import Face, Sprite, fade, flip, glide
from game.ui.geometry import Box, Point, Size

DYNASPHERE = Box.around(layout.CENTRE, 800, 600)
_HEADLINE: Point = (960, 70)
_LETTERS_A_SECOND = 38


class CardShow(Presenter):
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
