"""The attract loop: a placard on each game's origin, then the game playing itself."""

from game.engine.language import marked, tr
from game.shell import catalog
from game.shell.demo import Demo
from game.ui import widgets
from game.ui.bar import Prompt, draw_bar
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.pictures import Finish
from game.ui.text import Style
from game.ui.theme import NIGHT, TEXT

_PLACARD_SECONDS = 10.0


class AttractLoop(Demo):
    invitation = marked("Touch to play")
    short_games = True

    def set_up_next(self) -> None:
        # Every game starts from a clean slate, so a month of them uses no more memory than one.
        self.app.drop_pictures()
        super().set_up_next()
        self.app.fade_in()
        self._placard_left = _PLACARD_SECONDS

    def get_ready_for_next(self) -> None:
        """Not yet: the pictures would be dropped again, and the placard leaves time enough."""

    def update(self, seconds: float) -> None:
        if self._placard_left <= 0:
            super().update(seconds)
            return
        self._placard_left -= seconds * self.app.pace
        if self._placard_left <= 0:
            self.app.fade_in()

    def draw(self, canvas: Canvas) -> None:
        if self._placard_left <= 0:
            super().draw(canvas)
            return
        blurb = catalog.listing(self.game).about
        canvas.backdrop("shell/table")
        lid = Box(200, 170, 624, 650)
        canvas.plate(lid.inset(12), Finish(NIGHT, 4, shadow=36))
        canvas.picture(catalog.listing(self.game).lid, lid)
        room = widgets.panel(canvas, Box(890, 190, 830, 630), blurb.title)
        canvas.text(tr(blurb.origin), room.inset(10, 0), Style(40, self.theme.dark, TEXT, "left"))
        draw_bar(canvas, Prompt(tr(blurb.tagline), self.invitation_button()))
