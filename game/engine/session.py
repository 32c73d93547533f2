"""A match as a screen may know it: it runs the turns, and hands out views and events.

After a move, its events wait here to be shown. `view` is the table as far as they have been
taken, so it trails the match until `catch_up`.
"""

import math
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice
from typing import Any, Generic, TypeAlias

from game.engine.errors import BadInput
from game.engine.match import Match
from game.engine.rules import Event, Move, View
from game.engine.seats import Level, Seat, told_apart
from game.engine.story import Story
from game.engine.thinking import Job

_TIME_TO_UNDO = 1.5
"""Seconds that a computer waits after a person's move has been shown."""


@lru_cache(maxsize=1)
def _as_shown(seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
    return tuple(told_apart(seats))


class Session(Generic[Move, View]):
    def __init__(
        self,
        match: Match[Any, Any, Move, View],
        save: Callable[[], None] = lambda: None,
        *,
        watched: bool = False,
    ) -> None:
        """In a `watched` session, such as a demo, nobody in front of the screen has a seat."""
        self._match = match
        self.save = save
        self.watched = watched
        self.game = match.game.name
        self._events: deque[Event] = deque()
        self._jump()
        if not match.records and match.positions[0].events:
            self._queue(match.positions[0].events)

    # What the table can see.

    @property
    def seats(self) -> tuple[Seat, ...]:
        return _as_shown(tuple(self._match.seats))

    @property
    def moves(self) -> int:
        return len(self._match.records)

    @property
    def seconds(self) -> float:
        return self._match.seconds

    @property
    def over(self) -> bool:
        """Whether the last move has been made, though it may still be being shown."""
        return self._match.over

    @property
    def to_move(self) -> int | None:
        return self._match.to_move

    @property
    def mover(self) -> int | None:
        """The seat that made the last move."""
        before = self._match.positions[-2:-1]
        return self._match.game.rules.to_move(before[0].state) if before else None

    @property
    def last_move(self) -> Move | None:
        return self._match.records[-1].move if self._match.records else None

    @property
    def winners(self) -> list[int]:
        result = self._match.game.rules.result(self._match.state)
        return [result.order[place] for place in result.winners]

    @property
    def story(self) -> Story | None:
        """Nothing before the end, since it gives secrets away."""
        tell = self._match.game.story
        return tell(self._match.positions) if tell and self.over else None

    @property
    def deciding(self) -> int | None:
        """The seat of the person whom the table is waiting for, if it is."""
        seat = self.to_move
        if seat is None or self.watched or not self.settled or self._match.seats[seat].computer:
            return None
        return seat

    @property
    def choices(self) -> Sequence[Move]:
        return () if self.deciding is None else self._match.legal_moves

    def history(self) -> Iterator[Event]:
        """The events that have been taken, latest first."""
        positions = reversed(self._match.positions)
        events = (event for position in positions for event in reversed(position.events))
        return islice(events, len(self._events), None)

    def may_peek(self, seat: int) -> bool:
        return not (self.watched or self._match.seats[seat].level)

    def peek(self, seat: int) -> View | None:
        """A person's own view. Nobody may look at a computer's cards, or at any as an onlooker."""
        return self._match.view(seat) if self.may_peek(seat) else None

    # Showing a move.

    @property
    def upcoming(self) -> Event | None:
        return self._events[0] if self._events else None

    def take_event(self) -> None:
        self.view: View = self._match.game.advance(self.view, self._events.popleft())

    def catch_up(self) -> None:
        """Bring the view to where the match stands, with the decision that is pending."""
        self._events.clear()
        self.view = self._match.view()

    def settle(self) -> None:
        """The move has been shown, so the next may be made."""
        self.settled: bool = True

    def _queue(self, events: Sequence[Event]) -> None:
        self._events.extend(events)
        self.settled = False
        self._start_waiting()

    def _jump(self) -> None:
        self.catch_up()
        self.settle()
        self._start_waiting()

    def _start_waiting(self) -> None:
        self._thought: Job[Move] | None = None
        self._waited = self._since_the_move = 0.0

    # Playing.

    def play(self, move: Move) -> None:
        """Make a move and save it. An IllegalMove changes nothing."""
        self._queue(self._match.play(move))
        self.save()

    @property
    def can_undo(self) -> bool:
        return self._match.can_undo

    @property
    def can_redo(self) -> bool:
        return self._match.can_redo

    def undo(self) -> None:
        self._match.undo()
        self._jump()
        self.save()

    def redo(self) -> None:
        self._match.redo()
        self._jump()
        self.save()

    def tally(self, name: str) -> int:
        return self._match.tallies[name]

    def add_to_tally(self, name: str) -> None:
        self._match.tallies[name] += 1
        self.save()

    @property
    def tallies(self) -> Mapping[str, int]:
        return self._match.tallies

    def raise_tally(self, name: str, count: int) -> None:
        if count > self._match.tallies[name]:
            self._match.tallies[name] = count
            self.save()

    def hand_over(self, seat: int, stand_in: Level | None) -> None:
        self._match.hand_over(seat, stand_in)
        self._thought = None
        self.save()

    # Time, and the computers.

    @property
    def computer_to_move(self) -> bool:
        seat = self.to_move
        return seat is not None and bool(self._match.seats[seat].computer)

    def hurry(self) -> None:
        self._waited = self._since_the_move = math.inf

    def update(
        self, seconds: float, pace: float, pause: float, timed: bool = True, foreseen: bool = False
    ) -> None:
        """Run the clock, and let a computer think. It moves once it has paused to be followed.

        If a person's move was `foreseen`, their time to undo it runs while it is being shown.
        A stand-in that cannot go on gives its seat back, and raises BadInput with the reason.
        """
        if timed and not self.over:
            self._match.seconds += seconds
        if not self.computer_to_move:
            return
        match = self._match
        thought = self._thought = self._thought or match.game.job(match.think_ahead())
        try:
            ready = thought.advance(seconds)
        except BadInput:
            self.hand_over(self.to_move or 0, None)
            raise
        self._since_the_move += seconds * pace
        if self.settled:
            self._waited += seconds * pace
            thought_over = self._since_the_move if foreseen else self._waited
            may_undo = self.can_undo and thought_over < _TIME_TO_UNDO
            if ready and self._waited >= pause and not may_undo:
                self.play(thought.answer)


AnySession: TypeAlias = Session[Any, Any]


class Replay(Session[Move, View]):
    """A saved game gone through again, from any point of its history."""

    def __init__(self, whole: Match[Any, Any, Move, View]) -> None:
        super().__init__(whole.after(0), watched=True)
        self._whole = whole
        self.length = len(whole.records)

    @property
    def computer_to_move(self) -> bool:
        return False

    def all_events(self) -> Iterator[tuple[int, Event]]:
        """Each with the number of moves that were made before it."""
        for moves, position in enumerate(self._whole.positions[1:]):
            yield from ((moves, event) for event in position.events)

    def seek(self, moves: int) -> None:
        self._match = self._whole.after(max(0, moves))
        self._jump()

    def step(self) -> None:
        """Make the next move as it was made then."""
        if self.moves < self.length:
            self._match = self._whole.after(self.moves + 1)
            self._queue(self._match.positions[-1].events)
