"""AlphaBok on the screen."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from game.alphabok import narration, solver
from game.alphabok.credit import GUIDED
from game.alphabok.events import RowChanged
from game.alphabok.moves import Move
from game.alphabok.screen import art, buttons, layout, lessons, panel, prompt, spoken
from game.alphabok.screen.actions import Actions
from game.alphabok.screen.animations import Animations
from game.alphabok.screen.finale import Finale
from game.alphabok.screen.hint_search import Kind
from game.alphabok.screen.keys import CARET, Keys
from game.alphabok.screen.layout import Layout, Square
from game.alphabok.screen.meanings import Meanings
from game.alphabok.screen.sprites import Marks, RowSprites, tile_ids
from game.alphabok.screen.tray import Tray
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
from game.ui.intents import Action, Device, Intent, Key, Typed
from game.ui.reading import Place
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
        self.grid = Layout(self.view.setup)
        self._rows = RowSprites(self.view.setup, self.grid)
        self._actions = actions = Actions(self)
        self.editor, self.hints = actions.editor, actions.hints
        self.tray = Tray(self.view, self.grid, self.editor, app.sound, self._gap)
        shortcuts: dict[str, Callable[[], object]] = {
            **{str(kind + 1): partial(actions.ask, kind) for kind in Kind},
            ".": self.editor.toggle_pin,
            "/": self.tray.shuffle,
            ",": self.tray.toggle_line,
            "?": self._open_meanings,
            "+": actions.offer_to_count,
        }
        self._keys = Keys(app, self.attention, self.grid, self.editor, self.tray, shortcuts)
        self._animations = Animations(self.show, self.editor, self._picture)
        self._finale = Finale(self, self.grid, actions)
        self._second = 0

    # The table.

    def lay_out(self, view: View) -> Iterator[Sprite]:
        marks, row = self._marks(view), self.editor.caret.row
        self.tray.follow(view, self._actions.playing)
        yield from self._rows.of(view, marks, self.tray.home_of)
        if view.finished:
            yield from self._finale.sprites(view)
        yield from self.tray.sprites(marks.carried)
        yield from panel.sprites(view, self.grid, self._actions, self.tray)
        if not self._actions.playing or self.session.over:
            title = self.grid.on_panel(layout.TITLE)
            yield Sprite.filling("title", art.art("title"), title, Layer.PLACES)
        focus = Sprite.filling(CARET, None, self.grid.rows[row].inset(6, 4), Layer.PLACES)
        yield replace(focus, radius=4, name=narration.explain_row(row, view.rows[row]))

    def _marks(self, view: View) -> Marks:
        caret, carried = self.editor.caret, self.board.carried
        if view.won:
            return Marks()
        hints, praise, playing = self.hints, self._actions.praise(view), self._actions.playing
        return Marks(
            self._gap(carried.over) if carried else caret,
            frozenset(hints.flagged),
            self._actions.wanted,
            hints.pencilled(caret.row) if playing else {},
            hints.lengths(caret.row) if playing else {},
            praise.cheer if praise and not carried else "",
            carried and carried.source.id,
        )

    def _picture(self, view: View, flight: float) -> None:
        self.editor.follow(view)
        self.board.show(self.lay_out(view), flight)

    def offers(self) -> Offers:
        view, editor, on_pad = self.view, self.editor, self.app.device is Device.GAMEPAD
        by_hand = Offer(glows=False, repeats=True, only_by="pointer", touch=self._touch)
        offers: dict[Hashable, Offer] = {}
        for number in self.grid.open_rows:
            row = view.rows[number]
            offers["row", number] = by_hand
            for square, tile in enumerate(tile_ids(number, row.text)[1:], start=1):
                offers[tile] = by_hand._replace(
                    drop=partial(self._drop_tile, Square(number, square))
                )
            press = partial(self._press_mark, number)
            tip = "" if view.setup.on_a_visit else lessons.about_mark(row)
            offers["mark", number] = Offer(press, tip, False, only_by="pointer")
        if view.setup.on_a_visit:
            offers["ledger"] = Offer(self._actions.touch_laid_rows, glows=False, only_by="pointer")
        offers |= self.tray.offers(self.board.carried and self.board.carried.source.id, on_pad)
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
        if self.editor.row.is_word and not self.view.setup.on_a_visit:
            self.editor.toggle_pin()

    def _drop_tile(self, source: Square, spot: Spot | None) -> None:
        if gap := self._gap(spot):
            self.editor.move_tile(source, gap)
        else:
            self.editor.remove(source)

    def _open_meanings(self) -> None:
        self.app.push(Meanings(self.app, self.view, self.editor.caret.row))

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
        return self._finale.play()

    # Words.

    def describe(self, event: Event) -> str | None:
        return narration.log_line(event)

    def read_out(self, event: Event) -> str | None:
        # The prompt says what the row has become, at each letter.
        echoed = isinstance(event, RowChanged) and self._actions.playing
        return "" if echoed else None

    def standings(self) -> Sequence[str]:
        return spoken.standings(self.view)

    def stops(self) -> Sequence[Place]:
        return list(spoken.places(self.view, self.editor.caret.row))

    def verdict(self) -> str:
        return trn(
            "Solved! {n} word uses all {tiles} tiles.",
            "Solved! {n} words use all {tiles} tiles.",
            len(self.view.rows),
            tiles=self.view.setup.numbers.total,
        )

    def prompt(self, seat: int) -> Prompt:
        if self.tray.lining_up:
            return prompt.lining_up(self.tray)
        controls = lessons.controls(self.app.device, self._keys.on_board)
        defines, stuck = not self.grid.shelf, self.view.all_words or self._actions.overdue
        return prompt.solving(self._actions, controls, self._open_meanings, defines, stuck)

    def lessons(self) -> Iterable[Lesson]:
        self.session.raise_tally(GUIDED, 1)
        return [lessons.on_decision(self.view, self.editor.row, self.app.device)]

    @property
    def lesson_room(self) -> Box | None:
        """The owl does the coaching, since a banner would hide the top rows."""
        return None

    # Time, keys and buttons.

    @property
    def animating(self) -> bool:
        return self.hints.searching or self._actions.own.loading

    def update(self, seconds: float) -> None:
        if self._second != int(self.session.seconds):
            self._second = int(self.session.seconds)
            self.app.redraw()
        if self._actions.update(seconds):
            self.stale = True
            self.app.redraw()

    def handle(self, intent: Intent) -> bool:
        if self.session.deciding is None:
            return False
        if isinstance(intent, Key) and intent.action is Action.BACK:
            if self.tray.lining_up:
                self.tray.toggle_line()
                return True
            if self.hints.kind is not None:
                self._actions.dismiss()
                return True
        if isinstance(intent, Typed):
            self.app.speech.say(intent.text.upper(), detail=True)
        caret, moves = self.editor.caret, self.session.moves
        handled = self._keys.handle(intent)
        row, square = self.editor.caret
        if row == caret.row and square != caret.square and moves == self.session.moves:
            self.app.speech.say(self.editor.row.text[square - 1].upper(), detail=True)
        if caret != self.editor.caret:
            self._actions.caret_moved()
        return handled

    def draw(self, canvas: Canvas) -> None:
        self.board.draw(canvas)
        actions, grid = self._actions, self.grid
        if actions.playing and not self.session.over:
            words, answering = actions.owl_says(self.view)
            canvas.say(words, "always" if answering else "asked")
        if "plaque" in self.board.sprites:
            self._finale.draw_buttons(canvas, self._open_meanings)
        elif actions.playing:
            box = grid.on_panel(layout.CLOCK)
            canvas.picture("icons/clock", Box.around((box.x - 18, box.centre[1]), 24), ink=art.SAGE)
            canvas.text(clock(self.session.seconds), box, Style(24, art.SAGE, BOLD, "left"))
        if self.session.deciding is not None:
            step = self.hints.next_step(self.editor.caret.row)
            buttons.draw_hints(canvas, grid.on_panel(layout.LADDER), actions.ask, step)
            buttons.draw_tools(canvas, grid, self.editor, self.tray, self.app.device)


SCREEN = AlphaBokScreen
