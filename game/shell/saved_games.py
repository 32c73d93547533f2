"""Every saved game: to continue, to watch again or to throw away."""

from functools import partial

from game.engine.language import clock, date_and_time, tr, trn
from game.engine.save_folder import SavedGame
from game.engine.saves import Summary, standing_of
from game.engine.seats import told_apart
from game.engine.statistics import kind_of
from game.shell import catalog
from game.shell.game_kinds import kind_in_words
from game.ui import widgets
from game.ui.app import App
from game.ui.bar import Button
from game.ui.canvas import Canvas
from game.ui.dialogs import Pager, confirm
from game.ui.geometry import Box
from game.ui.intents import Intent
from game.ui.plates import Finish
from game.ui.scene import Scene
from game.ui.shell_links import Library
from game.ui.text import Style
from game.ui.theme import BOLD, TEXT, mix

_ROWS = 5
_WORDS_WIDTH = 1050


class SavedGames(Scene):
    def __init__(self, app: App, library: Library) -> None:
        super().__init__(app)
        self._library = library
        self._read_folder(page=0)

    def _read_folder(self, page: int) -> None:
        self._saves = self._library.saved_games()
        self._pager = Pager(self.app, len(self._saves), _ROWS, page)

    def _ask_to_discard(self, saved: SavedGame) -> None:
        def discard() -> None:
            self._library.discard(saved)
            self._read_folder(self._pager.page)

        words = tr("It will be gone for good, and will no longer count in anyone’s records.")
        delete = Button("delete", tr("Delete"), discard, "trash")
        keep = Button("keep", tr("Keep it"), None)
        confirm(self.app, tr("Delete this game?"), words, delete, keep)

    def handle(self, intent: Intent) -> bool:
        return self._pager.handle(intent)

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop("shell/table")
        room = widgets.panel(canvas, Box(70, 70, 1780, 970), tr("Saved games"))
        listing = room._replace(h=room.h - 96)
        if not self._saves:
            words = tr(
                "Every game is saved as you play.\nCome back to continue one or watch it again."
            )
            widgets.nothing_yet(canvas, listing, "replay", words)
        for saved, row in zip(
            self._saves[self._pager.showing], listing.rows(_ROWS, 10), strict=False
        ):
            self._draw_save(canvas, saved, row)
        foot = Box(room.x, room.bottom - 78, room.w, 76)
        widgets.back_button(canvas, foot._replace(w=220), self.back, first=True)
        self._pager.draw(canvas, Box(foot.right - 340, foot.y, 340, foot.h))

    def _draw_save(self, canvas: Canvas, saved: SavedGame, row: Box) -> None:
        theme, head = self.theme, saved.summary
        listing = catalog.listing(head.game)
        standing = standing_of(catalog.find_game(head.game), head)
        canvas.groups.append(row)
        canvas.plate(row, Finish(mix(theme.paper, theme.trim, 0.2), 14))
        canvas.picture(listing.lid, Box(row.x + 12, row.y + 10, 120, row.h - 20))
        top = Box(row.x + 150, row.y + 8, _WORDS_WIDTH, 38)
        title = canvas.text(
            listing.about.title, top._replace(w=300), Style(28, theme.dark, BOLD, "left")
        )
        ink = theme.dark if head.finished else theme.accent
        rules = Box(title.right + 20, top.y, 520, top.h)
        rules = canvas.text(
            kind_in_words(kind_of(head)), rules, Style(24, theme.dark, BOLD, "left")
        )
        when = Box(row.right - 300, top.y, 282, top.h)
        state = Box(rules.right + 20, top.y, when.x - rules.right - 30, top.h)
        canvas.text(_state(head), state, Style(24, ink, TEXT if head.finished else BOLD, "left"))
        canvas.text(date_and_time(head.last_move), when, Style(24, theme.dark, TEXT, "right"))
        below = Box(top.x, top.bottom + 4, top.w, row.h - 58)
        for place, cell in enumerate(below.columns(max(4, len(head.seats)), 6)[: len(head.seats)]):
            won = place in head.result.winners
            self._draw_player(canvas, head.order[place], head, standing.scores[place], won, cell)
        if standing.caption:
            beside = Box(below.x + below.w * 0.27, below.y, below.w * 0.73, below.h)
            canvas.text(f"“{standing.caption}”", beside, Style(26, theme.dark, TEXT, "left"))
        self._draw_buttons(canvas, saved, Box(top.right + 22, row.bottom - 86, 186, 72))

    def _draw_player(
        self, canvas: Canvas, seat: int, head: Summary, score: str, won: bool, cell: Box
    ) -> None:
        dark, badge = self.theme.dark, (cell.x + 20, cell.centre[1])
        widgets.emblem(canvas, seat % 4, badge, 40)
        if won:
            canvas.disc((badge[0] + 12, badge[1] + 20), 15, self.theme.trim)
            canvas.picture("icons/trophy", Box.around((badge[0] + 12, badge[1] + 20), 21), ink=dark)
        wide = cell.w - 52
        tall = 35 if canvas.fits_one_line(score, wide, TEXT) else 52
        upper = Box(cell.x + 52, cell.centre[1] - (34 + tall) / 2, wide, 34)
        lower = Box(upper.x, upper.bottom, wide, tall)
        canvas.text(
            widgets.brief(canvas, told_apart(head.seats)[seat].name, upper.w),
            upper,
            Style(25, dark, BOLD, "left"),
        )
        canvas.text(score, lower, Style(22, dark, TEXT, "left"))

    def _draw_buttons(self, canvas: Canvas, saved: SavedGame, first: Box) -> None:
        library, path = self._library, saved.path
        if not saved.summary.finished:
            resume = partial(library.resume, path)
            widgets.button(
                canvas, ("continue", path), tr("Continue"), first, resume, icon="play", size=26
            )
        watch, spot = partial(library.watch, path), first.moved(196, 0)._replace(w=164)
        widgets.button(canvas, ("watch", path), tr("Watch"), spot, watch, icon="eye", size=26)
        discard, spot = partial(self._ask_to_discard, saved), first.moved(370, 0)._replace(w=76)
        label = tr("Delete")
        widgets.button(
            canvas, ("delete", path), label, spot, discard, icon="trash", bare=True, tip=label
        )


def _state(head: Summary) -> str:
    if head.finished:
        return tr("Finished in {time}", time=clock(head.seconds))
    return trn("In progress, {n} move", "In progress, {n} moves", head.result.moves)
