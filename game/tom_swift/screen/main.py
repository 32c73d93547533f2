"""Tom Swift on the screen: the board, the range and the final count."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from functools import partial

from msgspec.structs import replace

from game.engine.language import tr, trn
from game.engine.rules import Event
from game.engine.session import Session
from game.tom_swift import events, glossary, narration
from game.tom_swift.board import START
from game.tom_swift.moves import Choose, Draw, Go, Move, Roll, Swap
from game.tom_swift.range.close_up import CloseUp
from game.tom_swift.screen import (
    art,
    layout,
    lessons,
    moods,
    panels,
    shooting,
    signposts,
    sprites,
    tickets,
)
from game.tom_swift.screen.animations import Animations
from game.tom_swift.screen.finale import FinalCount
from game.tom_swift.view import View
from game.ui.animation import Hurried, Script, Together
from game.ui.app import App
from game.ui.bar import Button, Prompt
from game.ui.board import Layer, Offer, Offers, Sprite, camera
from game.ui.board.veil import veil
from game.ui.board.walk import places_of
from game.ui.canvas import Canvas, Drawing
from game.ui.coach import Lesson, how_to_ask
from game.ui.game_screen import GameScreen, Mark
from game.ui.geometry import Box
from game.ui.intents import Intent
from game.ui.pictures import Picture
from game.ui.portraits import Mood
from game.ui.reading import Place, sentences
from game.ui.shell_links import MatchOptions

_COMPUTERS_SHOT, _COMPUTERS_SHOT_AT_THE_FINISH = 2.0, 1.25
"""How much faster than a person's it is played."""


