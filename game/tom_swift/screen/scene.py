"""The Tom Swift table: the board, the players' panels, the range and the final count."""

from functools import partial

from game.engine.rules import Event
from game.tom_swift import events, narration
from game.tom_swift.board import AREAS, TravelCard
from game.tom_swift.moves import Choose, Draw, Move, Roll, Swap
from game.tom_swift.screen import faces, final_count, layout, offers, panels, piles
from game.tom_swift.screen.faces import art
from game.tom_swift.screen.final_count import FinalCount
from game.tom_swift.screen.printed_board import SCENERY
from game.tom_swift.screen.show import DYNASPHERE, Show
from game.tom_swift.screen.tableau import Lit, Tableau
from game.tom_swift.views import View
from game.ui.animation import Script
from game.ui.bar import Button, Prompt
from game.ui.canvas import Canvas
from game.ui.geometry import TABLE, Box
from game.ui.match_scene import MatchScene
from game.ui.sitting import Sitting
from game.ui.stage import Stage

_PICTURES_TO_COME = (
    *((art(f"story_{story}"), faces.STORY_PICTURE) for story in faces.STORIES),
    *((art(f"story_{story}"), faces.DISCARD_PICTURE) for story in faces.STORIES),
    *((art(f"plan_{area}"), Box(0, 0, *layout.SHOWN_PLAN)) for area in AREAS),
    (art("swift_back"), Box(0, 0, *layout.STORY_CARD)),
    (art("dynasphere"), DYNASPHERE),
)


class TomSwiftScene(MatchScene[Move, View]):
    theme = faces.THEME
    large_pictures = SCENERY

    def __init__(self, stage: Stage, sitting: Sitting) -> None:
        super().__init__(stage, sitting)
        self.table = Tableau(self.board, self.view)
        self.count: FinalCount | None = None
        self.advice: str | None = None

    def lay_out(self) -> None:
        self.table.lay_out(self.view)
        self.count = None
        self.advice = None

    def describe(self, event: Event) -> str | None:
        # Every other line names its player, and this one would hide the news of the last turn.
        if isinstance(event, events.TurnBegan):
            return None
        return narration.log_line(event, self.view.setup.board, self.names)

    def animate(self, event: Event) -> Script:
        show = Show(self.table, self.stage.sound, self.match.seats, self.coming.phase)
        yield from show.act_out(event)

    def finale(self) -> Script:
        self.count = FinalCount(self.view, self.names, self.verdict())
        self.latest = "Every card is turned over and added up."
        self.stage.transition.fade_in(TABLE)
        yield from self.count.count(self.stage.sound)

    def prompt(self, seat: int) -> Prompt:
        text = narration.prompt(self.view, self.names)
        match self.view.phase:
            case "draw":
                return Prompt(text, Button("Draw a card", partial(self.play, Draw())))
            case "roll":
                return Prompt(text, Button("Roll", partial(self.play, Roll())))
            case "shoot":
                return Prompt(text)
            case _:
                plain = offers.nearest_plan(self.view, seat, self._offers)
                return Prompt(
                    text, Button(offers.label(self.view, plain), partial(self.play, plain))
                )

    @property
    def _offers(self) -> list[offers.Offer]:
        return [move for move in self.choices if isinstance(move, Choose | Swap)]

    def _reach_for(self, card: TravelCard) -> None:
        self.table.reached_for = card
        self.play(Draw())

    def draw_table(self, canvas: Canvas) -> None:
        if self.count:
            self.count.draw(canvas)
            return
        self._draw_board(canvas)
        self._draw_secrets(canvas)
        self._preload(canvas)

    def _draw_board(self, canvas: Canvas) -> None:
        table, choices = self.table, self.choices
        table.printed.draw(canvas)
        piles.draw_piles(canvas, table)
        piles.draw_rounds(canvas, table.round, self.view.setup.round_limit)
        for number, (player, hand) in enumerate(zip(self.match.seats, table.hands, strict=True)):
            peeks = not (player.level or self.watching)
            turn = number == table.turn
            panels.draw_panel(
                canvas, table.panel(number), number, player, hand, turn=turn, peeks=peeks
            )
        table.draw_board(canvas, {"dice": partial(self.play, Roll())} if Roll() in choices else {})
        if (seat := self.deciding) is not None and self._offers:
            offers.draw_offers(canvas, self.view, seat, self._offers, self.play)
        fan: Lit = {card: partial(self._reach_for, card) for card in table.fan()}
        table.draw_aloft(canvas, fan if Draw() in choices else {})

    def _draw_secrets(self, canvas: Canvas) -> None:
        for seat in range(len(self.table.hands)):
            own = self.peek(seat)
            if own and (secrets := own.hands[seat].secrets):
                panels.draw_secrets(canvas, self.table.panel(seat), secrets, own.hands[seat].credit)

    def _preload(self, canvas: Canvas) -> None:
        for name, box in _PICTURES_TO_COME:
            canvas.preload(name, box)
        for name, box in (*SCENERY, (final_count.BACKDROP, TABLE)):
            canvas.preload(name, box, backdrop=True)


SCENE = TomSwiftScene
