"""AlphaBok on the screen."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import partial

from msgspec.structs import replace

from game.alphabok import narration, solver
from game.alphabok.events import RowChanged
from game.alphabok.moves import Move
from game.alphabok.own_files import catch_up, own_words
from game.alphabok.screen import art, buttons, faces, finale, layout, lessons
from game.alphabok.screen.actions import Actions
from game.alphabok.screen.animations import Animations
from game.alphabok.screen.keys import CARET, Keys
from game.alphabok.screen.layout import Square
from game.alphabok.screen.sprites import Marks, TableSprites, tile_ids
from game.alphabok.view import View
from game.engine.language import clock, marked, trn
from game.engine.rules import Event
from game.engine.session import Session
from game.ui.animation import Script
from game.ui.app import App
from game.ui.bar import Prompt
from game.ui.board import Layer, Offer, Offers, Spot, Sprite
from game.ui.canvas import Canvas
from game.ui.coach import Lesson
from game.ui.game_screen import GameScreen
from game.ui.geometry import Box
from game.ui.intents import Action, Device, Intent, Key
from game.ui.shell_links import MatchOptions
from game.ui.text import Style
from game.ui.theme import BOLD


class AlphaBokScreen(GameScreen[Move, View]):
    theme = art.THEME
    pictures = art.PICTURES
    typing = True
    has_redo = True
    again_label = marked("Another puzzle")
    computer_pause = 0.45
    glide = 0.16

    def __init__(
        self,
        app: App,
        session: Session[Move, View],
        options: MatchOptions,
        play: Callable[[Move], None],
    ) -> None:
        super().__init__(app, session, options, play)
        solver.warm_up()
        self._sprites = TableSprites(self.view.setup)
        self.grid = self._sprites.grid
        self._actions = Actions(self)
        self.editor, self.hints = self._actions.editor, self._actions.hints
        self._keys = Keys(app, self.attention, self.grid, self.editor, self._actions.ask)
        self._animations = Animations(self.show, self.editor, self._picture)
        self._second = 0
        if self._actions.playing:
            words = own_words(options.folder)
            if words.problems:
                app.notify(narration.first_of(words.problems))
            if move := catch_up(self.view, words.found):
                session.play(move)

    # The table.

    def lay_out(self, view: View) -> Iterator[Sprite]:
        yield from self._sprites.of(view, self._marks(view))
        if not self.hints.offers:
            owl = faces.OwlCard(*self._actions.owl_says())
            yield Sprite.filling("owl", owl, layout.CARD, Layer.PLACES)
        if not self._actions.playing or self.session.over:
            yield Sprite.filling("title", art.art("title"), layout.TITLE, Layer.PLACES)
        if view.finished:
            earlier = self.options.earlier_games if self._actions.playing else None
            yield finale.plaque(view, self.session, earlier)
        row = self.editor.caret.row
        focus = Sprite.filling(CARET, None, self.grid.rows[row].inset(6, 4), Layer.PLACES)
        yield replace(focus, radius=4, name=narration.explain_row(row, view.rows[row]))

    def _marks(self, view: View) -> Marks:
        caret, carried = self.editor.caret, self.board.carried
        return Marks(
            None if view.won else self._gap(carried.over) if carried else caret,
            frozenset(self.hints.flagged),
            self._actions.wanted,
            self.hints.pencilled,
            carried and carried.source.id,
        )

    def _picture(self, view: View, flight: float) -> None:
        self.editor.follow(view)
        self.board.show(self.lay_out(view), flight)

    def offers(self) -> Offers:
        view, editor, on_pad = self.view, self.editor, self.app.device is Device.GAMEPAD
        by_hand = Offer(glows=False, repeats=True, only_by="pointer", touch=self._touch)
        offers: dict[Hashable, Offer] = {}
        for number, row in enumerate(view.rows):
            offers["row", number] = by_hand
            for square, tile in enumerate(tile_ids(number, row.text)[1:], start=1):
                offers[tile] = by_hand._replace(
                    drop=partial(self._drop_tile, Square(number, square))
                )
            press = partial(self._press_mark, number)
            offers["mark", number] = Offer(press, lessons.about_mark(row), False, only_by="pointer")
        carried = self.board.carried and self.board.carried.source.id
        for letter, count in view.tray.items():
            left = count - (carried == ("tray", letter))
            offers["tray", letter] = Offer(
                partial(editor.spell, letter),
                glows=False,
                pointed=faces.Stack(letter, left, pointed=True),
                drop=partial(self._drop_letter, letter) if count else None,
                gives=art.art(f"tiles/{letter}"),
                primary=on_pad,
                repeats=True,
                # A keyboard has letters of its own.
                only_by=None if on_pad else "pointer",
            )
        if self._keys.on_board or not on_pad:
            offers[CARET] = Offer(
                editor.next_row, glows=False, primary=True, repeats=True, only_by="keys"
            )
        return offers

    def _gap(self, spot: Spot | None) -> Square | None:
        """Where in a row a tile would slip in."""
        match spot:
            case Spot(("row", int(row)), gap):
                return Square(row, max(1, min(gap, len(self.view.rows[row].text))))
        return None

    def _touch(self, spot: Spot) -> None:
        if gap := self._gap(spot):
            self.editor.go(*gap)
            self._actions.caret_moved()

    def _press_mark(self, row: int) -> None:
        self.editor.go(row)
        if self.editor.row.is_word:
            self.editor.toggle_pin()

    def _drop_tile(self, source: Square, spot: Spot | None) -> None:
        if gap := self._gap(spot):
            self.editor.move_tile(source, gap)
        else:
            self.editor.remove(source)

    def _drop_letter(self, letter: str, spot: Spot | None) -> None:
        if gap := self._gap(spot):
            self.editor.insert(letter, gap)

    # Showing what happens.

    def animate(self, event: Event) -> Script:
        if self.session.over:
            self.hints.dismiss()
        return self._animations.of(event, self._actions.playing, self.session.over)

    def arrived(self) -> None:
        self.editor.follow(self.view)
        self.hints.follow(self.view)
        if not self._actions.playing:
            changes = (each for each in self.session.history() if isinstance(each, RowChanged))
            last = next(changes, None)
            self.editor.go(last.row if last else 0)
        if self.view.won or not self._actions.playing:
            self.hints.dismiss()
        self._actions.forget_refusal()

    def finale(self) -> Script:
        return finale.play(self.show)

    # Words.

    def describe(self, event: Event) -> str | None:
        return narration.log_line(event)

    def verdict(self) -> str:
        return trn(
            "Solved! {n} word uses all {tiles} tiles.",
            "Solved! {n} words use all {tiles} tiles.",
            len(self.view.rows),
            tiles=self.view.setup.numbers.total,
        )

    def prompt(self, seat: int) -> Prompt:
        return self._actions.prompt(lessons.controls(self.app.device, self._keys.on_board))

    def lessons(self) -> Iterable[Lesson]:
        return [lessons.on_decision(self.view, self.editor.row, self.app.device)]

    @property
    def lesson_room(self) -> Box | None:
        """The owl does the coaching, since a banner would hide the top rows."""
        return None

    # Time, keys and buttons.

    @property
    def animating(self) -> bool:
        return self.hints.searching

    def update(self, seconds: float) -> None:
        if self._second != int(self.session.seconds):
            self._second = int(self.session.seconds)
            self.app.redraw()
        if self._actions.await_hint(seconds):
            self.stale = True
            self.app.redraw()

    def handle(self, intent: Intent) -> bool:
        if self.session.deciding is None:
            return False
        if isinstance(intent, Key) and intent.action is Action.BACK and self.hints.step is not None:
            self._actions.dismiss()
            return True
        caret = self.editor.caret
        handled = self._keys.handle(intent)
        if caret != self.editor.caret:
            self._actions.caret_moved()
        return handled

    def draw(self, canvas: Canvas) -> None:
        self.board.draw(canvas)
        actions = self._actions
        if actions.playing and "plaque" not in self.board.sprites:
            x, y = layout.CLOCK.x - 18, layout.CLOCK.centre[1]
            canvas.picture("icons/clock", Box.around((x, y), 24), ink=art.SAGE)
            canvas.text(
                clock(self.session.seconds), layout.CLOCK, Style(24, art.SAGE, BOLD, "left")
            )
        if self.session.deciding is not None:
            buttons.draw_offers(canvas, self.hints.offers, actions.take_word)
            buttons.draw_ladder(canvas, actions.ask, self.hints.step)
            buttons.draw_tools(canvas, self.editor)


SCREEN = AlphaBokScreen
