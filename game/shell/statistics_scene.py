"""Each person's record at each game."""

from collections.abc import Sequence

from game.engine.household import Player
from game.engine.language import clock, tr
from game.engine.saves import Summary
from game.engine.statistics import PlayerRecord, Tally, player_records
from game.shell import catalog
from game.ui import widgets
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.dialogs import Pager
from game.ui.geometry import Box
from game.ui.intents import Intent
from game.ui.pictures import Finish
from game.ui.scene import Scene
from game.ui.text import Style
from game.ui.theme import BOLD, TEXT, mix

_ROWS = 6
_NAME_WIDTH = 400


class StatisticsScene(Scene):
    def __init__(self, app: App, summaries: Sequence[Summary], players: Sequence[Player]) -> None:
        super().__init__(app)
        score_lists = {game: catalog.listing(game).about.scores for game in catalog.names()}
        self._people = player_records(summaries, score_lists, players)
        self._pager = Pager(app, len(self._people), _ROWS)

    def handle(self, intent: Intent) -> bool:
        return self._pager.handle(intent)

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop("shell/table")
        room = widgets.panel(canvas, Box(230, 90, 1460, 920), tr("Statistics"))
        table = room._replace(h=room.h - 100)
        if self._people:
            heading, *rows = table.rows(_ROWS + 1, 8)
            for game, cell in zip(catalog.names(), _cells(heading), strict=True):
                canvas.picture(catalog.listing(game).lid, Box(cell.x + 10, cell.y, 86, cell.h))
                title = Box(cell.x + 108, cell.y, cell.w - 112, cell.h)
                canvas.text(
                    catalog.listing(game).about.title,
                    title,
                    Style(28, self.theme.dark, BOLD, "left"),
                )
            for person, row in zip(self._people[self._pager.showing], rows, strict=False):
                self._draw_person(canvas, person, row)
        else:
            words = tr(
                "Finish a game, and your wins and records\nwill be kept here under your name."
            )
            widgets.nothing_yet(canvas, table, "trophy", words)
        foot = Box(room.x, room.bottom - 78, room.w, 76)
        widgets.back_button(canvas, foot._replace(w=220), self.back, first=True)
        self._pager.draw(canvas, Box(foot.right - 340, foot.y, 340, foot.h))

    def _draw_person(self, canvas: Canvas, person: PlayerRecord, row: Box) -> None:
        dark = self.theme.dark
        canvas.plate(row, Finish(mix(self.theme.paper, self.theme.trim, 0.2), 14))
        name = row._replace(w=_NAME_WIDTH).inset(20, 4)
        canvas.text(person.name, name, Style(32, dark, BOLD, "left"))
        for game, cell in zip(catalog.names(), _cells(row), strict=True):
            upper, lower = cell.inset(10, 8).rows(2)
            if tally := person.games.get(game):
                canvas.text(
                    tr("Won {won} of {played}", won=tally.won, played=tally.played),
                    upper,
                    Style(28, dark, BOLD, "left"),
                )
                canvas.text(_record(tally), lower, Style(23, dark, TEXT, "left"))
            else:
                canvas.text(tr("Not played yet"), cell.inset(10, 8), Style(23, dark, TEXT, "left"))


def _cells(row: Box) -> list[Box]:
    return Box(row.x + _NAME_WIDTH, row.y, row.w - _NAME_WIDTH, row.h).columns(len(catalog.names()))


def _record(tally: Tally) -> str:
    if tally.best_score is not None:
        return tr("Best score {points}", points=tally.best_score)
    if tally.quickest_win is not None:
        return tr("Quickest win {time}", time=clock(tally.quickest_win))
    return ""
