"""Every saved game: to continue, to watch again or to throw away."""

from functools import partial
from pathlib import Path

from game.engine.booklet import about
from game.engine.saves import Summary
from game.shell import catalog
from game.shell.room import Den
from game.ui import widgets
from game.ui.bar import Button
from game.ui.canvas import Canvas
from game.ui.dialogs import Pager, Question
from game.ui.geometry import Box
from game.ui.intents import Intent
from game.ui.pictures import Finish
from game.ui.scene import Scene
from game.ui.text import Style
from game.ui.theme import BOLD, TEXT, mix

_ROWS = 5


class SavedGames(Scene):
    def __init__(self, den: Den) -> None:
        super().__init__(den.stage)
        self._den = den
        self._read_folder(page=0)

    def _read_folder(self, page: int) -> None:
        self._saves = self._den.saved_games()
        self._pager = Pager(self.stage, len(self._saves), _ROWS)
        self._pager.page = min(page, self._pager.pages - 1)

    def _ask_to_discard(self, path: Path) -> None:
        def discard() -> None:
            self._den.discard(path)
            self._read_folder(self._pager.page)

        words = "It will be gone for good, and will no longer count in the statistics."
        answers = [Button("Keep it", None), Button("Delete", discard, "trash")]
        self.stage.push(Question(self.stage, "Delete this game?", words, answers))

    def handle(self, intent: Intent) -> bool:
        return self._pager.handle(intent)

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop("shell/table")
        room = widgets.panel(canvas, Box(230, 90, 1460, 920), "Saved games")
        listing = room._replace(h=room.h - 100)
        if not self._saves:
            words = "Every game is saved as you play.\nCome back to continue one or watch it again."
            widgets.nothing_yet(canvas, listing, "replay", words)
        rows = listing.rows(_ROWS, 12)
        for (path, summary), row in zip(self._saves[self._pager.showing], rows, strict=False):
            self._draw_save(canvas, path, summary, row)
        foot = Box(room.x, room.bottom - 78, room.w, 76)
        widgets.button(canvas, "Back", foot._replace(w=220), self.back, icon="back", first=True)
        self._pager.draw(canvas, Box(foot.right - 340, foot.y, 340, foot.h))

    def _draw_save(self, canvas: Canvas, path: Path, summary: Summary, row: Box) -> None:
        theme, den = self.theme, self._den
        canvas.plate(row, Finish(mix(theme.paper, theme.trim, 0.2), 14))
        canvas.picture(catalog.lid(summary.game), Box(row.x + 12, row.y + 10, 108, row.h - 20))
        standing = "finished" if summary.finished else "in progress"
        moves = summary.result.moves
        title = f"{about(summary.game).title}: {standing}, {moves} move{'s' * (moves != 1)}"
        words = Box(row.x + 138, row.y + 6, row.w - 660, 42)
        canvas.text(title, words, Style(28, theme.dark, BOLD, "left"))
        below = Box(words.x, words.bottom, words.w, row.h - 50)
        canvas.text(_who(summary), below, Style(24, theme.dark, TEXT, "left", "top"))
        buttons = Box(row.right - 510, row.centre[1] - 35, 210, 72)
        if not summary.finished:
            resume, key = partial(den.resume, path), ("Continue", path)
            widgets.button(canvas, "Continue", buttons, resume, icon="play", key=key, size=26)
        watch, spot = partial(den.watch, path), buttons.moved(220, 0)._replace(w=180)
        widgets.button(canvas, "Watch", spot, watch, icon="eye", key=("Watch", path), size=26)
        discard, spot = partial(self._ask_to_discard, path), buttons.moved(410, 0)._replace(w=80)
        widgets.button(canvas, "", spot, discard, icon="trash", key=("Delete", path), tip="Delete")


def _who(summary: Summary) -> str:
    winners = {summary.order[place] for place in summary.result.winners}
    contest = len(summary.seats) > 1
    names = ", ".join(
        _brief(seat.name, contest) + " (won)" * (contest and number in winners)
        for number, seat in enumerate(summary.seats)
    )
    phrase = summary.result.final.get("phrase")
    return f"{names}: “{str(phrase)[:80]}”" if phrase else names


def _brief(name: str, shared_line: bool) -> str:
    return f"{name[:14]}…" if shared_line and len(name) > 15 else name
