"""Fetch on the screen."""

from functools import cached_property

from game.engine.language import tr, trn
from game.ui.bar import Prompt
from game.ui.board import Backdrop, Layer, Sprite, Track
from game.ui.game_screen import GameScreen
from game.ui.geometry import SCREEN as WHOLE
from game.ui.geometry import Box
from game.ui.seat_panel import SeatPanels

PANELS = SeatPanels(Box(100, 850, 1720, 110), widest=420)


class FetchScreen(GameScreen):
    @cached_property
    def path(self):
        return Track("path", self.view.setup.bends, self.view.setup.stones + 1)

    def lay_out(self, view):
        yield Sprite.filling("baize", Backdrop("shell/table"), WHOLE, Layer.SCENERY)
        for stone in range(view.setup.stones + 1):
            art = "marathon/art/stew" if stone == view.setup.stones else "marathon/art/spaces/red"
            place, name = self.path.place(stone), tr("Stone {number}", number=stone)
            yield Sprite(
                place, art, (84, 84), self.path.at(stone), Layer.PLACES, name=name, radius=42
            )
        yield Sprite("dog", "marathon/art/fido", (132, 92), (0, -24), on=self.path.place(view.dog))
        for seat in view.order:
            to_move = seat == view.order[view.turns % len(view.order)]
            yield from PANELS.sprites(seat, self.session.seats, to_move, tip="")

    def sprite_for(self, move):
        return self.path.place(move.to)

    def animate(self, event):
        stones = range(event.origin + 1, event.to + 1)
        self.show.sound.play("bark")
        yield from self.board.hop("dog", self.path, stones, 0.25, height=30)

    def describe(self, event):
        stones, name = event.to - event.origin, self.names[event.seat]
        return trn("{name} walks {n} stone.", "{name} walks {n} stones.", stones, name=name)

    def prompt(self, seat):
        return Prompt(tr("{name}, choose a stone for Fido.", name=self.names[seat]))


SCREEN = FetchScreen
