"""The illustrated rulebook, which tells the printed rules from our rulings."""

from collections.abc import Collection

from game.engine.language import tr
from game.engine.listing import Page
from game.shell import catalog
from game.shell.primer import draw_primer
from game.ui import widgets
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.dialogs import Pager
from game.ui.geometry import Box
from game.ui.intents import Action, Intent, Key
from game.ui.pictures import Picture
from game.ui.plates import Finish
from game.ui.scene import Scene
from game.ui.text import SMALLEST, Style
from game.ui.theme import BOLD, TEXT, WHITE, mix

_BOOK = Box(110, 40, 1700, 900)
_LEFT = Box(_BOOK.x + 100, _BOOK.y + 70, 640, 750)
_RIGHT = Box(_BOOK.x + 930, _BOOK.y + 76, 690, 750)
_PICTURE = Box(_LEFT.x, _LEFT.y + 84, 640, 480)
_WHOLE_PAGES = Box(_BOOK.x + 96, _LEFT.y - 14, 690, 770), Box(_RIGHT.x - 24, _LEFT.y - 14, 724, 776)
_TAG_WIDTH, _GAP = 58, 22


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
        self._primer = listing.rulebook.primer
        self._pager = Pager(app, len(self._pages) + bool(self._primer))
        app.sound.play("flip")

    def handle(self, intent: Intent) -> bool:
        if isinstance(intent, Key) and intent.action in (Action.LEFT, Action.RIGHT):
            self._turn(1 if intent.action is Action.RIGHT else -1)
            return True
        return self._pager.handle(intent)

    def _turn(self, pages: int) -> None:
        self._pager.turn(pages)
        self.attention.focus = None

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop("shell/table")
        canvas.picture("shell/book", _BOOK)
        if self._primer and not self._pager.page:
            draw_primer(canvas, self._listing, self._primer, *_WHOLE_PAGES)
            self._draw_foot(canvas, ())
        else:
            page = self._pages[self._pager.page - bool(self._primer)]
            self._draw_page(canvas, page)
            self._draw_foot(canvas, {rule.id[0] for rule in page.rules})

    def _draw_page(self, canvas: Canvas, page: Page) -> None:
        theme = self.theme
        canvas.text(tr(page.title), _LEFT._replace(h=70), Style(46, theme.dark, theme.display))
        canvas.plate(_PICTURE.inset(-5), Finish(theme.dark, 4, shadow=6))
        canvas.backdrop(self._listing.picture(page.picture), _PICTURE)
        below = Box(_LEFT.x, _PICTURE.bottom + 20, _LEFT.w, 176)
        canvas.text(tr(page.intro), below, Style(28, theme.dark, BOLD))
        if page.rules:
            self._draw_rules(canvas, page)
        else:
            canvas.text(tr(self._listing.about.origin), _RIGHT, Style(30, theme.dark))

    def _draw_rules(self, canvas: Canvas, page: Page) -> None:
        width = _RIGHT.w - _TAG_WIDTH - 28
        for size in range(30, SMALLEST - 6, -1):
            style = Style(size, self.theme.dark, TEXT, "left", "top")
            heights = [
                max(36, canvas.measure(tr(rule.text), width, style)[1]) for rule in page.rules
            ]
            if sum(heights) + _GAP * (len(heights) - 1) <= _RIGHT.h:
                break
        rule_line = Box(_RIGHT.right - _TAG_WIDTH - 10, _RIGHT.y, 2, _RIGHT.h)
        canvas.plate(rule_line, Finish(mix(self.theme.paper, self.theme.accent, 0.4), 1))
        y = _RIGHT.y + (_RIGHT.h - sum(heights) - _GAP * (len(heights) - 1)) / 2
        for rule, tall in zip(page.rules, heights, strict=True):
            margin = Box(_RIGHT.right - _TAG_WIDTH, y, _TAG_WIDTH, 32)
            self._draw_tag(canvas, rule.id, margin, rule.printed)
            canvas.text(tr(rule.text), Box(_RIGHT.x, y, width, tall), style)
            y += tall + _GAP

    def _draw_tag(self, canvas: Canvas, label: str, box: Box, printed: bool) -> None:
        dark, accent = self.theme.dark, self.theme.accent
        if not printed:
            canvas.plate(box, Finish(WHITE, 16, accent, 2))
        canvas.text(label, box.inset(4, 1), Style(22, mix(dark, self.theme.paper, 0.2), TEXT))

    def _draw_foot(self, canvas: Canvas, used: Collection[str]) -> None:
        theme = self.theme
        strip = Box(260, 956, 1400, 100)
        canvas.plate(strip, Finish(theme.paper, 20, theme.dark, 2, shadow=12))
        row = strip.inset(18, 14)
        meanings = {"P": tr("Printed rule"), "R": tr("Our ruling"), "H": tr("House rule")}
        if not used:
            words = tr("Turn the page for the full rules.")
            canvas.text(
                words, row._replace(w=680).inset(12, 0), Style(26, theme.dark, BOLD, "left")
            )
        for number, label in enumerate(kind for kind in meanings if kind in used):
            meaning, x = meanings[label], row.x + 6 + 270 * number
            self._draw_tag(canvas, label, Box(x, row.y + 20, 52, 32), label == "P")
            canvas.text(
                meaning, Box(x + 60, row.y, 196, row.h), Style(26, theme.dark, BOLD, "left")
            )
        # Out of the pager's row, since left and right turn the page.
        close = Box(1704, 14, 200, 72)
        widgets.button(canvas, "close", tr("Close"), close, self.back, icon="close")
        self._pager.draw(canvas, Box(row.right - 380, row.y, 380, row.h), first=True)
