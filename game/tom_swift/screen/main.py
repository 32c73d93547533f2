"""Tom Swift on the screen: the board, the range and the final count."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import partial

from msgspec.structs import replace

from game.engine.language import tr
from game.engine.rules import Event
from game.engine.session import Session
from game.tom_swift import events, narration
from game.tom_swift.gun import printed_range
from game.tom_swift.moves import Choose, Draw, Move, Roll, Swap
from game.tom_swift.range import console
from game.tom_swift.range.close_up import CloseUp, Load
from game.tom_swift.range.playback import Fired
from game.tom_swift.range.scenery import Scenery
from game.tom_swift.screen import art, layout, lessons, panels, sprites, tickets
from game.tom_swift.screen.animations import Animations
from game.tom_swift.screen.finale import FinalCount
from game.tom_swift.view import View
from game.ui.animation import Script, Together
from game.ui.app import App
from game.ui.bar import Button, Prompt
from game.ui.board import Layer, Offer, Offers, Sprite
from game.ui.canvas import Canvas
from game.ui.coach import Lesson
from game.ui.game_screen import GameScreen
from game.ui.geometry import TABLE, Box
from game.ui.intents import Intent
from game.ui.presenter import veil
from game.ui.shell_links import MatchOptions


class TomSwiftScreen(GameScreen[Move, View]):
    theme = art.THEME
    pictures = (*art.OPENING_PICTURES, *Scenery(printed_range()).pictures(), *art.LATER_PICTURES)
    has_slow_motion = True

    def __init__(
        self,
        app: App,
        session: Session[Move, View],
        options: MatchOptions,
        play: Callable[[Move], None],
    ) -> None:
        super().__init__(app, session, options, play)
        self.sprites = sprites.BoardSprites(self.view.setup.board)
        self._animations = Animations(self.show, self.sprites)
        setup = self.view.setup
        self.range = CloseUp(
            app, setup.table, narration.hole_names(setup.numbers.hole_points), play
        )
        self.at_range = False

    # The table.

    def lay_out(self, view: View) -> Iterator[Sprite]:
        if view.winners:
            yield from FinalCount(view, self.names, self.verdict()).sprites()
            return
        yield from self.sprites.of(view)
        yield from panels.sprites(view, self.session.seats)
        yield from (tickets.sprite(view, choice) for choice in self._tickets)
        if view.phase == "draw" or view.opening_rolls:
            yield veil(layout.BOARD)
        if view.opening_rolls:
            yield from self._roll_off(view)
        if Roll() in self.session.choices:
            cue = self.show.caption("your roll", tr("Your roll"), (0, 76), size=26)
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

    def sprite_for(self, move: Move) -> Hashable:
        return "dice" if move == Roll() else move

    def offer(self, move: Move) -> Offer:
        offer = super().offer(move)._replace(primary=False)
        if isinstance(move, Choose | Swap):
            return offer._replace(pointed=replace(tickets.ticket(self.view, move), pointed=True))
        return offer

    def offers(self) -> Offers:
        if self.view.phase == "draw":
            backs = [("travel", area) for area in sprites.face_down(self.view)]
            return {back: Offer(partial(self._reach_for, back)) for back in backs}
        if self.view.phase == "shoot":
            return {"gun": Offer(partial(self._walk, to_range=True))}
        return super().offers()

    def _reach_for(self, card: Hashable) -> None:
        self._animations.reached_for = card
        self.play(Draw())

    # Showing what happens.

    def animate(self, event: Event) -> Script:
        if isinstance(event, events.ShotFired):
            self.at_range, load = True, self._load(event.seat)
            yield from self.range.play(_fired(event), load, slow=self.options.slow_motion)
        elif not isinstance(event, events.SecondMarbleGiven):
            if self.at_range:
                self.at_range = False
                self.app.fade_in(TABLE)
            yield from self._animations.of(event)

    def introduce(self) -> Script:
        show, view = self.show, self.view
        if view.phase == "draw":
            show.sound.play("shuffle")
            yield from show.settle()
        elif view.phase == "roll" and "dice" not in self.board.sprites:
            show.advance()
            yield Together(
                *(self.board.pop(name, 0.2) for name in ("dice", ("dice", 0), ("dice", 1)))
            )
        elif view.phase == "shoot" and not self.at_range:
            told = (each for each in self.session.history() if not isinstance(each, events.Dealt))
            if not isinstance(next(told), events.GunReached):
                at = layout.over_panel(view.to_move or 0, len(view.hands))
                yield from show.say(tr("To the gun!"), at, "token", 0.9, size=32)
            show.sound.play("whoosh")
            yield from self.board.close_in("gun")
            self.app.fade_in(TABLE)

    def arrived(self) -> None:
        shooting, seat = self.view.phase == "shoot", self.view.to_move or 0
        if shooting:
            self.range.recall(seat, self._last_shot(seat))
        self._stand(at_range=shooting)

    def _stand(self, at_range: bool) -> None:
        self.at_range, aiming = at_range, at_range and self.session.deciding is not None
        self.range.load(self._load(self.view.to_move or 0), aiming=aiming)

    def _last_shot(self, seat: int) -> Fired | None:
        shots = (each for each in self.session.history() if isinstance(each, events.ShotFired))
        return next((_fired(each) for each in shots if each.seat == seat), None)

    def _load(self, seat: int) -> Load:
        teaching = self.options.guided and self._last_shot(seat) is None
        return Load(self.view.deal, self.view.setup.help(seat), seat, teaching)

    def _walk(self, to_range: bool) -> None:
        """A person who is about to shoot may go back for a look at the board."""
        self.app.sound.play("click")
        self.app.fade_in(TABLE)
        self._stand(to_range)

    def finale(self) -> Script:
        self.app.fade_in(TABLE)
        return FinalCount(self.view, self.names, self.verdict()).play(self.show)

    # Words.

    def describe(self, event: Event) -> str | None:
        # Every other line names its player, and these would hide the news of the last turn.
        if isinstance(event, events.TurnBegan | events.Dealt):
            return None
        return narration.log_line(event, self.view.setup, self.names)

    def teaser(self, event: Event) -> str | None:
        return narration.teaser(event, self.names)

    def prompt(self, seat: int) -> Prompt:
        text = narration.prompt(self.view, self.names)
        match self.view.phase:
            case "draw":
                return Prompt(text, self.button(Draw(), "draw", tr("Draw a card")))
            case "roll":
                return Prompt(text, self.button(Roll(), "roll", tr("Roll")))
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
        return lessons.on_decision(self.view)

    def lesson_on(self, event: Event) -> Lesson | None:
        return lessons.on_event(event)

    @property
    def lesson_room(self) -> Box | None:
        if any(map(self.peek, range(len(self.names)))):
            return None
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
            self._draw_range(canvas)
        else:
            self.board.draw(canvas)
        if self.board.zoomed:
            self.range.rehearse(canvas)
        if self.view.winners or self.board.zoomed:
            return
        seats = range(len(self.names))
        for seat in filter(self.session.may_peek, seats):
            panel = layout.PANELS.box(seat, len(seats))
            if not self.at_range:
                panels.draw_peek_button(canvas, seat, panel)
            if (own := self.peek(seat)) and (secrets := own.hands[seat].secrets):
                panels.draw_secrets(canvas, panel, secrets, own.hands[seat].credit)

    def _draw_range(self, canvas: Canvas) -> None:
        view, seat = self.view, self.view.to_move or 0
        name, points = self.names[seat], view.setup.numbers.hole_points["finish"]
        can_finish = view.hands[seat].assembled and not view.last_shots
        heading = (
            tr("{name}’s last shot", name=name)
            if view.last_shots
            else tr("{name}’s shot", name=name)
        )
        if isinstance(next(self.session.history(), None), events.SecondMarbleGiven):
            heading = tr("{name}’s second marble", name=name)
        if can_finish:
            note = tr(
                "The Finish pays {points} and ends the game. "
                "The highest total wins, whoever finishes.",
                points=points,
            )
            if self.session.deciding is not None:
                note += "\n" + tr("To see your own total, go to the Board and hold Peek.")
        else:
            note = tr(
                "Each hole pays its number in Score Cards. The Finish pays {points}.", points=points
            )
        self.range.draw(canvas, "finish" if can_finish else None)
        console.header(canvas, heading, note, seat)


def _fired(event: events.ShotFired) -> Fired:
    return Fired(event.shot, event.wobble, event.deal, event.outcome)


SCREEN = TomSwiftScreen
