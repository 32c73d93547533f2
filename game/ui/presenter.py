"""What a game's animations are made of: stepping the view on, captions, and cards held up."""

from collections.abc import Callable, Hashable, Iterable
from typing import Any, Generic

from msgspec.structs import replace

from game.engine.rules import View
from game.engine.session import Session
from game.ui.animation import Script, Together, Tween, UntilSkipped, While, linear
from game.ui.board import Board, Layer, Sprite
from game.ui.board.veil import VEIL, veil
from game.ui.canvas import Face
from game.ui.faces import Caption, Confetti
from game.ui.geometry import Box, Point
from game.ui.sound import Sounds
from game.ui.speech import Speech

_BRISK = 0.65


class Presenter(Generic[View]):
    """While an event is shown, `view` is the table before it, until a script calls `advance`."""

    def __init__(
        self,
        session: Session[Any, View],
        board: Board,
        sound: Sounds,
        speech: Speech,
        lay_out: Callable[[View], Iterable[Sprite]],
        caption: Caption,
    ) -> None:
        self.board, self.sound, self._speech = board, sound, speech
        self._session, self._lay_out, self._caption = session, lay_out, caption
        self._laid: list[Sprite] = []
        self.event_pending = False
        self.taken: Callable[[], object] = lambda: None
        """Called as the pending event takes effect."""
        self.reading = False
        """Whether all is still until a person has read something."""

    @property
    def view(self) -> View:
        return self._session.view

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self._session.seats]

    def is_person(self, seat: int | None) -> bool:
        return seat is not None and not self._session.seats[seat].computer

    @property
    def brisk(self) -> bool:
        """Whether this is a computer's move, on which nobody should have to wait."""
        mover = self._session.mover
        return mover is not None and not self.is_person(mover)

    def paced(self, seconds: float) -> float:
        return seconds * _BRISK if self.brisk else seconds

    def advance(self, seconds: float = 0, arc: float = 0, stagger: float = 0) -> None:
        """Let the event take effect, once, and lay the table out from the view."""
        if self.event_pending:
            self.event_pending = False
            self._session.take_event()
            self.taken()
        self._laid = list(self._lay_out(self.view))
        self.board.show(self._laid, seconds, arc, stagger)

    def conclude(self, seconds: float) -> None:
        """After an animation: advance if it has not, or else put back what it has disturbed."""
        if self.event_pending:
            self.advance(seconds)
        else:
            self.board.show(self._laid, seconds)

    def settle(self, seconds: float = 0.35, arc: float = 0) -> Script:
        """Advance, and wait while whatever has moved flies to its new place."""
        self.advance(seconds, arc)
        yield seconds
        self.board.finish()

    def above(self, name: Hashable, gap: float) -> Point:
        """A spot for a caption on a sprite: over it if there is room, or else under it."""
        x, y = self.board.where(name)
        return x, y - gap if y > gap + 46 else y + gap

    def caption(self, name: Hashable, words: str, at: Point, **look: Any) -> Sprite:
        return Sprite(name, replace(self._caption, words=words, **look), (1, 1), at, Layer.WORDS)

    def say(
        self, words: str, at: Point, sound: str | None, seconds: float = 1.1, **look: Any
    ) -> Script:
        """Put up a caption for long enough to take it in. `look` is any field of a `Caption`."""
        if sound:
            self.sound.play(sound)
        said = self.caption(("said", words), words, at, **look)
        self.board.add(said)
        yield max(self.paced(seconds), min(seconds, 0.75))
        self.board.remove(said.id)

    def until_read(self, seat: int, seconds: float) -> Script:
        """Wait for a person at the table to press on. For anyone else, wait `seconds`."""
        if self.is_person(seat) and not self._session.watched:
            self.reading = True
            yield UntilSkipped()
            self.reading = False
        else:
            yield seconds
            yield self.until_said()

    def until_said(self) -> While:
        return While(lambda: self._speech.busy)

    def dim(self, area: Box) -> None:
        self.board.add(veil(area))

    def fly(
        self, face: str | Face, start: Box, end: Box, seconds: float, arc: float = 60
    ) -> Script:
        """Send something through the air that is on the table at neither end."""
        flier = Sprite.filling(object(), face, start, Layer.AIR)
        self.board.add(flier)
        yield self.board.move(flier.id, seconds, arc, at=end.centre, size=(end.w, end.h))
        self.board.remove(flier.id)

    def hold_up(
        self,
        face: str | Face,
        source: Box,
        held: Box,
        goal: Box,
        reading: Script,
        *,
        back: str | None = None,
        dim: Box | None = None,
    ) -> Script:
        """Draw a card from its pile, turn it over if it has a `back`, and put it down once read."""
        board = self.board
        if dim:
            self.dim(dim)
        board.add(replace(Sprite.filling("held up", back or face, source, Layer.AIR), covers=True))
        self.sound.play("card")
        yield board.move("held up", self.paced(0.3), at=held.centre, size=(held.w, held.h))
        if back:
            self.sound.play("flip")
            yield from board.flip("held up", face, self.paced(0.26))
        yield from reading
        board.remove(VEIL)
        yield board.move("held up", self.paced(0.3), at=goal.centre, size=(goal.w, goal.h))
        board.remove("held up")

    def celebrate(self, area: Box, seconds: float, meanwhile: Script) -> Script:
        def fall(share: float) -> None:
            self.board.add(Sprite.filling("confetti", Confetti(share), area, Layer.WORDS))

        self.sound.play("fanfare")
        yield Together(Tween(seconds, fall, linear), meanwhile)
