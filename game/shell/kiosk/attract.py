"""The attract loop: a placard on each game's origin, then the game playing itself."""

from game.engine.booklet import about
from game.shell import catalog
from game.shell.demo import Demo
from game.ui import widgets
from game.ui.bar import Button, Prompt, draw_bar
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.pictures import Finish
from game.ui.text import Style
from game.ui.theme import NIGHT, TEXT

_PLACARD_SECONDS = 10.0


class AttractLoop(Demo):
    invitation = "Touch to play"
    short_games = True

    def set_up_next(self) -> None:
        # Every game starts from a clean slate, so a month of them uses no more memory than one.
        self.stage.drop_pictures()
        super().set_up_next()
        self.stage.transition.fade_in()
        self._placard_left = _PLACARD_SECONDS

    def preload_next(self, canvas: Canvas) -> None:
        """Not yet: the pictures would be dropped again, and the placard leaves time enough."""

    def update(self, seconds: float) -> None:
        if self._placard_left <= 0:
            super().update(seconds)
            return
        self._placard_left -= seconds * self.stage.pace
        if self._placard_left <= 0:
            self.stage.transition.fade_in()

    def draw(self, canvas: Canvas) -> None:
        if self._placard_left <= 0:
            super().draw(canvas)
            return
        blurb = about(self.game)
        canvas.backdrop("shell/table")
        self.table.preload(canvas)
        lid = Box(200, 170, 624, 650)
        canvas.plate(lid.inset(12), Finish(NIGHT, 4, shadow=36))
        canvas.picture(catalog.lid(self.game), lid)
        room = widgets.panel(canvas, Box(890, 190, 830, 630), blurb.title)
        canvas.text(blurb.origin, room.inset(10, 0), Style(40, self.theme.dark, TEXT, "left"))
        draw_bar(canvas, Prompt(blurb.tagline, Button(self.invitation, self.interrupted, "hand")))
