"""The illustrated rulebook, which tells the printed rules from our rulings."""

from game.engine.language import tr
from game.engine.listing import Page
from game.shell import catalog
from game.ui import widgets
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.dialogs import Pager
from game.ui.geometry import Box
from game.ui.intents import Intent
from game.ui.pictures import Finish, Picture
from game.ui.scene import Scene
from game.ui.text import SMALLEST, Style
from game.ui.theme import BOLD, TEXT, WHITE

_BOOK = Box(110, 40, 1700, 900)
_LEFT = Box(_BOOK.x + 100, _BOOK.y + 70, 640, 750)
_RIGHT = Box(_BOOK.x + 930, _BOOK.y + 76, 690, 750)
_PICTURE = Box(_LEFT.x, _LEFT.y + 84, 640, 480)
_TAG_WIDTH, _GAP = 66, 22


class RulebookScene(Scene):
    def __init__(self, app: App, game: str) -> None:
        super().__init__(app)
        self.theme = catalog.screen_type(game).theme
        self._listing = listing = catalog.listing(game)
        self._pages = listing.rulebook.pages
        self.pictures = [
            Picture("shell/book", _BOOK.size),
            *(Picture(listing.picture(page.picture), _PICTURE.size, True) for page in self._pages),
        ]
        self._pager = Pager(app, len(self._pages))
        app.sound.play("flip")

    def handle(self, intent: Intent) -> bool:
        return self._pager.handle(intent)

    def draw(self, canvas: Canvas) -> None:
        theme, number = self.theme, self._pager.page
        page = self._pages[number]
        canvas.backdrop("shell/table")
        canvas.picture("shell/book", _BOOK)
        canvas.text(tr(page.title), _LEFT._replace(h=70), Style(46, theme.dark, theme.display))
        canvas.plate(_PICTURE.inset(-5), Finish(theme.dark, 4, shadow=6))
        canvas.backdrop(self._listing.picture(page.picture), _PICTURE)
        below = Box(_LEFT.x, _PICTURE.bottom + 20, _LEFT.w, 176)
        canvas.text(tr(page.intro), below, Style(28, theme.dark, BOLD))
        if page.rules:
            self._draw_rules(canvas, page)
        else:
            canvas.text(tr(self._listing.about.origin), _RIGHT, Style(30, theme.dark))
        self._draw_foot(canvas)

    def _draw_rules(self, canvas: Canvas, page: Page) -> None:
        width = _RIGHT.w - _TAG_WIDTH - 16
        for size in range(30, SMALLEST - 6, -1):
            style = Style(size, self.theme.dark, TEXT, "left", "top")
            heights = [
                max(36, canvas.measure(tr(rule.text), width, style)[1]) for rule in page.rules
            ]
            if sum(heights) + _GAP * (len(heights) - 1) <= _RIGHT.h:
                break
        y = _RIGHT.y + (_RIGHT.h - sum(heights) - _GAP * (len(heights) - 1)) / 2
        for rule, tall in zip(page.rules, heights, strict=True):
            self._draw_tag(canvas, rule.id, Box(_RIGHT.x, y - 3, _TAG_WIDTH, 36), rule.printed)
            canvas.text(tr(rule.text), Box(_RIGHT.right - width, y, width, tall), style)
            y += tall + _GAP

    def _draw_tag(self, canvas: Canvas, label: str, box: Box, printed: bool) -> None:
        dark, accent = self.theme.dark, self.theme.accent
        canvas.plate(box, Finish(dark, 5) if printed else Finish(WHITE, 18, accent, 3))
        canvas.text(label, box.inset(4, 2), Style(22, WHITE if printed else dark, BOLD))

    def _draw_foot(self, canvas: Canvas) -> None:
        theme = self.theme
        strip = Box(260, 956, 1400, 100)
        canvas.plate(strip, Finish(theme.paper, 20, theme.dark, 2, shadow=12))
        row = strip.inset(18, 14)
        meanings = {"P": tr("Printed rule"), "R": tr("Our ruling"), "H": tr("House rule")}
        used = {rule.id[0] for page in self._listing.rulebook.pages for rule in page.rules}
        for number, label in enumerate(kind for kind in meanings if kind in used):
            meaning, x = meanings[label], row.x + 6 + 234 * number
            self._draw_tag(canvas, label, Box(x, row.y + 18, 52, 36), label == "P")
            canvas.text(
                meaning, Box(x + 60, row.y, 168, row.h), Style(26, theme.dark, BOLD, "left")
            )
        self._pager.draw(canvas, Box(row.right - 660, row.y, 340, row.h), first=True)
        widgets.close_button(canvas, Box(row.right - 260, row.y, 260, row.h), self.back)
