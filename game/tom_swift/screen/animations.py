"""Each event of a match, acted out on the board."""

from collections.abc import Hashable

from game.engine.language import tr
from game.engine.rules import Event
from game.tom_swift import cards, events, glossary
from game.tom_swift.board import AREAS, START, Area
from game.tom_swift.gun import Hole
from game.tom_swift.moves import Go
from game.tom_swift.screen import faces, layout, panels
from game.tom_swift.screen.art import art
from game.tom_swift.screen.sprites import BoardSprites
from game.tom_swift.view import View
from game.ui.animation import Hurried, Script, Together, Tween, after, arch, ease_out, linear
from game.ui.board import Layer, Sprite
from game.ui.geometry import Box, Point
from game.ui.presenter import Presenter

_TUMBLING_FACES = (3, 6, 2, 5, 1, 4)
_LETTERS_A_SECOND = 38
_COMPUTERS_PACE = 1.85
"""How much faster than a person's a computer's dice, piece and cards move."""
_GLANCE = 2.0
"""Seconds, before that, to take in a computer's card. Its story can be read on the discards."""
_FOR_THE_WHOLE_TABLE = (
    events.OpeningRolled,
    events.OpenerFound,
    events.LastShotsCalled,
    events.GameEnded,
)


class Animations:
    def __init__(self, show: Presenter[View], sprites: BoardSprites) -> None:
        self._show, self._board, self._sound = show, show.board, show.sound
        self._tracks = sprites.tracks
        self.reached_for: Hashable = None
        """The face-down card that the player pressed."""

    def of(self, event: Event) -> Script:
        show = self._show
        # These open a turn, so they may come with the move of the player before.
        if isinstance(event, events.BlueprintAssembled | events.TurnMissed):
            hurry = not show.is_person(event.seat)
        elif isinstance(event, events.ShotFired):
            hurry = False
        else:
            hurry = show.brisk and not isinstance(event, _FOR_THE_WHOLE_TABLE)
        yield Hurried(self._acted(event), _COMPUTERS_PACE if hurry else 1)

    def _acted(self, event: Event) -> Script:
        show = self._show
        match event:
            case events.OpeningRolled(seat, pips):
                show.advance()
                self._board.remove(("opening total", seat))
                yield from self._tumble(("opening", seat), pips)
                show.advance()
                yield 0.35
            case events.OpenerFound():
                show.advance()
                self._sound.play("chime")
                yield 1.6
            case events.TurnBegan(seat):
                self._sound.play("turn", 1 if show.is_person(seat) else 0.4)
            case events.TurnMissed(seat):
                show.advance()
                yield from show.say(tr("Misses this turn"), self.over_panel(seat), "setback")
            case events.TravelCardDrawn(card=area):
                yield from self._turn_over_travel_card(area)
            case events.TravelCardChosen() | events.TravelCardHandedIn():
                self._sound.play("card")
                yield from show.settle(0.5, arc=70)
            case events.TravelCardsSwapped(seat):
                self._sound.play("swap")
                yield from show.settle(0.8, arc=70)
                mine = show.is_person(seat)
                words = tr("You move this piece now") if mine else tr("Moves this piece now")
                yield from self._remark(words, "token", 1.2)
            case events.GreenPieceEntered() | events.GreenPieceWentHome():
                self._sound.play("whoosh")
                yield from show.settle(0.7, arc=90)
                self._sound.play("land")
            case events.DiceRolled(dice=pips):
                show.advance()
                yield from self._tumble("dice", pips)
                yield 0.35
            case events.PieceMoved():
                yield from self._move_piece(event)
            case events.CardsReshuffled():
                yield from self._reshuffle()
            case events.CardDrawn(seat, card):
                yield from self._read_out(seat, card)
            case events.Sent(area=area):
                yield from self._remark(
                    tr("Off to {area}!", area=glossary.card_name(area)), "whoosh"
                )
            case events.AlreadyThere():
                yield from self._remark(tr("Already there"), "token")
            case events.NobodyToSwapWith():
                yield from self._remark(tr("Nobody to swap with"), "nope")
            case events.ExtraRollWon():
                yield from self._remark(tr("Roll again!"), "chime", 0.6)
            case events.Delayed(seat):
                show.advance()
                yield from show.say(tr("Held up for a turn"), self.over_panel(seat), "setback")
            case events.PlanTaken(seat, area):
                yield from self._take_plan(seat, area)
            case events.ScoreCardDrawn(seat, credit=0):
                yield from self._pay(seat, 1, tr("A secret Score Card"))
            case events.ScoreCardDrawn(seat, credit=points) | events.ShotPaid(seat, points, 0):
                yield from self._pay(seat, 0, tr("{points} in credit", points=points))
            case events.ShotPaid(seat, points, count):
                yield from self._pay(seat, count, f"+{points}")
            case events.ShotFired(seat, outcome=outcome):
                yield from self._report_shot(seat, outcome.hole)
            case events.BlueprintAssembled(seat):
                yield from self._assemble(seat)
            case events.GunReached():
                yield from self._remark(
                    tr("Ray Gun: one shot!"), "chime", 0.3 if show.brisk else 0.8
                )
            case events.FinishedTooSoon():
                words = tr("Not enough plans to finish yet, so play goes on")
                yield from show.say(words, layout.CENTRE, "token", 1.8, size=36)
            case events.LastShotsCalled():
                words = tr("Time is up: one last shot each!")
                yield from show.say(words, layout.CENTRE, "whistle", 2.4, size=48)
            case events.GameEnded(finisher):
                if finisher is None:
                    words = tr("That was the last shot\nNow to count the cards")
                else:
                    words = tr("The Finish!\nNow to count the cards")
                yield from show.say(words, layout.CENTRE, "chime", 2, size=48)

    def over_panel(self, seat: int) -> Point:
        return layout.over_panel(seat, len(self._show.view.hands))

    def _remark(self, words: str, sound: str, seconds: float = 1.1) -> Script:
        """A word beside the piece that is being moved."""
        piece = self._show.view.moving
        at = self._show.above(("piece", piece), 84) if piece else layout.CENTRE
        return self._show.say(words, at, sound, seconds)

    def _tumble(self, pair: Hashable, pips: events.Dice) -> Script:
        """Toss dice so that they spin, bounce twice and settle where they lay."""

        def toss(share: float) -> None:
            bounce, through = divmod(share**1.4 * 3, 1)
            for number, final in enumerate(pips):
                passing = _TUMBLING_FACES[(int(share * 11) + number * 3) % 6]
                self._board.change(
                    (pair, number),
                    face=art(f"die_{final if share > 0.72 else passing}"),
                    height=arch(through) * (58 + number * 14) / 3**bounce,
                    # In steps, so that every throw reuses the same few turned pictures.
                    turn=round((1 - ease_out(share)) * 45) * (12 if number else -12),
                )

        self._sound.play("dice")
        yield Tween(0.6, toss, linear)

    def _move_piece(self, moved: events.PieceMoved) -> Script:
        show = self._show
        self._set_aside_what_is_not_used(moved)
        if moved.backward:
            self._sound.play("setback")
        yield from self._board.hop(
            ("piece", moved.piece),
            self._tracks[moved.area],
            moved.path,
            0.135 if show.brisk else 0.17,
            height=22,
            landed=lambda _: self._sound.play("hop"),
        )
        show.advance(0.12)
        space = show.view.setup.board[moved.area].spaces[moved.path[-1]]
        round_trip = moved.path[-1] == START and not moved.backward
        if show.brisk:
            self._sound.play("land")
            yield 0.2
        else:
            words = tr("Tour complete!") if round_trip else tr(space.name)
            yield from self._remark(words, "land", 0.75)

    def _set_aside_what_is_not_used(self, moved: events.PieceMoved) -> None:
        """After a choice of die, the signposts go, or else the die that was not chosen fades."""
        view, board = self._show.view, self._board
        if view.phase != "go" or view.dice is None:
            return
        for way in [name for name in board.sprites if isinstance(name, Go)]:
            board.remove(way, ("ring", way), ("number", way))
        enough = [die for die, pips in enumerate(view.dice) if pips >= len(moved.path)]
        if enough and "dice" in board.sprites:
            used = min(enough, key=view.dice.__getitem__)
            board.change(("dice", 1 - used), alpha=0.25)

    def _turn_over_travel_card(self, area: Area) -> Script:
        board, drawn = self._board, ("travel", area)
        # All the backs are alike, so the card drawn can be the one that was reached for.
        reached_for, self.reached_for = self.reached_for or drawn, None
        here, there = board[reached_for].at, board[drawn].at
        board.change(reached_for, at=there)
        board.change(drawn, at=here)
        self._sound.play("flip")
        yield from board.flip(drawn, art(f"travel_{area}"))
        below = here[0], here[1] + 160
        yield from self._show.say(glossary.card_name(area), below, "token", 1, size=36)
        self._sound.play("card")
        yield from self._show.settle(0.5, arc=70)

    def _reshuffle(self) -> Script:
        spent, deck = self._board["discards"].box, self._board["swift_back"].box
        self._board.remove("discards")
        self._sound.play("shuffle")
        backs = (self._show.fly(art("swift_back"), spent, deck, 0.35, 40) for _ in range(5))
        yield Together(*(after(number * 0.1, back) for number, back in enumerate(backs)))

    def _read_out(self, seat: int, card: cards.SwiftCard) -> Script:
        in_full = 1.8 + len(tr(card.title) + tr(card.text)) / _LETTERS_A_SECOND
        return self._show.hold_up(
            faces.SwiftCard(card),
            self._board["swift_back"].box,
            Box.around(layout.CENTRE, *layout.STORY_CARD),
            Box.around(layout.DISCARDS, *layout.DECK_CARD),
            self._show.until_read(seat, _GLANCE if self._show.brisk else in_full),
            back=art("swift_back"),
            dim=layout.BOARD,
        )

    def _take_plan(self, seat: int, area: Area) -> Script:
        show = self._show
        name = glossary.plan_name(show.view.setup.board, area)
        yield from show.hold_up(
            faces.Plan(area),
            self._board["plans", area].box,
            Box.around(layout.CENTRE, *layout.SHOWN_PLAN),
            self._board[panels.plan_slot(show.view, seat, area)].box,
            show.say(name, (960, 640), "plan", 1.2 if show.brisk else 1.8, size=40),
            dim=layout.BOARD,
        )
        self._sound.play("token")

    def _report_shot(self, seat: int, hole: Hole | None) -> Script:
        """For a shot that is not followed to the range."""
        show = self._show
        name, sunk = show.names[seat], glossary.hole_name(show.view.setup, hole)
        if hole:
            words = tr("{name} sinks the {hole}!", name=name, hole=sunk)
        else:
            words = tr("{name} misses", name=name)
        self._sound.play("marble_drop" if hole else "marble_rail")
        at = layout.GUN.centre[0], layout.GUN.y - 30
        yield from show.say(words, at, None, 1.8, size=36)

    def _pay(self, seat: int, count: int, words: str) -> Script:
        show, deck, hand = (
            self._show,
            self._board["score_back"].box,
            self._board["scores", seat].box,
        )

        def deal() -> Script:
            self._sound.play("card")
            yield from show.fly(art("score_back"), deck, hand, 0.55)

        dealt = (after(number * 0.15, deal()) for number in range(count))
        yield Together(*dealt, show.say(words, self.over_panel(seat), "token", 1.1, size=32))

    def _assemble(self, seat: int) -> Script:
        show, board = self._show, self._board
        show.dim(layout.BOARD)
        view, name = show.view, show.names[seat]
        if view.setup.needs_every_plan:
            headline = tr("{name} has all four plans", name=name)
        else:
            headline = tr("{name} has enough plans, and Tom brings the rest", name=name)
        board.add(show.caption("headline", headline, (960, 70), size=40))
        for area in AREAS:
            won = area in view.hands[seat].plans
            part = "part", area
            held = board[panels.plan_slot(view, seat, area) if won else ("plans", area)].box
            board.add(Sprite.filling(part, art(f"plan_{area}"), held, Layer.AIR))
            self._sound.play("card")
            place = layout.quarter(area, layout.CENTRE, layout.SHOWN_PLAN)
            yield board.move(part, 0.45, at=place.centre, size=layout.SHOWN_PLAN)
            self._sound.play("token")
        self._sound.play("plan")
        yield 0.9
        size = layout.DYNASPHERE.size
        board.add(Sprite("built", art("dynasphere"), size, layout.CENTRE, Layer.AIR + 1, alpha=0))
        yield board.move("built", 0.6, alpha=1)
        self._sound.play("fanfare")
        board.add(show.caption("built name", tr("The Polar Ray Dynasphere!"), (960, 790), size=44))
        admired = show.paced(2.4)
        # A visit hurries all that happens between touches, so its great moment waits for one.
        yield Together(show.until_read(seat, admired)) if view.setup.visit else admired
