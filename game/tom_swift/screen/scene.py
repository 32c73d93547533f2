"""The Tom Swift table: the board, the players' panels, the range and the final count."""

from functools import partial

from game.engine.rules import Event
from game.tom_swift import events, narration
from game.tom_swift.board import AREAS, TravelCard
from game.tom_swift.moves import Choose, Draw, Move, Roll, Swap
from game.tom_swift.range import scenery
from game.tom_swift.range.view import RangeView
from game.tom_swift.screen import coaching, faces, final_count, layout, offers, panels, piles
from game.tom_swift.screen.card_show import DYNASPHERE
from game.tom_swift.screen.faces import art
from game.tom_swift.screen.final_count import FinalCount
from game.tom_swift.screen.printed_board import SCENERY
from game.tom_swift.screen.show import Show
from game.tom_swift.screen.tableau import Caption, Tableau, draw_caption
from game.tom_swift.views import View
from game.ui.animation import Script
from game.ui.bar import Button, Prompt
from game.ui.canvas import Canvas
from game.ui.geometry import TABLE, Box
from game.ui.intents import Intent
from game.ui.match_scene import MatchScene
from game.ui.sitting import Sitting
from game.ui.stage import Stage
from game.ui.targets import Target

_SECONDS_FOR_ADVICE = 6.0
_PICTURES_TO_COME = (
    (art("swift_back"), Box(0, 0, *layout.STORY_CARD)),
    *((art(f"story_{story}"), faces.STORY_PICTURE) for story in faces.STORIES),
    *((art(f"story_{story}"), faces.DISCARD_PICTURE) for story in faces.STORIES),
    *((art(f"plan_{area}"), Box(0, 0, *layout.SHOWN_PLAN)) for area in AREAS),
    *((art(f"travel_{card}"), Box(0, 0, *layout.SHOWN_CARD)) for card in (*AREAS, "back")),
    (art("dynasphere"), DYNASPHERE),
)


