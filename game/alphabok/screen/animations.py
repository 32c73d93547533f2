"""How each event of a puzzle is seen and heard."""

from collections.abc import Callable

from game.alphabok.advance import advance
from game.alphabok.events import Began, Pinned, RowChanged, Stuck
from game.alphabok.screen.editor import Editor, difference
from game.alphabok.screen.sprites import tile_ids
from game.alphabok.view import View
from game.engine.rules import Event
from game.ui.animation import Script
from game.ui.presenter import Presenter

_FLIGHT = 0.34
_SECONDS_A_TILE = 0.17


class Animations:
    def __init__(
        self, show: Presenter[View], editor: Editor, picture: Callable[[View, float], None]
    ) -> None:
        """`picture` shows a view that the puzzle passes through, with tiles that fly so long."""
        self._show, self._sound, self._editor, self._picture = show, show.sound, editor, picture

    def of(self, event: Event, playing: bool, winning: bool) -> Script:
        """A person who is `playing` never waits for an animation, until their `winning` move."""
        show = self._show
        match event:
            case Began():
                self._sound.play("shuffle")
                show.board.remove(
                    *(tile_ids(row, key)[0] for row, key in enumerate(show.view.keys))
                )
                show.advance(0.35, stagger=0.028)
                if not playing:
                    yield 2.0
            case RowChanged() if not playing:
                yield from self._lay(event)
            case RowChanged() if winning:
                show.advance(_FLIGHT, stagger=0.04)
                self._sound.play("tile")
                yield 0.08
            case Pinned():
                self._sound.play("token")
            case Stuck():
                self._sound.play("turn")
                if not playing:
                    yield 3.0

    def _lay(self, change: RowChanged) -> Script:
        """Change a row as a person would: tiles off, then tiles on one at a time."""
        emptied, filled = difference(change.before, change.after)
        if self._show.is_person(0) and len(emptied) + len(filled) == 1:
            self._sound.play("tile" if filled else "tile_lift")
        else:
            self._editor.go(change.row, emptied.stop)
            self._picture(self._show.view, 0)
            yield 0.2
            for laid in range(0 if emptied else 1, len(filled) + 1):
                text = change.after[: filled.start + laid] + change.after[filled.stop :]
                part = RowChanged(change.row, change.before, text, False, False, "unfinished")
                self._picture(advance(self._show.view, part), _FLIGHT)
                self._sound.play("tile" if laid else "tile_lift")
                yield _SECONDS_A_TILE if laid else _FLIGHT
            yield _FLIGHT - _SECONDS_A_TILE
        if change.is_word:
            self._sound.play("word")
