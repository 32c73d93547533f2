"""The arcade in a kiosk: five ranges over their best scores of the day, and some trick shots."""

from functools import partial

from game.engine.language import tr, trn
from game.tom_swift.arcade.hall import ARCADE_ART, Menu
from game.tom_swift.arcade.visitor_challenge import VisitorChallenge
from game.tom_swift.arcade.visitor_tricks import TrickRun, run_length
from game.tom_swift.gun.range_files import PRINTED, load_range, shipped_ranges
from game.tom_swift.range.picture import RangePicture
from game.tom_swift.range.scenery import Scenery
from game.ui import widgets
from game.ui.app import App
from game.ui.bar import Button, Prompt, draw_bar
from game.ui.canvas import Canvas
from game.ui.day_table import draw_day_scores
from game.ui.geometry import Box
from game.ui.plates import Finish
from game.ui.shell_links import ToyVisit
from game.ui.text import Style
from game.ui.theme import CREAM, MUSTARD, NAVY, SPACE_AGE, WHITE, mix

_ROW = Box(36, 250, 1848, 696)
_PLAY_HEIGHT = 74


class VisitorLobby(Menu):
    def __init__(self, app: App, visit: ToyVisit) -> None:
        super().__init__(app)
        self._visit = visit
        self._ranges = {board: load_range(path) for board, path in shipped_ranges().items()}
        self._miniatures = {board: RangePicture.of(each) for board, each in self._ranges.items()}
        self.pictures = Scenery(self._ranges[PRINTED]).pictures()

    def back(self) -> None:
        if self._visit.leave:
            self.app.sound.play("back")
            self._visit.leave()

    def _challenge(self, board: str) -> None:
        self.app.push(VisitorChallenge(self.app, board, self._ranges[board], self._visit))

    def _tricks(self) -> None:
        TrickRun(self.app, self._visit).begin()

    def draw(self, canvas: Canvas) -> None:
        self.draw_marquee(canvas)
        *columns, last = _ROW.columns(len(self._ranges) + 1, 18)
        for board, box in zip(self._ranges, columns, strict=True):
            self._draw_range(canvas, board, box)
        self._draw_tricks(canvas, last)
        shelf = Button("shelf", tr("Other games"), self.back, "shelf")
        prompt = Prompt(
            tr("Pick a range. How much can you score in one minute?"),
            others=[shelf] if self._visit.leave else [],
        )
        draw_bar(canvas, prompt)

    def _draw_range(self, canvas: Canvas, board: str, box: Box) -> None:
        name, first = tr(self._ranges[board].name), board == PRINTED
        play = partial(self._challenge, board)
        room = self.card(canvas, ("range", board), name, box, self._miniatures[board], play, first)
        room = _draw_play(canvas, room, tr("Start here") if first else tr("Play"), first)
        title = room._replace(h=40)
        canvas.plate(Box(room.x + 6, room.y - 2, room.w - 12, 2), Finish(MUSTARD, 1))
        canvas.text(tr("Today’s best"), title, Style(26, NAVY, SPACE_AGE))
        table = Box(room.x, title.bottom + 4, room.w, room.h - 44)
        if scores := self._visit.scores.best(board):
            draw_day_scores(canvas, table, scores)
        else:
            x, y = table.centre
            canvas.disc((x, y - 50), 74, mix(CREAM, MUSTARD, 0.5))
            canvas.picture("icons/trophy", Box.around((x, y - 50), 92), ink=NAVY)
            words = Box(table.x + 6, y + 40, table.w - 12, table.h / 2 - 40)
            canvas.text(tr("Be the first!"), words, Style(30, NAVY, valign="top"))

    def _draw_tricks(self, canvas: Canvas, box: Box) -> None:
        room = self.card(
            canvas, "tricks", tr("Trick shots"), box, f"{ARCADE_ART}/tricks", self._tricks
        )
        words = trn(
            "{n} easy puzzle, with no clock. Win three stars.",
            "{n} easy puzzles, with no clock. Win three stars for each.",
            run_length(self._visit.minutes),
        )
        room = _draw_play(canvas, room, tr("Play"), lit=False)
        canvas.text(words, room.inset(8, 4), Style(30, NAVY, valign="top"))


def _draw_play(canvas: Canvas, room: Box, words: str, lit: bool) -> Box:
    """The whole card is the button, and this says so. Gives the room that is left above."""
    spot = Box(room.x, room.bottom - _PLAY_HEIGHT - 4, room.w, _PLAY_HEIGHT)
    fill = canvas.theme.accent if lit else NAVY
    canvas.plate(spot, Finish(fill, 18, MUSTARD, 3, shadow=6))
    widgets.icon_label(canvas, words, "play", spot.inset(14, 4), Style(34, WHITE, SPACE_AGE))
    return room._replace(h=spot.y - room.y - 14)