class TomSwiftScreen(GameScreen[Move, View]):
    theme = art.THEME
    pictures = (*art.OPENING_PICTURES, *art.TURN_PICTURES)
    has_slow_motion = True
    computer_pause = 0.0

    def __init__(
        self,
        app: App,
        session: Session[Move, View],
        options: MatchOptions,
        play: Callable[[Move], None],
    ) -> None:
        super().__init__(app, session, options, play)
        self.sprites = sprites.BoardSprites(self.view.setup)
        self._animations = Animations(self.show, self.sprites)
        self._shooting = shooting.Shooting(app, session, options, play)
        self._portraits = self.portraits()
        self.at_range = False

    def own_pictures(self) -> Sequence[Picture]:
        if self.session.over:
            return [art.FINALE]
        pictures = [*art.TURN_PICTURES, *self._shooting.pictures(), camera.FILM]
        pictures += layout.PANELS.pictures(self.session.seats)
        if isinstance(drawn := self.session.upcoming, events.CardDrawn):
            pictures.append(Picture(art.story(drawn.card), layout.STORY_PICTURE.size))
        if any(len(hand.plans) + 1 == self.view.setup.plans_needed for hand in self.view.hands):
            pictures.append(art.DYNASPHERE)
        return pictures

    def rehearsals(self) -> Iterator[Drawing]:
        if not self.session.over:
            yield from layout.PANELS.rehearsals(self.session.seats)
            yield from (sprite.draw for sprite in self.sprites.soon_seen(len(self.names)))
            yield from self._shooting.rehearsals()

    @property
    def range(self) -> CloseUp:
        return self._shooting.range

    # The table.

    def lay_out(self, view: View) -> Iterator[Sprite]:
        if view.winners:
            yield from FinalCount(view, self.session.seats, self.verdict()).sprites()
            return
        # A person's signposts carry the dice, and need the room where they fell.
        rolling = view.phase in ("roll", "go") or view.dice_out
        yield from self.sprites.of(view, dice_shown=rolling and not self._ways)
        self._portraits = self.portraits()
        yield from panels.sprites(view, self.session.seats, self._portraits)
        if self._ways and view.touring:
            yield from signposts.sprites(view, self.sprites.tracks[view.touring], self._ways)
        yield from (tickets.sprite(view, choice) for choice in self._tickets)
        if view.phase == "draw" or view.opening_rolls:
            yield veil(layout.BOARD)
        if view.opening_rolls:
            yield from self._roll_off(view)
        if Roll() in self.session.choices:
            cue = self.show.caption("your roll", tr("Your turn"), (0, 76), size=26)
            yield replace(cue, rides="dice")

    def _roll_off(self, view: View) -> Iterator[Sprite]:
        if view.to_move is None:
            headline = tr("The highest roll opens")
        else:
            headline = tr("{name} opens", name=self.names[view.to_move])
        yield self.show.caption("headline", headline, (960, 360), size=48)
        for seat, pips in view.opening_rolls.items():
            x, y = layout.over_panel(seat, len(view.hands))
            yield from sprites.dice(("opening", seat), pips, (x, y - 120), 110, Layer.AIR)
            yield self.show.caption(("opening total", seat), str(sum(pips)), (x, y - 8), size=40)

    @property
    def _tickets(self) -> list[tickets.Choice]:
        return [move for move in self.session.choices if isinstance(move, Choose | Swap)]

    @property
    def _ways(self) -> list[Go]:
        return [move for move in self.session.choices if isinstance(move, Go)]

    def sprite_for(self, move: Move) -> Hashable:
        return "dice" if move == Roll() else move

    def offer(self, move: Move) -> Offer:
        offer = super().offer(move)._replace(primary=False)
        if isinstance(move, Choose | Swap):
            return offer._replace(pointed=replace(tickets.ticket(self.view, move), pointed=True))
        if isinstance(move, Go):
            pointed = replace(signposts.signpost(self.view, move), pointed=True)
            return offer._replace(pointed=pointed, preview=self._ghost(move, seen_from=move))
        return offer

    def _landing(self, move: Go) -> Hashable:
        assert self.view.touring
        return signposts.landing_place(self.view, self.sprites.tracks[self.view.touring], move)

    def _ghost(self, move: Go, seen_from: Hashable) -> Sprite:
        """The piece as it would stand, for while a sprite is pointed at."""
        (x, y), (left, top) = self.board[self._landing(move)].at, self.board[seen_from].at
        return replace(self.board["piece", self.view.moving], at=(x - left, y - top), alpha=0.7)

    def offers(self) -> Offers:
        if self.view.phase == "draw":
            backs = [("travel", area) for area in sprites.face_down(self.view)]
            return {back: Offer(partial(self._reach_for, back)) for back in backs}
        if self.view.phase == "shoot":
            return {"gun": Offer(partial(self._walk, to_range=True))}
        landings = {
            (place := self._landing(move)): Offer(
                partial(self.play, move),
                preview=self._ghost(move, seen_from=place),
                decides=True,
                only_by="pointer",
            )
            for move in self._ways
        }
        return {**super().offers(), **landings}

    def _reach_for(self, card: Hashable) -> None:
        self._animations.reached_for = card
        self.play(Draw())

    # Showing what happens.

    def animate(self, event: Event) -> Script:
        if isinstance(event, events.ShotFired) and self._is_watched(event.seat):
            self.at_range, shot = True, self._shooting.play(event, landed=self.show.advance)
            at_finish = "finish" in (event.outcome.hole, event.outcome.near)
            pace = _COMPUTERS_SHOT_AT_THE_FINISH if at_finish else _COMPUTERS_SHOT
            yield Hurried(shot, pace if self.show.brisk and not self.options.slow_motion else 1)
        elif not isinstance(event, events.SecondMarbleGiven):
            if self.at_range:
                self.at_range = False
                self.app.wipe()
            yield from self._animations.of(event)

    def _is_watched(self, seat: int | None) -> bool:
        """Whether a seat's shot is followed to the range. Visitors skip a rival's lesser ones."""
        view = self.view
        return not view.setup.visit or self.show.is_person(seat) or view.hands[seat or 0].assembled

    def reactions(self, event: Event) -> Mapping[int, Mood]:
        return moods.reactions(event, len(self.view.hands))

    def mark(self, event: Event) -> Mark | None:
        if isinstance(event, events.ShotFired):
            hole = event.outcome.hole
            return Mark("flag" if hole == "finish" else "target", event.seat, hole is not None)
        return None

    def introduce(self) -> Script:
        show, view = self.show, self.view
        person = show.is_person(view.to_move)
        if view.phase == "draw":
            show.sound.play("shuffle")
            yield from show.settle()
        elif view.phase == "roll" and "dice" not in self.board.sprites:
            show.advance()
            tray = ("dice", ("dice", 0), ("dice", 1))
            yield Together(*(self.board.pop(name, 0.2 if person else 0.1) for name in tray))
        elif view.phase == "shoot" and not self.at_range and self._is_watched(view.to_move):
            told = (each for each in self.session.history() if not isinstance(each, events.Dealt))
            if not isinstance(next(told), events.GunReached):
                at = layout.over_panel(view.to_move or 0, len(view.hands))
                yield from show.say(tr("To the gun!"), at, "token", 0.9 if person else 0.3, size=32)
            self._shooting.turn_to(view.range_area)
            show.sound.play("whoosh")
            yield from self.board.close_in("gun")
            self.app.wipe()

    def arrived(self) -> None:
        self._stand(at_range=self.view.phase == "shoot" and self._is_watched(self.view.to_move))

    def _stand(self, at_range: bool) -> None:
        self.at_range = at_range
        self._shooting.stand(aiming=at_range and self.session.deciding is not None)

    def _walk(self, to_range: bool) -> None:
        """A person who is about to shoot may go back for a look at the board."""
        self.app.sound.play("click")
        self.app.wipe()
        self._stand(to_range)

    def finale(self) -> Script:
        self.app.wipe()
        return FinalCount(self.view, self.session.seats, self.verdict()).play(self.show)

    # Words.

    def describe(self, event: Event) -> str | None:
        # Every other line names its player, and these would hide the news of the last turn.
        if isinstance(event, events.TurnBegan | events.Dealt):
            return None
        return narration.log_line(event, self.view.setup, self.names)

    def teaser(self, event: Event) -> str | None:
        return narration.teaser(event, self.names)

    def read_out(self, event: Event) -> str | None:
        match event:
            case events.CardDrawn(seat=seat, card=card):
                drawn = tr("{name} draws “{title}”.", name=self.names[seat], title=tr(card.title))
                return sentences([drawn, tr(card.text), glossary.instruction(card)])
            case (
                events.TravelCardDrawn()
                | events.GunReached()
                | events.PlanTaken()
                | events.BlueprintAssembled()
            ):
                return self.describe(event)
        return super().read_out(event)

    def standings(self) -> Sequence[str]:
        gun = self.range.ear.standings() if self.range.aiming else ()
        return [*gun, *super().standings()]

    def stops(self) -> Sequence[Place]:
        if self.at_range:
            return self.range.ear.stops()
        tracks = self.sprites.tracks.items()
        worlds = {track.place(START): glossary.card_name(area) for area, track in tracks}
        return list(places_of(self.board.sprites, ("piece", self.view.moving), worlds))

    def prompt(self, seat: int) -> Prompt:
        text = narration.prompt(self.view, self.names)
        match self.view.phase:
            case "draw":
                return Prompt(text, self.button(Draw(), "draw", tr("Draw a card")))
            case "roll":
                return Prompt(text, self.button(Roll(), "roll", tr("Roll")))
            case "go":
                view, furthest = self.view, self._ways[-1]
                steps = view.reach(furthest.spaces) - view.reach(0)
                label = trn("Move {n} space", "Move {n} spaces", steps)
                return Prompt(text, self.button(furthest, "go", label))
            case "shoot" if self.at_range:
                aiming = self.range.prompt()
                look = Button("board", tr("Board"), partial(self._walk, to_range=False))
                return aiming._replace(others=[look, *aiming.others])
            case "shoot":
                walk = partial(self._walk, to_range=True)
                return Prompt(text, Button("range", tr("To the gun"), walk, "target"))
            case _:
                plain = tickets.nearest_plan(self.view, self._tickets)
                label = tickets.ticket(self.view, plain).label
                return Prompt(text, self.button(plain, "nearest plan", label))

    def lessons(self) -> Iterable[Lesson]:
        return lessons.on_decision(self.view, how_to_ask(self.app.device))

    def lesson_on(self, event: Event) -> Lesson | None:
        # These hold up the game, and a visitor is told what matters while deciding.
        return None if self.view.setup.visit else lessons.on_event(event)

    @property
    def lesson_room(self) -> Box | None:
        if any(map(self.peek, range(len(self.names)))):
            return None
        if self.view.opening_rolls:
            return layout.OVER_THE_ROLL_OFF
        return layout.BETWEEN_TICKETS if self._tickets else layout.lesson_room(self.view.touring)

    # The range, and peeking.

    @property
    def animating(self) -> bool:
        return self.range.animating

    def update(self, seconds: float) -> None:
        self.range.update(seconds)

    def handle(self, intent: Intent) -> bool:
        return self.range.handle(intent)

    def draw(self, canvas: Canvas) -> None:
        if self.at_range:
            self._shooting.draw(canvas, self._portraits[self.view.to_move or 0])
        else:
            self.board.draw(canvas)
        if self.view.winners or self.board.zoomed:
            return
        seats = range(len(self.names))
        for seat in filter(self.session.may_peek, seats):
            panel = layout.PANELS.box(seat, len(seats))
            if not self.at_range:
                panels.draw_peek_button(canvas, seat, layout.corner(panel))
            if (own := self.peek(seat)) and (secrets := own.hands[seat].secrets):
                sheet = shooting.SECRETS if self.at_range else layout.secrets_over(panel)
                panels.draw_secrets(canvas, sheet, secrets, own.hands[seat].credit)


SCREEN = TomSwiftScreen
