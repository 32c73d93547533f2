"""The scene of a match, whichever game it is.

A move's events are shown one after another, each by the game's `animate`. Meanwhile `view` is
still the table as it was before the move and `coming` the table after it. Then `view` catches
up and `lay_out` puts every sprite where it belongs, so a skipped animation does no harm.
"""

import math
from abc import abstractmethod
from collections import deque
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from typing import Any, Generic

from game.engine.errors import BadInput
from game.engine.match import Match
from game.engine.rules import Event, Move, View
from game.ui import widgets
from game.ui.animation import Job, Run, Script
from game.ui.bar import Button, Prompt, draw_bar
from game.ui.board import SpriteBoard
from game.ui.canvas import Canvas
from game.ui.dialogs import LogDialog
from game.ui.geometry import Box
from game.ui.intents import Action, Intent, Key, Press
from game.ui.scene import Scene
from game.ui.sitting import Mode, Sitting
from game.ui.stage import Stage
from game.ui.text_entry import sentence

_LOGGED_LINES = 1000
_TIME_TO_UNDO = 1.5
_TIME_TO_SEE_THE_END = 1.0


class MatchScene(Scene, Generic[Move, View]):
    large_pictures: Sequence[tuple[str, Box]] = ()
    """Backdrops for the shell to have made while the table is being set."""
    computer_pause = 0.25
    """Seconds before a computer's move, so that it can be followed."""
    has_shots = False
    """Whether the replay viewer offers slow motion."""
    again_label = "Rematch"
    coach_room = Box(310, 14, 1300, 120)

    def __init__(self, stage: Stage, sitting: Sitting) -> None:
        """A subclass sets up its own fields after this. `begin` then lays out the table."""
        super().__init__(stage)
        self.sitting = sitting
        self.match: Match[Any, Any, Move, View] = sitting.match
        self.board = SpriteBoard()
        self.view: View = self.match.view()
        self.coming: View = self.view
        self.latest = ""
        """The last line of the log."""
        self._events: deque[Event] = deque()
        self._showing: Run | None = None
        self._acting: int | None = None
        self._thought: Job[Move] | None = None
        self._waited = 0.0
        self._concluded = False
        self._understood: set[str] = set()

    # What each game supplies.

    @abstractmethod
    def lay_out(self) -> None:
        """Make the table match `view`, dropping whatever an unfinished animation left on it."""

    @abstractmethod
    def animate(self, event: Any) -> Script:
        """Show one event."""

    @abstractmethod
    def describe(self, event: Any) -> str | None:
        """The log's line for any event of the match, past ones included."""

    @abstractmethod
    def draw_table(self, canvas: Canvas) -> None:
        """Draw all but the bar."""

    @abstractmethod
    def prompt(self, seat: int) -> Prompt:
        """What the person who is deciding can do."""

    @abstractmethod
    def finale(self) -> Script:
        """Show how the game ended, leaving the final picture on the table."""

    def coach(self) -> str | None:
        """In a guided game, what a newcomer should be told just now."""
        return None

    def handle_table(self, intent: Intent) -> bool:
        """Input that is more than choosing a target. Not called for onlookers."""
        return False

    def verdict(self) -> str:
        result = self.match.game.rules.result(self.match.state)
        winners = [self.names[result.order[place]] for place in result.winners]
        return f"{winners[0]} wins!" if len(winners) == 1 else f"{' and '.join(winners)} win!"

    def tools(self) -> list[Button]:
        return [
            Button("Menu", self.sitting.pause, "menu"),
            Button("Log", lambda: self.stage.push(LogDialog(self.stage, self.log())), "log"),
            Button("Undo", self.undo if self.match.can_undo else None, "undo"),
        ]

    # What each game uses.

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.match.seats]

    @property
    def watching(self) -> bool:
        return self.sitting.mode is not Mode.PLAY

    @property
    def busy(self) -> bool:
        """Whether events, or the finale, are still being shown."""
        return self._showing is not None

    @property
    def deciding(self) -> int | None:
        """The seat of the person whom the table is waiting for, if it is."""
        seat = self.match.to_move
        if seat is None or self.busy or self.watching or self.match.seats[seat].computer:
            return None
        return seat

    @property
    def choices(self) -> Sequence[Move]:
        """The moves to light up for the person who is deciding."""
        return () if self.deciding is None else self.match.legal_moves

    def peek(self, seat: int) -> View | None:
        """A person's own view, while they hold the target `("peek", seat)` or the peek key."""
        people = [n for n, each in enumerate(self.match.seats) if not each.level]
        if self.watching or seat not in people or self.stage.scene is not self:
            return None
        by_key = self.stage.input.is_down(Action.PEEK) and (
            people == [seat] or seat == self.deciding
        )
        return self.match.view(seat) if by_key or self.attention.held == ("peek", seat) else None

    def play(self, move: Move, outcomes: Sequence[object] | None = None) -> None:
        """Make a move, save, and show what happened. An IllegalMove changes nothing."""
        mover = self.match.to_move
        events = self.match.play(move, outcomes)
        self.sitting.save()
        self._acting = mover
        self._present(events)

    def undo(self) -> None:
        if self.match.can_undo:
            self.match.undo()
            self._jumped()

    def redo(self) -> None:
        if self.match.can_redo:
            self.match.redo()
            self._jumped()

    def _jumped(self) -> None:
        self.sitting.save()
        self.stage.sound.play("back")
        self.show_position()

    def history(self) -> Iterator[Event]:
        """Every event so far, latest first."""
        for position in reversed(self.match.positions):
            yield from reversed(position.events)

    def log(self) -> list[str]:
        """What has been shown so far, in plain words, latest first."""
        shown = islice(self.history(), len(self._events), None)
        return list(islice(filter(None, map(self.describe, shown)), _LOGGED_LINES))

    # What the shell uses.

    @classmethod
    def preload(cls, canvas: Canvas) -> None:
        for name, box in cls.large_pictures:
            canvas.preload(name, box, backdrop=True)

    def begin(self) -> None:
        if self.match.records:
            self.show_position()
        else:
            self.lay_out()
            self._present(self.match.positions[0].events)

    def show_position(self) -> None:
        """Go straight to where the match stands, with no animation of how it got there."""
        self.effects.finish()
        self.stage.transition.cancel()
        self.stage.sound.stop_loop()
        self._concluded = False
        self._events.clear()
        self.latest = next(filter(None, map(self.describe, self.history())), "")
        self._present(())

    def seats_changed(self) -> None:
        self._thought = None
        if not self.busy:
            self.lay_out()

    def skip(self) -> None:
        """Jump to the end of the event that is being shown."""
        if self._showing:
            with self.stage.sound.hushed():
                self._showing.advance(math.inf, still=True)
            self._show_next()
            self._advance(0)

    # The flow.

    def _present(self, events: Sequence[Event]) -> None:
        self.coming = self.match.view()
        self._events.extend(events)
        self._thought, self._waited = None, 0.0
        self._show_next()
        self._advance(0)
        self.stage.redraw()

    def _show_next(self) -> None:
        self._showing = None
        if self._events:
            event = self._events.popleft()
            self.latest = self.describe(event) or self.latest
            self._showing = Run(self.animate(event))
        elif not self._concluded:
            self.view = self.coming
            self.lay_out()
            if not self.typing and not self.attention.inspecting:
                self.attention.focus = None
            if self.match.over:
                self._concluded, self._acting = True, None
                self._showing = Run(self.finale())

    def _advance(self, seconds: float) -> None:
        while self._showing:
            left = self._showing.advance(seconds, self.stage.settings.reduced_motion)
            if left is None:
                return
            seconds = left
            self._show_next()

    @property
    def _computer_to_move(self) -> bool:
        seat = self.match.to_move
        scripted = self.sitting.mode is Mode.REPLAY
        return seat is not None and not scripted and bool(self.match.seats[seat].computer)

    @property
    def animating(self) -> bool:
        return self.busy or self._computer_to_move or self._just_ended or super().animating

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not self.match.over and self.sitting.mode is not Mode.REPLAY:
            self.match.seconds += seconds
        self._advance(seconds * self.stage.pace)
        if self._computer_to_move:
            self._let_computer_move(seconds)
        elif self._concluded and not self.busy:
            self._waited += seconds

    def _let_computer_move(self, seconds: float) -> None:
        thought = self._thought = self._thought or Job(self.match.think())
        try:
            ready = thought.advance(seconds)
        except BadInput as problem:
            seat = self.match.to_move
            if seat is None or not self.match.seats[seat].stand_in:
                raise
            self.match.hand_over(seat, None)
            self.seats_changed()
            self.stage.notify(sentence(str(problem)))
            return
        if not self.busy:
            self._waited += seconds * self.stage.pace
            pause = _TIME_TO_UNDO if self.match.can_undo else self.computer_pause
            if ready and self._waited >= pause:
                self.play(thought.answer)

    def handle(self, intent: Intent) -> bool:
        if self.handle_table(intent):
            return True
        match intent:
            case Key(Action.UNDO):
                self.undo()
            case Key(Action.REDO):
                self.redo()
            case Press(at) if self.busy:
                under = self.stage.target_at(at)
                if under and under.usable:
                    return False
                self.skip()
            case _:
                return False
        return True

    def back(self) -> None:
        self.sitting.pause()

    def closed(self) -> None:
        self.stage.transition.cancel()
        self.sitting.save()

    def draw(self, canvas: Canvas) -> None:
        self.draw_table(canvas)
        advice = self.coach() if self.sitting.guided and not self.match.over else None
        if advice and advice not in self._understood:
            understand = partial(self._understood.add, advice)
            widgets.banner(canvas, advice, "hint", self.coach_room, dismiss=understand)
        draw_bar(canvas, self.status(), self.tools())

    def status(self) -> Prompt:
        """What the bar says."""
        seat = self.match.to_move
        if self.busy:
            skip = Button("Skip", self.skip, "step_forward")
            return Prompt(self.latest, skip, seat=self._acting, urgent=False)
        if seat is None:
            again = Button(self.again_label, self._play_again, "replay")
            return Prompt(
                self.verdict(), again, others=[Button("Shelf", self.sitting.leave, "shelf")]
            )
        if self.deciding is None:
            wait = Button("Skip", self._hurry, "step_forward")
            text = f"{self.names[seat]} is playing…"
            return Prompt(text, wait, self.latest, seat=seat, urgent=False)
        prompt = self.prompt(seat)
        return prompt._replace(detail=prompt.detail or self.latest, seat=seat)

    @property
    def _just_ended(self) -> bool:
        return self._concluded and self._waited < _TIME_TO_SEE_THE_END

    def _play_again(self) -> None:
        # The button stands where Skip did, so one press too many must not clear the table.
        if not self._just_ended:
            self.sitting.again()

    def _hurry(self) -> None:
        self._waited = math.inf