class TomSwiftScene(MatchScene[Move, View]):
    theme = faces.THEME
    large_pictures = SCENERY[::-1]  # The two cores work from opposite ends.
    has_shots = True

    def __init__(self, stage: Stage, sitting: Sitting) -> None:
        super().__init__(stage, sitting)
        stage.prepare(self.preload)
        self.table = Tableau(self.board, self.view)
        self.range = RangeView(stage, self.view.setup.table, shoot=self.play)
        self.at_range = False
        self.count: FinalCount | None = None
        self._advice: str | None = None
        self._in_the_news: int | None = None

    def lay_out(self) -> None:
        self.table.lay_out(self.view)
        self.count = self._advice = self._in_the_news = None
        self._stand(at_range=self.view.phase == "shoot")

    def _stand(self, at_range: bool) -> None:
        self.at_range = at_range
        self.range.reset(self.view.to_move or 0, aiming=at_range and self.deciding is not None)

    def _walk(self, to_range: bool) -> None:
        """A person who is about to shoot may go back for a look at the board."""
        self.stage.sound.play("click")
        self.stage.transition.fade_in(TABLE)
        self._stand(to_range)

    # Events

    def describe(self, event: Event) -> str | None:
        # Every other line names its player, and this one would hide the news of the last turn.
        if isinstance(event, events.TurnBegan):
            return None
        return narration.log_line(event, self.view.setup.board, self.names)

    def animate(self, event: Event) -> Script:
        news = self.latest
        if self.describe(event):
            self._in_the_news = getattr(event, "seat", None)
        self.latest = narration.in_suspense(event, self.names) or news
        if isinstance(event, events.ShotFired):
            yield from self._show_shot(event)
        else:
            show = Show(self.table, self.stage.sound, self.match.seats)
            yield from show.act_out(event, self.coming.phase)
        self.latest = news
        if self.sitting.guided and (advice := coaching.about_event(event, self.history())):
            self._advice = advice
            yield _SECONDS_FOR_ADVICE
            self._advice = None
        if self.coming.phase == "shoot" and event is self.match.positions[-1].events[-1]:
            self.stage.sound.play("whoosh")
            yield from self.stage.transition.close_in(layout.GUN)

    def _show_shot(self, fired: events.ShotFired) -> Script:
        self.at_range = True
        slow = self.sitting.slow_shots
        yield from self.range.play(fired.shot, fired.wobble, fired.outcome, fired.seat, slow)
        self.at_range = False
        self.table.clear_dice()
        self.stage.transition.fade_in(TABLE)

    def finale(self) -> Script:
        self.count = FinalCount(self.view, self.names, self.verdict())
        self.latest = "Every card is turned over and added up."
        self.stage.transition.fade_in(TABLE)
        yield from self.count.count(self.stage.sound)
        self.latest = self.verdict()
        yield from self.count.crown(self.stage.sound)

    # Input

    @property
    def animating(self) -> bool:
        return self.range.animating or super().animating

    def update(self, seconds: float) -> None:
        self.range.update(seconds)
        super().update(seconds)

    def handle_table(self, intent: Intent) -> bool:
        return self.range.handle(intent)

    @property
    def _offers(self) -> list[offers.Offer]:
        return [move for move in self.choices if isinstance(move, Choose | Swap)]

    def _reach_for(self, card: TravelCard) -> None:
        self.table.reached_for = card
        self.play(Draw())

    # Words

    def status(self) -> Prompt:
        status = super().status()
        # The badge goes with the words, which are not always about the player who moved.
        return status._replace(seat=self._in_the_news) if self.busy else status

    def prompt(self, seat: int) -> Prompt:
        text = narration.prompt(self.view, self.names)
        match self.view.phase:
            case "draw":
                return Prompt(text, Button("Draw a card", partial(self.play, Draw())))
            case "roll":
                return Prompt(text, Button("Roll", partial(self.play, Roll())))
            case "shoot" if self.at_range:
                aiming = self.range.prompt()
                look = Button("Board", partial(self._walk, to_range=False))
                return aiming._replace(others=[look, *aiming.others])
            case "shoot":
                return Prompt(
                    text, Button("To the gun", partial(self._walk, to_range=True), "target")
                )
            case _:
                plain = offers.nearest_plan(self.view, seat, self._offers)
                return Prompt(
                    text, Button(offers.label(self.view, plain), partial(self.play, plain))
                )

    def coach(self) -> str | None:
        if self.deciding is None or self.at_range:
            return self._advice
        people = [n for n, seat in enumerate(self.match.seats) if not seat.computer]
        return coaching.about_decision(self.view, people, self.history())

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        if self._offers:
            self.coach_room = layout.BETWEEN_OFFERS
        else:
            self.coach_room = layout.coach_room(self.table.touring)
        super().draw(canvas)

    def draw_table(self, canvas: Canvas) -> None:
        if self.count:
            self.count.draw(canvas)
            return
        if self.at_range:
            self._draw_range(canvas)
        else:
            self._draw_board(canvas)
        for seat in range(len(self.names)):
            own = self.peek(seat)
            if own and (secrets := own.hands[seat].secrets):
                panels.draw_secrets(canvas, self.table.panel(seat), secrets, own.hands[seat].credit)
        if self.coming.phase == "shoot" and not self.at_range:
            self.range.rehearse(canvas)
        _preload(canvas)

    def _draw_range(self, canvas: Canvas) -> None:
        view, seat = self.view, self.view.to_move or 0
        can_finish = view.hands[seat].assembled and not view.last_shots
        heading = f"{self.names[seat]}’s {'last ' if view.last_shots else ''}shot"
        if can_finish:
            note = "The Finish pays 25 and ends the game. The highest total wins, whoever finishes."
            if self.deciding is not None:
                note += "\nTo see your own total, go to the Board and hold Peek."
        else:
            note = "Each hole pays its number in Score Cards. The Finish pays 25."
        self.range.draw(canvas, heading, note, seat, "finish" if can_finish else None)

    def _draw_board(self, canvas: Canvas) -> None:
        table, choices = self.table, self.choices
        piles.draw_piles(canvas, table)
        rounds = (table.round, self.view.setup.round_limit)
        canvas.again(("rounds", rounds), partial(piles.draw_rounds, canvas, *rounds))
        for number, (player, hand) in enumerate(zip(self.match.seats, table.hands, strict=True)):
            peeks, turn = not (player.level or self.watching), number == table.turn
            box = table.panel(number)
            draw = partial(
                panels.draw_panel, canvas, box, number, player, hand, turn=turn, peeks=peeks
            )
            canvas.again((box, player, hand, turn, peeks), draw)
        table.draw_board(canvas, {"dice": partial(self.play, Roll())} if Roll() in choices else {})
        if (seat := self.deciding) is not None:
            if Roll() in choices:
                draw_caption(canvas, Caption("Your roll", table.under_dice, 26))
            elif self._offers:
                offers.draw_offers(canvas, self.view, seat, self._offers, self.play)
            elif self.view.phase == "shoot":
                gun = Target("range", layout.GUN, partial(self._walk, to_range=True))
                canvas.glow(layout.GUN, strong=canvas.target(gun))
        fan = table.fan() if Draw() in choices else {}
        table.draw_aloft(canvas, {card: partial(self._reach_for, card) for card in fan})
        # Last, so that a second core can paint the scenery while this one makes the pieces.
        canvas.beneath(table.printed.draw)


def _preload(canvas: Canvas) -> None:
    scenery.preload(canvas)
    for name, box in _PICTURES_TO_COME:
        canvas.preload(name, box)
    canvas.preload(final_count.BACKDROP, TABLE, backdrop=True)


SCENE = TomSwiftScene
